//! Predictions: a member asks a question, others bet on its answers, and someone names the result.

mod advance;
mod agreement;
mod announcements;
mod answers;
pub(super) mod buttons;
mod cards;
pub(super) mod closes;
mod correction;
mod erasing;
mod find;
mod hold;
#[cfg(test)]
pub(super) mod largest;
mod locked;
mod matching;
mod my_result;
mod notices;
mod odds;
mod rights;
mod ruling;
mod splitting;
mod summaries;
mod summing_up;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

pub use cards::OpenBet;
use parlor_client::Pubkey;
use serenity::all::{GuildId, UserId};

use crate::chain::Chain;
use crate::discord::command::commands;
use crate::discord::Router;
use crate::engine::{
    Aliases, Assets, Budget, Channels, Clocks, Follower, Journal, Locks, Purses, Servers, Services, Stakes,
};
use crate::outbox::Outbox;
use crate::store::{QuestionRow, Store};

commands! { Predictions:
    question::Ask,
    open_predictions::OpenPredictions,
    predict::Predict,
    result::Settle,
    close::Close,
    refund::Refund,
    edit::EditQuestion,
    correct::Correct,
    remove::Remove,
}

pub struct Predictions {
    servers: Arc<Servers>,
    journal: Arc<Journal>,
    purses: Arc<Purses>,
    chain: Arc<dyn Chain>,
    store: Store,
    outbox: Arc<Outbox>,
    aliases: Arc<Aliases>,
    assets: Arc<Assets>,
    budget: Arc<Budget>,
    follower: Arc<Follower>,
    users: Arc<Locks<UserId>>,
    reports: Arc<Locks<GuildId>>,
    stakes: Arc<Stakes>,
    channels: Arc<Channels>,
    /// Of the held rulings.
    clocks: Clocks,
    /// By question. Bets share it until they have landed, and an edit takes it alone. It comes after a game's lock.
    wordings: Locks<Pubkey>,
    /// Of the open questions, by address. It spares each bet a query.
    judges: Mutex<HashMap<Pubkey, Option<u64>>>,
}

impl Predictions {
    pub fn new(services: &Services, stakes: Arc<Stakes>) -> Self {
        Self {
            servers: services.servers.clone(),
            journal: services.journal.clone(),
            purses: services.purses.clone(),
            chain: services.chain.clone(),
            store: services.store.clone(),
            outbox: services.outbox.clone(),
            aliases: services.aliases.clone(),
            assets: services.assets.clone(),
            budget: services.budget.clone(),
            follower: services.follower.clone(),
            users: services.users.clone(),
            reports: services.reports.clone(),
            stakes,
            channels: services.channels.clone(),
            clocks: Clocks::new(services.outbox.clone(), services.health.clone()),
            wordings: Locks::default(),
            judges: Mutex::default(),
        }
    }

    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        add_commands(router, self);
        router.form::<buttons::BetOn>(self);
        router.button::<buttons::Confirm>(self);
        router.button::<buttons::ConfirmCallOff>(self);
        router.button::<buttons::Agree>(self);
        router.button::<buttons::Dispute>(self);
        router.button::<buttons::ConfirmCorrection>(self);
        router.button::<buttons::ConfirmRefund>(self);
        router.button::<buttons::ConfirmRemoval>(self);
        router.button::<buttons::MyResult>(self);
        router.button::<buttons::QuestionsPage>(self);
    }

    /// Has a question advance soon.
    fn touch(self: &Arc<Self>, address: Pubkey, server: GuildId) {
        self.follower.touch(self.clone(), address, Some(server));
    }
}

/// The outbox's id for one of a question's messages.
fn message_id(row: &QuestionRow, part: &str) -> String {
    format!("question:{}:{part}", row.address)
}
