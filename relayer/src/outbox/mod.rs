//! The one way out to Discord's channels.
//!
//! Every message has a lasting id and is stored before it is sent, so a game may ask for it any number of times,
//! across restarts, and it is posted once. Posts to one channel keep their order; edits of a card are merged.

mod api;
mod courier;
pub(crate) mod wire;

use std::collections::hash_map::Entry;
use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use api::DIRECT_MESSAGES_TOO_FAST;
pub use api::{Api, ApiError};
use courier::Courier;
use tokio::sync::oneshot;

use crate::backoff::Backoff;
use crate::health::{Busy, Health};
use crate::message::{Message, Place, ReplyToken};
use crate::settings::DiscordSettings;
use crate::store::{self, OutboxRow, Store};
use crate::wall_clock::{self, DAY};

/// An id must be remembered for as long as its game could ask for it again, which for a question is a year.
const KEEP_CARDS: i64 = 400 * DAY;
const KEEP_POSTS: i64 = 30 * DAY;
/// About a minute and a half; after that the user has stopped waiting.
const REPLY_RETRIES: u32 = 10;
/// From this many failures in a row, players are taken to be missing messages.
const OUTAGE_FAILURES: u32 = 4;

pub struct Outbox {
    api: Api,
    courier: Courier,
    store: Store,
    health: Arc<Health>,
    shard: (u32, u32),
    edit_pause: Duration,
    position: AtomicI64,
    /// The ids that a task is delivering, each with its claim to another round.
    delivering: Mutex<HashMap<String, Option<Busy>>>,
    /// For each channel or user, closes when the last message queued there is done.
    lanes: Mutex<HashMap<u64, oneshot::Receiver<()>>>,
}

/// A place in a lane: `after` closes when it is this message's turn, and dropping it passes the turn on.
struct Turn {
    after: Option<oneshot::Receiver<()>>,
    _next: oneshot::Sender<()>,
}

impl Outbox {
    pub async fn start(
        settings: &DiscordSettings,
        api: Api,
        store: Store,
        health: Arc<Health>,
    ) -> store::Result<Arc<Self>> {
        let outbox = Arc::new(Self {
            courier: Courier::new(api.clone(), store.clone()),
            shard: (settings.shard, settings.shards),
            edit_pause: Duration::from_millis(settings.card_edit_ms),
            position: AtomicI64::new(wall_clock::since_epoch().as_micros() as i64),
            delivering: Mutex::default(),
            lanes: Mutex::default(),
            api,
            store,
            health,
        });
        for row in outbox.store.waiting_messages(settings.shard, settings.shards).await? {
            outbox.schedule(row.id, row.delivery.is_none().then_some(&row.place));
        }
        Ok(outbox)
    }

    /// Posts `message` unless `id` was posted before.
    pub async fn post(self: &Arc<Self>, id: &str, place: &Place, message: &Message) -> store::Result<()> {
        self.add(id, place, message, KEEP_POSTS).await
    }

    /// Posts a card, or makes the one posted under `id` say this.
    pub async fn show(self: &Arc<Self>, id: &str, place: &Place, message: &Message) -> store::Result<()> {
        if !self.changed(id, message).await? {
            self.add(id, place, message, KEEP_CARDS).await?;
        }
        Ok(())
    }

    /// Makes the message `id` say this, if it was ever posted.
    pub async fn revise(self: &Arc<Self>, id: &str, message: &Message) -> store::Result<()> {
        let given_up = |row: OutboxRow| !row.waiting && row.delivery.is_none();
        if !self.store.message(id).await?.is_none_or(given_up) {
            self.changed(id, message).await?;
        }
        Ok(())
    }

    async fn changed(self: &Arc<Self>, id: &str, message: &Message) -> store::Result<bool> {
        let changed = self.store.revise_message(id, self.shard.0, message).await?;
        if changed {
            self.schedule(id.to_owned(), None);
        }
        Ok(changed)
    }

    async fn add(self: &Arc<Self>, id: &str, place: &Place, message: &Message, keep: i64) -> store::Result<()> {
        let position = (self.shard.0, self.position.fetch_add(1, Ordering::Relaxed));
        // A game without a channel (one whose row was lost, or a table with no feed) has nowhere to post.
        if place.id() != 0 && self.store.add_message(id, position, place, message, wall_clock::seconds() + keep).await?
        {
            self.schedule(id.to_owned(), Some(place));
        }
        Ok(())
    }

    /// Answers a deferred interaction. Repeating this is harmless, so it needs no row.
    pub async fn reply(&self, token: &ReplyToken, message: &Message) {
        let mut backoff = Backoff::default();
        loop {
            match self.api.reply(token, message).await {
                Ok(()) => return,
                Err(error) if error.is_passing() && backoff.failures < REPLY_RETRIES => backoff.wait().await,
                Err(error) => return tracing::warn!(%error, "cannot answer an interaction"),
            }
        }
    }

    /// Forgets what no game can ask for again.
    pub async fn prune(&self) -> store::Result<()> {
        self.lanes.lock().unwrap().retain(|_, last| last.try_recv() == Err(oneshot::error::TryRecvError::Empty));
        self.courier.forget_threads();
        self.store.prune_messages(wall_clock::seconds()).await
    }

    /// A new post names its place, to wait its turn there.
    fn schedule(self: &Arc<Self>, id: String, place: Option<&Place>) {
        let busy = self.health.busy();
        match self.delivering.lock().unwrap().entry(id.clone()) {
            Entry::Occupied(mut running) => *running.get_mut() = Some(busy),
            Entry::Vacant(free) => {
                free.insert(None);
                let turn = place.map(|place| {
                    let (next, closes) = oneshot::channel();
                    Turn { after: self.lanes.lock().unwrap().insert(place.id(), closes), _next: next }
                });
                tokio::spawn(self.clone().deliver(id, turn, busy));
            }
        }
    }

    async fn deliver(self: Arc<Self>, id: String, mut turn: Option<Turn>, mut busy: Busy) {
        if let Some(after) = turn.as_mut().and_then(|turn| turn.after.take()) {
            let _ = after.await;
        }
        loop {
            let mut backoff = Backoff::default();
            loop {
                let error = match self.courier.deliver(&id).await {
                    Ok(outcome) => break self.health.messages.count(outcome),
                    Err(error) => error,
                };
                tracing::warn!(message_id = id, %error, "cannot deliver a message yet");
                self.health.messages.count("retried");
                // Rationed DMs keep nobody from playing, and must not hold up every open round.
                let rationed = error.downcast_ref::<ApiError>().is_some_and(|error| error.is(DIRECT_MESSAGES_TOO_FAST));
                if backoff.failures >= OUTAGE_FAILURES && !rationed {
                    self.health.disturb();
                }
                backoff.wait().await;
            }
            drop((turn.take(), busy));
            tokio::time::sleep(self.edit_pause).await;
            let mut delivering = self.delivering.lock().unwrap();
            match delivering.get_mut(&id).and_then(Option::take) {
                Some(again) => busy = again,
                None => return drop(delivering.remove(&id)),
            }
        }
    }
}
