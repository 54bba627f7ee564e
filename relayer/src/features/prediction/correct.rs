//! `/correct`, which changes nothing until its Confirm button is pressed.

use std::sync::Arc;

use parlor_client::state::Question;

use super::buttons::ConfirmCorrection;
use super::cards::answer;
use super::find::{about_outcome, about_recent_prediction, Outcome};
use super::locked::{Deed, Locked};
use super::Predictions;
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::option::Mentioning;
use crate::discord::Caller;
use crate::message::{colour, count, Button, Message, Style};
use crate::refusal::{refuse, Answer, Refusal};

options! {
    pub struct Correct for Predictions {
        prediction: i64 = about_recent_prediction(),
        outcome: Mentioning = about_outcome(),
    }
}

/// The question, the outcome that is meant, and the change in words.
fn change(locked: &Locked, outcome: Outcome) -> Result<(Question, u8, String), Refusal> {
    locked.caller.require_moderator(&locked.server.games, "correct a result")?;
    let (question, outcome) = (locked.correctable()?, outcome.among(&locked.row)?);
    let new = answer(&locked.row, outcome);
    let words = match question.outcome() {
        Some(old) if old == outcome => refuse!("The result of #{} is already **{new}**.", locked.row.number),
        Some(old) => format!("The result changes from **{}** to **{new}**.", answer(&locked.row, old)),
        None => format!("Its refund gives way to the result **{new}**."),
    };
    Ok((question, outcome, words))
}

impl Command for Correct {
    const NAME: &str = "correct";
    const DESCRIPTION: &str = "Change a wrong result in points, within 24 hours (moderators)";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let locked = predictions.lock(caller, self.prediction).await?;
        let (question, outcome, words) = change(&locked, Outcome::Typed(self.outcome.named()))?;
        let body = format!(
            "{}\n{words} It had {}. Each bettor is moved to what the right result pays. Someone who has spent the \
             difference owes the rest, and repays it from their next points.",
            locked.view(&question).heading(),
            count(question.bets.into(), "bet"),
        );
        let confirm = ConfirmCorrection { question: locked.row.number, round: locked.next_round(), outcome };
        let card = Message::card(format!("Correct prediction #{}?", locked.row.number), body, colour::PLAYING);
        Ok(card.with([Button::press("Confirm", Style::Danger, confirm)]))
    }
}

impl Press for ConfirmCorrection {
    type Feature = Predictions;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let number = self.question;
        let mut locked = predictions.lock(caller, number.into()).await?;
        let (question, outcome, detail) = change(&locked, Outcome::Position(self.outcome))?;
        let resume = locked.begin_correction(self.round, Some(outcome))?;
        let staked = locked.view(&question).total();
        let mut words = format!("corrected #{number}, which held {}.", locked.unit.show(staked));
        if let Some(own) = predictions.store.result(&locked.row.address, caller.user.get()).await? {
            words += &format!(" They had a bet of {} on it.", locked.unit.show(own.stake));
        }
        let records = locked.records(Deed { kind: Correct::NAME, words, detail, staked, outcome: Some(outcome) });
        let answer = answer(&locked.row, outcome);
        let done =
            format!("The result of #{number} is now **{answer}**. Its channel hears when the points have moved.");
        predictions.commit(&locked, None, [records, vec![resume]].concat(), done).await
    }
}
