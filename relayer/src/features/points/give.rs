//! `/give`.

use std::sync::Arc;

use parlor_client::state::{Purse, MAX_POINTS};
use parlor_client::Gift;
use parlor_rules::amount::{self, AmountError};
use parlor_rules::points::{day, giftable, DAY_SECONDS};
use parlor_rules::unit;
use serenity::all::{Mentionable, UserId};

use super::Points;
use crate::chain::Intent;
use crate::discord::command::{options, Command};
use crate::discord::option::{about, about_amount, Member};
use crate::discord::Caller;
use crate::engine::{bad_amount, Funding, Lack, Server};
use crate::message::{count, when, Message, Place};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{Action, Cause, Line, Record};

/// Each costs the operator the rent of a purse, for good.
const NEWCOMERS_IN_DAY: u64 = 3;
/// The kind of action that counts them.
const REGISTERING: &str = "give";

options! {
    pub struct Give for Points {
        user: Member = about("To whom"),
        amount: String = about_amount("How many points"),
    }
}

impl Command for Give {
    const NAME: &str = "give";
    const DESCRIPTION: &str = "Give someone points that you hold above the starting balance";

    async fn run(self, points: &Arc<Points>, caller: &Caller) -> Answer {
        let (Points { chain, purses, users, .. }, giver, Member(receiver)) = (&**points, caller.user, self.user);
        if giver == receiver {
            refuse!("You can't give points to yourself.");
        }
        // In order, so that two members who give to each other can't each wait for the other.
        let _guards = (users.lock(giver.min(receiver)).await, users.lock(giver.max(receiver)).await);
        let server = points.servers.get(caller.server()?).await?;
        if !server.games.gifts {
            refuse!("Gifts are off in this server.");
        }
        let (from, to) = (purses.address(giver, server.id), purses.address(receiver, server.id));
        let snapshot = chain.read(&[from, to]).await?;
        server.require_player(giver, snapshot.now)?;
        require_receiver(&server, receiver, snapshot.now)?;
        server.require_points_free()?;

        let keep = server.games.initial_balance;
        let held = snapshot.get::<Purse>(&from)?.map_or(keep, |purse| purse.balance);
        let Some(amount) = gift(&self.amount, giftable(held, keep))? else {
            let (keep, spare) = (count(keep, "point"), count(giftable(held, keep), "point"));
            let words = format!("Not enough points: you can give only what you hold above {keep}, which is {spare}.");
            return Err(points.claims.refuse(Lack { caller, server: &server, words }).await);
        };
        let theirs = snapshot.get::<Purse>(&to)?.map(|purse| purse.balance);
        if theirs.unwrap_or(keep).saturating_add(amount) > MAX_POINTS {
            let most = count(MAX_POINTS, "point");
            refuse!("That would take {} past {most}, the most that can be given to anyone.", receiver.mention());
        }
        let newcomer = match theirs {
            Some(_) => None,
            None => Some(count_newcomer(points, &server, (giver, receiver), snapshot.now).await?),
        };
        points.budget.require_share(server.id).await?;

        let given = format!("{} **{}**", receiver.mention(), count(amount, "point"));
        let mut notice = format!("🎁 {} gave {given}.", giver.mention());
        if newcomer.is_some() && purses.register_with(receiver, &server, newcomer).await? {
            let start = count(keep, "point");
            notice += &format!(" {} is now registered, with {start} besides.", receiver.mention());
        }
        let lane = purses.lane(server.id).await?;
        let line = |user, cause, amount| Record::Line(Line::new(server.id, user, lane.now, cause, amount));
        let (id, place) = (format!("gift:{}", caller.interaction), Place::Channel(caller.channel.get()));
        let records = vec![
            line(giver, Cause::GiftTo(receiver.get()), -(amount as i64)),
            line(receiver, Cause::GiftFrom(giver.get()), amount as i64),
            Record::Post { id, place, message: Message::text(notice) },
        ];
        let give = chain.program().points_give(lane.change, Gift { from, to, amount, keep });
        let done = format!("You gave {given}, and have {} left.", count(held - amount, "point"));
        points.journal.commit(caller, Intent::new(give).shared(), records, Message::text(done)).await
    }
}

/// The record of a gift that registers its receiver, if the giver has not made too many of those today.
async fn count_newcomer(
    points: &Points,
    server: &Server,
    (giver, receiver): (UserId, UserId),
    now: i64,
) -> Result<Record, Refusal> {
    let midnight = i64::from(day(now)) * DAY_SECONDS;
    if points.store.count_actions(server.id.get(), REGISTERING, giver.get(), midnight).await? >= NEWCOMERS_IN_DAY {
        refuse!(
            "{} has not played yet, and your gifts have already registered {NEWCOMERS_IN_DAY} newcomers today. Ask them \
             to use `/register`, or try again {}.",
            receiver.mention(),
            when(midnight + DAY_SECONDS)
        );
    }
    Ok(Record::Action(Action {
        server: server.id.get(),
        target: receiver.get(),
        ..Action::new(REGISTERING, giver, now)
    }))
}

fn require_receiver(server: &Server, user: UserId, now: i64) -> Result<(), Refusal> {
    if server.is_excluded(user) {
        refuse!("{} can't play in this server, so can't be given points.", user.mention());
    }
    if let Some(until) = server.too_young_until(user, now) {
        refuse!(
            "{}'s Discord account is too new for this server. They can be given points {}.",
            user.mention(),
            when(until)
        );
    }
    Ok(())
}

/// `None` if it is more than they can `spare`. `all`, `half` and percentages are parts of that.
fn gift(text: &str, spare: u64) -> Result<Option<u64>, Refusal> {
    let bare = unit::strip(text, "points").map_err(|error| bad_amount(text, error))?;
    match amount::parse(&bare, 0, Some(spare)) {
        Ok(amount) => Ok((amount <= spare).then_some(amount)),
        Err(AmountError::EmptyBalance) => Ok(None),
        Err(error) => Err(bad_amount(text, error)),
    }
}
