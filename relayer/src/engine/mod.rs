//! What the features share: actors, following games, locks, servers' settings, staking, the journal and the books.
//!
//! An action checks the chain, sends at most a transaction or two, and replies. All that follows (cards, rounds,
//! payouts, results) is the work of a game's `advance`, which compares the chain and the database with what should be
//! and does what is missing. It may run any number of times, so a restart needs no path of its own.

mod absences;
mod actor;
mod aliases;
mod amounts;
mod assets;
mod boards;
mod books;
mod breaks;
mod budget;
mod causes;
mod clocks;
mod deeds;
mod dms;
mod erasures;
mod follower;
mod game;
pub mod history;
pub mod hosted;
mod journal;
mod locks;
pub mod outages;
mod presence;
mod purses;
mod recovery;
pub mod results;
mod search;
mod seasons;
mod servers;
mod stakes;
pub mod standings;
mod sweep;
mod tickets;
mod unit;

use std::sync::Arc;

pub use actor::{Actor, Anyone, Posting};
pub use aliases::Aliases;
pub use amounts::{bad_amount, bare_amount, read_amount};
pub use assets::Assets;
use backon::Retryable;
pub use boards::{Board, Figures, Period, RankedBy};
pub use breaks::Breaks;
pub use budget::Budget;
pub use causes::{Cause, Common, Describe, Reason};
pub use clocks::{Clock, Clocks, Turn};
pub use deeds::Deed;
pub use dms::last_dm_outage;
pub use erasures::{Erasure, ErasureStage};
pub use follower::Follower;
pub use game::{id_behind, made_up_address, Ending, Game, GameKind, Next, Observation, OpenTurn, Progress, Tag};
pub use history::Line;
pub use journal::Journal;
pub use locks::{Claim, Guard, Locks};
use parlor_client::alias::AliasKey;
use parlor_client::retry;
pub use presence::Presence;
pub use purses::{Lane, Purses};
pub use results::{GameResult, Played, Verdict};
pub use seasons::{Archive, Season, SeasonStage};
pub use servers::{Exclusion, Server, Servers, Setting};
pub use stakes::{running_house, Funding, Staker, Stakes, Wish};
pub use standings::Standing;
pub use tickets::Tickets;
pub use unit::{sol, Unit};

pub use crate::text::points;

use crate::chain::Chain;
use crate::db::{self, sql, Db, InFlight, Sql};
use crate::health::Health;
use crate::ids::UserId;
use crate::outbox::{Api, Channels, Outbox};
use crate::settings::{AllowedServers, Settings};

/// Everything that a feature may ask for. Each takes what it uses when it is made, and keeps only that.
pub struct Services {
    pub settings: Arc<Settings>,
    pub chain: Arc<dyn Chain>,
    pub db: Db,
    pub in_flight: InFlight,
    pub outbox: Arc<Outbox>,
    pub health: Arc<Health>,
    pub aliases: Arc<Aliases>,
    pub assets: Arc<Assets>,
    pub breaks: Arc<Breaks>,
    pub budget: Arc<Budget>,
    pub channels: Arc<Channels>,
    pub clocks: Arc<Clocks>,
    pub follower: Arc<Follower>,
    pub servers: Arc<Servers>,
    pub journal: Arc<Journal>,
    pub presence: Arc<Presence>,
    pub purses: Arc<Purses>,
    /// One user's actions queue here, and so do those on their purses. Take it before a game's lock, never after.
    pub users: Arc<Locks<UserId>>,
}

