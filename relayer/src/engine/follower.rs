//! Runs each game's `advance` when its account changes, a deadline comes, or a request asks for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use backon::BackoffBuilder;
use parlor_client::rpc::RawAccount;
use parlor_client::{retry, Pubkey};
use tokio::sync::Notify;

use super::game::{Game, HistoryLags, Next, Observation, RecordsLost};
use super::locks::Locks;
use crate::chain::{Chain, Snapshot};
use crate::health::{Busy, Health};
use crate::ids::ServerId;
use crate::settings::Settings;

/// A busy game advances no more often than this, or than the polling interval if that is shorter.
const SHORTEST_PAUSE: Duration = Duration::from_millis(250);

enum State {
    /// Until its account differs from `seen`, or the chain's clock reaches `until`.
    Resting { seen: Option<RawAccount>, until: i64 },
    /// `again` is set if it was touched meanwhile.
    Running { again: Option<Busy> },
}

struct Followed {
    game: Arc<dyn Game>,
    server: Option<ServerId>,
    state: State,
}

/// A game is over, and its results are in the database. One that never came to be opened has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ended {
    pub game: Pubkey,
    pub server: Option<ServerId>,
}

type Listener = Box<dyn Fn(Ended) + Send + Sync>;

pub struct Follower {
    /// By address. A game is changed only under its lock.
    pub locks: Locks<Pubkey>,
    settings: Arc<Settings>,
    chain: Arc<dyn Chain>,
    health: Arc<Health>,
    followed: Mutex<HashMap<Pubkey, Followed>>,
    records_lost: Notify,
    pub(super) kinds: OnceLock<Vec<Arc<dyn Game>>>,
    listeners: Mutex<Vec<Listener>>,
}

impl Follower {
    pub fn new(settings: Arc<Settings>, chain: Arc<dyn Chain>, health: Arc<Health>) -> Self {
        let (locks, followed, records_lost, kinds, listeners) = Default::default();
        Self { locks, settings, chain, health, followed, records_lost, kinds, listeners }
    }

    /// Every kind of game.
    pub fn games(&self) -> &[Arc<dyn Game>] {
        self.kinds.get().map_or(&[], Vec::as_slice)
    }

    /// Calls `listener` at the end of each of this shard's games. A stop may come between an end and that call, so a
    /// listener should only touch a game whose `advance` then looks for itself, as it does at every start.
    pub fn on_end(&self, listener: impl Fn(Ended) + Send + Sync + 'static) {
        self.listeners.lock().unwrap().push(Box::new(listener));
    }

    /// Whether this shard looks after a server's games. Shard 0 also has those that belong to no server.
    pub fn owns(&self, server: Option<ServerId>) -> bool {
        self.settings.owns(server.map_or(0, ServerId::get))
    }

    pub fn follows(&self, address: &Pubkey) -> bool {
        self.followed.lock().unwrap().contains_key(address)
    }

    /// Whether one of a server's games is in mid-run, and so may have paid out and not yet written that down.
    pub(super) fn is_advancing_in(&self, server: ServerId) -> bool {
        let followed = self.followed.lock().unwrap();
        followed.values().any(|it| it.server == Some(server) && matches!(it.state, State::Running { .. }))
    }

    /// Whether every game rests until after this time.
    pub(super) fn all_rest_past(&self, time: i64) -> bool {
        self.followed
            .lock()
            .unwrap()
            .values()
            .all(|it| matches!(it.state, State::Resting { until, .. } if until > time))
    }

    pub(super) fn addresses(&self) -> Vec<Pubkey> {
        self.followed.lock().unwrap().keys().copied().collect()
    }

    /// Advances a game soon, and from then on as needed. A game in another shard's server is left to that shard.
    pub fn touch(self: &Arc<Self>, game: Arc<dyn Game>, address: Pubkey, server: Option<ServerId>) {
        if self.owns(server) {
            self.wake(game, address, server);
        }
    }

    /// Advances every game that the database has as unfinished.
    pub(super) async fn touch_unfinished(self: &Arc<Self>) -> anyhow::Result<()> {
        for game in self.games() {
            for (address, server) in game.unfinished().await? {
                self.touch(game.clone(), address, server);
            }
        }
        Ok(())
    }

    /// Advances all of a server's games, so that their cards show it as it is now.
    pub fn touch_all(self: &Arc<Self>, server: ServerId) {
        let followed = self.followed.lock().unwrap();
        let own = followed.iter().filter(|(_, it)| it.server == Some(server));
        let own = Vec::from_iter(own.map(|(address, it)| (it.game.clone(), *address)));
        drop(followed);
        own.into_iter().for_each(|(game, address)| self.wake(game, address, Some(server)));
    }

