//! Liar's Dice for SOL. Wallets play it straight against the program; the relayer only mirrors it, pays for cuts and
//! reveals, and collects for winners who forget.

mod acceptance;
mod advance;
mod buttons;
mod cards;
mod commands;
mod invitations;
mod routes;
mod rows;
mod sponsor;

use std::sync::Arc;

use rows::TableRow;

use super::points_dice::PointsDice;
use super::wallet::Wallets;
use crate::chain::Chain;
use crate::db::{self, Db};
use crate::engine::{part, Assets, Breaks, Budget, Follower, Journal, Servers};
use crate::health::Health;
use crate::message::{Message, Place};
use crate::outbox::{Channels, Outbox};
use crate::settings::Settings;

/// How long the host of an invitation has to open its table.
const INVITE_SECONDS: i64 = 900;

part! {
    pub struct WalletDice {
        settings: Arc<Settings>,
        chain: Arc<dyn Chain>,
        db: Db,
        outbox: Arc<Outbox>,
        health: Arc<Health>,
        assets: Arc<Assets>,
        breaks: Arc<Breaks>,
        budget: Arc<Budget>,
        channels: Arc<Channels>,
        follower: Arc<Follower>,
        journal: Arc<Journal>,
        servers: Arc<Servers>,
    }
    given {
        wallets: Arc<Wallets>,
        /// For `/dice` in points.
        points_dice: Arc<PointsDice>,
    }
}

impl WalletDice {
    async fn show_card(&self, row: &TableRow, card: Message) -> db::Result<()> {
        let Some(channel) = row.channel else { return Ok(()) };
        self.outbox.show(row.voiced_by(), &format!("table:{}:card", row.id), Place::Channel(channel), card).await
    }
}
