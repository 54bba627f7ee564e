//! Predictions: a member asks a question, others bet on its answers, and someone names the result.

mod advance;
mod answers;
pub(super) mod buttons;
mod cards;
mod closes;
mod find;
#[cfg(test)]
pub(super) mod largest;
mod matching;
mod ruling;
mod splitting;

use std::sync::Arc;

pub use cards::OpenBet;
use parlor_client::Pubkey;
use serenity::all::{GuildId, UserId};

use crate::chain::Chain;
use crate::discord::command::commands;
use crate::discord::Router;
use crate::engine::{Aliases, Assets, Budget, Follower, Locks, Services, Stakes};
use crate::message::count;
use crate::outbox::Outbox;
use crate::settings::Settings;
use crate::store::Store;

commands! { Predictions:
    question::Ask,
    open_predictions::OpenPredictions,
    predict::Predict,
    result::Settle,
    close::Close,
    refund::Refund,
}

pub struct Predictions {
    settings: Arc<Settings>,
    chain: Arc<dyn Chain>,
    store: Store,
    outbox: Arc<Outbox>,
    aliases: Arc<Aliases>,
    assets: Arc<Assets>,
    budget: Arc<Budget>,
    follower: Arc<Follower>,
    users: Arc<Locks<UserId>>,
    stakes: Arc<Stakes>,
}

impl Predictions {
    pub fn new(services: &Services, stakes: Arc<Stakes>) -> Self {
        Self {
            settings: services.settings.clone(),
            chain: services.chain.clone(),
            store: services.store.clone(),
            outbox: services.outbox.clone(),
            aliases: services.aliases.clone(),
            assets: services.assets.clone(),
            budget: services.budget.clone(),
            follower: services.follower.clone(),
            users: services.users.clone(),
            stakes,
        }
    }

    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        add_commands(router, self);
        router.form::<buttons::BetOn>(self);
        router.button::<buttons::Confirm>(self);
        router.button::<buttons::QuestionsPage>(self);
    }

    /// Has a question advance soon.
    fn touch(self: &Arc<Self>, address: Pubkey, server: GuildId) {
        self.follower.touch(self.clone(), address, Some(server));
    }
}

pub fn help(settings: &Settings, server: GuildId) -> String {
    let games = settings.games_in(server.get());
    format!(
        "**Predictions**\n\
         `/question` asks, `/openpredictions` lists, and `/predict` or a card's buttons bet from {} to {}. \
         The asker or a moderator gives the `/result`.\n\
         Moderators also have `/close` and `/refund`.\n\n",
        count(games.min_bet, "point"),
        count(games.max_bet, "point"),
    )
}
