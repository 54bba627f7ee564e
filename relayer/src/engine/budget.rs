//! The guard on the operator's SOL. It never stops a game from being settled.

use std::sync::atomic::Ordering;
use std::sync::Arc;

use crate::chain::Chain;
use crate::health::Health;
use crate::refusal::{refuse, Refusal};
use crate::settings::Settings;

pub struct Budget {
    settings: Arc<Settings>,
    chain: Arc<dyn Chain>,
    health: Arc<Health>,
}

impl Budget {
    pub fn new(settings: Arc<Settings>, chain: Arc<dyn Chain>, health: Arc<Health>) -> Self {
        Self { settings, chain, health }
    }

    /// Call before anything that adds a user, a game or a stake.
    pub fn require(&self) -> Result<(), Refusal> {
        let limits = &self.settings.limits;
        if self.health.lamports.load(Ordering::Relaxed) < limits.reserve_sol.0 {
            refuse!(
                "I'm low on SOL for network fees, so I can't take new players, games or bets. Running games will \
                 still be paid. Please tell my operator."
            );
        }
        if self.chain.usage().spent_today >= limits.daily_budget_sol.0 {
            refuse!(
                "I've used today's budget for network fees, so new players, games and bets must wait until 00:00 UTC. \
                 Running games will still be paid."
            );
        }
        Ok(())
    }
}
