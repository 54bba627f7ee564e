//! A loopback proxy in front of the RPC node, which counts calls and can be a bad network, a cheap plan or a liar.

mod plan;
mod socket;
mod tampering;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{header, HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
pub use plan::Plan;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use serde_json::{json, Value};
pub use socket::{Line, SocketRelay};
pub use tampering::Tampering;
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
    plan: Mutex<Plan>,
    tampering: Mutex<Tampering>,
    gate: RwLock<()>,
}

impl Proxy {
    pub async fn start(chain: &crate::chain::Chain) -> Result<Self> {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
        let port = listener.local_addr()?.port();
        let state = Mutex::new((Weather::default(), StdRng::seed_from_u64(0), Counts::default()));
        let (plan, tampering, gate) = Default::default();
        let shared = Arc::new(Shared { node: chain.url(), http: ports::client()?, state, plan, tampering, gate });
        let mut server = JoinSet::new();
        server.spawn(ports::serve(
            listener,
            Router::new().route("/", post(relay).options(allow_browsers)).with_state(shared.clone()),
        ));
        Ok(Self { port, shared, _server: server })
    }

    pub fn url(&self) -> String {
        ports::url(self.port)
    }

    pub fn set(&self, weather: Weather, seed: u64) {
        let (current, random, _) = &mut *self.shared.state();
        (*current, *random) = (weather, StdRng::seed_from_u64(seed));
    }

    pub fn set_plan(&self, plan: Plan) {
        *lock(&self.shared.plan) = plan;
    }

    pub fn tampering(&self) -> MutexGuard<'_, Tampering> {
        lock(&self.shared.tampering)
    }

    /// Whether a transaction that was simulated or sent held these bytes.
    pub fn has_seen(&self, bytes: &[u8]) -> bool {
        self.tampering().has_seen(bytes)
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

    fn meet(&self, request: &Value) -> (Duration, Option<Fault>) {
        let calls = request.as_array().map_or(std::slice::from_ref(request), Vec::as_slice);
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
        let Ok(mut answer) = async { request.send().await?.bytes().await }.await else {
            return StatusCode::BAD_GATEWAY.into_response();
        };
        if let Some(alter) = lock(&self.tampering).alter {
            let mut json = serde_json::from_slice(&answer).unwrap_or_default();
            alter(&mut json);
            answer = json.to_string().into();
        }
        ([(header::CONTENT_TYPE, "application/json"), (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], answer)
            .into_response()
    }
}

async fn allow_browsers() -> impl IntoResponse {
    [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (header::ACCESS_CONTROL_ALLOW_HEADERS, "content-type")]
}

async fn relay(State(shared): State<Arc<Shared>>, headers: HeaderMap, body: Bytes) -> Response {
    let request: Value = serde_json::from_slice(&body).unwrap_or_default();
    let (latency, fault) = shared.meet(&request);
    if let Some(refusal) = lock(&shared.plan).refusal(&request, headers.contains_key(header::ORIGIN)) {
        return refusal;
    }
    if !lock(&shared.tampering).admits(&request) {
        if lock(&shared.tampering).stalls {
            std::future::pending::<()>().await;
        }
        return Json(json!({"error": {"code": -32600, "message": "refused on purpose"}})).into_response();
    }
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
