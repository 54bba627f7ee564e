//! The one lifecycle of the games that a member hosts and the relayer runs: a lobby, turns on a clock, a payout or a
//! refund, and a rematch. A game implements [`Hosted`] with what is its own, and so becomes a [`Game`](super::Game).

mod arranged;
mod lifecycle;
mod lobby;
mod messages;
mod solo;

use std::sync::Arc;

use anchor_lang::{Discriminator, Space};
pub use arranged::{Arranged, Arranger};
pub use lobby::{Lobby, NewGame, Player, Stake};
pub use messages::{Messages, Part};
use parlor_client::alias::Alias;
use parlor_client::history::Event;
use parlor_client::overdue::Overdue;
use parlor_client::read::Stored;
use parlor_client::{Instruction, Pubkey};
use serde::{Deserialize, Serialize};

use super::{
    part, Aliases, Assets, Breaks, Clocks, Follower, GameKind, Journal, Locks, Next, OpenTurn, Purses, Servers, Stakes,
};
use crate::chain::Chain;
use crate::db::{self, Db};
use crate::ids::{ChannelId, ServerId, UserId};
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::text::Text;

part! {
    /// What every hosted game uses.
    pub struct Hosting {
        settings: Arc<Settings>,
        chain: Arc<dyn Chain>,
        db: Db,
        outbox: Arc<Outbox>,
        aliases: Arc<Aliases>,
        assets: Arc<Assets>,
        breaks: Arc<Breaks>,
        clocks: Arc<Clocks>,
        follower: Arc<Follower>,
        journal: Arc<Journal>,
        purses: Arc<Purses>,
        servers: Arc<Servers>,
        users: Arc<Locks<UserId>>,
    }
    given { stakes: Arc<Stakes> }
    own {
        /// Held from counting a server's open games until the new one is saved.
        counting: Locks<ServerId>,
        /// By the game that was played. Take it before any other lock.
        rematches: Locks<Pubkey>,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Its account has not been seen, and may never come to exist.
    Opening,
    Lobby,
    Playing,
    /// It has a winner, and is paid whatever happens to the season.
    Decided,
    CalledOff(CalledOff),
}

/// Why a game is to be refunded before its deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CalledOff {
    /// Dice for points stored it under another name in version 2.
    #[serde(alias = "cancelled")]
    ByHost,
    AllRejected,
    SeasonEnded,
    RecordsLost,
    /// A turn's buttons could not be posted.
    NotShown,
    /// Whoever had the bot arrange it has no more need of its result.
    NotNeeded,
}

/// What every hosted game's row says.
pub struct Seating {
    pub address: Pubkey,
    pub server: ServerId,
    /// `None` for a game found on chain whose row was lost.
    pub channel: Option<ChannelId>,
    /// In seat order. Until play begins, at most the host.
    pub players: Vec<UserId>,
    /// Empty if anyone may join.
    pub invited: Vec<UserId>,
    pub phase: Phase,
}

#[async_trait::async_trait]
pub trait Hosted: Send + Sync + Sized + 'static {
    type Account: Stored + Overdue + Discriminator + Space + Send + Sync;
    /// What the chain does not know of it.
    type Row: Send + Sync;
    /// Its messages' ids start with this, and sentences that differ between games choose by it.
    const NAME: &str;
    const KIND: GameKind;
    const TURN_SECONDS: i64;

    fn hosting(&self) -> &Hosting;

    fn seating(row: &Self::Row) -> Seating;

    /// Its asset, and its server's alias.
    fn belongs_to(account: &Self::Account) -> (Pubkey, Alias);

    /// Who has a seat, in order.
    fn seated(&self, account: &Self::Account) -> Vec<UserId>;

    /// When its lobby closes. `None` once play has begun.
    fn lobby_ends(account: &Self::Account) -> Option<i64>;

    fn thread_name(players: Text) -> Text;

    /// That of a purse's `nth` game.
    fn address(&self, purse: &Pubkey, nth: u64) -> Pubkey;

    fn refund(&self, address: Pubkey, account: &Self::Account) -> Instruction;

    /// Saves the row of a game with no stake, as a purse's `nth`, and gives what opens it.
    async fn add_arranged(&self, wanted: Arranged, purse: Pubkey, nth: u64) -> db::Result<Instruction>;

    async fn row(&self, address: Pubkey) -> db::Result<Option<Self::Row>>;

    /// In one server, or in all.
    async fn rows(&self, server: Option<ServerId>) -> db::Result<Vec<Self::Row>>;

    /// Makes a row that is called off, for an account whose own was lost.
    async fn add_lost(&self, address: Pubkey, server: ServerId) -> db::Result<()>;

    /// Takes a row from [`Phase::Opening`] to its lobby.
    async fn mark_open(&self, row: &mut Self::Row) -> db::Result<()>;

    async fn call_off(&self, row: Self::Row, why: CalledOff) -> db::Result<()>;

    async fn delete(&self, address: Pubkey) -> db::Result<()>;

    /// The next step of a game that is not to be refunded.
    async fn play(self: Arc<Self>, row: Self::Row, account: &Self::Account, now: i64) -> anyhow::Result<Next>;

    /// Records and shows the end of a game whose account has closed. False if `event` does not say how it ended.
    async fn announce(&self, row: &Self::Row, event: Option<&Event>, now: i64) -> anyhow::Result<bool>;

    /// For a game whose result the node can't give.
    async fn announce_unknown(&self, row: &Self::Row) -> anyhow::Result<()>;

    /// How each of these games, which a member is playing, stands for them.
    async fn turns(&self, rows: Vec<Self::Row>, user: UserId) -> Result<Vec<OpenTurn>, Refusal>;
}
