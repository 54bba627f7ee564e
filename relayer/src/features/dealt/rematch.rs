//! The Rematch button, which keeps a seat for the same opponent at the same stake.

use std::sync::Arc;

use super::buttons::Rematch;
use super::opening::Stake;
use super::Dealer;
use crate::discord::button::Press;
use crate::discord::Caller;
use crate::refusal::{refuse, Answer};
use crate::store::{typed, DealtRow, DealtStage};

impl Press for Rematch {
    type Feature = Dealer;

    async fn run(self, dealer: &Arc<Dealer>, caller: &Caller) -> Answer {
        let (own, results) = (caller.user.get(), dealer.store.results_of_game(&self.table).await?);
        let other = match results.iter().map(|result| result.user).collect::<Vec<_>>()[..] {
            [one, other] | [other, one] if one == own => other,
            _ => refuse!("Only those who played can ask for a rematch. Open a table of your own with `/dice`."),
        };
        // Both players often press at once, and would each be left waiting for the other.
        let _pressing = dealer.rematches.lock(self.table).await;
        let waiting = dealer.store.dealt_tables(Some(caller.server()?.get())).await?;
        let kept = |host: u64, guest: u64| {
            let is_free = |row: &DealtRow| matches!(row.game.stage, DealtStage::Opening | DealtStage::Waiting);
            let row = waiting.iter().find(|row| is_free(row) && (row.host, row.game.invited) == (host, Some(guest)));
            row.map(|row| row.game.channel)
        };
        if let Some(channel) = kept(other, own) {
            refuse!("<@{other}> has already kept a seat for you. Press **Join** on their card in <#{channel}>.");
        }
        if let Some(channel) = kept(own, other) {
            refuse!("You already have a table waiting for <@{other}>, in <#{channel}>.");
        }
        dealer.open(caller, Stake::Exactly(self.stake), typed(other)).await
    }
}
