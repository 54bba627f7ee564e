//! Games that the bot arranges between two players. They have no stake, and begin without a lobby.

use std::sync::Arc;

use parlor_client::state::Purse;
use parlor_client::{Instruction, Pubkey};

use super::{CalledOff, Hosted, Hosting};
use crate::chain::Intent;
use crate::db::{self, Effects};
use crate::engine::Next;
use crate::ids::{ChannelId, ServerId, UserId};
use crate::refusal::{refuse, Refusal};

#[derive(Clone, Copy)]
pub struct Arranged {
    pub server: ServerId,
    pub channel: ChannelId,
    /// Both must have a purse. The second may be the bot.
    pub players: [UserId; 2],
    /// For a game that is played in rounds.
    pub rounds: u8,
}

/// Any hosted game, for whoever has the bot arrange one. Its end is an event, and its results are in the database.
#[async_trait::async_trait]
pub trait Arranger: Send + Sync {
    /// `effects` takes the game's address. What it gives is written if and only if the game opens.
    async fn arrange(
        self: Arc<Self>,
        wanted: Arranged,
        effects: &(dyn Fn(Pubkey) -> Effects + Sync),
    ) -> Result<(), Refusal>;

    async fn is_running(&self, address: Pubkey) -> db::Result<bool>;

    /// Ends it without a result, unless it has ended.
    async fn abandon(self: Arc<Self>, address: Pubkey) -> db::Result<()>;
}

#[async_trait::async_trait]
impl<H: Hosted> Arranger for H {
    async fn arrange(
        self: Arc<Self>,
        wanted: Arranged,
        effects: &(dyn Fn(Pubkey) -> Effects + Sync),
    ) -> Result<(), Refusal> {
        let (hosting, Arranged { server, players: [host, _], .. }) = (self.hosting(), wanted);
        let (_user, purse) = (hosting.users.lock(host).await, hosting.purses.address(host, server));
        let Some(nth) = hosting.chain.get::<Purse>(purse).await?.map(|purse| purse.next_game()) else {
            refuse!(account_missing)
        };
        let address = self.address(&purse, nth);
        let _game = hosting.follower.locks.lock(address).await;
        let open = Intent::on(address, self.add_arranged(wanted, purse, nth).await?);
        hosting.touch(&self, address, server);
        Ok(hosting.journal.step(open.opening::<H::Account>(1).for_server(server), effects(address)).await?)
    }

    async fn is_running(&self, address: Pubkey) -> db::Result<bool> {
        Ok(self.row(address).await?.is_some())
    }

    async fn abandon(self: Arc<Self>, address: Pubkey) -> db::Result<()> {
        let _game = self.hosting().follower.locks.lock(address).await;
        let Some(row) = self.row(address).await? else { return Ok(()) };
        self.hosting().touch(&self, address, H::seating(&row).server);
        self.call_off(row, CalledOff::NotNeeded).await
    }
}

impl Hosting {
    /// Seats a guest who presses no button for that: the bot, whose seat holds `amount`, or the second player of an
    /// arranged game. `join` takes their purse.
    pub async fn seat(
        &self,
        (address, server): (Pubkey, ServerId),
        (guest, amount): (UserId, u64),
        join: impl FnOnce(Pubkey) -> Instruction,
    ) -> anyhow::Result<Next> {
        let _funded = if guest == UserId::BOT { Some(self.purses.fund_bot(server, amount).await?) } else { None };
        self.chain.step(Intent::on(address, join(self.purses.address(guest, server))).for_server(server)).await?;
        Ok(Next::Now)
    }
}