    /// Returns if a game's record is found lost and the operator would rather stop than refund it.
    pub async fn halted(&self) -> anyhow::Error {
        self.records_lost.notified().await;
        RecordsLost.into()
    }

    pub(super) fn halt_if_records_lost(&self, error: &anyhow::Error) {
        if error.is::<RecordsLost>() {
            self.records_lost.notify_one();
        }
    }

    fn wake(self: &Arc<Self>, game: Arc<dyn Game>, address: Pubkey, server: Option<ServerId>) {
        let busy = self.health.busy();
        let mut followed = self.followed.lock().unwrap();
        if let Some(Followed { state: State::Running { again }, .. }) = followed.get_mut(&address) {
            *again = Some(busy);
        } else {
            followed.insert(address, Followed { game: game.clone(), server, state: State::Running { again: None } });
            tokio::spawn(self.clone().run(game, address, server, busy));
        }
    }

    /// Wakes those of `addresses` that have changed or are due. False if one is in mid-run, and so may have
    /// read the chain before this did: the next sweep sees to it.
    pub(super) fn wake_due(self: &Arc<Self>, addresses: &[Pubkey], snapshot: &Snapshot) -> bool {
        let mut complete = true;
        for address in addresses {
            let due = match self.followed.lock().unwrap().get(address) {
                Some(Followed { game, server, state: State::Resting { seen, until } }) => {
                    (snapshot.now >= *until || seen.as_ref() != snapshot.raw(address)).then(|| (game.clone(), *server))
                }
                Some(Followed { state: State::Running { .. }, .. }) => {
                    complete = false;
                    None
                }
                None => None,
            };
            if let Some((game, server)) = due {
                self.wake(game, *address, server);
            }
        }
        complete
    }

    async fn run(self: Arc<Self>, game: Arc<dyn Game>, address: Pubkey, server: Option<ServerId>, mut _busy: Busy) {
        // Counted apart, so that an outage before a game's end does not use up the wait for its result.
        let (mut pauses, mut history_misses) = (retry::forever().build(), 0);
        loop {
            let rest = match self.advance(&game, address, history_misses).await {
                Ok((Next::Now, _)) => continue,
                Ok((Next::At(until), seen)) => Some(State::Resting { seen, until }),
                Ok((Next::Never, _)) => None,
                Ok((Next::Ended, _)) => {
                    self.listeners.lock().unwrap().iter().for_each(|listen| listen(Ended { game: address, server }));
                    None
                }
                Err(error) => {
                    tracing::warn!(kind = game.name(), %address, %error, "a game cannot go on yet");
                    self.halt_if_records_lost(&error);
                    history_misses += u32::from(error.is::<HistoryLags>());
                    tokio::time::sleep(pauses.next().unwrap_or_default()).await;
                    continue;
                }
            };
            {
                let mut followed = self.followed.lock().unwrap();
                let Some(Followed { state: state @ State::Running { .. }, .. }) = followed.get_mut(&address) else {
                    return;
                };
                match (std::mem::replace(state, State::Running { again: None }), rest) {
                    (State::Running { again: Some(busy) }, _) => _busy = busy,
                    (_, Some(rest)) => return *state = rest,
                    (_, None) => return drop(followed.remove(&address)),
                }
            }
            pauses = retry::forever().build();
            tokio::time::sleep(SHORTEST_PAUSE.min(Duration::from_millis(self.settings.chain.poll_ms))).await;
        }
    }

    pub(super) fn observe<'a>(
        &'a self,
        address: Pubkey,
        snapshot: &'a Snapshot,
        history_misses: u32,
    ) -> Observation<'a> {
        let when_lost = self.settings.database.when_lost;
        Observation { address, now: snapshot.now, snapshot, chain: &*self.chain, when_lost, history_misses }
    }

    async fn advance(
        &self,
        game: &Arc<dyn Game>,
        address: Pubkey,
        history_misses: u32,
    ) -> anyhow::Result<(Next, Option<RawAccount>)> {
        let _guard = self.locks.lock(address).await;
        let snapshot = self.chain.read(&[address]).await?;
        let next = game.clone().advance(&self.observe(address, &snapshot, history_misses)).await?;
        Ok((next, snapshot.raw(&address).cloned()))
    }
}
