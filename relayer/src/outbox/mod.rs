//! The one way out to Discord's channels.
//!
//! Every message has a lasting id and is stored before it is sent, so a game may ask for it any number of times,
//! across restarts, and it is posted once. Posts to one channel keep their order; edits of a card are merged.

mod api;
mod audience;
mod channels;
mod courier;
mod dms;
mod erasure;
mod error;
mod names;
mod parked;
mod rest;
mod roles;
mod rows;
pub mod wire;

use std::collections::hash_map::Entry;
use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use api::{Api, Described};
use backon::Retryable;
pub use channels::{invitation_link, Channels, Membership, NEEDED, WANTED};
use courier::{Attempt, Courier};
pub use dms::{refuses_dms, DmChoice};
pub use error::ApiError;
use error::DIRECT_MESSAGES_TOO_FAST;
use names::Names;
use parked::{Obstacle, Parked};
use parlor_client::retry;
pub use roles::RoleFault;
use rows::KEEP_CARDS;
pub use rows::{Delivery, OutboxRow, Post};
use tokio::sync::oneshot;

use crate::db::{self, Db};
use crate::health::{Busy, Health};
use crate::ids::{ChannelId, RequestId, ServerId, UserId};
use crate::message::{Message, Place, Rendered, ReplyToken};
use crate::settings::DiscordSettings;
use crate::text::Voice;
use crate::wall_clock::{self, DAY};

const KEEP_POSTS: i64 = 30 * DAY;
/// How long Discord lets an interaction be answered.
const REPLY_TIME: Duration = Duration::from_secs(15 * 60);
/// From this many failures in a row, which take about four seconds, players are taken to be missing messages.
const OUTAGE_FAILURES: u32 = 7;

/// Whether members can see a message.
pub enum Showing {
    NotYet,
    At(Delivery),
    GivenUp,
}

/// Says how a server's messages are worded.
#[async_trait::async_trait]
pub trait Voices: Send + Sync {
    /// `reader` is given for a DM.
    async fn voice(&self, server: ServerId, reader: Option<UserId>) -> db::Result<Voice>;
}

type Listener = Box<dyn FnOnce() + Send>;

pub struct Outbox {
    api: Api,
    courier: Courier,
    names: Names,
    voices: Arc<dyn Voices>,
    db: Db,
    health: Arc<Health>,
    shard: (u32, u32),
    edit_pause: Duration,
    position: AtomicI64,
    /// The ids that a task is delivering, each with its claim to another round.
    delivering: Mutex<HashMap<String, Option<Busy>>>,
    /// For each channel or user, closes when the last message queued there is done.
    queues: Mutex<HashMap<u64, oneshot::Receiver<()>>>,
    parked: Mutex<Parked>,
    listeners: Mutex<HashMap<String, Listener>>,
}

/// A place in a queue: `after` closes when it is this message's turn, and dropping it passes the turn on.
struct QueuePlace {
    after: Option<oneshot::Receiver<()>>,
    _next: oneshot::Sender<()>,
}

impl Outbox {
    pub async fn start(
        settings: &DiscordSettings,
        api: Api,
        db: Db,
        voices: Arc<dyn Voices>,
        health: Arc<Health>,
    ) -> db::Result<Arc<Self>> {
        let names = Names::new(api.clone(), db.clone());
        let outbox = Arc::new(Self {
            courier: Courier::new(api.clone(), db.clone(), names.clone()),
            names,
            voices,
            shard: (settings.shard, settings.shards),
            edit_pause: Duration::from_millis(settings.card_edit_ms),
            position: AtomicI64::new(wall_clock::since_epoch().as_micros() as i64),
            delivering: Mutex::default(),
            queues: Mutex::default(),
            parked: Mutex::default(),
            listeners: Mutex::default(),
            api,
            db,
            health,
        });
        for row in rows::waiting(&outbox.db, outbox.shard).await? {
            outbox.schedule(row.id, row.delivery.is_none().then_some(&row.place));
        }
        Ok(outbox)
    }

    async fn worded(&self, server: ServerId, place: &Place, message: impl Into<Message>) -> db::Result<Rendered> {
        let reader = if let Place::Direct(user) = place { Some(*user) } else { None };
        let message = message.into();
        Ok(message.render(&self.voices.voice(server, reader).await?))
    }

