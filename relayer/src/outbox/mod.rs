//! The one way out to Discord's channels.
//!
//! Every message has a lasting id and is stored before it is sent, so a game may ask for it any number of times,
//! across restarts, and it is posted once. Posts to one channel keep their order; edits of a card are merged.

mod api;
mod courier;
mod error;
mod names;
mod parked;
mod rest;
pub(crate) mod wire;

use std::collections::hash_map::Entry;
use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use api::Api;
use backon::Retryable;
use courier::{Attempt, Courier};
pub use error::ApiError;
use error::{DIRECT_MESSAGES_TOO_FAST, UNKNOWN_MEMBER};
use names::Names;
use parked::{Obstacle, Parked};
use parlor_client::retry;
use serde::de::{DeserializeOwned, IgnoredAny};
use tokio::sync::oneshot;

use crate::health::{Busy, Health};
use crate::message::{Message, Picture, Place, ReplyToken};
use crate::settings::DiscordSettings;
use crate::store::{self, Delivery, OutboxRow, Store};
use crate::wall_clock::{self, DAY};

/// An id must be remembered for as long as its game could ask for it again, which for a question is a year.
const KEEP_CARDS: i64 = 400 * DAY;
const KEEP_POSTS: i64 = 30 * DAY;
/// How long Discord lets an interaction be answered.
const REPLY_TIME: Duration = Duration::from_secs(15 * 60);
/// From this many failures in a row, which take about four seconds, players are taken to be missing messages.
const OUTAGE_FAILURES: u32 = 7;

/// Whether members can see a message.
pub(crate) enum Showing {
    NotYet,
    At(Delivery),
    GivenUp,
}

type Listener = Box<dyn FnOnce() + Send>;

pub struct Outbox {
    api: Api,
    courier: Courier,
    names: Names,
    store: Store,
    health: Arc<Health>,
    shard: (u32, u32),
    edit_pause: Duration,
    position: AtomicI64,
    /// The ids that a task is delivering, each with its claim to another round.
    delivering: Mutex<HashMap<String, Option<Busy>>>,
    /// For each channel or user, closes when the last message queued there is done.
    lanes: Mutex<HashMap<u64, oneshot::Receiver<()>>>,
    parked: Mutex<Parked>,
    listeners: Mutex<HashMap<String, Listener>>,
}

