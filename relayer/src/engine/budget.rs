//! The guard on the operator's SOL. It never stops a game from being settled, or a result from being corrected.

use std::sync::atomic::Ordering;
use std::sync::Arc;

use serenity::all::GuildId;

use crate::chain::Chain;
use crate::health::Health;
use crate::refusal::{refuse, Refusal};
use crate::settings::Settings;
use crate::store::Store;

pub struct Budget {
    settings: Arc<Settings>,
    chain: Arc<dyn Chain>,
    store: Store,
    health: Arc<Health>,
}

impl Budget {
    pub fn new(settings: Arc<Settings>, chain: Arc<dyn Chain>, store: Store, health: Arc<Health>) -> Self {
        Self { settings, chain, store, health }
    }

    /// Call before anything that adds a user, a game or a stake to a server.
    pub async fn require_share(&self, server: GuildId) -> Result<(), Refusal> {
        self.require()?;
        let limits = &self.settings.limits;
        if !limits.has_budget() {
            return Ok(());
        }
        let servers = match limits.allowed_servers.listed().len() {
            0 => self.store.count_servers().await?.max(1),
            listed => listed as u64,
        };
        if self.store.used_by(server.get(), self.health.chain_day()).await? >= limits.daily_budget_sol.0 / servers {
            refuse!(
                "This server has used its share of today's budget for network fees, so new players, games and bets must \
                 wait until 00:00 UTC. Ending an open game may make room sooner, and results are still paid."
            );
        }
        Ok(())
    }

    /// Call before spending on something that belongs to no server.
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
