//! A local Discord: the gateway and REST routes that a bot uses, with Discord's limits and deadlines.
//!
//! A request that Discord would reject as malformed or late gets Discord's error, and is also kept as a
//! violation, so that a test fails even when the bot swallows the error.

mod attachments;
mod client;
mod commands;
mod error;
mod gateway;
mod http;
mod ids;
mod interaction;
mod json;
mod limits;
mod membership;
mod mentions;
mod openapi;
mod outage;
mod pending;
pub mod permissions;
mod posted;
mod rate_limits;
mod rest;
mod roles;
mod saving;
mod slash;
#[cfg(test)]
mod tests;
mod transcript;
mod wire;
mod world;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{Context, Result};
use axum::http::Method;
use base64::prelude::{Engine, BASE64_STANDARD_NO_PAD};
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::{watch, RwLock, RwLockWriteGuard};
use tokio::task::JoinSet;

use crate::lock;
pub use client::{Answer, Place};
pub use gateway::Gateway;
pub use ids::{server_id, user_id, Id, BOT};
pub use interaction::{ACKNOWLEDGE_WITHIN, TOKEN_PREFIX};
pub use outage::Outage;
pub use pending::Reply;
pub use posted::Posted;
pub use rate_limits::Throttled;
pub use world::{Channel, ChannelKind, Message, World};

/// A handle on the local Discord. Its server stops when the last handle is dropped.
#[derive(Clone)]
pub struct Discord {
    shared: Arc<Shared>,
    _tasks: Arc<JoinSet<()>>,
}

struct Shared {
    address: std::net::SocketAddr,
    token: String,
    world: Mutex<World>,
    saver: Option<Mutex<saving::Saver>>,
    sessions: Mutex<gateway::Sessions>,
    gateway: watch::Sender<Gateway>,
    rate_limits: Mutex<rate_limits::RateLimits>,
    outage: Mutex<Option<Outage>>,
    spoilt_requests: AtomicU64,
    member_lookups: AtomicU64,
    /// While this is locked for writing, the bot does not learn that its acknowledgements have arrived.
    receipts: RwLock<()>,
    /// The same for its answers.
    answer_receipts: RwLock<()>,
    schema: Option<openapi::Schema>,
    revision: watch::Sender<u64>,
}

