//! Points: each server's own currency, which is worth nothing.

mod api;
mod balance;
pub(super) mod buttons;
mod cards;
mod chart;
mod claims;
mod commands;
mod gifts;
mod grants;
mod leaderboard;
pub(super) mod ranking;
mod stats;
mod tally;

use std::sync::Arc;

pub use claims::{move_dates_back, Claims};
use serde::{Deserialize, Serialize};

use super::prediction::Predictions;
use super::wallet::Wallets;
use crate::chain::Chain;
use crate::db::Db;
use crate::engine::{part, Assets, Budget, Journal, Locks, Presence, Purses, Reason, Server, Servers};
use crate::ids::UserId;
use crate::settings::Settings;
use crate::text::{say, Text};

part! {
    pub struct Points {
        settings: Arc<Settings>,
        servers: Arc<Servers>,
        presence: Arc<Presence>,
        purses: Arc<Purses>,
        journal: Arc<Journal>,
        chain: Arc<dyn Chain>,
        db: Db,
        assets: Arc<Assets>,
        budget: Arc<Budget>,
        users: Arc<Locks<UserId>>,
    }
    given {
        claims: Arc<Claims>,
        /// For a member's open bets.
        predictions: Arc<Predictions>,
        /// For a member's tokens.
        wallets: Arc<Wallets>,
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Granted {
    Daily { streak: u32 },
    GiftTo(UserId),
    GiftFrom(UserId),
}

impl Reason for Granted {
    fn words(self, _: i64) -> Text {
        match self {
            Self::Daily { streak } => say!(cause_daily, streak),
            Self::GiftTo(user) => say!(cause_gift_to, user),
            Self::GiftFrom(user) => say!(cause_gift_from, user),
        }
    }
}

/// What a newcomer types to get their points.
fn first_command(server: &Server) -> Text {
    say!(first_command, daily = server.games.daily_points)
}
