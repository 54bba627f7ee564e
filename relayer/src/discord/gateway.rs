//! The connection that interactions arrive on. twilight speaks its protocol; this keeps track of whether it is alive.
//!
//! A socket that has died looks like one on which nobody is playing, and Discord's own heartbeat takes over a minute to
//! tell them apart. So more heartbeats are sent: regularly, and whenever a turn is about to run out.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure, Context};
use backon::BackoffBuilder;
use futures::StreamExt;
use parlor_client::retry;
use serde::Deserialize;
use serde_json::{json, Value};
use twilight_gateway::{Config, ConfigBuilder, Intents, Message, Shard, ShardId, ShardState};
use url::Url;

use super::setup::with_retries;
use super::Dispatcher;
use crate::engine::Services;
use crate::health::Health;
use crate::outbox::Api;

const BEAT_EVERY: Duration = Duration::from_secs(5);
/// Discord takes 120 messages a minute.
const BEAT_AT_MOST_EVERY: Duration = Duration::from_millis(750);
const ANSWER_WITHIN: Duration = Duration::from_secs(5);
/// Includes the five seconds that must pass between two new sessions.
const CONNECT_WITHIN: Duration = Duration::from_secs(20);
const HEARTBEAT: u8 = 1;
const HEARTBEAT_ANSWER: u8 = 11;

pub struct Gateway {
    config: Config,
    shard: ShardId,
    dispatcher: Arc<Dispatcher>,
    health: Arc<Health>,
}

#[derive(Deserialize)]
struct Address {
    url: String,
}

#[derive(Deserialize)]
struct Payload {
    op: u8,
    #[serde(rename = "t")]
    event: Option<String>,
    #[serde(default, rename = "d")]
    data: Value,
}

impl Gateway {
    pub async fn find(
        Services { settings, health, .. }: &Services,
        api: &Api,
        dispatcher: Arc<Dispatcher>,
    ) -> anyhow::Result<Self> {
        let url = with_retries(|| api.get::<Address>("gateway")).await?.url;
        let host = |url: &str| Url::parse(url).ok().and_then(|url| url.host_str().map(str::to_owned));
        let gateway_host = host(&url).context("Discord gave no address for its gateway")?;
        ensure!(
            settings.discord.api_url.as_deref().is_none_or(|api_url| host(api_url) == Some(gateway_host)),
            "`discord.api_url` names a gateway on another host"
        );
        // Without an address, twilight would use Discord's public gateway.
        let config = ConfigBuilder::new(settings.discord_token()?, Intents::empty()).proxy_url(url).build();
        let shard = ShardId::new(settings.discord.shard, settings.discord.shards);
        Ok(Self { config, shard, dispatcher, health: health.clone() })
    }

    /// Returns only if Discord ends the connection for good.
    pub async fn run(&self) -> anyhow::Error {
        let (mut shard, mut pauses) = (Shard::with_config(self.shard, self.config.clone()), retry::forever().build());
        loop {
            let cause = self.listen(&mut shard).await;
            if shard.state() == ShardState::FatallyClosed {
                return anyhow!("Discord refused the connection: {cause}");
            }
            if self.health.lose_gateway() {
                tracing::warn!(cause, "lost the connection to Discord; nobody runs out of time until it is back");
                pauses = retry::forever().build();
            } else {
                tracing::warn!(cause, "cannot connect to Discord yet");
            }
            // A new shard, since the old one would keep a silent socket, and waits minutes between its own tries.
            let mut config = ConfigBuilder::from(self.config.clone());
            if let Some(session) = shard.session() {
                config = config.session(session.clone());
            }
            if let Some(url) = shard.resume_url() {
                config = config.resume_url(url.to_owned());
            }
            shard = Shard::with_config(self.shard, config.build());
            tokio::time::sleep(pauses.next().unwrap_or_default()).await;
        }
    }

    /// Serves one connection, and says why it ended.
    async fn listen(&self, shard: &mut Shard) -> String {
        let health = &self.health;
        let (mut last_beat, mut unanswered, mut doubted) = (Instant::now(), false, false);
        loop {
            let is_active = shard.state() == ShardState::Active;
            let patience = match () {
                () if !is_active => CONNECT_WITHIN,
                () if unanswered => ANSWER_WITHIN,
                () if doubted => BEAT_AT_MOST_EVERY,
                () => BEAT_EVERY,
            };
            // When a socket ends without a close frame, twilight starts on a new one and says nothing.
            let next = poll_fn(|context| match shard.poll_next_unpin(context) {
                Poll::Pending if is_active && shard.state() != ShardState::Active => Poll::Ready(None),
                next => next,
            });
            let message = tokio::select! {
                // What has arrived is read first, so that a busy machine does not take itself for a silent Discord.
                biased;
                message = next => message,
                () = health.gateway_doubted(), if !doubted => {
                    doubted = true;
                    continue;
                }
                () = tokio::time::sleep_until((last_beat + patience).into()) => {
                    if unanswered || !is_active {
                        return "it does not answer".into();
                    }
                    shard.send(json!({"op": HEARTBEAT, "d": shard.session().map(|it| it.sequence())}).to_string());
                    (last_beat, unanswered, doubted) = (Instant::now(), true, false);
                    continue;
                }
            };
            // twilight's errors may quote an event, and so a token.
            let text = match message {
                Some(Ok(Message::Text(text))) => text,
                Some(Ok(Message::Close(Some(frame)))) => return format!("{} (code {})", frame.reason, frame.code),
                Some(Ok(Message::Close(None))) | None => return "it was closed".into(),
                Some(Err(_)) => return "it cannot be reached, or its answer cannot be read".into(),
            };
            match serde_json::from_str::<Payload>(&text) {
                Ok(Payload { op: HEARTBEAT_ANSWER, .. }) if unanswered => {
                    unanswered = false;
                    health.gateway_was_alive(last_beat);
                }
                Ok(Payload { event: Some(event), data, .. }) => self.receive(&event, data),
                Ok(_) => {}
                Err(_) => self.dispatcher.note_dropped("it is not JSON"),
            }
            let state = shard.state();
            if matches!(state, ShardState::Disconnected { .. }) || is_active && state != ShardState::Active {
                return "Discord asked for a new one".into();
            }
        }
    }

    fn receive(&self, event: &str, data: Value) {
        match event {
            "INTERACTION_CREATE" => self.dispatcher.receive(data),
            "READY" | "RESUMED" => {
                tracing::info!(bot = data["user"]["username"].as_str(), "connected to Discord");
                self.health.gateway_was_alive(Instant::now());
            }
            _ => {}
        }
    }
}
