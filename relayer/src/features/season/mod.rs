//! Seasons: a stretch of play that ends with its standings archived and everyone's points back at the start.
//!
//! A server's season is followed as a game is, so that it ends on time, and goes on ending after a restart.

mod advance;
mod buttons;
mod cards;
mod reset;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use parlor_client::{Pubkey, RpcError};
use serenity::all::{GuildId, UserId};

use crate::chain::Chain;
use crate::discord::command::commands;
use crate::discord::Router;
use crate::engine::{Assets, Follower, Game, Guard, Journal, Locks, Purses, Servers, Services};
use crate::outbox::Outbox;
use crate::store::Store;

commands! { Seasons:
    start::Start,
    end::End,
    show::Show,
}

pub struct Seasons {
    chain: Arc<dyn Chain>,
    store: Store,
    outbox: Arc<Outbox>,
    assets: Arc<Assets>,
    follower: Arc<Follower>,
    servers: Arc<Servers>,
    purses: Arc<Purses>,
    journal: Arc<Journal>,
    users: Arc<Locks<UserId>>,
    reports: Arc<Locks<GuildId>>,
    /// The kinds of game that an ending refunds.
    games: Vec<Arc<dyn Game>>,
    /// How often to look whether they have been.
    poll: Duration,
    /// The server behind each address that [`Seasons::address`] has given.
    followed: Mutex<HashMap<Pubkey, GuildId>>,
}

impl Seasons {
    pub fn new(services: &Services, games: Vec<Arc<dyn Game>>) -> Self {
        Self {
            chain: services.chain.clone(),
            store: services.store.clone(),
            outbox: services.outbox.clone(),
            assets: services.assets.clone(),
            follower: services.follower.clone(),
            servers: services.servers.clone(),
            purses: services.purses.clone(),
            journal: services.journal.clone(),
            users: services.users.clone(),
            reports: services.reports.clone(),
            games,
            poll: Duration::from_millis(services.settings.chain.poll_ms),
            followed: Mutex::default(),
        }
    }

    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        add_commands(router, self);
        router.button::<buttons::ConfirmEnd>(self);
        router.button::<buttons::SeasonPage>(self);
    }

    /// A season has no account, so it is followed at the address of question 0, which no question has.
    fn address(&self, server: GuildId) -> Pubkey {
        let address = self.chain.program().question(&self.assets.points(server).asset(), 0);
        self.followed.lock().unwrap().insert(address, server);
        address
    }

    /// Unlike a game's lock, this one comes before those of users. Never take it while holding another.
    async fn lock(&self, server: GuildId) -> Guard {
        self.follower.locks.lock(self.address(server)).await
    }

    fn touch(self: &Arc<Self>, server: GuildId) {
        self.follower.touch(self.clone(), self.address(server), Some(server));
    }

    /// The chain's time.
    async fn now(&self) -> Result<i64, RpcError> {
        Ok(self.chain.read(&[self.chain.program().house()]).await?.now)
    }
}
