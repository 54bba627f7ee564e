//! What the engine needs of a kind of game.

use std::sync::Arc;

use parlor_client::events::QuestionSettled;
use parlor_client::history::{Event, PastEvent};
use parlor_client::read::Stored;
use parlor_client::{Pubkey, RpcError};
use serde::{Deserialize, Serialize};

use crate::chain::{Chain, Snapshot};
use crate::db::{self, Cell, Column, DbError, Row};
use crate::engine::hosted::Seating;
use crate::ids::{Id, ServerId, UserId};
use crate::message::Message;
use crate::refusal::Refusal;
use crate::settings::WhenLost;
use crate::text::{say, Text};

/// With the back-off, about ten minutes for a node's history to catch up with its accounts.
const HISTORY_TRIES: u32 = 35;

#[async_trait::async_trait]
pub trait Game: Send + Sync {
    /// For the log.
    fn name(&self) -> &'static str;

    /// Does whatever one game lacks, under its lock. Running it twice changes nothing. An error is tried again.
    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> anyhow::Result<Next>;

    /// The games that the database has as unfinished, each with its server if it has one.
    async fn unfinished(&self) -> anyhow::Result<Vec<(Pubkey, Option<ServerId>)>>;

    /// A server's unfinished games in points. While its season is ending, advancing one refunds it.
    async fn in_points(&self, _server: ServerId) -> Result<Vec<Pubkey>, Refusal> {
        Ok(Vec::new())
    }

    /// A server's games that count towards the caps on hosting.
    async fn seatings(&self, _server: ServerId) -> Result<Vec<Seating>, Refusal> {
        Ok(Vec::new())
    }

    /// Whether a member has a stake or a seat in one of a server's games, or may be about to get a result.
    async fn involves(&self, _user: UserId, _server: ServerId) -> Result<bool, Refusal> {
        Ok(false)
    }

    /// The games that a member is playing by buttons.
    async fn open_turns(&self, _user: UserId, _server: ServerId) -> Result<Vec<OpenTurn>, Refusal> {
        Ok(Vec::new())
    }

    /// Looks for games, or other work, that began without this relayer. Called every `chain.scan_ms`.
    async fn discover(self: Arc<Self>, _now: i64) -> anyhow::Result<()> {
        Ok(())
    }

    /// The games on chain that can't go on without their row in the database.
    async fn needing_records(&self) -> anyhow::Result<Vec<(Pubkey, ServerId)>> {
        Ok(Vec::new())
    }

    /// For one of those: if its row is lost, makes one that leads `advance` to refund it.
    async fn replace_lost_record(&self, _seen: &Observation<'_>, _server: ServerId) -> anyhow::Result<()> {
        Ok(())
    }
}

/// Where to follow something that has no account. Each kind of such thing has its own `kind`.
pub fn made_up_address<K>(kind: u8, id: Id<K>) -> Pubkey {
    let mut bytes = [kind; 32];
    bytes[..8].copy_from_slice(&id.get().to_le_bytes());
    bytes.into()
}

/// The id that went into a [`made_up_address`].
pub fn id_behind<K>(address: Pubkey) -> Id<K> {
    Id::of(u64::from_le_bytes(std::array::from_fn(|at| address.as_array()[at])))
}

/// When a game next needs to advance, if its account stays as it is.
pub enum Next {
    Now,
    At(i64),
    Never,
    /// Never, as it has just ended. Whoever listens for that is told.
    Ended,
}

/// What results and history call a game. Statistics set these side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    /// With its number.
    Question(u32),
    Match,
    Dice,
    Tournament,
}

impl GameKind {
    pub fn question(self) -> Option<u32> {
        let Self::Question(number) = self else { return None };
        Some(number)
    }
}

/// A question's number, which is written as `#7` in every language.
#[derive(Clone, Copy)]
pub struct Tag(pub i64);

impl From<Tag> for Text {
    fn from(Tag(number): Tag) -> Self {
        format!("#{number}").into()
    }
}

impl From<GameKind> for Text {
    fn from(kind: GameKind) -> Self {
        match kind {
            GameKind::Question(number) => say!(prediction_name, tag = Tag(number.into())),
            GameKind::Match => say!(rps_name),
            GameKind::Dice => say!(dice_name),
            GameKind::Tournament => say!(a_tournament),
        }
    }
}

/// How far the relayer has followed a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Its account has not been seen, and may never come to exist.
    Opening,
    Live,
    Done,
}

impl Column for Progress {
    fn cell(self) -> Cell {
        Cell::Number(self as i64)
    }

    fn read(row: &Row, name: &'static str) -> db::Result<Self> {
        [Self::Opening, Self::Live, Self::Done]
            .get(row.get::<u64>(name)? as usize)
            .copied()
            .ok_or(DbError::Unreadable(name))
    }
}

/// A game that a member is playing, as they would see it in its thread.
pub struct OpenTurn {
    /// When their time to move runs out. `None` while they wait for others.
    pub ends: Option<i64>,
    pub message: Message,
}

/// One game's account, as read under its lock.
pub struct Observation<'a> {
    pub address: Pubkey,
    /// The chain's time.
    pub now: i64,
    pub(super) snapshot: &'a Snapshot,
    pub(super) chain: &'a dyn Chain,
    pub(super) when_lost: WhenLost,
    pub(super) history_misses: u32,
}

/// How a game ended, as far as the chain's history tells.
pub struct Ending {
    /// The event that ended it, then a question's payouts.
    pub events: Vec<PastEvent>,
    may_grow: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("the node's history does not have the result yet")]
pub(super) struct HistoryLags;

#[derive(Debug, thiserror::Error)]
#[error(
    "the chain has open games that the database lacks. Check DATABASE_URL and `database.url`, or restore the database \
     from a backup. To refund those games instead, start once with PARLOR_DATABASE_WHEN_LOST=refund"
)]
pub(super) struct RecordsLost;

impl Observation<'_> {
    /// `None` once the game has ended, or if it never opened.
    pub fn account<T: Stored>(&self) -> Result<Option<T>, RpcError> {
        self.snapshot.get(&self.address)
    }

    pub async fn ending(&self) -> Result<Ending, RpcError> {
        let events = self.chain.ending(&self.address).await?;
        Ok(Ending {
            may_grow: events.is_some() && self.history_misses < HISTORY_TRIES,
            events: events.unwrap_or_default(),
        })
    }

    /// Call before refunding a game because the database lacks it. If the operator forbids that, the relayer stops.
    pub fn may_refund_as_lost(&self) -> anyhow::Result<()> {
        anyhow::ensure!(self.when_lost == WhenLost::Refund, RecordsLost);
        Ok(())
    }
}

impl Ending {
    /// The event that ended a question, if the history has it.
    pub fn question_settled(&self) -> Option<&QuestionSettled> {
        match &self.events.first()?.event {
            Event::QuestionSettled(settled) => Some(settled),
            _ => None,
        }
    }

    /// For events that are incomplete. Fails, so that the game is tried again, until it is clear that no more will come.
    pub fn await_more(&self) -> anyhow::Result<()> {
        anyhow::ensure!(!self.may_grow, HistoryLags);
        Ok(())
    }
}