impl Discord {
    /// Starts on a free loopback port. `openapi` names Discord's OpenAPI document; `file` keeps messages across runs.
    pub async fn start(openapi: Option<&Path>, file: Option<PathBuf>) -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await.context("cannot listen for the local Discord")?;
        let (world, saver) = file.as_deref().map(saving::open).transpose()?.unzip();
        let schema = openapi.map(openapi::Schema::load).transpose()?;
        if let Some(schema) = &schema {
            // Compiles the check of an acknowledgement now, and not while the first member waits for one.
            let _ = schema.check(&Method::POST, &["interactions", "0", "token", "callback"], &Value::Null).await;
        }
        let shared = Arc::new(Shared {
            address: listener.local_addr()?,
            token: new_token(),
            world: Mutex::new(world.unwrap_or_else(World::new)),
            saver: saver.map(Mutex::new),
            sessions: Mutex::default(),
            rate_limits: Mutex::default(),
            outage: Mutex::default(),
            spoilt_requests: AtomicU64::default(),
            member_lookups: AtomicU64::default(),
            receipts: RwLock::default(),
            answer_receipts: RwLock::default(),
            gateway: watch::Sender::default(),
            schema,
            revision: watch::Sender::new(1),
        });
        let mut tasks = JoinSet::new();
        tasks.spawn(crate::ports::serve(listener, http::router(shared.clone())));
        Ok(Self { shared, _tasks: Arc::new(tasks) })
    }

    /// The value for the relayer's `discord.api_url`.
    pub fn url(&self) -> String {
        format!("http://{}", self.shared.address)
    }

    /// The only bot token that this Discord accepts.
    pub fn token(&self) -> &str {
        &self.shared.token
    }

    pub fn read<T>(&self, read: impl FnOnce(&World) -> T) -> T {
        read(&self.shared.world())
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        self.shared.change(change)
    }

    /// Counts changes, so that a page can wait for the next one.
    pub fn revision(&self) -> watch::Receiver<u64> {
        self.shared.revision.subscribe()
    }

    /// The messages made or edited since the last call.
    pub fn take_posted(&self) -> Vec<Posted> {
        self.shared.world().posted.drain(..).collect()
    }

    /// The rules that the bot has broken since the last call.
    pub fn take_violations(&self) -> Vec<String> {
        std::mem::take(&mut self.shared.world().violations)
    }

    /// Makes REST requests fail at random, or stops doing so.
    pub fn set_outage(&self, outage: Option<Outage>) {
        *lock(&self.shared.outage) = outage;
    }

    /// Answers one kind of request with 429 for a while, by Discord's clock.
    pub fn throttle(&self, what: Throttled, time: Duration) {
        let mut world = self.shared.world();
        let until_ms = world.now_ms().saturating_add(time.as_millis().try_into().unwrap_or(u64::MAX));
        lock(&self.shared.rate_limits).throttle(what, until_ms, world.next_id());
    }

    /// Whether each channel takes only five posts, five edits and five threads in five seconds.
    pub fn limit_routes(&self, on: bool) {
        lock(&self.shared.rate_limits).by_route = on;
    }

    /// How many requests a route's limit or a throttle has refused.
    pub fn limited_requests(&self) -> u64 {
        lock(&self.shared.rate_limits).refused
    }

    /// Until this is dropped, an acknowledgement takes effect but the bot's request for it stays open.
    pub async fn hold_acknowledgements(&self) -> RwLockWriteGuard<'_, ()> {
        self.shared.receipts.write().await
    }

    /// Until this is dropped, an answer is shown but the bot's request for it stays open.
    pub async fn hold_answers(&self) -> RwLockWriteGuard<'_, ()> {
        self.shared.answer_receipts.write().await
    }

    pub fn set_gateway(&self, state: Gateway) {
        if self.shared.gateway.send_replace(state) == Gateway::Up && state != Gateway::Up {
            lock(&self.shared.sessions).forget_sockets();
        }
    }

    pub fn is_gateway_up(&self) -> bool {
        *self.shared.gateway.borrow() == Gateway::Up
    }

    /// Sends the bot an event as it is, for one that no member could cause.
    pub fn dispatch(&self, name: &str, event: Value) {
        lock(&self.shared.sessions).dispatch(None, name, event);
    }

    /// How often the bot has asked about one member since this was last called.
    pub fn take_member_lookups(&self) -> u64 {
        self.shared.member_lookups.swap(0, Ordering::Relaxed)
    }

    /// How many requests an outage has spoilt.
    pub fn spoilt_requests(&self) -> u64 {
        self.shared.spoilt_requests.load(Ordering::Relaxed)
    }

    /// Closes every gateway socket, leaving the sessions open for a resume.
    pub fn drop_gateway(&self) {
        lock(&self.shared.sessions).disconnect_all();
    }

    /// Ends a shard's session, as its bot's death does in time.
    pub fn end_session(&self, shard: u64) {
        lock(&self.shared.sessions).end(shard);
    }

    pub fn is_connected(&self, shard: u64) -> bool {
        lock(&self.shared.sessions).is_connected(shard)
    }
}

impl Shared {
    fn world(&self) -> MutexGuard<'_, World> {
        lock(&self.world)
    }

    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let mut world = self.world();
        let result = change(&mut world);
        if let Some(Err(error)) = self.saver.as_ref().map(|saver| lock(saver).save(&world)) {
            eprintln!("{error:#}");
        }
        world.touched_messages.clear();
        self.revision.send_modify(|revision| *revision += 1);
        result
    }

    fn next_mishap(&self) -> Option<outage::Mishap> {
        let mishap = lock(&self.outage).as_mut()?.next_mishap()?;
        self.spoilt_requests.fetch_add(1, Ordering::Relaxed);
        Some(mishap)
    }

    fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.address)
    }
}

/// In three parts, of which the first names the bot, as `parlor init` expects of a real one.
fn new_token() -> String {
    format!("{}.sandbox.{}", BASE64_STANDARD_NO_PAD.encode(BOT.to_string()), hex::encode(rand::random::<[u8; 24]>()))
}
