//! Seasons: a stretch of play that ends with its standings archived and everyone's points back at the start.
//!
//! A server's season is followed as a game is, so that it ends on time, and goes on ending after a restart.

mod advance;
mod buttons;
mod cards;
mod commands;
mod reset;
mod running;
mod show;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use parlor_client::Pubkey;
pub use reset::Reset;

use crate::chain::Chain;
use crate::db::Db;
use crate::engine::{part, Assets, Follower, Guard, Journal, Locks, Presence, Purses, Servers};
use crate::ids::{ServerId, UserId};
use crate::outbox::Channels;

part! {
    pub struct Seasons {
        chain: Arc<dyn Chain>,
        db: Db,
        assets: Arc<Assets>,
        channels: Arc<Channels>,
        follower: Arc<Follower>,
        servers: Arc<Servers>,
        presence: Arc<Presence>,
        purses: Arc<Purses>,
        journal: Arc<Journal>,
        users: Arc<Locks<UserId>>,
    }
    own {
        /// The server behind each address that [`Seasons::address`] has given.
        followed: Mutex<HashMap<Pubkey, ServerId>>,
        /// The servers whose seasons wait for their games to be refunded.
        waiting: Mutex<HashSet<ServerId>>,
    }
}

impl Seasons {
    /// Has a season that waits for its games look again whenever one of them ends.
    pub fn listen(self: &Arc<Self>) {
        let seasons = self.clone();
        self.follower.on_end(move |ended| {
            if let Some(server) = ended.server.filter(|server| seasons.waiting.lock().unwrap().contains(server)) {
                seasons.touch(server);
            }
        });
    }

    /// A season has no account, so it is followed at the address of question 0, which no question has.
    fn address(&self, server: ServerId) -> Pubkey {
        let address = self.chain.program().question(&self.assets.points(server).asset(), 0);
        self.followed.lock().unwrap().insert(address, server);
        address
    }

    /// Unlike a game's lock, this one comes before those of users. Never take it while holding another.
    async fn lock(&self, server: ServerId) -> Guard {
        self.follower.locks.lock(self.address(server)).await
    }

    fn touch(self: &Arc<Self>, server: ServerId) {
        self.follower.touch(self.clone(), self.address(server), Some(server));
    }
}
