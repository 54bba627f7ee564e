//! Points: each server's own currency, which is worth nothing.

pub(super) mod buttons;
mod cards;

use std::sync::Arc;

use parlor_client::Pubkey;
use serenity::all::{GuildId, UserId};

use super::prediction::Predictions;
use super::wallet::Wallets;
use crate::chain::Chain;
use crate::discord::command::commands;
use crate::discord::{Caller, Router};
use crate::engine::{Aliases, Assets, Budget, Funding, Locks, Services, Unit};
use crate::message::count;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::store::Store;

commands! { Points:
    register::Register,
    balance::Balance,
    leaderboard::Leaderboard,
    set_points::SetPoints,
}

pub struct Points {
    settings: Arc<Settings>,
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
            settings: services.settings.clone(),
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

    /// The server's points, and the address of a member's purse of them.
    fn purse(&self, user: UserId, server: GuildId) -> (Unit, Pubkey) {
        let points = self.assets.points(server);
        let purse = self.chain.program().points_purse(&points.asset(), &self.aliases.member(user, server));
        (points, purse)
    }
}

/// How members come by points.
pub struct Registration;

#[async_trait::async_trait]
impl Funding for Registration {
    async fn refuse(&self, _: &Caller, lack: String) -> Refusal {
        Refusal::said(format!("{lack} Use `/register` first."))
    }
}

pub fn help(settings: &Settings, server: GuildId) -> String {
    let start = count(settings.games_in(server.get()).initial_balance, "point");
    format!(
        "**Points**\n`/register` gives you {start}, once. `/balance` and `/leaderboard` show how it's going. \
         Moderators have `/setpoints`.\n\n"
    )
}
