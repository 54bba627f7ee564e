//! `/setpoints`.

use std::sync::Arc;

use parlor_client::state::{Purse, MAX_POINTS};
use parlor_rules::amount::{self, AmountError};
use parlor_rules::unit;
use serenity::all::{Mentionable, UserId};

use super::Points;
use crate::chain::Intent;
use crate::discord::command::{options, Command};
use crate::discord::option::about;
use crate::discord::Caller;
use crate::engine::bad_amount;
use crate::refusal::{refuse, Answer, Refusal};

options! {
    pub struct SetPoints for Points {
        user: UserId = about("Whose"),
        amount: String = about("Their new balance"),
    }
}

impl Command for SetPoints {
    const NAME: &str = "setpoints";
    const DESCRIPTION: &str = "Set someone's points (moderators)";

    async fn run(self, points: &Arc<Points>, caller: &Caller) -> Answer {
        let (chain, server, whose) = (&*points.chain, caller.server()?, self.user.mention());
        caller.require_moderator(&points.settings, "set points")?;
        let (unit, address) = points.purse(self.user, server);
        let _guard = points.users.lock(self.user).await;
        let Some(purse) = chain.get::<Purse>(address).await? else {
            refuse!("{whose} has not registered yet. They can use `/register`.")
        };
        let balance = new_balance(&self.amount, purse.balance)?;
        if balance > MAX_POINTS {
            refuse!("That is too large: a balance can be set to at most {}.", unit.show(MAX_POINTS));
        }
        points.budget.require()?;
        let mut done = format!("{whose} now has **{}** (it was {}).", unit.show(balance), unit.show(purse.balance));
        if purse.in_play > 0 {
            done += &format!(" Their {} in play are not affected.", unit.show(purse.in_play));
        }
        let set = chain.program().points_set(chain.relayer(), unit.asset(), address, purse.balance, balance);
        caller.commit(chain, Intent::new(set), done).await
    }
}

fn new_balance(text: &str, old: u64) -> Result<u64, Refusal> {
    let bare = unit::strip(text, "points").map_err(|error| bad_amount(text, error))?;
    match amount::parse_or_zero(&bare, 0, Some(old)) {
        Err(AmountError::Negative) => Err(bad_amount(text, "a balance can't be below zero; write 0 or more")),
        Ok(_) if bare.starts_with('+') => {
            Err(bad_amount(text, "this replaces their balance and does not add to it; write the whole new balance"))
        }
        read => read.map_err(|error| bad_amount(text, error)),
    }
}