/// A place in a lane: `after` closes when it is this message's turn, and dropping it passes the turn on.
struct LanePlace {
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
        let names = Names::new(api.clone(), store.clone());
        let outbox = Arc::new(Self {
            courier: Courier::new(api.clone(), store.clone(), names.clone()),
            names,
            shard: (settings.shard, settings.shards),
            edit_pause: Duration::from_millis(settings.card_edit_ms),
            position: AtomicI64::new(wall_clock::since_epoch().as_micros() as i64),
            delivering: Mutex::default(),
            lanes: Mutex::default(),
            parked: Mutex::default(),
            listeners: Mutex::default(),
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
        // No channel has the id zero, which rows use for none.
        if place.id() != 0 && self.store.add_message(id, position, place, message, wall_clock::seconds() + keep).await?
        {
            // Earlier posts go first, in case their limit has just ended.
            self.retry_blocked_in(place.id(), Obstacle::RateLimit);
            self.schedule(id.to_owned(), Some(place));
        }
        Ok(())
    }

    pub(crate) async fn showing(&self, id: &str) -> store::Result<Showing> {
        Ok(match self.store.message(id).await? {
            Some(OutboxRow { delivery: Some(delivery), .. }) => Showing::At(delivery),
            Some(OutboxRow { waiting: true, .. }) => Showing::NotYet,
            _ => Showing::GivenUp,
        })
    }

    /// Calls `listener` once, when the message `id` is next delivered or given up.
    pub(crate) fn after_delivery(&self, id: &str, listener: impl FnOnce() + Send + 'static) {
        self.listeners.lock().unwrap().insert(id.to_owned(), Box::new(listener));
    }

    /// The thread under the message `card`, made if there is none. `None` where there can be none.
    pub(crate) async fn thread(&self, card: &str, name: &str) -> anyhow::Result<Option<u64>> {
        self.courier.thread(card, name).await
    }

    /// Whether the bot can see a channel. It can't see a private thread that it has not been added to.
    pub(crate) async fn can_see(&self, channel: u64) -> Result<bool, ApiError> {
        Ok(self.channel::<IgnoredAny>(channel).await?.is_some())
    }

    /// Asks Discord, which tells a bot of deletions only with an intent that would bring every message too.
    pub(crate) async fn is_deleted(&self, delivery: Delivery, message: &Message) -> anyhow::Result<bool> {
        self.courier.is_deleted(delivery, message).await
    }

    /// Posts `message` in place of the message `id`, which was deleted.
    pub(crate) async fn post_again(self: &Arc<Self>, id: &str, message: &Message) -> store::Result<()> {
        self.store.reset_message(id, message).await?;
        self.schedule(id.to_owned(), None);
        Ok(())
    }

    /// Answers a deferred interaction. Repeating this is harmless.
    pub async fn reply(&self, token: &ReplyToken, message: &Message) {
        self.reply_with(token, None, message, None).await;
    }

    /// False too if Discord can't say.
    pub(crate) async fn is_answered(&self, interaction: u64, token: &ReplyToken) -> bool {
        let ask = (|| self.api.is_answered(interaction, token)).retry(retry::within(REPLY_TIME));
        ask.when(ApiError::is_transient).await.unwrap_or(false)
    }

    /// Call for each interaction in a server.
    pub(crate) async fn note_channel(&self, channel: u64, server: u64) {
        self.names.note_channel(channel, server).await;
    }

    /// Returns Discord's description of the answer, if it got there. `channel` is known only in a server.
    pub(crate) async fn reply_with(
        &self,
        token: &ReplyToken,
        channel: Option<u64>,
        message: &Message,
        picture: Option<&Picture>,
    ) -> Option<Vec<u8>> {
        // An answer is worth having even if the database can't give its names.
        let message = &self.names.written_into(message, channel).await.unwrap_or_else(|_| message.clone());
        let replied =
            (|| self.api.reply(token, message, picture)).retry(retry::within(REPLY_TIME)).when(ApiError::is_transient);
        replied.await.inspect_err(|error| tracing::warn!(%error, "cannot answer an interaction")).ok()
    }

    /// Keeps a public answer under `id`, so that it can be revised later. `described` is from [`Outbox::reply_with`].
    pub(crate) async fn remember(
        &self,
        id: &str,
        channel: u64,
        message: &Message,
        described: &[u8],
    ) -> anyhow::Result<()> {
        let delivery = Delivery { channel, message: serde_json::from_slice::<api::Created>(described)?.id.0 };
        let keep_until = wall_clock::seconds() + KEEP_CARDS;
        Ok(self.store.add_delivered_message(id, self.shard.0, (message, delivery), keep_until).await?)
    }

    /// Sends a post that was stored as part of an entry.
    pub(crate) fn send_stored(self: &Arc<Self>, id: &str, place: &Place) {
        self.schedule(id.to_owned(), Some(place));
    }

    /// Reads something of a server's, such as its `roles` or `channels`.
    pub(crate) async fn of_server<T: DeserializeOwned>(&self, server: u64, what: &str) -> Result<T, ApiError> {
        self.api.get(&format!("guilds/{server}/{what}")).await
    }

    /// `None` for a channel that is gone, or hidden from the bot.
    pub(crate) async fn channel<T: DeserializeOwned>(&self, channel: u64) -> Result<Option<T>, ApiError> {
        self.api.channel(channel).await
    }

    pub(crate) async fn is_member(&self, server: u64, user: u64) -> Result<bool, ApiError> {
        match self.of_server::<IgnoredAny>(server, &format!("members/{user}")).await {
            Err(error) if error.is(UNKNOWN_MEMBER) => Ok(false),
            found => found.map(|_| true),
        }
    }

    /// The bot's own user.
    pub(crate) fn bot(&self) -> Option<u64> {
        self.api.application().ok()
    }

    /// Tries the parked messages whose time has come, by the chain's clock.
    pub(crate) fn retry_due(self: &Arc<Self>, now: i64) {
        let due = self.parked.lock().unwrap().take_due(now, self.api.rest.end_limits(now));
        due.into_iter().for_each(|(id, place)| self.schedule(id, Some(&place)));
    }

    /// Tries what was refused in a channel where the bot is now known to be allowed.
    pub(crate) fn retry_allowed_in(self: &Arc<Self>, channel: u64) {
        self.retry_blocked_in(channel, Obstacle::Permission);
    }

    fn retry_blocked_in(self: &Arc<Self>, channel: u64, by: Obstacle) {
        let blocked = self.parked.lock().unwrap().take_blocked_in(channel, by);
        blocked.into_iter().for_each(|(id, place)| self.schedule(id, Some(&place)));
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
                    LanePlace { after: self.lanes.lock().unwrap().insert(place.id(), closes), _next: next }
                });
                tokio::spawn(self.clone().deliver(id, turn, busy));
            }
        }
    }

    async fn deliver(self: Arc<Self>, id: String, mut turn: Option<LanePlace>, mut busy: Busy) {
        if let Some(after) = turn.as_mut().and_then(|turn| turn.after.take()) {
            let _ = after.await;
        }
        loop {
            let mut failures = 0;
            let note_failure = |error: &anyhow::Error, _| {
                tracing::warn!(message_id = id, %error, "cannot deliver a message yet");
                self.health.messages.count("retried");
                failures += 1;
                // Rationed DMs keep nobody from playing, and must not hold up every open round.
                let rationed = error.downcast_ref::<ApiError>().is_some_and(|error| error.is(DIRECT_MESSAGES_TOO_FAST));
                if failures >= OUTAGE_FAILURES && !rationed {
                    self.health.note_failing_messages();
                }
            };
            let _ = (|| self.deliver_or_park(&id)).retry(retry::forever()).notify(note_failure).await;
            drop((turn.take(), busy));
            tokio::time::sleep(self.edit_pause).await;
            let mut delivering = self.delivering.lock().unwrap();
            match delivering.get_mut(&id).and_then(Option::take) {
                Some(again) => busy = again,
                None => return drop(delivering.remove(&id)),
            }
        }
    }

    async fn deliver_or_park(&self, id: &str) -> anyhow::Result<()> {
        let outcome = match self.courier.deliver(id).await? {
            Attempt::Finished(outcome) => outcome,
            Attempt::Blocked { place, by } => {
                if self.parked.lock().unwrap().park(id, place, by) {
                    tracing::warn!(message_id = id, obstacle = ?by, "a message has to wait");
                    self.health.messages.count("parked");
                    return Ok(());
                }
                if let Some(row) = self.store.message(id).await? {
                    self.store.finish_message(id, row.revision, row.delivery).await?;
                }
                "refused"
            }
        };
        self.parked.lock().unwrap().remove(id);
        self.health.messages.count(outcome);
        let listener = self.listeners.lock().unwrap().remove(id);
        listener.into_iter().for_each(|listener| listener());
        Ok(())
    }
}
