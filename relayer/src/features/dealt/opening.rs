//! Opening a table, with its host's stakes.

use std::sync::Arc;

use parlor_client::secret::Secret;
use parlor_client::state::{DealtTable, Purse};
use parlor_client::NewSeat;
use parlor_rules::dealt::{stakes_held, MIN_HELD};
use serenity::all::UserId;

use super::cards::{holding, points};
use super::Dealer;
use crate::chain::Intent;
use crate::discord::Caller;
use crate::engine::{running_house, NextGame, Staker};
use crate::refusal::{Answer, Refusal};
use crate::store::{DealtGame, DealtRow, GameKind};

pub enum Stake<'a> {
    Typed(&'a str),
    Exactly(u64),
}

fn highest_stake(purse: &Purse) -> u64 {
    purse.balance / u64::from(MIN_HELD)
}

/// How many stakes a player's seat will hold.
pub async fn require_stakes(staker: &Staker<'_>, purse: &Purse, stake: u64) -> Result<u8, Refusal> {
    if let Some(held) = stakes_held(purse.balance, stake) {
        return Ok(held);
    }
    let (stake, balance) = (points(stake), points(purse.balance));
    let mut lack = format!("Not enough points: a seat needs {MIN_HELD} stakes of {stake}, and you have {balance}.");
    if highest_stake(purse) > 0 {
        lack += &format!(" You can play for a stake of up to {}.", points(highest_stake(purse)));
    }
    Err(staker.refuse(lack).await)
}

impl Dealer {
    /// `invited` is the only member who may join, and is not the caller.
    pub async fn open(self: &Arc<Self>, caller: &Caller, stake: Stake<'_>, invited: Option<UserId>) -> Answer {
        let (program, server) = (self.chain.program(), caller.server()?);
        caller.require_card(&self.outbox).await?;
        let unit = self.assets.points(server);
        let _guard = self.users.lock(caller.user).await;
        let staker = self.stakes.staker(caller, server, &unit).await?;
        invited.into_iter().try_for_each(|guest| staker.server.require_guest(guest))?;
        let next = self.hosting.next_game(&staker, |number| program.dealt_table(&staker.purse, number)).await?;
        let NextGame { address, ref purse, ref snapshot, .. } = next;
        running_house(program, snapshot)?;
        let stake = match stake {
            Stake::Typed(amount) => staker.amount(amount, purse, highest_stake(purse)).await?,
            Stake::Exactly(stake) => stake,
        };
        let held = require_stakes(&staker, purse, stake).await?;

        let (channel, invited, secrets) = (caller.channel.get(), invited.map(UserId::get), rand::random());
        let game = DealtGame { channel, invited, secrets, ..DealtGame::default() };
        let row = DealtRow { address, server: server.get(), host: caller.user.get(), revision: 0, game };
        let counting = self.hosting.require_room(&staker.server, caller.user, address).await?;
        self.store.add_dealt_table(&row).await?;
        drop(counting);
        self.touch(address, server);

        let secret = Secret(row.game.secrets[0]);
        let seat = NewSeat { relayer: self.chain.relayer(), purse: staker.purse, held, secret };
        let open = Intent::on(address, program.dealt_open(seat, unit.asset(), purse.matches_hosted, stake))
            .opening::<DealtTable>(1);
        let done = format!("Your table is open. {} I will ping you when someone joins.", holding(held, stake));
        staker.commit(snapshot, open, (GameKind::Dice, stake * u64::from(held)), done).await
    }
}
