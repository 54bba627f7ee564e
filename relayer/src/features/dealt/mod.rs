//! Liar's Dice for points, played by buttons. The relayer deals it: the seats are on chain, and the secrets and moves
//! are in the database until the program checks them all and pays.

mod advance;
mod buttons;
mod cards;
mod lobby;
mod messages;
mod moves;
mod opening;
mod play;
mod rematch;
mod result;
mod typed_bid;

use std::sync::Arc;

use messages::Messages;
pub use opening::Stake;
use parlor_client::state::DealtTable;
use parlor_client::Pubkey;
use serenity::all::{GuildId, UserId};

use crate::chain::Chain;
use crate::discord::Router;
use crate::engine::{Aliases, Assets, Clocks, Follower, Hosting, Journal, Locks, Servers, Services, Stakes};
use crate::outbox::Outbox;
use crate::store::{DealtRow, Store};

pub struct Dealer {
    chain: Arc<dyn Chain>,
    store: Store,
    outbox: Arc<Outbox>,
    aliases: Arc<Aliases>,
    assets: Arc<Assets>,
    follower: Arc<Follower>,
    users: Arc<Locks<UserId>>,
    stakes: Arc<Stakes>,
    servers: Arc<Servers>,
    journal: Arc<Journal>,
    hosting: Arc<Hosting>,
    /// By the table that was played. Take it before any other lock.
    rematches: Locks<Pubkey>,
    clocks: Clocks,
}

impl Dealer {
    pub fn new(services: &Services, stakes: Arc<Stakes>) -> Self {
        Self {
            chain: services.chain.clone(),
            store: services.store.clone(),
            outbox: services.outbox.clone(),
            aliases: services.aliases.clone(),
            assets: services.assets.clone(),
            follower: services.follower.clone(),
            users: services.users.clone(),
            stakes,
            servers: services.servers.clone(),
            journal: services.journal.clone(),
            hosting: services.hosting.clone(),
            rematches: Locks::default(),
            clocks: Clocks::new(services.outbox.clone(), services.health.clone()),
        }
    }

    /// Its command is the wallet game's, which calls [`Dealer::open`].
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        router.button::<buttons::Join>(self);
        router.button::<buttons::Cancel>(self);
        router.button::<buttons::MyDice>(self);
        router.form::<buttons::BidForm>(self);
        router.button::<buttons::QuickBid>(self);
        router.button::<buttons::Liar>(self);
        router.button::<buttons::Rematch>(self);
    }

    /// Has a table advance soon.
    fn touch(self: &Arc<Self>, address: Pubkey, server: GuildId) {
        self.follower.touch(self.clone(), address, Some(server));
    }

    fn messages<'a>(&'a self, row: &'a DealtRow) -> Messages<'a> {
        Messages { outbox: &self.outbox, store: &self.store, row }
    }

    /// In seat order.
    fn seated(&self, table: &DealtTable) -> Vec<UserId> {
        table.seats.iter().map(|seat| self.aliases.user_behind(&seat.alias)).collect()
    }
}
