//! Points: each server's own currency, which is worth nothing.

pub(super) mod buttons;
mod cards;
mod chart;
mod claims;
pub(super) mod ranking;
mod tally;

use std::sync::Arc;

pub use claims::Claims;
use parlor_client::{Pubkey, RpcError};
use serenity::all::{GuildId, UserId};

use super::prediction::Predictions;
use super::wallet::Wallets;
use crate::chain::Chain;
use crate::discord::command::commands;
use crate::discord::Router;
use crate::engine::{Assets, Budget, Journal, Locks, Purses, Server, Servers, Services, Unit};
use crate::store::Store;

commands! { Points:
    register::Register,
    daily::Daily,
    give::Give,
    balance::Balance,
    stats::Stats,
    leaderboard::Leaderboard,
}

pub struct Points {
    servers: Arc<Servers>,
    purses: Arc<Purses>,
    journal: Arc<Journal>,
    chain: Arc<dyn Chain>,
    store: Store,
    claims: Claims,
    assets: Arc<Assets>,
    budget: Arc<Budget>,
    users: Arc<Locks<UserId>>,
    reports: Arc<Locks<GuildId>>,
    /// For a member's open bets.
    predictions: Arc<Predictions>,
    /// For a member's tokens.
    wallets: Arc<Wallets>,
}

impl Points {
    pub fn new(services: &Services, predictions: Arc<Predictions>, wallets: Arc<Wallets>) -> Self {
        Self {
            servers: services.servers.clone(),
            purses: services.purses.clone(),
            journal: services.journal.clone(),
            chain: services.chain.clone(),
            store: services.store.clone(),
            claims: Claims::new(services),
            assets: services.assets.clone(),
            budget: services.budget.clone(),
            users: services.users.clone(),
            reports: services.reports.clone(),
            predictions,
            wallets,
        }
    }

    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        add_commands(router, self);
        router.button::<buttons::LeaderboardPage>(self);
        router.button::<buttons::ResultsPage>(self);
    }

    /// The chain's time.
    async fn now(&self) -> Result<i64, RpcError> {
        Ok(self.chain.read(&[self.chain.program().house()]).await?.now)
    }

    /// The unit of a result. Its account need not exist: dice are played for SOL without one.
    async fn unit(&self, server: GuildId, asset: Pubkey) -> Result<Unit, RpcError> {
        match self.assets.points(server) {
            points if points.asset() == asset => Ok(points),
            _ if asset == self.chain.program().sol_asset() => {
                Ok(Unit::Token { asset, symbol: "SOL".into(), decimals: 9, min_stake: 1 })
            }
            _ => self.assets.unit(asset).await,
        }
    }
}

/// What a newcomer types to get their points.
fn first_command(server: &Server) -> &'static str {
    if server.games.daily_points > 0 {
        "`/daily`"
    } else {
        "`/register`"
    }
}
