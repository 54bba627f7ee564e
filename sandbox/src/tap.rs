//! A loopback proxy in front of the sandbox's node that keeps every transaction it is shown, and can refuse some
//! or alter an answer.

use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::Result;
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};
use base64::prelude::{Engine, BASE64_STANDARD};
use serde_json::{json, Value};
use tokio::task::JoinSet;

use crate::{lock, ports, Sandbox};

pub struct Tap {
    pub url: String,
    state: Arc<Mutex<State>>,
    _server: JoinSet<()>,
}

#[derive(Default)]
pub struct State {
    /// Simulated or sent.
    transactions: Vec<Vec<u8>>,
    /// Transactions that hold these bytes are refused.
    pub refuse: Option<&'static [u8]>,
    /// How many more transactions may be simulated, and so sent.
    pub quota: Option<usize>,
    /// What would be refused gets no answer at all.
    pub stalls: bool,
    pub alter: Option<fn(&mut Value)>,
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

impl State {
    fn admits(&mut self, request: &Value) -> bool {
        let simulated = request["method"] == "simulateTransaction";
        if !simulated && request["method"] != "sendTransaction" {
            return true;
        }
        let wire = BASE64_STANDARD.decode(request["params"][0].as_str().unwrap_or_default()).unwrap_or_default();
        let refused = self.refuse.is_some_and(|part| contains(&wire, part)) || simulated && self.quota == Some(0);
        self.quota = self.quota.map(|quota| quota.saturating_sub(simulated.into()));
        self.transactions.push(wire);
        !refused
    }
}

impl Tap {
    pub async fn start(sandbox: &Sandbox) -> Result<Self> {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
        let (url, state) = (ports::url(listener.local_addr()?.port()), Arc::<Mutex<State>>::default());
        let (node, http, shared) = (sandbox.chain.url(), ports::client()?, state.clone());
        let relay = async move |Json(request): Json<Value>| {
            if !lock(&shared).admits(&request) {
                if lock(&shared).stalls {
                    std::future::pending::<()>().await;
                }
                return Ok(Json(json!({"error": {"code": -32600, "message": "refused on purpose"}})));
            }
            let answer = async { http.post(node).json(&request).send().await?.json().await };
            let mut answer = answer.await.map_err(|_| StatusCode::BAD_GATEWAY)?;
            lock(&shared).alter.inspect(|alter| alter(&mut answer));
            Ok::<_, StatusCode>(Json(answer))
        };
        let mut server = JoinSet::new();
        server.spawn(ports::serve(listener, Router::new().route("/", post(relay))));
        Ok(Self { url, state, _server: server })
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    pub fn has_seen(&self, bytes: &[u8]) -> bool {
        self.state().transactions.iter().any(|wire| contains(wire, bytes))
    }
}
