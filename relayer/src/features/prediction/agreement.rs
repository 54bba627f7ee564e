//! **Agree** and **Dispute**, on a held ruling in points.

use std::sync::Arc;

use super::buttons::{Agree, Dispute};
use super::hold::loses;
use super::locked::{Deed, Locked};
use super::{announcements, Predictions};
use crate::discord::button::Press;
use crate::discord::Caller;
use crate::message::{mention, Place};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{Agreed, HeldRuling, Record, Wait};

/// The question's `nth` held ruling, if that is the one which waits.
fn current(locked: &Locked, nth: u32) -> Result<HeldRuling, Refusal> {
    match &locked.details.held {
        Some(held) if locked.details.rulings_held == nth && locked.unit.is_points() => Ok(held.clone()),
        _ => refuse!("That ruling no longer stands. The card of #{} says how things are now.", locked.row.number),
    }
}

impl Press for Agree {
    type Feature = Predictions;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let (number, user) = (self.question, caller.user.get());
        let mut locked = predictions.lock(caller, number.into()).await?;
        let question = predictions.undecided(&locked.row, &locked.snapshot).await?;
        let mut held = current(&locked, self.ruling)?;
        if held.by == user {
            refuse!("This is your own ruling. A moderator, or everyone who loses by it, has to agree.");
        }
        let paid = format!("You have agreed, so #{number} is paid now.");
        if locked.by_moderator() {
            let words = format!("agreed to the ruling that {} gave on #{number}.", mention(held.by));
            let deed = Deed { kind: "agree", words, ..locked.deed(held.ruling, false, locked.view(&question).total()) };
            locked.details.agreed = Some(Agreed::Moderator(user));
            let (instruction, more) = predictions.enact(&locked.row, &mut locked.details, held.ruling, held.by);
            let records = locked.records(deed).into_iter().chain(more).collect();
            return predictions.commit(&locked, Some(instruction), records, paid).await;
        }
        if let Wait::Disputed { .. } = held.wait {
            refuse!("The ruling on #{number} is disputed, so only a moderator can decide it now.");
        }
        if !locked.own_bet.as_ref().is_some_and(|bet| loses(bet, held.ruling)) {
            refuse!("Only a moderator, or someone whose bet loses by this ruling, can agree to it.");
        }
        if held.agreed.contains(&user) {
            refuse!("You have already agreed. #{number} waits for the others, or for a moderator.");
        }
        held.agreed.push(user);
        let done = match predictions.is_unopposed(&locked.view(&question), held.ruling, &held.in_favour()).await? {
            true => paid,
            false => format!("You have agreed. #{number} waits for the others, or for a moderator."),
        };
        locked.details.held = Some(held);
        predictions.commit(&locked, None, vec![locked.details_record()], done).await
    }
}

impl Press for Dispute {
    type Feature = Predictions;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let (number, user) = (self.question, caller.user.get());
        let mut locked = predictions.lock(caller, number.into()).await?;
        let question = predictions.undecided(&locked.row, &locked.snapshot).await?;
        let held = current(&locked, self.ruling)?;
        match (held.wait, &locked.own_bet) {
            (Wait::Disputed { .. }, _) => {
                refuse!("The ruling on #{number} is already disputed, and waits for a moderator.")
            }
            (_, None) if locked.by_moderator() => {
                refuse!("As a moderator, you can replace it with `/result` or `/refund`.")
            }
            (_, None) => refuse!("Only someone with a bet on #{number} can dispute its ruling. Tell a moderator."),
            (_, Some(_)) => {}
        }
        let words = format!("disputed the ruling that {} gave on #{number}.", mention(held.by));
        let deed = Deed { kind: "dispute", words, ..locked.deed(held.ruling, true, locked.view(&question).total()) };
        locked.details.held = Some(HeldRuling { wait: Wait::Disputed { disputed_by: user }, ..held });
        let mut records = locked.records(deed);
        records.push(Record::Post {
            id: format!("{}:disputed", announcements::id(&locked.row, self.ruling)),
            place: Place::Channel(locked.row.channel),
            message: announcements::disputed(&locked.row, user, &locked.server.games),
        });
        let done = format!("You have disputed the ruling on #{number}. Nothing is paid until a moderator decides.");
        predictions.commit(&locked, None, records, done).await
    }
}