/// Defines a struct and its `new`. The first fields are the [`Services`] of those names, the `given` ones are further
/// arguments, and the `own` ones start empty.
macro_rules! part {
    (
        $(#[$doc:meta])* pub struct $part:ident { $($service:ident: $service_type:ty),* $(,)? }
        $(given { $($(#[$given_doc:meta])* $given:ident: $given_type:ty),* $(,)? })?
        $(own { $($(#[$own_doc:meta])* $own:ident: $own_type:ty),* $(,)? })?
    ) => {
        $(#[$doc])*
        pub struct $part {
            $($service: $service_type,)*
            $($($(#[$given_doc])* $given: $given_type,)*)?
            $($($(#[$own_doc])* $own: $own_type,)*)?
        }

        impl $part {
            pub fn new(services: &$crate::engine::Services $($(, $given: $given_type)*)?) -> std::sync::Arc<Self> {
                Self { $($service: services.$service.clone(),)* $($($given,)*)? $($($own: Default::default(),)*)? }.into()
            }
        }
    };
}
pub(crate) use part;

impl Services {
    pub async fn new(
        settings: Arc<Settings>,
        chain: Arc<dyn Chain>,
        alias_key: AliasKey,
        (db, in_flight): (Db, InFlight),
        api: Api,
        health: Arc<Health>,
    ) -> db::Result<Self> {
        let servers = Arc::new(Servers::new(settings.clone(), db.clone()));
        let outbox = Outbox::start(&settings.discord, api.clone(), db.clone(), servers.clone(), health.clone()).await?;
        let aliases = Arc::new(Aliases::new(alias_key));
        let assets = Arc::new(Assets::new(settings.clone(), chain.clone(), aliases.clone()));
        let follower = Arc::new(Follower::new(settings.clone(), chain.clone(), health.clone()));
        let channels = Arc::new(Channels::new(api));
        let journal = Arc::new(Journal {
            chain: chain.clone(),
            in_flight: in_flight.clone(),
            outbox: outbox.clone(),
            servers: servers.clone(),
            channels: channels.clone(),
            health: health.clone(),
            members: Locks::default(),
            recovery: Arc::default(),
        });
        let purses =
            Purses::new(chain.clone(), db.clone(), aliases.clone(), assets.clone(), follower.clone(), journal.clone());
        Ok(Self {
            breaks: Arc::new(Breaks::new(&settings, db.clone(), journal.clone()).await?),
            presence: Arc::new(Presence::new(db.clone(), journal.clone())),
            budget: Arc::new(Budget::new(settings.clone(), chain.clone(), db.clone(), health.clone())),
            clocks: Arc::new(Clocks::new(outbox.clone(), health.clone())),
            purses: Arc::new(purses),
            users: Arc::default(),
            channels,
            assets,
            follower,
            servers,
            journal,
            in_flight,
            settings,
            chain,
            db,
            outbox,
            health,
            aliases,
        })
    }

    /// Takes up whatever was under way and starts following `games`. Returns once the chain has been read.
    pub async fn start(&self, games: Vec<Arc<dyn Game>>) -> anyhow::Result<()> {
        self.follower.kinds.get_or_init(|| games);
        let searches = search::Searches::new(self.settings.clone(), self.chain.clone(), self.follower.clone());
        searches.require_records().await?;
        // Once the database is lost, only the chain knows who was served, and a stranger must not take their place.
        let admits_first = self.settings.limits.allowed_servers == AllowedServers::AlreadyServed;
        if admits_first && self.db.count_servers().await? == 0 {
            for server in self.assets.servers_with_points().await? {
                self.db.add_server(server).await?;
            }
        }
        standings::rescore_accuracy(&self.db).await?;
        recovery::finish_interrupted(self).await?;
        let is_recovering = self.journal.recovery.try_read().is_err();
        self.follower.touch_unfinished().await?;
        // What was on its way at the last stop may yet begin something that the database did not have just now.
        let (journal, follower, busy) = (self.journal.clone(), self.follower.clone(), self.health.busy());
        if is_recovering {
            tokio::spawn(async move {
                journal.recovered().await;
                let _ = (|| follower.touch_unfinished()).retry(retry::forever()).await;
                drop(busy);
            });
        }
        if self.settings.discord.shard == 0 && self.settings.discord.shards > 1 {
            tokio::spawn(dms::answer_other_shards(self.db.clone(), self.health.clone()));
        }
        let uptime =
            outages::Uptime::read(self.db.clone(), self.settings.discord.shard, self.chain.now().await?).await?;
        sweep::Sweep::new(self, searches, uptime).start().await
    }
}

/// Moves every time that is after `now` back by `ahead` seconds, so doing it twice changes nothing more.
pub async fn move_dates_back(sql: &mut Sql, now: i64, ahead: i64) -> db::Result<()> {
    for table in ["history", "actions", "solo_games"] {
        sql!("UPDATE {table} SET made_at = made_at - ? WHERE made_at > ?", ahead, now).run(&mut *sql).await?;
    }
    breaks::move_back(sql, now, ahead).await?;
    erasures::move_back(sql, now, ahead).await?;
    results::move_back(sql, now, ahead).await?;
    outages::move_back(sql, now, ahead).await?;
    Season::move_back(sql, now, ahead).await
}
