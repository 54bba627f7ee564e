//! The one interface through which the relayer reaches the program, on a cluster or on the embedded ledger.

mod cluster;
mod embedded;
mod intent;
mod meter;
mod sent;
mod snapshot;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

pub use cluster::Cluster;
pub use embedded::Embedded;
use futures::future::BoxFuture;
pub use intent::{Intent, Receipt};
pub use meter::Meter;
use parlor_client::cosign::HalfSigned;
use parlor_client::history::PastEvent;
use parlor_client::read::{Search, Stored};
use parlor_client::rpc::RawAccount;
use parlor_client::{Program, Pubkey, RpcError};
pub use sent::{Failure, KeptRow, Sent};
pub use snapshot::Snapshot;
use solana_signature::Signature;

use crate::db::{Db, Entry};
use crate::ids::RequestId;
use crate::message::ReplyToken;

/// Requests, each with the token that replies to it if anyone is waiting.
pub type Unfinished = HashMap<RequestId, Option<ReplyToken>>;

/// An intent from before a restart, and what will become of it.
pub struct Resumed {
    pub request: Option<RequestId>,
    pub entry: Option<Entry>,
    pub game: Option<Pubkey>,
    pub receipt: Option<Receipt>,
    pub sent: BoxFuture<'static, Sent>,
}

#[async_trait::async_trait]
pub trait Chain: Send + Sync {
    fn program(&self) -> &Program;

    /// The address of the key that signs and pays.
    fn relayer(&self) -> Pubkey;

    /// Accounts and the time. It reflects every intent that `send` has seen land.
    async fn read(&self, addresses: &[Pubkey]) -> Result<Arc<Snapshot>, RpcError>;

    /// The program's accounts that hold each filter's bytes at its offset.
    async fn matching(&self, filters: &[(usize, &[u8])]) -> Result<Vec<(Pubkey, RawAccount)>, RpcError>;

    /// The event that ended a game, and a question's payouts so far. `None` if no history is kept.
    async fn ending(&self, game: &Pubkey) -> Result<Option<Vec<PastEvent>>, RpcError>;

    /// The deposit for an account of this size.
    async fn rent(&self, bytes: usize) -> Result<u64, RpcError>;

    /// For how long the program is known to have had no transaction. Zero if only a read can tell.
    fn quiet_for(&self) -> Duration {
        Duration::ZERO
    }

    /// False for the embedded ledger.
    fn is_cluster(&self) -> bool {
        true
    }

    /// How many bets one transaction can pay.
    fn bets_per_batch(&self) -> usize;

    /// The relayer's signature for a wallet's bet. `None` where there are no wallets.
    fn cosign(&self, _bet: &HalfSigned) -> Option<Signature> {
        None
    }

    /// Lands an intent exactly once, or never.
    async fn send(&self, intent: Intent) -> Sent;

    /// The intents whose users may not have been answered when the relayer last stopped. Of the requests that
    /// were left `unfinished`, one that is not among these never reached the program.
    async fn resume(&self, unfinished: &Unfinished) -> anyhow::Result<Vec<Resumed>>;

    /// Erases the replies and effects that were kept with the intents of requests that are over.
    async fn erase_finished(&self, _db: &Db) -> anyhow::Result<()> {
        Ok(())
    }

    fn usage(&self) -> Usage;
}

/// What the relayer has used of a cluster.
#[derive(Default)]
pub struct Usage {
    /// Intents waiting for it.
    pub queued: usize,
    pub requests: u64,
    /// Lamports, in fees and lasting rent, by all shards.
    pub spent_today: u64,
}

impl dyn Chain {
    pub async fn get<T: Stored>(&self, address: Pubkey) -> Result<Option<T>, RpcError> {
        self.read(&[address]).await?.get(&address)
    }

    /// The chain's time.
    pub async fn now(&self) -> Result<i64, RpcError> {
        Ok(self.read(&[]).await?.now)
    }

    pub async fn search<T: Stored>(&self, search: Search<T>) -> Result<Vec<(Pubkey, T)>, RpcError> {
        self.program().decode_all(self.matching(&search.filters()).await?)
    }

    /// Lands a step that nobody is waiting on.
    pub async fn step(&self, intent: Intent) -> Result<(), Failure> {
        self.send(intent).await.result.map(drop)
    }
}