    /// Posts `message` unless `id` was posted before.
    pub async fn post(
        self: &Arc<Self>,
        server: ServerId,
        id: &str,
        place: Place,
        message: impl Into<Message>,
    ) -> db::Result<()> {
        self.add(Post { id: id.into(), message: self.worded(server, &place, message).await?, place }, KEEP_POSTS).await
    }

    /// Posts a card, or makes the one posted under `id` say this.
    pub async fn show(
        self: &Arc<Self>,
        server: ServerId,
        id: &str,
        place: Place,
        message: impl Into<Message>,
    ) -> db::Result<()> {
        let card = Post { id: id.into(), message: self.worded(server, &place, message).await?, place };
        if !self.changed(id, &card.message).await? {
            self.add(card, KEEP_CARDS).await?;
        }
        Ok(())
    }

    /// Makes the message `id` say this, if it was ever posted.
    pub async fn revise(self: &Arc<Self>, server: ServerId, id: &str, message: impl Into<Message>) -> db::Result<()> {
        let Some(row) = rows::find(&self.db, id).await? else { return Ok(()) };
        self.rewrite(&row, &self.worded(server, &row.place, message).await?).await
    }

    /// The messages whose ids are `group`, a colon and anything.
    pub async fn group(&self, group: &str) -> db::Result<Vec<OutboxRow>> {
        rows::in_group(&self.db, group).await
    }

    /// Makes a stored message say this, unless it was given up.
    pub async fn rewrite(self: &Arc<Self>, row: &OutboxRow, message: &Rendered) -> db::Result<()> {
        if row.waiting || row.delivery.is_some() {
            self.changed(&row.id, message).await?;
        }
        Ok(())
    }

    async fn changed(self: &Arc<Self>, id: &str, message: &Rendered) -> db::Result<bool> {
        let changed = rows::revise(&self.db, id, self.shard.0, message).await?;
        if changed {
            self.schedule(id.to_owned(), None);
        }
        Ok(changed)
    }

    async fn add(self: &Arc<Self>, post: Post, keep: i64) -> db::Result<()> {
        if post.add((&self.db).into(), self.shard.0, self.position.fetch_add(1, Ordering::Relaxed), keep).await? {
            // Earlier posts go first, in case their limit has just ended.
            self.retry_blocked_in(post.place.id(), Obstacle::RateLimit);
            self.send_stored(&post);
        }
        Ok(())
    }

    pub async fn showing(&self, id: &str) -> db::Result<Showing> {
        Ok(match rows::find(&self.db, id).await? {
            Some(OutboxRow { delivery: Some(delivery), .. }) => Showing::At(delivery),
            Some(OutboxRow { waiting: true, .. }) => Showing::NotYet,
            _ => Showing::GivenUp,
        })
    }

    /// Where each of these messages is, of those that have been delivered.
    pub async fn deliveries(&self, ids: Vec<String>) -> db::Result<HashMap<String, Delivery>> {
        Ok(rows::find_all(&self.db, ids).await?.into_iter().filter_map(|row| Some((row.id, row.delivery?))).collect())
    }

    /// Calls `listener` once, when the message `id` is next delivered or given up.
    pub fn after_delivery(&self, id: &str, listener: impl FnOnce() + Send + 'static) {
        self.listeners.lock().unwrap().insert(id.to_owned(), Box::new(listener));
    }

    /// The thread under the message `card`, made if there is none. `None` where there can be none.
    pub async fn thread(&self, card: &str, name: &str) -> anyhow::Result<Option<ChannelId>> {
        self.courier.thread(card, name).await
    }

    /// Asks Discord, which tells a bot of deletions only with an intent that would bring every message too.
    pub async fn is_deleted(&self, server: ServerId, delivery: Delivery, message: &Message) -> anyhow::Result<bool> {
        self.courier.is_deleted(delivery, &message.render(&self.voices.voice(server, None).await?)).await
    }

