//! `/addpoints`.

use std::sync::Arc;

use parlor_client::state::Purse;
use parlor_rules::{amount, unit};
use serenity::all::Mentionable;

use super::adjustment::Adjustment;
use super::Moderation;
use crate::discord::command::{options, Command};
use crate::discord::option::{about, Anyone};
use crate::discord::Caller;
use crate::engine::bad_amount;
use crate::message::count;
use crate::refusal::{refuse, Answer};
use crate::store::Cause;

/// As keyboards and word processors write it.
const MINUS: [char; 5] = ['-', '−', '–', '—', '－'];

options! {
    pub struct AddPoints for Moderation {
        user: Anyone = about("To whom"),
        amount: String = about("How many, such as 500; with a minus sign, how many to take away"),
    }
}

impl Command for AddPoints {
    const NAME: &str = "addpoints";
    const DESCRIPTION: &str = "Add to someone's points, or take some away (moderators)";

    async fn run(self, moderation: &Arc<Moderation>, caller: &Caller) -> Answer {
        let (user, _guard) = (self.user.user, moderation.users.lock(self.user.user).await);
        let server = moderation.moderated(caller, "add or take points").await?;
        let purse = moderation.chain.get::<Purse>(moderation.purses.address(user, server.id)).await?;
        if purse.is_none() {
            self.user.member()?;
        }
        let purse = &purse.unwrap_or_else(|| moderation.purses.first_purse(user, &server));

        let (typed, negative) = (self.amount.trim(), self.amount.trim().strip_prefix(MINUS));
        let bare = unit::strip(negative.unwrap_or(typed), "points").map_err(|error| bad_amount(typed, error))?;
        let amount = amount::parse(&bare, 0, Some(purse.balance)).map_err(|error| bad_amount(typed, error))?;
        let balance = match negative {
            None => purse.net().saturating_add_unsigned(amount),
            Some(_) if amount <= purse.balance => purse.net() - amount as i64,
            Some(_) => refuse!(
                "{} has only {} outside games, so I can't take {}. Write `-all` to take what they have.",
                user.mention(),
                count(purse.balance, "point"),
                count(amount, "point")
            ),
        };
        let cause = Cause::AddedBy(caller.user.get());
        moderation.adjust(caller, &server, Adjustment { kind: Self::NAME, cause, user, purse, balance }).await
    }
}
