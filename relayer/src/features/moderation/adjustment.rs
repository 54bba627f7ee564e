//! A moderator's change to someone's points.

use parlor_client::state::{Purse, MAX_POINTS};
use serenity::all::{Mentionable, UserId};

use super::{log, Moderation};
use crate::chain::Intent;
use crate::discord::Caller;
use crate::engine::Server;
use crate::message::{count, Message};
use crate::refusal::{refuse, Answer};
use crate::store::{Action, Cause, Line, Record};

pub struct Adjustment<'a> {
    /// The command's name.
    pub kind: &'a str,
    pub cause: Cause,
    pub user: UserId,
    /// As read under the user's lock, so that no stake of theirs comes in between. A newcomer's is not on chain yet.
    pub purse: &'a Purse,
    /// What they are to have, or below zero to owe.
    pub balance: i64,
}

impl Moderation {
    pub(super) async fn adjust(&self, caller: &Caller, server: &Server, adjustment: Adjustment<'_>) -> Answer {
        let Adjustment { kind, cause, user, purse, balance } = adjustment;
        let (whose, points) = (user.mention(), |amount| count(amount, "point"));
        if balance > MAX_POINTS as i64 {
            refuse!("That is too large: a balance can be set to at most {}.", points(MAX_POINTS));
        }
        server.require_points_free()?;
        self.budget.require_share(server.id).await?;
        let shown = |net: i64| format!("{}{}", if net < 0 { "a debt of " } else { "" }, points(net.unsigned_abs()));
        let mut done = format!("{whose} now has **{}** (it was {}).", shown(balance), shown(purse.net()));
        if purse.in_play > 0 {
            done += &format!(" Their {} in play are not affected.", points(purse.in_play));
        }
        let amount = balance - purse.net();
        if amount == 0 {
            return Ok(Message::text(done));
        }
        if self.purses.register(user, server).await? {
            done += " They had not played yet, so this registered them.";
        }
        let lane = self.purses.lane(server.id).await?;
        let (verb, towards) = if amount > 0 { ("added", "to") } else { ("took", "from") };
        let words =
            format!("{verb} {} {towards} {whose}, who now has {}.", points(amount.unsigned_abs()), shown(balance));
        let action = Action {
            target: user.get(),
            amount,
            note: balance.to_string(),
            ..Action::new(kind, caller.user, lane.now)
        };
        let mut records = log(server, caller, action, &words);
        records.push(Record::Line(Line::new(server.id, user, lane.now, cause, amount)));
        let adjust = self.chain.program().points_adjust(lane.change, &[(self.purses.address(user, server.id), amount)]);
        self.journal.commit(caller, Intent::new(adjust), records, Message::text(done)).await
    }
}
