//! Members' purses of points: finding and making them, changing them outside a game, and holding history to them.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use parlor_client::read::Search;
use parlor_client::state::{Asset, Counters, Purse, LANES, MAX_POINTS};
use parlor_client::{Change, Pubkey, COUNTERS_BYTES, POINTS_PURSE_BYTES};

use super::aliases::Aliases;
use super::assets::Assets;
use super::causes::Common;
use super::erasures::ErasureStage;
use super::follower::Follower;
use super::history::{self, Line, PurseSeen};
use super::journal::Journal;
use super::locks::{Guard, Locks};
use super::servers::Server;
use super::tickets::Tickets;
use crate::chain::{Chain, Intent};
use crate::db::{Db, Effects, Entry};
use crate::ids::{ServerId, UserId};
use crate::refusal::{refuse, Refusal};

/// How long a server's history is taken to agree with its purses, once it has been compared with them.
const AGREES_FOR: Duration = Duration::from_secs(600);
const PURSES_PER_READ: usize = 1_000;
/// What the bot's purse is given beyond its need, so that most games take no transaction for that.
const BOT_SPARE: u64 = 100_000;

pub struct Purses {
    chain: Arc<dyn Chain>,
    db: Db,
    aliases: Arc<Aliases>,
    assets: Arc<Assets>,
    follower: Arc<Follower>,
    journal: Arc<Journal>,
    /// By the address of a purse or of a server's Counters, while it is being made.
    making: Locks<Pubkey>,
    lanes: Locks<(ServerId, u8)>,
    next_lane: AtomicU8,
    compared: Mutex<HashMap<ServerId, Instant>>,
}

/// The right to make one change to a server's points or questions. Keep it until that change has landed or failed.
pub struct Lane {
    pub change: Change,
    /// The chain's time.
    pub now: i64,
    _guard: Guard,
}

impl Purses {
    pub fn new(
        chain: Arc<dyn Chain>,
        db: Db,
        aliases: Arc<Aliases>,
        assets: Arc<Assets>,
        follower: Arc<Follower>,
        journal: Arc<Journal>,
    ) -> Self {
        let (making, lanes, next_lane, compared) = Default::default();
        Self { chain, db, aliases, assets, follower, journal, making, lanes, next_lane, compared }
    }

    pub fn address(&self, user: UserId, server: ServerId) -> Pubkey {
        self.chain.program().points_purse(&self.assets.points(server).asset(), &self.aliases.member(user, server))
    }

    /// The purse that a member would have if they were registered now.
    pub fn first_purse(&self, user: UserId, server: &Server) -> Purse {
        let asset = self.assets.points(server.id).asset();
        Purse::for_member(asset, self.aliases.member(user, server.id), server.games.initial_balance)
    }

    /// What registers a member, and a lock to hold until it has landed. `None` if they have a purse.
    pub async fn registration(&self, user: UserId, server: &Server) -> Result<Option<(Intent, Line, Guard)>, Refusal> {
        let (chain, address) = (&self.chain, self.address(user, server.id));
        let Purse { asset, alias, balance, .. } = self.first_purse(user, server);
        let guard = self.making.lock(address).await;
        let snapshot = chain.read(&[asset, address]).await?;
        if snapshot.get::<Purse>(&address)?.is_some() {
            return Ok(None);
        }
        if snapshot.get::<Asset>(&asset)?.is_none() {
            self.assets.open_points(server.id).await?;
        }
        let register = Intent::new(chain.program().points_register(chain.relayer(), asset, alias, balance))
            .shared()
            .for_server(server.id);
        let intent = Intent { lasting_rent: chain.rent(POINTS_PURSE_BYTES).await?, ..register };
        let line = Line::new(server.id, user, snapshot.now, Common::Registered, balance as i64);
        Ok(Some((intent, line, guard)))
    }

    /// Registers a member on the way to something else. False if they had a purse already.
    pub async fn register(&self, user: UserId, server: &Server) -> Result<bool, Refusal> {
        self.register_with(user, server, Effects::default()).await
    }

    /// [`Purses::register`], with effects that are written if and only if it registers them.
    pub async fn register_with(&self, user: UserId, server: &Server, more: Effects) -> Result<bool, Refusal> {
        // A registration from before a restart may still be on its way.
        self.journal.recovered().await;
        let Some((intent, line, _guard)) = self.registration(user, server).await? else { return Ok(false) };
        self.journal.step(intent, more.with(line)).await?;
        Ok(true)
    }

    /// Has the server give the bot's purse what it lacks of `amount`, and returns that purse with a lock to hold until it
    /// is staked. The bot is no member: it has no history or rank, and no season resets it.
    pub async fn fund_bot(&self, server: ServerId, amount: u64) -> Result<(Pubkey, Guard), Refusal> {
        let (chain, address) = (&self.chain, self.address(UserId::BOT, server));
        let (guard, wanted) = (self.making.lock(address).await, MAX_POINTS.min(amount.saturating_add(BOT_SPARE)));
        match chain.get::<Purse>(address).await? {
            Some(purse) if purse.balance >= amount => {}
            Some(purse) => {
                let (lane, lacking) = (self.lane(server).await?, wanted.saturating_sub(purse.balance) as i64);
                let adjust = chain.program().points_adjust(lane.change, &[(address, lacking)]);
                chain.step(Intent::new(adjust).for_server(server)).await?;
            }
            None => {
                let (asset, alias) = (self.assets.points(server).asset(), self.aliases.member(UserId::BOT, server));
                let register = Intent::new(chain.program().points_register(chain.relayer(), asset, alias, wanted));
                let lasting_rent = chain.rent(POINTS_PURSE_BYTES).await?;
                chain.step(Intent { lasting_rent, ..register.for_server(server) }).await?;
            }
        }
        Ok((address, guard))
    }

