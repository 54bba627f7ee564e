//! A member's rights: a break from staking, knowing what is stored, and being forgotten.

mod breaks;
mod buttons;
mod commands;
mod copy;
mod erasing;
mod forgetting;
mod notice;
mod removals;
mod scrubbing;
mod tables;

use std::collections::HashSet;
use std::sync::atomic::AtomicI64;
use std::sync::{Arc, Mutex};

pub use forgetting::everywhere;
use parlor_client::Pubkey;
pub use removals::move_dates_back;
use tokio::time::Instant;

use super::prediction::Predictions;
use super::wallet::Wallets;
use crate::chain::Chain;
use crate::db::Db;
use crate::engine::{made_up_address, part, Breaks, Follower, Journal, Locks, Purses, Servers};
use crate::ids::{ServerId, UserId};
use crate::outbox::{Channels, Outbox};
use crate::settings::Settings;

part! {
    pub struct Privacy {
        settings: Arc<Settings>,
        chain: Arc<dyn Chain>,
        db: Db,
        outbox: Arc<Outbox>,
        breaks: Arc<Breaks>,
        channels: Arc<Channels>,
        follower: Arc<Follower>,
        journal: Arc<Journal>,
        purses: Arc<Purses>,
        servers: Arc<Servers>,
        users: Arc<Locks<UserId>>,
    }
    given { predictions: Arc<Predictions>, wallets: Arc<Wallets> }
    own {
        /// The servers in which an erasure waits for a game to end.
        waiting: Mutex<HashSet<ServerId>>,
        /// When the files may next be rewritten.
        next_rewrite: tokio::sync::Mutex<Option<Instant>>,
        /// When to look next for what has been kept long enough, by the chain's clock.
        next_round: AtomicI64,
    }
}

/// A server's erasures are followed as a game is, at an address that is made of its id.
fn address(server: ServerId) -> Pubkey {
    made_up_address(3, server)
}

impl Privacy {
    pub fn listen(self: &Arc<Self>) {
        let it = self.clone();
        self.follower.on_end(move |ended| {
            if let Some(server) = ended.server.filter(|server| it.waiting.lock().unwrap().contains(server)) {
                it.touch(server);
            }
        });
    }

    fn touch(self: &Arc<Self>, server: ServerId) {
        self.follower.touch(self.clone(), address(server), Some(server));
    }

    /// Leaves no trace in either file of what has been deleted. Everything else waits meanwhile, so this takes at most a
    /// tenth of the time, however often members ask.
    async fn rewrite_files(&self) -> anyhow::Result<()> {
        let mut next = self.next_rewrite.lock().await;
        tokio::time::sleep_until(next.unwrap_or_else(Instant::now)).await;
        let began = Instant::now();
        self.journal.flush().await;
        let rewritten = self.chain.erase_finished(&self.db).await.and(self.db.compact().await.map_err(Into::into));
        *next = Some(began + 10 * began.elapsed());
        rewritten
    }
}