    /// Posts `message` in place of the message `id`, which was deleted.
    pub async fn post_again(self: &Arc<Self>, server: ServerId, id: &str, message: &Message) -> db::Result<()> {
        rows::reset(&self.db, id, &message.render(&self.voices.voice(server, None).await?)).await?;
        self.schedule(id.to_owned(), None);
        Ok(())
    }

    /// False too if Discord can't say.
    pub async fn is_answered(&self, interaction: RequestId, token: &ReplyToken) -> bool {
        let ask = (|| self.api.is_answered(interaction, token)).retry(retry::within(REPLY_TIME));
        ask.when(ApiError::is_transient).await.unwrap_or(false)
    }

    /// Call for each interaction in a server.
    pub async fn note_channel(&self, channel: ChannelId, server: ServerId) {
        self.names.note_channel(channel, server).await;
    }

    /// Replies to a deferred interaction. Repeating this is harmless. `channel` is known only in a server.
    pub async fn reply(&self, token: &ReplyToken, channel: Option<ChannelId>, message: &Rendered) {
        // A reply is worth having even if the database can't give its names.
        let named = &self.names.written_into(message, channel).await.unwrap_or_else(|_| message.clone());
        let reply = (|| self.api.reply(token, named)).retry(retry::within(REPLY_TIME)).when(ApiError::is_transient);
        let described = reply.await.inspect_err(|error| tracing::warn!(%error, "cannot answer an interaction"));
        if let (Ok(described), Some(id), Some(channel)) = (described, &message.kept_as, channel) {
            let post = Post { id: id.clone(), place: Place::Channel(channel), message: message.clone() };
            if let Err(error) = self.remember(post, channel, &described).await {
                tracing::warn!(%error, "cannot remember an answer");
            }
        }
    }

    /// Keeps a message that is on Discord already, so that it can be revised.
    async fn remember(&self, post: Post, channel: ChannelId, described: &[u8]) -> anyhow::Result<()> {
        let delivery = Delivery { channel, message: serde_json::from_slice::<api::Created>(described)?.id.0 };
        let server = self.names.server_of(Some(channel)).await;
        let mut sql = self.db.begin().await?;
        post.add((&mut sql).into(), self.shard.0, 0, KEEP_CARDS).await?;
        rows::note_attempt((&mut sql).into(), &post.id, 0, server).await?;
        rows::finish((&mut sql).into(), &post.id, 1, Some(delivery)).await?;
        Ok(sql.commit().await?)
    }

    /// Sends a post that is in the database.
    pub fn send_stored(self: &Arc<Self>, post: &Post) {
        self.schedule(post.id.clone(), Some(&post.place));
    }

    /// Tries the parked messages whose time has come, by the chain's clock.
    pub fn retry_due(self: &Arc<Self>, now: i64) {
        let due = self.parked.lock().unwrap().take_due(now, self.api.rest.end_limits(now));
        due.into_iter().for_each(|(id, place)| self.schedule(id, Some(&place)));
    }

    /// Tries what was refused in a channel where the bot is now known to be allowed.
    pub fn retry_allowed_in(self: &Arc<Self>, channel: ChannelId) {
        self.retry_blocked_in(channel.get(), Obstacle::Permission);
    }

    fn retry_blocked_in(self: &Arc<Self>, channel: u64, by: Obstacle) {
        let blocked = self.parked.lock().unwrap().take_blocked_in(channel, by);
        blocked.into_iter().for_each(|(id, place)| self.schedule(id, Some(&place)));
    }

    /// Forgets what no game can ask for again.
    pub async fn prune(&self) -> db::Result<()> {
        self.queues.lock().unwrap().retain(|_, last| last.try_recv() == Err(oneshot::error::TryRecvError::Empty));
        self.courier.forget_threads();
        rows::prune(&self.db).await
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
                    QueuePlace { after: self.queues.lock().unwrap().insert(place.id(), closes), _next: next }
                });
                tokio::spawn(self.clone().deliver(id, turn, busy));
            }
        }
    }

    async fn deliver(self: Arc<Self>, id: String, mut turn: Option<QueuePlace>, mut busy: Busy) {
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
                if let Some(row) = rows::find(&self.db, id).await? {
                    rows::finish((&self.db).into(), id, row.revision, row.delivery).await?;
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
