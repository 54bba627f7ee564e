//! `/remove`, which changes nothing until its Confirm button is pressed.

use std::sync::Arc;

use parlor_client::state::Question;

use super::buttons::ConfirmRemoval;
use super::find::about_recent_prediction;
use super::ruling::{Deed, Locked};
use super::Predictions;
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::message::markup::rich;
use crate::message::{colour, Button, Message, Style};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::QuestionChange;

options! {
    pub struct Remove for Predictions {
        prediction: i64 = about_recent_prediction(),
    }
}

/// What a removal does with a question's bets, and how much they come to.
#[derive(Clone, Copy)]
enum Bets {
    Refunded(u64),
    /// As by the refund of a settled question.
    TakenBack(u64),
    LeftAlone,
}

fn bets(locked: &Locked) -> Result<Bets, Refusal> {
    locked.caller.require_moderator(&locked.server.games, "remove a prediction")?;
    if locked.details.removed_by.is_some() {
        refuse!("Prediction #{} has already been removed.", locked.row.number);
    }
    if let Some(question) = locked.snapshot.get::<Question>(&locked.row.address)?.filter(|it| !it.is_decided()) {
        locked.require_no_token_bet("remove")?;
        return Ok(Bets::Refunded(locked.view(&question).total()));
    }
    locked.require_paid()?;
    Ok(locked.correctable().map_or(Bets::LeftAlone, |question| Bets::TakenBack(locked.view(&question).total())))
}

impl Command for Remove {
    const NAME: &str = "remove";
    const DESCRIPTION: &str = "Refund a prediction and erase its text (moderators)";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let locked = predictions.lock(caller, self.prediction).await?;
        let effect = match bets(&locked)? {
            Bets::Refunded(_) => "Every bet is refunded.",
            Bets::TakenBack(_) => {
                "Its winnings are taken back, as far as the winners still have them, and every bet is refunded."
            }
            Bets::LeftAlone => "It is over, and what it paid stays as it is.",
        };
        let (text, number) = (rich(&locked.row.text), locked.row.number);
        let body = format!("**{text}**\nIts text is erased from my messages and lists. {effect} This can't be undone.");
        let confirm = Button::press("Confirm", Style::Danger, ConfirmRemoval { question: number });
        Ok(Message::card(format!("Remove prediction #{number}?"), body, colour::PLAYING).with([confirm]))
    }
}

impl Press for ConfirmRemoval {
    type Feature = Predictions;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let (chain, number, by) = (&predictions.chain, self.question, Some(caller.user.get()));
        let mut locked = predictions.lock(caller, number.into()).await?;
        let (refund, resume, staked) = match bets(&locked)? {
            Bets::Refunded(staked) => {
                (locked.details.pending, locked.details.ruled_by) = (None, by);
                (Some(chain.program().question_refund(chain.relayer(), locked.row.address)), None, staked)
            }
            Bets::TakenBack(staked) => (None, Some(locked.begin_correction(locked.next_round(), None)?), staked),
            Bets::LeftAlone => (None, Some(locked.record(QuestionChange::Resume)), 0),
        };
        (locked.details.removed_by, locked.details.removed_late) = (by, refund.is_none());
        let refunded =
            if staked > 0 { format!(", with a refund of {}", locked.unit.show(staked)) } else { String::new() };
        let words = format!("removed #{number}, which <@{}> had asked{refunded}.", locked.row.creator);
        let mut records = locked.records(Deed { kind: Remove::NAME, words, staked, ..Deed::default() });
        let answers = (1..=locked.row.answers.len()).map(|position| format!("answer {position}")).collect();
        records.push(locked.record(QuestionChange::Text { text: "A removed question".into(), answers }));
        records.extend(resume);
        predictions.rule(&locked, refund, records, format!("Prediction #{number} is removed{refunded}.")).await
    }
}
