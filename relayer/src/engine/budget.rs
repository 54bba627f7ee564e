//! The guard on the operator's SOL. It never stops a game from being settled, or a result from being corrected.

use std::sync::atomic::Ordering;
use std::sync::Arc;

use crate::chain::Chain;
use crate::db::Db;
use crate::health::Health;
use crate::ids::ServerId;
use crate::refusal::{refuse, Refusal};
use crate::settings::Settings;

pub struct Budget {
    settings: Arc<Settings>,
    chain: Arc<dyn Chain>,
    db: Db,
    health: Arc<Health>,
}

impl Budget {
    pub fn new(settings: Arc<Settings>, chain: Arc<dyn Chain>, db: Db, health: Arc<Health>) -> Self {
        Self { settings, chain, db, health }
    }

    /// Call before anything that adds a user, a game or a stake to a server.
    pub async fn require_share(&self, server: ServerId) -> Result<(), Refusal> {
        self.require()?;
        let limits = &self.settings.limits;
        if !limits.has_budget() {
            return Ok(());
        }
        let servers = match limits.allowed_servers.listed().len() {
            0 => self.db.count_servers().await?.max(1),
            listed => listed as u64,
        };
        if self.db.used_by(server, self.health.chain_day()).await? >= limits.daily_budget_sol.0 / servers {
            refuse!(share_used);
        }
        Ok(())
    }

    /// Call before spending on something that belongs to no server.
    pub fn require(&self) -> Result<(), Refusal> {
        let limits = &self.settings.limits;
        if self.health.lamports.load(Ordering::Relaxed) < limits.reserve_sol.0 {
            refuse!(low_on_sol);
        }
        if limits.has_budget() && self.chain.usage().spent_today >= limits.daily_budget_sol.0 {
            refuse!(budget_used);
        }
        Ok(())
    }
}
