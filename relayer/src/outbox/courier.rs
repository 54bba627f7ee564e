//! Getting one stored message onto Discord, around whatever is in the way.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use backon::Retryable;
use parlor_client::retry;
use sha2::{Digest, Sha256};

use super::dms::refuses_dms;
use super::error::UNKNOWN_MESSAGE;
use super::names::Names;
use super::parked::Obstacle;
use super::rows::{self, Delivery, OutboxRow};
use super::{Api, ApiError};
use crate::db::{self, Db};
use crate::ids::ChannelId;
use crate::message::{Place, Rendered};
use crate::wall_clock;

const THREAD_ARCHIVED: isize = 50_083;
const THREAD_EXISTS: isize = 160_004;
/// Discord remembers a nonce for "a few minutes".
const NONCE_MILLIS: i64 = 60_000;

/// How long players wait for a thread before their game is played in the channel.
const THREAD_TIME: Duration = Duration::from_secs(5);

/// What became of one try at delivering a message.
pub enum Attempt {
    /// There is nothing more to do for this revision. The word is for the metrics.
    Finished(&'static str),
    /// It must wait for something that may take minutes or days.
    Blocked { place: Place, by: Obstacle },
}

pub struct Courier {
    api: Api,
    db: Db,
    names: Names,
    /// By card: its thread, or `None` where Discord refused one.
    threads: Mutex<HashMap<String, Option<ChannelId>>>,
}

fn millis() -> i64 {
    wall_clock::since_epoch().as_millis() as i64
}

impl Courier {
    pub fn new(api: Api, db: Db, names: Names) -> Self {
        Self { api, db, names, threads: Mutex::default() }
    }

    pub fn forget_threads(&self) {
        self.threads.lock().unwrap().clear();
    }

    /// An error is worth a retry soon. What Discord refuses for good is given up.
    pub async fn deliver(&self, id: &str) -> anyhow::Result<Attempt> {
        let row = rows::find(&self.db, id).await?.filter(|row| row.waiting);
        let Some(mut row) = row else { return Ok(Attempt::Finished("merged")) };
        if let (&Place::Direct(user), None) = (&row.place, row.delivery) {
            if refuses_dms(&self.db, user).await? {
                rows::finish((&self.db).into(), id, row.revision, None).await?;
                return Ok(Attempt::Finished("unwanted"));
            }
        }
        row.message = self.names.written_into(&row.message, row.place.channel()).await?;
        let result = match row.delivery {
            None => self.post(&row).await?,
            Some(delivery) => match self.edit(delivery, &row.message).await {
                // A deleted card comes back while its game still needs its buttons.
                Err(error) if error.is(UNKNOWN_MESSAGE) && !row.message.buttons.is_empty() => self.post(&row).await?,
                edited => edited.map(|()| delivery),
            },
        };
        if let Some(by) = result.as_ref().err().and_then(|error| Obstacle::behind(error, &row.place)) {
            // This try posted nothing, so the next need not search for it.
            self.note_attempt(&row, row.attempted_at).await?;
            return Ok(Attempt::Blocked { place: row.place, by });
        }
        let (delivery, outcome) = match result {
            Ok(delivery) => (Some(delivery), "delivered"),
            Err(error) if error.may_yet_be_sent() => return Err(error.into()),
            Err(error) => {
                tracing::warn!(message_id = id, %error, "Discord refused a message");
                (row.delivery, "refused")
            }
        };
        rows::finish((&self.db).into(), id, row.revision, delivery).await?;
        Ok(Attempt::Finished(outcome))
    }

    async fn note_attempt(&self, row: &OutboxRow, at: i64) -> db::Result<()> {
        let server = self.names.server_of(row.place.channel()).await;
        rows::note_attempt((&self.db).into(), &row.id, at, server).await
    }

