//! A loopback proxy in front of the RPC node, which counts calls and can be a bad network.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{header, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::Router;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tokio::sync::{RwLock, RwLockWriteGuard};
use tokio::task::JoinSet;

use crate::{lock, ports};

const LONG_DELAY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// The connection breaks before the node sees the request.
    Drop,
    /// The node acts on the request, and then the connection breaks.
    LoseReply,
    /// The request reaches the node after five seconds, even if its sender has given up.
    Delay,
    /// The node gets the request twice, and the sender the second answer.
    Duplicate,
    RateLimit,
    ServerError,
}

impl Fault {
    pub const ALL: [Self; 6] =
        [Self::Drop, Self::LoseReply, Self::Delay, Self::Duplicate, Self::RateLimit, Self::ServerError];
}

#[derive(Clone, Default)]
pub struct Weather {
    /// Added to every call.
    pub latency: Duration,
    pub faults: Vec<Fault>,
    /// The share of `sendTransaction` calls that meet one of the faults.
    pub sends: f64,
    /// The share of other calls that do.
    pub reads: f64,
    /// Calls of this method are never answered.
    pub stalled: Option<&'static str>,
}

#[derive(Clone, Debug, Default)]
pub struct Counts {
    pub calls: BTreeMap<String, u64>,
    pub faults: BTreeMap<Fault, u64>,
}

pub struct Proxy {
    port: u16,
    shared: Arc<Shared>,
    _server: JoinSet<()>,
}

struct Shared {
    node: String,
    http: reqwest::Client,
    state: Mutex<(Weather, StdRng, Counts)>,
    gate: RwLock<()>,
}

impl Proxy {
    pub async fn start(chain: &crate::chain::Chain) -> Result<Self> {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
        let port = listener.local_addr()?.port();
        let state = Mutex::new((Weather::default(), StdRng::seed_from_u64(0), Counts::default()));
        let shared = Arc::new(Shared { node: chain.url(), http: ports::client()?, state, gate: RwLock::default() });
        let mut server = JoinSet::new();
        server.spawn(ports::serve(listener, Router::new().route("/", post(relay)).with_state(shared.clone())));
        Ok(Self { port, shared, _server: server })
    }

    pub fn url(&self) -> String {
        ports::url(self.port)
    }

    pub fn set(&self, weather: Weather, seed: u64) {
        let (current, random, _) = &mut *self.shared.state();
        (*current, *random) = (weather, StdRng::seed_from_u64(seed));
    }

    /// Until this is dropped, every new call waits in the proxy.
    pub async fn hold(&self) -> RwLockWriteGuard<'_, ()> {
        self.shared.gate.write().await
    }

    /// What has passed since the last call.
    pub fn take_counts(&self) -> Counts {
        std::mem::take(&mut self.shared.state().2)
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, (Weather, StdRng, Counts)> {
        lock(&self.state)
    }

    fn meet(&self, body: &[u8]) -> (Duration, Option<Fault>) {
        let request: serde_json::Value = serde_json::from_slice(body).unwrap_or_default();
        let calls = request.as_array().map_or(std::slice::from_ref(&request), Vec::as_slice);
        let (weather, random, counts) = &mut *self.state();
        for call in calls {
            *counts.calls.entry(call["method"].as_str().unwrap_or_default().into()).or_default() += 1;
        }
        let share = if request["method"] == "sendTransaction" { weather.sends } else { weather.reads };
        let fault = if random.random_bool(share) { weather.faults.choose(random).copied() } else { None };
        if let Some(fault) = fault {
            *counts.faults.entry(fault).or_default() += 1;
        }
        let stalled = weather.stalled.is_some_and(|method| request["method"] == method);
        (if stalled { Duration::MAX } else { weather.latency }, fault)
    }

    async fn forward(&self, body: Bytes) -> Response {
        let request = self.http.post(&self.node).header(header::CONTENT_TYPE, "application/json").body(body);
        match async { request.send().await?.bytes().await }.await {
            Ok(answer) => ([(header::CONTENT_TYPE, "application/json")], answer).into_response(),
            Err(_) => StatusCode::BAD_GATEWAY.into_response(),
        }
    }
}

async fn relay(State(shared): State<Arc<Shared>>, body: Bytes) -> Response {
    let (latency, fault) = shared.meet(&body);
    // In its own task, so that a request still arrives after its sender has died.
    let journey = tokio::spawn(async move {
        drop(shared.gate.read().await);
        let delay = latency.saturating_add(if fault == Some(Fault::Delay) { LONG_DELAY } else { Duration::ZERO });
        if !delay.is_zero() {
            tokio::time::sleep(delay).await;
        }
        if matches!(fault, Some(Fault::LoseReply | Fault::Duplicate)) {
            shared.forward(body.clone()).await;
        }
        match fault {
            Some(Fault::Drop | Fault::LoseReply) => broken_connection(),
            Some(Fault::RateLimit) => (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, "1")]).into_response(),
            Some(Fault::ServerError) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
            Some(Fault::Delay | Fault::Duplicate) | None => shared.forward(body).await,
        }
    });
    journey.await.unwrap_or_else(|_| broken_connection())
}

/// A body that fails makes the server close the connection.
fn broken_connection() -> Response {
    let failure = futures::stream::once(async { Err::<Bytes, _>(std::io::Error::other("dropped on purpose")) });
    axum::body::Body::from_stream(failure).into_response()
}
