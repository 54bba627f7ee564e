//! Runs each game's `advance` when its account changes, a deadline comes, or a request asks for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backon::BackoffBuilder;
use parlor_client::history::Record;
use parlor_client::rpc::RawAccount;
use parlor_client::{retry, Pubkey};

use super::Games;
use crate::chain::Snapshot;
use crate::health::Busy;

/// A busy question is looked at no more often than this, or than the polling interval.
const BREATHER: Duration = Duration::from_millis(250);
/// With the back-off, about ten minutes for a node's history to catch up with its accounts.
const HISTORY_TRIES: u32 = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Match,
    Question,
    Table,
}

/// When a game next needs a look, if its account stays as it is.
pub enum Next {
    Now,
    At(i64),
    Never,
}

/// One look at a game, taken under its lock.
pub struct Look<'a> {
    pub address: Pubkey,
    pub chain: &'a Snapshot,
    history_misses: u32,
}

#[derive(Debug, thiserror::Error)]
#[error("the node's history does not have the result yet")]
struct HistoryLags;

impl Look<'_> {
    /// How the game ended, or `None` on a node that keeps no history.
    pub async fn ending(&self, games: &Games) -> anyhow::Result<Option<Vec<Record>>> {
        match games.client.result(&self.address).await {
            Err(error) if error.is_lack_of_history() => Ok(None),
            records => Ok(Some(records?)),
        }
    }

    /// Fails, to be tried again, until it is clear that the node will never have the game's result.
    pub fn await_history(&self) -> anyhow::Result<()> {
        anyhow::ensure!(self.history_misses >= HISTORY_TRIES, HistoryLags);
        Ok(())
    }
}

enum State {
    Resting { seen: Option<RawAccount>, until: i64 },
    Running { again: Option<Busy> },
}

#[derive(Default)]
pub struct Followed(Mutex<HashMap<Pubkey, (Kind, State)>>);

impl Followed {
    pub fn addresses(&self) -> Vec<Pubkey> {
        self.0.lock().unwrap().keys().copied().collect()
    }

    pub fn contains(&self, address: &Pubkey) -> bool {
        self.0.lock().unwrap().contains_key(address)
    }
}

impl Games {
    /// Advances a game soon, and from then on as needed. A game in another shard's server is left to that shard.
    pub(super) fn touch(self: &Arc<Self>, kind: Kind, address: Pubkey, server: u64) {
        if self.settings.owns(server) {
            self.wake(kind, address);
        }
    }

    fn wake(self: &Arc<Self>, kind: Kind, address: Pubkey) {
        let busy = self.health.busy();
        let mut followed = self.followed.0.lock().unwrap();
        if let Some((_, State::Running { again })) = followed.get_mut(&address) {
            *again = Some(busy);
        } else {
            followed.insert(address, (kind, State::Running { again: None }));
            tokio::spawn(self.clone().run(kind, address, busy));
        }
    }

    /// Wakes those of `addresses` that have changed or are due. False if one is in mid-run, and so may have
    /// read the chain before this did: the next sweep sees to it.
    pub(super) fn wake_due(self: &Arc<Self>, addresses: &[Pubkey], chain: &Snapshot) -> bool {
        let mut complete = true;
        for address in addresses {
            let due = match self.followed.0.lock().unwrap().get(address) {
                Some((kind, State::Resting { seen, until })) => {
                    (chain.now >= *until || seen.as_ref() != chain.raw(address)).then_some(*kind)
                }
                Some((_, State::Running { .. })) => {
                    complete = false;
                    None
                }
                None => None,
            };
            if let Some(kind) = due {
                self.wake(kind, *address);
            }
        }
        complete
    }

    async fn run(self: Arc<Self>, kind: Kind, address: Pubkey, mut _busy: Busy) {
        // Counted apart, so that an outage before a game's end does not use up the wait for its result.
        let (mut backoff, mut history_misses) = (retry::forever().build(), 0);
        loop {
            let rest = match self.look(kind, address, history_misses).await {
                Ok((Next::Now, _)) => continue,
                Ok((Next::At(until), seen)) => Some(State::Resting { seen, until }),
                Ok((Next::Never, _)) => None,
                Err(error) => {
                    tracing::warn!(?kind, %address, %error, "a game cannot go on yet");
                    history_misses += u32::from(error.is::<HistoryLags>());
                    tokio::time::sleep(backoff.next().unwrap_or_default()).await;
                    continue;
                }
            };
            {
                let mut followed = self.followed.0.lock().unwrap();
                let Some((_, state @ State::Running { .. })) = followed.get_mut(&address) else { return };
                match (std::mem::replace(state, State::Running { again: None }), rest) {
                    (State::Running { again: Some(busy) }, _) => _busy = busy,
                    (_, Some(rest)) => return *state = rest,
                    (_, None) => return drop(followed.remove(&address)),
                }
            }
            backoff = retry::forever().build();
            tokio::time::sleep(BREATHER.min(Duration::from_millis(self.settings.chain.poll_ms))).await;
        }
    }

    async fn look(
        self: &Arc<Self>,
        kind: Kind,
        address: Pubkey,
        history_misses: u32,
    ) -> anyhow::Result<(Next, Option<RawAccount>)> {
        let _turn = self.game_locks.lock(address).await;
        let chain = self.reader.read(&[address]).await?;
        let look = Look { address, chain: &chain, history_misses };
        let next = match kind {
            Kind::Match => self.advance_match(&look).await?,
            Kind::Question => self.advance_question(&look).await?,
            Kind::Table => self.advance_table(&look).await?,
        };
        Ok((next, chain.raw(&address).cloned()))
    }
}
