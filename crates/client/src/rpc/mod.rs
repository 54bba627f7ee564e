//! JSON-RPC to one node.
//!
//! `solana-client` retries inside each call and puts the node's address, often a secret, in its errors.
//! This lets its caller choose whether to retry, and keeps the address to itself.

mod error;
mod http;
mod methods;

use std::str::FromStr;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::Arc;
use std::time::Duration;

use backon::Retryable;
pub use error::RpcError;
pub use methods::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{json, Value};

use crate::retry;

const RETRY_FOR: Duration = Duration::from_secs(10);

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

/// Carries one call to whatever answers Solana's methods.
#[async_trait::async_trait]
pub trait Transport: Send + Sync {
    async fn call(&self, method: &str, params: &Value) -> Result<Value, CallError>;
}

pub struct CallError {
    pub error: RpcError,
    /// How long the node asked to be left alone.
    pub retry_after: Option<Duration>,
}

impl From<RpcError> for CallError {
    fn from(error: RpcError) -> Self {
        Self { error, retry_after: None }
    }
}

/// Cheap to clone; clones share their connections and their newest slot.
#[derive(Clone)]
pub struct Rpc(Arc<Node>);

struct Node {
    transport: Box<dyn Transport>,
    commitment: Commitment,
    newest_slot: AtomicU64,
    requests: AtomicU64,
    /// The most addresses that the node is thought to take in one call.
    accounts_per_call: AtomicUsize,
}

impl Rpc {
    pub fn new(url: &str, commitment: Commitment) -> Result<Self, RpcError> {
        Ok(Self::over(http::Http::new(url)?, commitment))
    }

    pub fn over(transport: impl Transport + 'static, commitment: Commitment) -> Self {
        Self(Arc::new(Node {
            transport: Box::new(transport),
            commitment,
            newest_slot: AtomicU64::default(),
            requests: AtomicU64::default(),
            accounts_per_call: MAX_ACCOUNTS.into(),
        }))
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

    async fn attempt<T: DeserializeOwned>(&self, method: &str, params: &Value) -> Result<T, CallError> {
        self.0.requests.fetch_add(1, Ordering::Relaxed);
        Ok(serde_json::from_value(self.0.transport.call(method, params).await?).map_err(RpcError::malformed)?)
    }

    pub async fn call_once<T: DeserializeOwned>(&self, method: &str, params: &Value) -> Result<T, RpcError> {
        self.attempt(method, params).await.map_err(|failed| failed.error)
    }

    /// Retries transient faults with back-off, for about ten seconds unless the node asks for longer.
    pub async fn call<T: DeserializeOwned>(&self, method: &str, params: Value) -> Result<T, RpcError> {
        (|| self.attempt(method, &params))
            .retry(retry::within(RETRY_FOR))
            .when(|failed| failed.error.is_transient())
            .adjust(|failed, pause| pause.map(|pause| failed.retry_after.map_or(pause, |asked| asked.min(RETRY_FOR))))
            .await
            .map_err(|failed| failed.error)
    }
}
