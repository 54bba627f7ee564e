//! The buttons of a table that has a free seat.

use std::sync::Arc;

use parlor_client::secret::Secret;
use parlor_client::state::DealtTable;
use parlor_client::{NewSeat, Pubkey};
use serenity::all::Mentionable;

use super::buttons::{Cancel, Join};
use super::cards::{holding, points};
use super::opening::require_stakes;
use super::Dealer;
use crate::chain::Intent;
use crate::discord::button::Press;
use crate::discord::Caller;
use crate::engine::{running_house, Guard};
use crate::message::Message;
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{DealtRow, DealtStage, GameKind};

/// A table with a free seat, held still while one user acts on it.
struct Lobby {
    row: DealtRow,
    table: DealtTable,
    _guards: [Guard; 2],
}

impl Lobby {
    async fn enter(dealer: &Arc<Dealer>, caller: &Caller, address: Pubkey) -> Result<Self, Refusal> {
        let guards = [dealer.users.lock(caller.user).await, dealer.follower.locks.lock(address).await];
        let (snapshot, row) = (dealer.chain.read(&[address]).await?, dealer.store.dealt_table(&address).await?);
        let (Some(row), Some(table)) = (row, snapshot.get::<DealtTable>(&address)?) else {
            refuse!("That game is over.")
        };
        if table.is_joined() {
            refuse!("That game has already started.");
        }
        if row.game.stage != DealtStage::Waiting || snapshot.now >= table.open_until() {
            refuse!("That table has closed, and its stakes are being refunded.");
        }
        // It advances once the caller lets go of the table, and shows whatever they did.
        dealer.touch(address, row.server());
        Ok(Self { row, table, _guards: guards })
    }
}

impl Press for Join {
    type Feature = Dealer;

    async fn run(self, dealer: &Arc<Dealer>, caller: &Caller) -> Answer {
        let lobby = Lobby::enter(dealer, caller, self.table).await?;
        let (Lobby { row, table, .. }, program) = (&lobby, dealer.chain.program());
        if row.host == caller.user.get() {
            refuse!("You are already in this game. The other seat is for your opponent.");
        }
        if let Some(guest) = row.invited().filter(|guest| *guest != caller.user) {
            refuse!("That seat is kept for {}. Open a table of your own with `/dice`.", guest.mention());
        }
        let unit = dealer.assets.points(row.server());
        let staker = dealer.stakes.staker(caller, row.server(), &unit).await?;
        let snapshot = dealer.chain.read(&[program.house(), staker.purse]).await?;
        running_house(program, &snapshot)?;
        let held = require_stakes(&staker, &staker.purse_in(&snapshot).await?, table.stake).await?;

        let secret = Secret(row.game.secrets[1]);
        let seat = NewSeat { relayer: dealer.chain.relayer(), purse: staker.purse, held, secret };
        let join = Intent::on(self.table, program.dealt_join(seat, self.table));
        let done = format!("You're in. {}", holding(held, table.stake));
        let done = staker.commit(&snapshot, join, (GameKind::Dice, table.stake * u64::from(held)), done).await?;
        let place = dealer.messages(row).open_thread(caller.user).await;
        Ok(Message::text(format!("{} Press **My dice**, and play on the card or in <#{place}>.", done.content)))
    }
}

impl Press for Cancel {
    type Feature = Dealer;

    async fn run(self, dealer: &Arc<Dealer>, caller: &Caller) -> Answer {
        let mut lobby = Lobby::enter(dealer, caller, self.table).await?;
        if lobby.row.host != caller.user.get() {
            refuse!("Only the host can cancel this game.");
        }
        let held = points(lobby.table.seats.iter().map(|seat| lobby.table.holding(seat)).sum());
        let done = Message::text(format!("You cancelled the game, and get back the {held} that your seat held."));
        lobby.row.game.stage = DealtStage::Cancelled;
        if !dealer.store.change_dealt_table(&lobby.row, caller.saved(&done)).await? {
            return Err(Refusal::cannot_save());
        }
        Ok(done)
    }
}