    /// Whether someone has deleted a message that was delivered. If the bot may not look, it is taken to be there.
    pub async fn is_deleted(&self, delivery: Delivery, message: &Rendered) -> anyhow::Result<bool> {
        let found = match self.api.look_up(delivery).await {
            // Reading takes a permission that editing does not.
            Err(error) if error.is_lack_of_permission() => {
                self.api.edit(delivery, &self.names.written_into(message, Some(delivery.channel)).await?).await
            }
            found => found,
        };
        match found {
            Err(error) if error.is_transient() && !error.is_long_limit() => Err(error.into()),
            found => Ok(found.is_err_and(|error| error.is_deletion())),
        }
    }

    /// A post reopens an archived thread by itself, but an edit does not.
    async fn edit(&self, delivery: Delivery, message: &Rendered) -> Result<(), ApiError> {
        match self.api.edit(delivery, message).await {
            Err(error) if error.is(THREAD_ARCHIVED) => self.api.unarchive(delivery.channel).await?,
            edited => return edited,
        }
        self.api.edit(delivery, message).await
    }

    async fn post(&self, row: &OutboxRow) -> anyhow::Result<Result<Delivery, ApiError>> {
        let attempted_at = if row.attempted_at == 0 { millis() } else { row.attempted_at };
        self.note_attempt(row, attempted_at).await?;
        Ok(match &row.place {
            Place::Channel(channel) => self.post_in(*channel, row, attempted_at).await,
            Place::Direct(user) => match self.api.direct_channel(*user).await {
                Ok(channel) => self.post_in(channel, row, attempted_at).await,
                Err(error) => Err(error),
            },
            Place::Thread { channel, card, name } => {
                if let Some(thread) = self.thread(card, name).await? {
                    match self.post_in(thread, row, attempted_at).await {
                        Err(error) if !error.is_transient() => {
                            self.threads.lock().unwrap().insert(card.clone(), None);
                        }
                        posted => return Ok(posted),
                    }
                }
                self.post_in(*channel, row, attempted_at).await
            }
        })
    }

    /// An earlier attempt may have got through unanswered. The nonce finds it at first, and the channel's history later.
    async fn post_in(&self, channel: ChannelId, row: &OutboxRow, attempted_at: i64) -> Result<Delivery, ApiError> {
        let earlier = match millis() - attempted_at > NONCE_MILLIS {
            true => self.api.find(channel, &row.message, attempted_at).await.or_else(ApiError::unless_passing)?,
            false => None,
        };
        let nonce = hex::encode(&Sha256::digest(format!("{}:{attempted_at}:{channel}", row.id))[..12]);
        let delivery = match earlier {
            Some(delivery) => delivery,
            None => self.api.post(channel, &row.message, &nonce).await?,
        };
        if row.attempted_at != 0 && row.revision > 1 {
            // Only a transient fault may fail the post now: a message that was parked would be posted a second time.
            self.api.edit(delivery, &row.message).await.or_else(|error| match error.is_long_limit() {
                true => Ok(()),
                false => error.unless_passing::<()>().map(drop),
            })?;
        }
        Ok(delivery)
    }

    pub async fn thread(&self, card: &str, name: &str) -> anyhow::Result<Option<ChannelId>> {
        if let Some(known) = self.threads.lock().unwrap().get(card) {
            return Ok(*known);
        }
        let Some(delivery) = rows::find(&self.db, card).await?.and_then(|row| row.delivery) else { return Ok(None) };
        let start = (|| self.api.start_thread(delivery, name))
            .retry(retry::forever())
            .when(|error| error.is_transient() && !error.is_long_limit());
        let started = tokio::time::timeout(THREAD_TIME, start).await;
        let exists = started.is_ok_and(|started| started.err().is_none_or(|error| error.is(THREAD_EXISTS)));
        // A thread has the id of the message that it hangs from.
        let thread = exists.then_some(ChannelId::of(delivery.message));
        self.threads.lock().unwrap().insert(card.to_owned(), thread);
        Ok(thread)
    }
}
