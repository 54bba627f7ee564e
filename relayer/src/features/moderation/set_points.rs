//! `/setpoints`.

use std::sync::Arc;

use parlor_client::state::Purse;
use parlor_rules::amount::{self, AmountError};
use parlor_rules::unit;
use serenity::all::{Mentionable, UserId};

use super::adjustment::Adjustment;
use super::Moderation;
use crate::discord::command::{options, Command};
use crate::discord::option::about;
use crate::discord::Caller;
use crate::engine::bad_amount;
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::Cause;

options! {
    pub struct SetPoints for Moderation {
        user: UserId = about("Whose"),
        amount: String = about("Their new balance"),
    }
}

impl Command for SetPoints {
    const NAME: &str = "setpoints";
    const DESCRIPTION: &str = "Set someone's points (moderators)";

    async fn run(self, moderation: &Arc<Moderation>, caller: &Caller) -> Answer {
        let (user, _guard) = (self.user, moderation.users.lock(self.user).await);
        let server = moderation.moderated(caller, "set points").await?;
        let Some(purse) = &moderation.chain.get::<Purse>(moderation.purses.address(user, server.id)).await? else {
            refuse!("{} has not registered yet. They can use `/register`, or you can `/addpoints`.", user.mention())
        };
        let (balance, cause) = (new_balance(&self.amount, purse.balance)?, Cause::SetBy(caller.user.get()));
        let balance = balance.try_into().unwrap_or(i64::MAX);
        moderation.adjust(caller, &server, Adjustment { kind: Self::NAME, cause, user, purse, balance }).await
    }
}

fn new_balance(text: &str, old: u64) -> Result<u64, Refusal> {
    let bare = unit::strip(text, "points").map_err(|error| bad_amount(text, error))?;
    match amount::parse_or_zero(&bare, 0, Some(old)) {
        Err(AmountError::Negative) => Err(bad_amount(text, "a balance can't be below zero; write 0 or more")),
        Ok(_) if bare.starts_with('+') => Err(bad_amount(
            text,
            "this replaces their balance and does not add to it; write the whole new balance, or use `/addpoints`",
        )),
        read => read.map_err(|error| bad_amount(text, error)),
    }
}
