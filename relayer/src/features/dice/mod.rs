//! Liar's Dice for SOL. Wallets play it straight against the program; the relayer only mirrors it, pays for cuts and
//! reveals, and collects for winners who forget.

mod acceptance;
mod advance;
mod buttons;
mod cards;
mod invitations;
mod results;
mod routes;
mod sponsor;

use std::sync::Arc;

use super::dealt::Dealer;
use crate::chain::Chain;
use crate::discord::command::commands;
use crate::discord::Router;
use crate::engine::{Assets, Budget, Follower, Journal, Servers, Services};
use crate::health::Health;
use crate::message::{Message, Place};
use crate::outbox::Outbox;
use crate::settings::Settings;
use crate::store::{self, Store, TableRow};

commands! { Tables:
    invite::Dice,
}

/// How long the host of an invitation has to open its table.
const INVITE_SECONDS: i64 = 900;

pub struct Tables {
    settings: Arc<Settings>,
    chain: Arc<dyn Chain>,
    store: Store,
    outbox: Arc<Outbox>,
    health: Arc<Health>,
    assets: Arc<Assets>,
    budget: Arc<Budget>,
    follower: Arc<Follower>,
    journal: Arc<Journal>,
    servers: Arc<Servers>,
    /// For a table in points.
    dealer: Arc<Dealer>,
}

impl Tables {
    pub fn new(services: &Services, dealer: Arc<Dealer>) -> Self {
        Self {
            settings: services.settings.clone(),
            chain: services.chain.clone(),
            store: services.store.clone(),
            outbox: services.outbox.clone(),
            health: services.health.clone(),
            assets: services.assets.clone(),
            budget: services.budget.clone(),
            follower: services.follower.clone(),
            journal: services.journal.clone(),
            servers: services.servers.clone(),
            dealer,
        }
    }

    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        add_commands(router, self);
        router.button::<buttons::Accept>(self);
        router.button::<buttons::Decline>(self);
    }

    async fn show_card(&self, row: &TableRow, card: &Message) -> store::Result<()> {
        let Some(channel) = row.channel() else { return Ok(()) };
        self.outbox.show(&format!("table:{}:card", row.id), &Place::Channel(channel.get()), card).await
    }
}
