//! What the games share: following them, locks, servers' settings, staking, history, the budget and recovery. It knows
//! a game only as a [`Game`].
//!
//! A request from a user checks the chain, sends at most a transaction or two, and answers. All that follows
//! (cards, rounds, payouts, results) is the work of a game's `advance`, which compares the chain and the
//! database with what should be and does what is missing. It may run any number of times, so a restart needs
//! no path of its own.

mod aliases;
mod assets;
mod audience;
mod budget;
mod channels;
mod clocks;
mod dms;
mod follower;
mod game;
mod hosting;
mod journal;
mod locks;
mod purses;
mod recovery;
mod search;
mod servers;
mod stakes;
mod sweep;
mod unit;

use std::sync::Arc;

pub use aliases::Aliases;
pub use assets::Assets;
pub use budget::Budget;
pub use channels::Channels;
pub use clocks::{Clock, Clocks, Turn};
pub use dms::last_dm_outage;
pub use follower::Follower;
pub use game::{Ending, Game, Next, Observation};
pub use hosting::{thread_name, Hosting, NextGame};
pub use journal::Journal;
pub use locks::{Guard, Locks};
use parlor_client::alias::AliasKey;
pub use purses::Purses;
use serenity::all::{GuildId, UserId};
pub use servers::{Server, Servers};
pub use stakes::{bad_amount, running_house, Funding, Lack, Staker, Stakes};
pub use unit::Unit;

use crate::chain::Chain;
use crate::health::Health;
use crate::outbox::Outbox;
use crate::settings::{AllowedServers, Settings};
use crate::store::{InFlight, Store};

/// Everything that a feature may ask for. Each takes what it uses when it is made, and keeps only that.
pub struct Services {
    pub settings: Arc<Settings>,
    pub chain: Arc<dyn Chain>,
    pub store: Store,
    pub outbox: Arc<Outbox>,
    pub health: Arc<Health>,
    pub aliases: Arc<Aliases>,
    pub assets: Arc<Assets>,
    pub budget: Arc<Budget>,
    pub channels: Arc<Channels>,
    pub follower: Arc<Follower>,
    pub hosting: Arc<Hosting>,
    pub servers: Arc<Servers>,
    pub journal: Arc<Journal>,
    pub purses: Arc<Purses>,
    in_flight: InFlight,
    /// One user's actions queue here, and so do those on their purses. Take it before a game's lock, never after.
    pub users: Arc<Locks<UserId>>,
    /// Each server's lists and statistics queue here, one at a time, so that a crowd's reading delays no other server.
    /// Take it before any other lock.
    pub reports: Arc<Locks<GuildId>>,
}

impl Services {
    pub fn new(
        settings: Arc<Settings>,
        chain: Arc<dyn Chain>,
        alias_key: AliasKey,
        store: Store,
        in_flight: InFlight,
        outbox: Arc<Outbox>,
        health: Arc<Health>,
    ) -> Self {
        let aliases = Arc::new(Aliases::new(alias_key));
        let assets = Arc::new(Assets::new(settings.clone(), chain.clone(), aliases.clone()));
        let follower = Arc::new(Follower::new(settings.clone(), chain.clone(), health.clone()));
        let servers = Arc::new(Servers::new(settings.clone(), store.clone()));
        let channels = Arc::new(Channels::new(outbox.clone()));
        let journal = Arc::new(Journal::new(
            chain.clone(),
            in_flight.clone(),
            outbox.clone(),
            servers.clone(),
            channels.clone(),
            health.clone(),
        ));
        let purses = Purses::new(
            chain.clone(),
            store.clone(),
            aliases.clone(),
            assets.clone(),
            follower.clone(),
            journal.clone(),
        );
        Self {
            budget: Arc::new(Budget::new(settings.clone(), chain.clone(), store.clone(), health.clone())),
            channels,
            purses: Arc::new(purses),
            hosting: Arc::new(Hosting::new(chain.clone(), store.clone(), follower.clone())),
            assets,
            follower,
            servers,
            journal,
            in_flight,
            users: Arc::default(),
            reports: Arc::default(),
            settings,
            chain,
            store,
            outbox,
            health,
            aliases,
        }
    }

    /// Takes up whatever was under way and starts following `games`. Returns once the chain has been read.
    pub async fn start(&self, games: Vec<Arc<dyn Game>>) -> anyhow::Result<()> {
        let searches =
            search::Searches::new(self.settings.clone(), self.chain.clone(), self.follower.clone(), games.clone());
        searches.require_records().await?;
        // Once the database is lost, only the chain knows who was served, and a stranger must not take their place.
        let admits_first = self.settings.limits.allowed_servers == AllowedServers::AlreadyServed;
        if admits_first && self.store.count_servers().await? == 0 {
            for server in self.assets.servers_with_points().await? {
                self.store.add_server(server.get()).await?;
            }
        }
        recovery::answer_interrupted(self).await?;
        for game in games {
            for (address, server) in game.unfinished().await? {
                self.follower.touch(game.clone(), address, server);
            }
        }
        if self.settings.discord.shard == 0 && self.settings.discord.shards > 1 {
            tokio::spawn(dms::answer_other_shards(self.store.clone(), self.health.clone()));
        }
        sweep::Sweep::new(self, searches).start().await
    }
}
