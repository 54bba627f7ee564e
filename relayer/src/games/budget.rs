//! Guards on the operator's SOL. None of them stops a game from being settled.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, Ordering};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parlor_client::RpcError;
use tokio::sync::OnceCell;

use super::{refuse, Caller, Games, Refusal};
use crate::settings::LimitSettings;
use crate::{store, wall_clock};

pub struct Budget {
    pace: DefaultKeyedRateLimiter<u64>,
    purse_rent: OnceCell<u64>,
    stopping: AtomicBool,
}

impl LimitSettings {
    pub fn quota(&self) -> Quota {
        Quota::per_minute(NonZeroU32::new(self.actions_per_minute).unwrap_or(NonZeroU32::MIN))
    }
}

impl Budget {
    pub fn new(limits: &LimitSettings) -> Self {
        Self { pace: RateLimiter::keyed(limits.quota()), purse_rent: OnceCell::new(), stopping: AtomicBool::new(false) }
    }

    pub fn prune(&self) {
        self.pace.retain_recent();
    }
}

impl Games {
    pub fn stop_admitting(&self) {
        self.budget.stopping.store(true, Ordering::Relaxed);
    }

    /// The checks that come before any request, and need no I/O. Picks are not `paced`: they cost nothing, and
    /// have a deadline.
    pub fn admit(&self, caller: &Caller, paced: bool) -> Result<(), Refusal> {
        if self.budget.stopping.load(Ordering::Relaxed) {
            refuse!("I'm restarting. Nothing changed; please try again in a moment.");
        }
        if self.health.is_disk_full() {
            return Err(Refusal::cannot_save());
        }
        if caller.server.is_some_and(|server| !self.settings.serves(server)) {
            refuse!("Parlor is not switched on in this server. Its operator can add it to the allowed servers.");
        }
        if paced && self.budget.pace.check_key(&caller.user).is_err() {
            refuse!(
                "Slow down a little: that is more than {} actions a minute.",
                self.settings.limits.actions_per_minute
            );
        }
        Ok(())
    }

    /// Before anything that adds a user, a game or a stake.
    pub(super) fn require_budget(&self) -> Result<(), Refusal> {
        let limits = &self.settings.limits;
        if (self.health.lamports.get() as u64) < limits.reserve_sol.0 {
            refuse!("I'm low on SOL for network fees, so I can't take new players, games or bets. Running games will still be paid. Please tell my operator.");
        }
        if self.health.spent_today.get() as u64 >= limits.daily_budget_sol.0 {
            refuse!("I've used today's budget for network fees, so new players, games and bets must wait until 00:00 UTC. Running games will still be paid.");
        }
        Ok(())
    }

    /// Other shards spend from the same budget, and a new day starts it again.
    pub(super) async fn read_spending(&self) -> store::Result<()> {
        self.health.spent_today.set(self.store.spent(wall_clock::today()).await? as i64);
        Ok(())
    }

    pub(super) async fn purse_rent(&self) -> Result<u64, RpcError> {
        let ask = || self.client.rpc.rent(parlor_client::POINTS_PURSE_BYTES);
        self.budget.purse_rent.get_or_try_init(ask).await.copied()
    }
}
