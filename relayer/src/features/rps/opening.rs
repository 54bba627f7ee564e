//! Opening a match, with its host's stake.

use std::sync::Arc;

use parlor_client::state::{Match, MatchTerms};

use super::Matches;
use crate::chain::Intent;
use crate::discord::Caller;
use crate::engine::{running_house, NextGame, Unit};
use crate::refusal::{refuse, Answer};
use crate::store::{typed, GameKind, MatchRow};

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
        invited.iter().copied().filter_map(typed).try_for_each(|guest| staker.server.require_guest(guest))?;
        let next = self.hosting.next_game(&staker, |number| program.rps_match(&staker.purse, number)).await?;
        let NextGame { address, ref purse, ref snapshot, .. } = next;
        let house = running_house(program, snapshot)?;
        let stake = match stake {
            Stake::Typed(amount) => staker.amount(amount, purse, u64::MAX).await?,
            Stake::Exactly(stake) => stake,
        };
        if stake < unit.min_stake() {
            refuse!("The smallest stake is {}.", unit.show(unit.min_stake()));
        }
        staker.require_funds(purse, stake, snapshot.now).await?;

        let row = MatchRow::new(address, server.get(), caller.channel.get(), invited);
        let counting = self.hosting.require_room(&staker.server, caller.user, address).await?;
        self.store.save_match(&MatchRow { players: vec![caller.user.get()], ..row }).await?;
        drop(counting);
        self.touch(address, server);
        let (number, fee_bps) = (purse.matches_hosted, if unit.is_points() { 0 } else { house.fee.fee_bps });
        let terms = MatchTerms { server: self.aliases.server(server), number, stake, fee_bps, seats, rounds };
        let open = program.match_open(chain.relayer(), unit.asset(), staker.purse, staker.alias, terms);
        let done = format!("Your game is open, with your {} staked.", unit.show(stake));
        staker.commit(snapshot, Intent::on(address, open).opening::<Match>(1), (GameKind::Match, stake), done).await
    }
}
