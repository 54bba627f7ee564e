//! Looking for games that the relayer does not follow yet: those begun elsewhere, and those that the database has lost.
//!
//! Nodes ration these searches, and some refuse them. Known games need none, so they run beside the sweep, and a
//! failure is only logged.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::JoinHandle;

use super::follower::Follower;
use crate::chain::{Chain, Snapshot};
use crate::settings::{Settings, WhenLost};

/// How often to look for games that the database has lost.
const AUDIT_EVERY: Duration = Duration::from_secs(600);

struct Searcher {
    chain: Arc<dyn Chain>,
    follower: Arc<Follower>,
}

pub struct Searches {
    settings: Arc<Settings>,
    searcher: Arc<Searcher>,
    /// With the slot at which it began. It gives back when the last audit succeeded.
    running: Option<(u64, JoinHandle<Option<Instant>>)>,
    /// Where the last one to finish began.
    searched_slot: u64,
    began: Option<Instant>,
    audited: Option<Instant>,
}

fn is_due(last: Option<Instant>, every: Duration) -> bool {
    last.is_none_or(|at| at.elapsed() >= every)
}

impl Searches {
    pub fn new(settings: Arc<Settings>, chain: Arc<dyn Chain>, follower: Arc<Follower>) -> Self {
        let searcher = Arc::new(Searcher { chain, follower });
        Self { settings, searcher, running: None, searched_slot: 0, began: None, audited: None }
    }

    /// If lost games are to stop the relayer, finds them before it has done anything.
    pub async fn require_records(&self) -> anyhow::Result<()> {
        match self.settings.database.when_lost {
            WhenLost::Stop => self.searcher.audit(false).await,
            WhenLost::Refund => Ok(()),
        }
    }

    /// Starts a search if one is due, and returns the slot by which every search that was due has finished.
    pub async fn keep_up(&mut self, snapshot: &Snapshot) -> u64 {
        if let Some((slot, finished)) = self.running.take_if(|(_, task)| task.is_finished()) {
            (self.searched_slot, self.audited) = (slot, finished.await.ok().flatten());
        }
        if self.running.is_none() && is_due(self.began, Duration::from_millis(self.settings.chain.scan_ms)) {
            self.began = Some(Instant::now());
            self.running =
                Some((snapshot.slot, tokio::spawn(self.searcher.clone().search(snapshot.now, self.audited))));
        }
        if self.running.is_some() {
            self.searched_slot
        } else {
            snapshot.slot
        }
    }
}

impl Searcher {
    async fn search(self: Arc<Self>, now: i64, audited: Option<Instant>) -> Option<Instant> {
        for game in self.follower.games() {
            if let Err(error) = game.clone().discover(now).await {
                tracing::warn!(%error, "cannot search for {}s", game.name());
            }
        }
        if !is_due(audited, AUDIT_EVERY) {
            return audited;
        }
        match self.audit(true).await {
            Ok(()) => Some(Instant::now()),
            Err(error) => {
                tracing::warn!(%error, "cannot search for lost games");
                self.follower.halt_if_records_lost(&error);
                audited
            }
        }
    }

    /// Sees that each of this shard's games on chain has a row and, if `follow`, that it is followed.
    async fn audit(&self, follow: bool) -> anyhow::Result<()> {
        let follower = &self.follower;
        for game in self.follower.games() {
            for (address, server) in game.needing_records().await? {
                if !follower.owns(Some(server)) || follower.follows(&address) {
                    continue;
                }
                // Read again, since it may have ended after the search listed it.
                let _guard = follower.locks.lock(address).await;
                let snapshot = self.chain.read(&[address]).await?;
                game.replace_lost_record(&follower.observe(address, &snapshot, 0), server).await?;
                if follow {
                    follower.touch(game.clone(), address, Some(server));
                }
            }
        }
        Ok(())
    }
}
