//! `/balance`.

use std::sync::Arc;

use parlor_client::state::Purse;
use serenity::all::{Mentionable, UserId};

use super::{cards, Points};
use crate::discord::command::{options, Command};
use crate::discord::option::about;
use crate::discord::Caller;
use crate::refusal::{refuse, Answer};

options! {
    pub struct Balance for Points {
        user: Option<UserId> = about("Whose; yours if left out"),
    }
}

impl Command for Balance {
    const NAME: &str = "balance";
    const DESCRIPTION: &str = "Your points and open bets, or someone else's points";

    async fn run(self, points: &Arc<Points>, caller: &Caller) -> Answer {
        let _turn = points.reports.lock(caller.server()?).await;
        let (server, user) = (caller.server()?, self.user.unwrap_or(caller.user));
        let purse = points.chain.get::<Purse>(points.purses.address(user, server)).await?;
        if user != caller.user {
            let Some(purse) = purse else { refuse!("{} has not registered.", user.mention()) };
            return Ok(cards::balance(user, Some(&purse), &[], &[]));
        }
        let (tokens, bets) = (points.wallets.holdings(user).await?, points.predictions.open_bets(user, server).await?);
        Ok(cards::balance(user, purse.as_ref(), &tokens, &bets))
    }
}
