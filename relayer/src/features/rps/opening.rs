//! Opening a match, with its host's stake.

use std::sync::Arc;

use parlor_client::state::MatchTerms;

use super::Matches;
use crate::chain::Intent;
use crate::discord::Caller;
use crate::engine::{running_house, Server, Unit};
use crate::message::count;
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{GameKind, MatchRow};

pub enum Stake<'a> {
    Typed(&'a str),
    Exactly(u64),
}

/// What a host asks for.
pub struct Lobby<'a> {
    pub unit: Unit,
    pub stake: Stake<'a>,
    pub seats: u8,
    pub rounds: u8,
    /// Empty if anyone may join.
    pub invited: Vec<u64>,
}

impl Matches {
    pub(super) async fn open(self: &Arc<Self>, caller: &Caller, lobby: Lobby<'_>) -> Answer {
        let (chain, program, server) = (&self.chain, self.chain.program(), caller.server()?);
        let Lobby { unit, stake, seats, rounds, invited } = lobby;
        let _guard = self.users.lock(caller.user).await;
        let staker = self.stakes.staker(caller, server, &unit).await?;
        if let Some(guest) = invited.iter().find(|guest| staker.server.excluded.contains_key(guest)) {
            refuse!("<@{guest}> can't play in this server, so invite someone else.");
        }
        let mut claim = self.follower.locks.claim();
        let (snapshot, purse, address) = loop {
            let snapshot = chain.read(&[program.house(), staker.purse]).await?;
            let purse = staker.purse_in(&snapshot).await?;
            let address = program.rps_match(&staker.purse, purse.matches_hosted);
            if claim.confirms(address).await {
                break (snapshot, purse, address);
            }
        };
        let house = running_house(program, &snapshot)?;
        let stake = match stake {
            Stake::Typed(amount) => staker.amount(amount, &purse, u64::MAX).await?,
            Stake::Exactly(stake) => stake,
        };
        if stake < unit.min_stake() {
            refuse!("The smallest stake is {}.", unit.show(unit.min_stake()));
        }
        staker.require_funds(&purse, stake, snapshot.now).await?;

        let row = MatchRow::new(address, server.get(), caller.channel.get(), invited);
        self.add_within_caps(&staker.server, &MatchRow { players: vec![caller.user.get()], ..row }).await?;
        self.touch(address, server);
        let (number, fee_bps) = (purse.matches_hosted, if unit.is_points() { 0 } else { house.fee.fee_bps });
        let terms = MatchTerms { server: self.aliases.server(server), number, stake, fee_bps, seats, rounds };
        let open = program.match_open(chain.relayer(), unit.asset(), staker.purse, staker.alias, terms);
        let done = format!("Your game is open, with your {} staked.", unit.show(stake));
        staker.commit(&snapshot, Intent::on(address, open), (GameKind::Match, stake), done).await
    }

    /// Each open match locks some of the relayer's SOL as rent, so nobody may open them without end.
    async fn add_within_caps(&self, server: &Server, new: &MatchRow) -> Result<(), Refusal> {
        let _counting = self.counting.lock(server.id).await;
        let mut open = self.store.matches_in(new.server).await?;
        open.retain(|row| row.address != new.address);
        let own = open.iter().filter(|row| row.players.first() == new.players.first()).count();
        if own >= server.games.open_matches_per_user {
            let games = count(own as u64, "game");
            refuse!("You are already hosting {games}, the most one person can. Finish or cancel one first.");
        }
        if open.len() >= server.games.open_matches_per_server {
            let games = count(open.len() as u64, "open game");
            refuse!("This server already has {games}, the most it can. Join one, or wait for one to end.");
        }
        Ok(self.store.save_match(new).await?)
    }
}
