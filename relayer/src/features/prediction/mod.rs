//! Predictions: a member asks a question, others bet on its answers, and someone names the result.

mod advance;
mod agreement;
mod announcements;
mod api;
pub(super) mod arranged;
mod asking;
mod betting;
mod betting_time;
pub(super) mod buttons;
mod cards;
mod causes;
mod commands;
mod correction;
mod details;
mod editing;
pub(super) mod erasure;
mod find;
mod hold;
#[cfg(test)]
pub(super) mod largest;
mod links;
mod listing;
mod lists;
mod locked;
pub mod matching;
mod notices;
mod odds;
mod odds_history;
mod on_chain;
mod opening;
mod payouts;
mod prize;
mod removal;
mod repayment;
mod rights;
mod routes;
mod rows;
mod ruling;
mod settling;
mod signed;
mod slate;
mod splitting;
mod summaries;
mod undoing;
mod wallet_bets;
mod wording;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

pub use causes::OnQuestion;
use parlor_client::Pubkey;
pub use prize::game_of_prize;
pub use rows::{move_dates_back, TABLES};
use rows::{QuestionRow, SlateId};
pub use slate::Slates;

use super::wallet::Wallets;
use crate::chain::Chain;
use crate::db::{self, Db};
use crate::engine::{
    part, Aliases, Assets, Budget, Clocks, Follower, Journal, Locks, Presence, Purses, Servers, Stakes,
};
use crate::ids::{ServerId, UserId};
use crate::message::{Message, Place};
use crate::outbox::{Channels, Outbox};
use crate::settings::Settings;

part! {
    pub struct Predictions {
        settings: Arc<Settings>,
        servers: Arc<Servers>,
        journal: Arc<Journal>,
        presence: Arc<Presence>,
        purses: Arc<Purses>,
        chain: Arc<dyn Chain>,
        db: Db,
        outbox: Arc<Outbox>,
        aliases: Arc<Aliases>,
        assets: Arc<Assets>,
        budget: Arc<Budget>,
        follower: Arc<Follower>,
        users: Arc<Locks<UserId>>,
        channels: Arc<Channels>,
        clocks: Arc<Clocks>,
    }
    given { stakes: Arc<Stakes>, wallets: Arc<Wallets> }
    own {
        /// The questions that take bets, by server and number. It spares each bet two queries. Change it under a question's lock.
        taking_bets: Mutex<HashMap<(ServerId, i64), find::KeptQuestion>>,
        /// Of the slates that are followed. It spares each pick a reading of every result.
        slate_tables: Mutex<HashMap<SlateId, slate::KeptTable>>,
    }
}

impl Predictions {
    /// Has a question advance soon.
    fn touch(self: &Arc<Self>, address: Pubkey, server: ServerId) {
        self.follower.touch(self.clone(), address, Some(server));
    }

    /// Posts one of a question's messages in its channel, once.
    async fn post(&self, row: &QuestionRow, part: &str, message: impl Into<Message>) -> db::Result<()> {
        let Some(channel) = row.channel else { return Ok(()) };
        self.outbox.post(row.server, &row.message_id(part), Place::Channel(channel), message).await
    }

    /// Posts it, or edits it.
    async fn show(&self, row: &QuestionRow, part: &str, message: Message) -> db::Result<()> {
        let Some(channel) = row.channel else { return Ok(()) };
        self.outbox.show(row.server, &row.message_id(part), Place::Channel(channel), message).await
    }
}
