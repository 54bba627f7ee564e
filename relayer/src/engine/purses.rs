//! Members' purses of points: finding and making them, changing them outside a game, and holding history to them.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use parlor_client::read::Search;
use parlor_client::state::{Asset, Counters, Purse, LANES};
use parlor_client::{Change, Pubkey, COUNTERS_BYTES, POINTS_PURSE_BYTES};
use serenity::all::{GuildId, UserId};

use super::aliases::Aliases;
use super::assets::Assets;
use super::follower::Follower;
use super::journal::Journal;
use super::locks::{Guard, Locks};
use super::servers::Server;
use crate::chain::{Chain, Intent};
use crate::refusal::{refuse, Refusal};
use crate::store::{Cause, Entry, Line, PurseSeen, Record, Store};

/// How long a server's history is taken to agree with its purses, once it has been compared with them.
const AGREES_FOR: Duration = Duration::from_secs(600);
const PURSES_PER_READ: usize = 1_000;

pub struct Purses {
    chain: Arc<dyn Chain>,
    store: Store,
    aliases: Arc<Aliases>,
    assets: Arc<Assets>,
    follower: Arc<Follower>,
    journal: Arc<Journal>,
    /// By the address of a purse or of a server's Counters, while it is being made.
    making: Locks<Pubkey>,
    lanes: Locks<(GuildId, u8)>,
    next_lane: AtomicU8,
    compared: Mutex<HashMap<GuildId, Instant>>,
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
        store: Store,
        aliases: Arc<Aliases>,
        assets: Arc<Assets>,
        follower: Arc<Follower>,
        journal: Arc<Journal>,
    ) -> Self {
        let (making, lanes, next_lane, compared) = Default::default();
        Self { chain, store, aliases, assets, follower, journal, making, lanes, next_lane, compared }
    }

    pub fn address(&self, user: UserId, server: GuildId) -> Pubkey {
        self.chain.program().points_purse(&self.assets.points(server).asset(), &self.aliases.member(user, server))
    }

    /// The purse that a member would have if they were registered now.
    pub fn first_purse(&self, user: UserId, server: &Server) -> Purse {
        let asset = self.assets.points(server.id).asset();
        Purse::for_member(asset, self.aliases.member(user, server.id), server.games.initial_balance)
    }

    /// What registers a member, and a lock to hold until it has landed. `None` if they have a purse.
    pub async fn registration(
        &self,
        user: UserId,
        server: &Server,
    ) -> Result<Option<(Intent, Vec<Record>, Guard)>, Refusal> {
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
        let line = Line::new(server.id, user, snapshot.now, Cause::Registered, balance as i64);
        Ok(Some((intent, vec![Record::Line(line)], guard)))
    }

    /// Registers a member on the way to something else. False if they had a purse already.
    pub async fn register(&self, user: UserId, server: &Server) -> Result<bool, Refusal> {
        self.register_with(user, server, None).await
    }

    /// [`Purses::register`], with a record that is written if and only if it registers them.
    pub async fn register_with(&self, user: UserId, server: &Server, more: Option<Record>) -> Result<bool, Refusal> {
        // A registration from before a restart may still be on its way.
        self.journal.recovered().await;
        let Some((intent, mut records, _guard)) = self.registration(user, server).await? else { return Ok(false) };
        records.extend(more);
        self.journal.step(intent, records).await?;
        Ok(true)
    }

    /// Take it after the locks of a user and of a game. The server's points must exist.
    pub async fn lane(&self, server: GuildId) -> Result<Lane, Refusal> {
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
        let Some(counters) = snapshot.get::<Counters>(&address)? else {
            refuse!("This server's points can't be found on the chain. Nothing changed; please try again.")
        };
        let change = Change { relayer: chain.relayer(), asset, ticket: counters.ticket(lane) };
        if chain.is_cluster() {
            // A database that lacks this note is then known to be an older copy.
            let mut counts = counters.counts.to_vec();
            counts[usize::from(change.ticket.lane)] += 1;
            let name = format!("ticket:{}", rand::random::<u128>());
            self.journal.write(Entry { name, records: vec![Record::Tickets { asset, counts }] }).await;
        }
        Ok(Lane { change, now: snapshot.now, _guard })
    }

    /// Makes these members' histories add up to their purses. Whatever one lacks becomes a line that says so.
    pub async fn reconcile(&self, server: GuildId, users: &[UserId]) -> Result<(), Refusal> {
        self.journal.recovered().await;
        for users in users.chunks(PURSES_PER_READ) {
            let addresses: Vec<_> = users.iter().map(|user| self.address(*user, server)).collect();
            let guards = self.journal.lock(users.iter().map(|user| (server.get(), user.get())).collect()).await;
            let advancing = self.follower.is_advancing_in(server);
            let snapshot = self.chain.read(&addresses).await?;
            let games_ending = advancing || self.follower.is_advancing_in(server);
            let mut records = Vec::new();
            for (user, address) in users.iter().zip(&addresses) {
                let Some(purse) = snapshot.get::<Purse>(address)? else { continue };
                let (server, user, at) = (server.get(), user.get(), snapshot.now);
                let (balance, in_play) = (purse.net(), purse.in_play as i64);
                records.push(Record::PurseSeen(PurseSeen { server, user, at, balance, in_play, games_ending }));
            }
            let written = self.journal.write(Entry { name: format!("seen:{}", rand::random::<u128>()), records });
            drop(guards);
            written.await;
        }
        Ok(())
    }

    /// Every member with a purse, in no order.
    pub async fn all(&self, server: GuildId) -> Result<Vec<(UserId, Purse)>, Refusal> {
        let purses = self.chain.search(Search::purses(&self.assets.points(server).asset())).await?;
        Ok(purses.into_iter().map(|(_, purse)| (self.aliases.user_behind(&purse.alias), purse)).collect())
    }

    /// Call before reading a server's standings. It reads every purse only if their sum is not that of the histories,
    /// as after an upgrade or the loss of a database.
    pub async fn reconcile_server(&self, server: GuildId) -> Result<(), Refusal> {
        if self.compared.lock().unwrap().get(&server).is_some_and(|at| at.elapsed() < AGREES_FOR) {
            return Ok(());
        }
        let Some(asset) = self.chain.get::<Asset>(self.assets.points(server).asset()).await? else { return Ok(()) };
        if !self.store.history_adds_up(server.get(), asset.total_points()).await? {
            let users: Vec<_> = self.all(server).await?.into_iter().map(|(user, _)| user).collect();
            self.reconcile(server, &users).await?;
        }
        self.compared.lock().unwrap().insert(server, Instant::now());
        Ok(())
    }
}
