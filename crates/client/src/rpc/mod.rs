//! JSON-RPC to one node.
//!
//! `solana-client` retries inside each call and puts the node's address, often a secret, in its errors.
//! This makes one request for each call and keeps the address to itself.

mod methods;

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::Arc;
use std::time::Duration;

pub use methods::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{json, Value};

const TIMEOUT: Duration = Duration::from_secs(30);
const ATTEMPTS: u32 = 8;
const MAX_PAUSE: Duration = Duration::from_secs(10);
/// Block not available, node unhealthy, block status not yet known, minimum slot not reached, internal error.
const PASSING_CODES: [i64; 5] = [-32004, -32005, -32014, -32016, -32603];

/// `processed` is not on offer: it can be undone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Commitment {
    Confirmed,
    #[default]
    Finalized,
}

impl FromStr for Commitment {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        serde_json::from_value(json!(text)).map_err(|_| "the commitment is `finalized` or `confirmed`")
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum RpcError {
    #[error("the RPC address is not an http or https URL")]
    BadUrl,
    #[error("the RPC node cannot be reached: {0}")]
    Unreachable(String),
    #[error("the RPC node answered with HTTP status {status}")]
    Http { status: u16, retry_after: Option<Duration> },
    #[error("the RPC node refused the request: {message} ({code})")]
    Node { code: i64, message: String },
    #[error("the RPC node's answer makes no sense: {0}")]
    Malformed(String),
}

impl RpcError {
    /// Whether the same request may succeed later.
    pub fn is_passing(&self) -> bool {
        match self {
            Self::Unreachable(_) => true,
            Self::Http { status, .. } => matches!(status, 408 | 429 | 500..),
            Self::Node { code, .. } => PASSING_CODES.contains(code),
            Self::BadUrl | Self::Malformed(_) => false,
        }
    }

    pub(crate) fn malformed(error: impl fmt::Display) -> Self {
        Self::Malformed(error.to_string())
    }

    fn unreachable(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let mut cause: &dyn std::error::Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self::Unreachable(cause.to_string())
    }
}

/// Cheap to clone; clones share their connections and their newest slot.
#[derive(Clone)]
pub struct Rpc(Arc<Node>);

struct Node {
    http: reqwest::Client,
    url: reqwest::Url,
    commitment: Commitment,
    newest_slot: AtomicU64,
    requests: AtomicU64,
}

#[derive(Deserialize)]
struct Answer {
    #[serde(default)]
    result: Value,
    error: Option<Fault>,
}

#[derive(Deserialize)]
struct Fault {
    code: i64,
    message: String,
}

impl Rpc {
    pub fn new(url: &str, commitment: Commitment) -> Result<Self, RpcError> {
        let url = reqwest::Url::parse(url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let http = reqwest::Client::builder().timeout(TIMEOUT).build().map_err(RpcError::unreachable)?;
        let (newest_slot, requests) = Default::default();
        Ok(Self(Arc::new(Node { http, url: url.ok_or(RpcError::BadUrl)?, commitment, newest_slot, requests })))
    }

    pub fn commitment(&self) -> Commitment {
        self.0.commitment
    }

    /// How many requests were made, retries included.
    pub fn requests(&self) -> u64 {
        self.0.requests.load(Ordering::Relaxed)
    }

    /// Makes later reads wait for `slot`, so that a lagging node behind a load balancer can't undo what was seen.
    fn saw_slot(&self, slot: u64) {
        self.0.newest_slot.fetch_max(slot, Ordering::Relaxed);
    }

    /// `options`, with the commitment and the oldest slot that may answer.
    fn reading(&self, mut options: Value) -> Value {
        options["commitment"] = json!(self.commitment());
        options["minContextSlot"] = json!(self.0.newest_slot.load(Ordering::Relaxed));
        options
    }

    pub async fn call_once<T: DeserializeOwned>(&self, method: &str, params: &Value) -> Result<T, RpcError> {
        self.0.requests.fetch_add(1, Ordering::Relaxed);
        let body = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
        let response = self.0.http.post(self.0.url.clone()).json(&body).send().await.map_err(RpcError::unreachable)?;
        if !response.status().is_success() {
            let seconds = response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
            return Err(RpcError::Http {
                status: response.status().as_u16(),
                retry_after: seconds.map(Duration::from_secs),
            });
        }
        let bytes = response.bytes().await.map_err(RpcError::unreachable)?;
        let answer: Answer = serde_json::from_slice(&bytes).map_err(RpcError::malformed)?;
        match answer.error {
            Some(Fault { code, message }) => Err(RpcError::Node { code, message }),
            None => serde_json::from_value(answer.result).map_err(RpcError::malformed),
        }
    }

    /// Retries passing faults with back-off, for about six seconds unless the node asks for longer.
    pub async fn call<T: DeserializeOwned>(&self, method: &str, params: Value) -> Result<T, RpcError> {
        let mut attempt = 1;
        loop {
            let pause = match self.call_once(method, &params).await {
                Err(error) if error.is_passing() && attempt < ATTEMPTS => match error {
                    RpcError::Http { retry_after: Some(pause), .. } => pause.min(MAX_PAUSE),
                    _ => Duration::from_millis(25 << attempt),
                },
                done => return done,
            };
            tokio::time::sleep(pause).await;
            attempt += 1;
        }
    }
}
