//! Games that a member hosts from their purse: the address of the next one, the caps on them, and their threads' names.

use std::sync::Arc;

use parlor_client::state::Purse;
use parlor_client::Pubkey;
use serenity::all::{GuildId, UserId};

use super::follower::Follower;
use super::locks::{Claim, Guard, Locks};
use super::servers::Server;
use super::stakes::Staker;
use crate::chain::{Chain, Snapshot};
use crate::message::{clip, count};
use crate::refusal::{refuse, Refusal};
use crate::store::{self, Store};

/// The longest that Discord allows.
const THREAD_NAME: usize = 100;

pub struct Hosting {
    chain: Arc<dyn Chain>,
    store: Store,
    follower: Arc<Follower>,
    counting: Locks<GuildId>,
}

/// A game that is about to be opened. It is locked for as long as this is kept.
pub struct NextGame<'a> {
    pub address: Pubkey,
    /// The host's.
    pub purse: Purse,
    /// Has the House and that purse.
    pub snapshot: Arc<Snapshot>,
    _claim: Claim<'a, Pubkey>,
}

impl Hosting {
    pub fn new(chain: Arc<dyn Chain>, store: Store, follower: Arc<Follower>) -> Self {
        Self { chain, store, follower, counting: Locks::default() }
    }

    /// Call it under the host's lock. `address_of` takes the number of games that their purse has hosted.
    pub async fn next_game(
        &self,
        host: &Staker<'_>,
        address_of: impl Fn(u64) -> Pubkey,
    ) -> Result<NextGame<'_>, Refusal> {
        let mut claim = self.follower.locks.claim();
        loop {
            let snapshot = self.chain.read(&[self.chain.program().house(), host.purse]).await?;
            let purse = host.purse_in(&snapshot).await?;
            let address = address_of(purse.matches_hosted);
            if claim.confirms(address).await {
                return Ok(NextGame { address, purse, snapshot, _claim: claim });
            }
        }
    }

    /// Each open game locks some of the relayer's SOL as rent, so nobody may open them without end. Keep the guard
    /// until the new game's row is saved.
    pub async fn require_room(&self, server: &Server, host: UserId, new: Pubkey) -> Result<Guard, Refusal> {
        let counting = self.counting.lock(server.id).await;
        let mut open = self.store.hosted_games(server.id.get()).await?;
        open.retain(|(address, _)| *address != new);
        let own = open.iter().filter(|(_, its_host)| *its_host == Some(host.get())).count();
        if own >= server.games.open_matches_per_user {
            let games = count(own as u64, "game");
            refuse!("You are already hosting {games}, the most one person can. Finish or cancel one first.");
        }
        if open.len() >= server.games.open_matches_per_server {
            let games = count(open.len() as u64, "open game");
            refuse!("This server already has {games}, the most it can. Join one, or wait for one to end.");
        }
        Ok(counting)
    }
}

/// Such as `RPS: alice vs bob`.
pub async fn thread_name(store: &Store, game: &str, server: u64, players: &[u64]) -> store::Result<String> {
    let known = store.names_of(server, players).await?;
    let names: Vec<_> = players.iter().map(|player| known.get(player).map_or("a guest", String::as_str)).collect();
    Ok(clip(&format!("{game}: {}", names.join(" vs ")), THREAD_NAME))
}
