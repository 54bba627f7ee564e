//! Points: each server's own currency, which is worth nothing.

pub(super) mod buttons;
mod cards;

use std::sync::Arc;

use serenity::all::UserId;

use super::prediction::Predictions;
use super::wallet::Wallets;
use crate::chain::Chain;
use crate::discord::command::commands;
use crate::discord::Router;
use crate::engine::{Aliases, Assets, Budget, Funding, Journal, Lack, Locks, Purses, Server, Servers, Services};
use crate::message::count;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::store::Store;

commands! { Points:
    register::Register,
    balance::Balance,
    leaderboard::Leaderboard,
}

pub struct Points {
    servers: Arc<Servers>,
    purses: Arc<Purses>,
    journal: Arc<Journal>,
    chain: Arc<dyn Chain>,
    store: Store,
    aliases: Arc<Aliases>,
    assets: Arc<Assets>,
    budget: Arc<Budget>,
    users: Arc<Locks<UserId>>,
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
            aliases: services.aliases.clone(),
            assets: services.assets.clone(),
            budget: services.budget.clone(),
            users: services.users.clone(),
            predictions,
            wallets,
        }
    }

    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        add_commands(router, self);
        router.button::<buttons::LeaderboardPage>(self);
    }
}

/// How members come by points.
pub struct Registration;

#[async_trait::async_trait]
impl Funding for Registration {
    async fn refuse(&self, lack: Lack<'_>) -> Refusal {
        Refusal::said(lack.words)
    }
}

pub fn help(_: &Settings, server: &Server) -> String {
    let start = count(server.games.initial_balance, "point");
    format!(
        "**Points**\n`/register` gives you {start}, once. `/balance` and `/leaderboard` show how it's going. \
         Moderators have `/setpoints`.\n\n"
    )
}
