//! `/setpoints`.

use std::sync::Arc;

use parlor_client::state::{Purse, MAX_POINTS};
use parlor_rules::amount;
use serenity::all::{Mentionable, UserId};

use super::Points;
use crate::chain::Intent;
use crate::discord::command::{options, Command};
use crate::discord::option::about;
use crate::discord::Caller;
use crate::engine::bad_amount;
use crate::refusal::{refuse, Answer};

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
        let balance = amount::parse_or_zero(&self.amount, 0, Some(purse.balance))
            .map_err(|error| bad_amount(&self.amount, error))?;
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
