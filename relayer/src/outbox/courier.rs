//! Getting one stored message onto Discord, around whatever is in the way.

use std::collections::HashMap;
use std::sync::Mutex;

use sha2::{Digest, Sha256};

use super::{Api, ApiError};
use crate::message::{Message, Place};
use crate::store::{Delivery, OutboxRow, Store};
use crate::wall_clock;

const UNKNOWN_MESSAGE: isize = 10_008;
const THREAD_ARCHIVED: isize = 50_083;
const THREAD_EXISTS: isize = 160_004;
/// Discord remembers a nonce for "a few minutes".
const NONCE_MILLIS: i64 = 60_000;

pub struct Courier {
    api: Api,
    store: Store,
    /// By card: its thread, or `None` where Discord refused one.
    threads: Mutex<HashMap<String, Option<u64>>>,
}

fn millis() -> i64 {
    wall_clock::since_epoch().as_millis() as i64
}

impl Courier {
    pub fn new(api: Api, store: Store) -> Self {
        Self { api, store, threads: Mutex::default() }
    }

    pub fn forget_threads(&self) {
        self.threads.lock().unwrap().clear();
    }

    /// Says what became of it. An error is worth a retry; what Discord refuses for good is given up.
    pub async fn deliver(&self, id: &str) -> anyhow::Result<&'static str> {
        let Some(row) = self.store.message(id).await?.filter(|row| row.waiting) else { return Ok("merged") };
        let result = match row.delivery {
            None => self.post(&row).await?,
            Some(delivery) => match self.edit(delivery, &row.message).await {
                // A deleted card comes back while its game still needs its buttons.
                Err(error) if error.is(UNKNOWN_MESSAGE) && !row.message.buttons.is_empty() => self.post(&row).await?,
                edited => edited.map(|()| delivery),
            },
        };
        let (delivery, outcome) = match result {
            Ok(delivery) => (Some(delivery), "delivered"),
            Err(error) if error.may_yet_be_sent() => return Err(error.into()),
            Err(error) => {
                tracing::warn!(message_id = id, %error, "Discord refused a message");
                (row.delivery, "refused")
            }
        };
        self.store.finish_message(id, row.revision, delivery).await?;
        Ok(outcome)
    }

    /// A post reopens an archived thread by itself, but an edit does not.
    async fn edit(&self, delivery: Delivery, message: &Message) -> Result<(), ApiError> {
        match self.api.edit(delivery, message).await {
            Err(error) if error.is(THREAD_ARCHIVED) => self.api.unarchive(delivery.channel).await?,
            edited => return edited,
        }
        self.api.edit(delivery, message).await
    }

    async fn post(&self, row: &OutboxRow) -> anyhow::Result<Result<Delivery, ApiError>> {
        let attempted_at = if row.attempted_at == 0 { millis() } else { row.attempted_at };
        self.store.note_attempt(&row.id, attempted_at).await?;
        Ok(match &row.place {
            Place::Channel(channel) => self.post_in(*channel, row, attempted_at).await,
            Place::Direct(user) => match self.api.direct_channel(*user).await {
                Ok(channel) => self.post_in(channel, row, attempted_at).await,
                Err(error) => Err(error),
            },
            Place::Thread { channel, card, name } => {
                if let Some(thread) = self.thread(card, name).await? {
                    match self.post_in(thread, row, attempted_at).await {
                        Err(error) if !error.is_passing() => {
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
    async fn post_in(&self, channel: u64, row: &OutboxRow, attempted_at: i64) -> Result<Delivery, ApiError> {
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
            self.api.edit(delivery, &row.message).await?;
        }
        Ok(delivery)
    }

    async fn thread(&self, card: &str, name: &str) -> anyhow::Result<Option<u64>> {
        if let Some(known) = self.threads.lock().unwrap().get(card) {
            return Ok(*known);
        }
        let Some(delivery) = self.store.message(card).await?.and_then(|row| row.delivery) else { return Ok(None) };
        let thread = match self.api.start_thread(delivery, name).await {
            Err(error) if !error.is(THREAD_EXISTS) => error.unless_passing()?,
            // A thread has the id of the message that it hangs from.
            _ => Some(delivery.message),
        };
        self.threads.lock().unwrap().insert(card.to_owned(), thread);
        Ok(thread)
    }
}
