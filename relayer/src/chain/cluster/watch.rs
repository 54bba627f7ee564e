//! A subscription to the program's transactions, so that an idle relayer need not keep asking the node.
//!
//! It only says when to read. All that the relayer acts on still comes from its own calls.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{bail, ensure, Context};
use futures::{SinkExt, StreamExt};
use serde_json::{json, Value};
use tokio_tungstenite::tungstenite::{self, Message};
use url::Url;

use crate::settings::ChainSettings;

/// A ping is part of the websocket protocol, and no call to the node.
const PING_EVERY: Duration = Duration::from_secs(1);
/// After this long without a word from the node, its silence about the program proves nothing.
const TRUSTED_FOR: Duration = Duration::from_millis(1_500);
const GIVEN_UP_AFTER: Duration = Duration::from_secs(20);
const RECONNECT_AFTER: Duration = Duration::from_secs(15);

struct Heard {
    anything: Instant,
    /// Or when the subscription began.
    transaction: Instant,
}

/// Empty while there is no subscription.
#[derive(Clone, Default)]
pub struct Watch(Arc<Mutex<Option<Heard>>>);

/// By Solana's convention, a node that names its port has its websocket on the next one.
fn address(settings: &ChainSettings) -> Option<String> {
    settings.ws_url.clone().or_else(|| {
        let mut url = Url::parse(settings.rpc_url.as_ref()?).ok()?;
        url.set_port(url.port().and_then(|port| port.checked_add(1))).ok()?;
        Some(url.as_str().replacen("http", "ws", 1))
    })
}

/// The library's own words may hold the node's address, which is often a secret.
fn without_address(error: tungstenite::Error) -> anyhow::Error {
    match error {
        tungstenite::Error::Io(error) => anyhow::anyhow!("{}", error.kind()),
        tungstenite::Error::Http(answer) => anyhow::anyhow!("HTTP status {}", answer.status()),
        _ => anyhow::anyhow!("the connection failed"),
    }
}

impl Watch {
    pub fn start(settings: &ChainSettings) -> Self {
        let watch = Self::default();
        if let Some(address) = address(settings).filter(|_| settings.idle_poll_ms > settings.poll_ms) {
            let params = json!([{"mentions": [settings.program_id.to_string()]}, {"commitment": settings.commitment}]);
            let request = json!({"jsonrpc": "2.0", "id": 1, "method": "logsSubscribe", "params": params});
            tokio::spawn(watch.clone().keep_up(address, request.to_string()));
        }
        watch
    }

    pub fn quiet_for(&self) -> Duration {
        match &*self.0.lock().unwrap() {
            Some(heard) if heard.anything.elapsed() < TRUSTED_FOR => heard.transaction.elapsed(),
            _ => Duration::ZERO,
        }
    }

    async fn keep_up(self, address: String, request: String) {
        for attempt in 0u64.. {
            let Err(error) = self.listen(&address, &request).await;
            if self.0.lock().unwrap().take().is_some() || attempt == 0 {
                tracing::warn!(%error, "no subscription at `chain.ws_url`, so the node is polled until there is one");
            }
            tokio::time::sleep(RECONNECT_AFTER).await;
        }
    }

    async fn listen(&self, address: &str, request: &str) -> anyhow::Result<std::convert::Infallible> {
        let connecting = tokio::time::timeout(GIVEN_UP_AFTER, tokio_tungstenite::connect_async(address));
        let (mut socket, _) = connecting.await.context("the node does not answer")?.map_err(without_address)?;
        socket.send(Message::text(request)).await.map_err(without_address)?;
        let (mut pings, mut heard_at) = (tokio::time::interval(PING_EVERY), Instant::now());
        loop {
            let message = tokio::select! {
                message = socket.next() => message.context("the node closed it")?.map_err(without_address)?,
                _ = pings.tick() => {
                    ensure!(heard_at.elapsed() < GIVEN_UP_AFTER, "the node has stopped answering");
                    socket.send(Message::Ping(Vec::new())).await.map_err(without_address)?;
                    continue;
                }
            };
            heard_at = Instant::now();
            let mut heard = self.0.lock().unwrap();
            match message {
                Message::Text(text) if serde_json::from_str::<Value>(&text)?.get("error").is_some() => {
                    bail!("the node refused it")
                }
                Message::Text(_) => *heard = Some(Heard { anything: heard_at, transaction: heard_at }),
                _ => heard.iter_mut().for_each(|heard| heard.anything = heard_at),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_websocket_is_beside_the_node() {
        let beside = |url: &str| address(&ChainSettings { rpc_url: Some(url.into()), ..Default::default() }).unwrap();
        assert_eq!(beside("http://127.0.0.1:8899"), "ws://127.0.0.1:8900/");
        assert_eq!(beside("https://node.example/a?key=http"), "wss://node.example/a?key=http");
    }
}
