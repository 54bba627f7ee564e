//! Looking for games that the relayer does not follow yet, and tidying up.
//!
//! Nodes ration these searches, and some refuse them. Known games need none, so they run beside the sweep, and a
//! failure is only logged.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::JoinHandle;

use super::Games;
use crate::chain::Snapshot;

/// How often to look for matches and questions that the database has lost, and to tidy up.
const AUDIT: Duration = Duration::from_secs(600);

#[derive(Default)]
pub struct Searches {
    /// With the slot at which it began. It gives back when the last audit succeeded.
    running: Option<(u64, JoinHandle<Option<Instant>>)>,
    /// Where the last one to finish began.
    searched_slot: u64,
    began: Option<Instant>,
    audited: Option<Instant>,
    tidied: Option<Instant>,
}

fn is_due(last: Option<Instant>, every: Duration) -> bool {
    last.is_none_or(|at| at.elapsed() >= every)
}

fn succeeded(job: &str, result: Result<(), impl std::fmt::Display>) -> bool {
    result.inspect_err(|error| tracing::warn!(%error, "cannot {job}")).is_ok()
}

impl Searches {
    /// Starts a search if one is due, and returns the slot by which every search that was due has finished.
    pub async fn keep_up(&mut self, games: &Arc<Games>, chain: &Snapshot) -> u64 {
        if let Some((slot, finished)) = self.running.take_if(|(_, task)| task.is_finished()) {
            (self.searched_slot, self.audited) = (slot, finished.await.ok().flatten());
        }
        if self.running.is_none() && is_due(self.began, Duration::from_millis(games.settings.chain.scan_ms)) {
            self.began = Some(Instant::now());
            self.running = Some((chain.slot, tokio::spawn(games.clone().search(chain.now, self.audited))));
        }
        if is_due(self.tidied, AUDIT) {
            self.tidied = Some(Instant::now());
            games.budget.prune();
            succeeded("forget old messages", games.outbox.prune().await);
        }
        if self.running.is_some() {
            self.searched_slot
        } else {
            chain.slot
        }
    }
}

impl Games {
    async fn search(self: Arc<Self>, now: i64, audited: Option<Instant>) -> Option<Instant> {
        succeeded("read the day's spending", self.read_spending().await);
        succeeded("search for tables", self.find_tables(now).await);
        if is_due(audited, AUDIT) && succeeded("search for lost games", self.adopt_lost_games().await) {
            return Some(Instant::now());
        }
        audited
    }
}