    /// Take it after the locks of a user and of a game. The server's points must exist.
    pub async fn lane(&self, server: ServerId) -> Result<Lane, Refusal> {
        self.journal.recovered().await;
        let (chain, asset) = (&self.chain, self.assets.points(server).asset());
        let (address, lane) = (chain.program().counters(&asset), self.next_lane.fetch_add(1, Ordering::Relaxed));
        let _guard = self.lanes.lock((server, lane % LANES as u8)).await;
        let mut snapshot = chain.read(&[address]).await?;
        if snapshot.get::<Counters>(&address)?.is_none() {
            let _making = self.making.lock(address).await;
            if chain.get::<Counters>(address).await?.is_none() {
                let open = Intent::new(chain.program().counters_open(chain.relayer(), asset)).for_server(server);
                chain.step(Intent { lasting_rent: chain.rent(COUNTERS_BYTES).await?, ..open }).await?;
            }
            snapshot = chain.read(&[address]).await?;
        }
        let Some(counters) = snapshot.get::<Counters>(&address)? else { refuse!(points_missing) };
        let change = Change { relayer: chain.relayer(), asset, ticket: counters.ticket(lane) };
        if chain.is_cluster() {
            self.journal.write(Tickets::note(&counters, change)).await;
        }
        Ok(Lane { change, now: snapshot.now, _guard })
    }

    /// Makes these members' histories add up to their purses. Whatever one lacks becomes a line that says so.
    pub async fn reconcile(&self, server: ServerId, users: &[UserId]) -> Result<(), Refusal> {
        self.journal.recovered().await;
        for users in users.chunks(PURSES_PER_READ) {
            let addresses: Vec<_> = users.iter().map(|user| self.address(*user, server)).collect();
            let guards = self.journal.lock(users.iter().map(|user| (server, *user)).collect()).await;
            let advancing = self.follower.is_advancing_in(server);
            let snapshot = self.chain.read(&addresses).await?;
            let games_ending = advancing || self.follower.is_advancing_in(server);
            let (mut effects, known) = (Effects::default(), self.journal.servers.get(server).await?);
            for (user, address) in users.iter().zip(&addresses).filter(|(user, _)| !known.is_erased(**user)) {
                let Some(purse) = snapshot.get::<Purse>(address)? else { continue };
                let (user, at, balance, in_play) = (*user, snapshot.now, purse.net(), purse.in_play as i64);
                effects = effects.with(PurseSeen { server, user, at, balance, in_play, games_ending });
            }
            let written = self.journal.write(Entry { name: format!("seen:{}", rand::random::<u128>()), effects });
            drop(guards);
            written.await;
        }
        Ok(())
    }

    /// Every member with a purse who has not been forgotten, in no order.
    pub async fn all(&self, server: ServerId) -> Result<Vec<(UserId, Purse)>, Refusal> {
        let purses = self.chain.search(Search::purses(&self.assets.points(server).asset())).await?;
        let holders = purses.into_iter().map(|(_, purse)| (self.aliases.user_behind(&purse.alias), purse));
        let known = self.journal.servers.get(server).await?;
        Ok(holders.filter(|(user, _)| *user != UserId::BOT && !known.is_erased(*user)).collect())
    }

    /// Call before reading a server's standings. It reads every purse only if their sum is not that of the histories,
    /// as after an upgrade or the loss of a database.
    pub async fn reconcile_server(&self, server: ServerId) -> Result<(), Refusal> {
        if self.compared.lock().unwrap().get(&server).is_some_and(|at| at.elapsed() < AGREES_FOR) {
            return Ok(());
        }
        let (points, bot) = (self.assets.points(server).asset(), self.address(UserId::BOT, server));
        let snapshot = self.chain.read(&[points, bot]).await?;
        let Some(asset) = snapshot.get::<Asset>(&points)? else { return Ok(()) };
        let bots = snapshot.get::<Purse>(&bot)?.map_or(0, |purse| purse.balance + purse.in_play);
        let debt = |stage: &ErasureStage| if let ErasureStage::Erased { debt } = stage { *debt } else { None };
        let owed_by_forgotten = self.journal.servers.get(server).await?.forgotten.values().filter_map(debt).sum();
        let listed = asset.total_points().saturating_sub_unsigned(bots).saturating_add_unsigned(owed_by_forgotten);
        if !history::adds_up(&self.db, server, listed).await? {
            let users: Vec<_> = self.all(server).await?.into_iter().map(|(user, _)| user).collect();
            self.reconcile(server, &users).await?;
        }
        self.compared.lock().unwrap().insert(server, Instant::now());
        Ok(())
    }
}
