//! `/remove`, which changes nothing until its Confirm button is pressed.

use std::sync::Arc;

use parlor_client::state::Question;

use super::buttons::ConfirmRemoval;
use super::find::about_recent_prediction;
use super::locked::Locked;
use super::rights::Right;
use super::{erasing, Predictions};
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::message::markup::rich;
use crate::message::{colour, Button, Message, Style};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{QuestionChange, Ruling};

options! {
    pub struct Remove for Predictions {
        prediction: i64 = about_recent_prediction(),
    }
}

/// What a removal does with a question's bets.
enum Bets {
    /// By a ruling on this question, which is undecided.
    Refunded(Box<Question>),
    /// As by the refund of a settled question. They come to this much.
    TakenBack(u64),
    LeftAlone,
}

async fn bets(predictions: &Predictions, locked: &Locked<'_>) -> Result<Bets, Refusal> {
    locked.caller.require_moderator(&locked.server.games, "remove a prediction")?;
    if locked.details.removed_by.is_some() {
        refuse!("Prediction #{} has already been removed.", locked.row.number);
    }
    if locked.snapshot.get::<Question>(&locked.row.address)?.is_some_and(|question| !question.is_decided()) {
        return predictions.permit(locked, Right::Remove).await.map(|question| Bets::Refunded(question.into()));
    }
    locked.require_paid()?;
    Ok(locked.refundable().map_or(Bets::LeftAlone, |question| Bets::TakenBack(locked.view(&question).total())))
}

impl Command for Remove {
    const NAME: &str = "remove";
    const DESCRIPTION: &str = "Refund a prediction and erase its text (moderators)";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let locked = predictions.lock(caller, self.prediction).await?;
        let effect = match bets(predictions, &locked).await? {
            Bets::Refunded(question) => {
                format!("Every bet is refunded. {}", predictions.effect(&locked, &question, Ruling::Removal).await?)
            }
            Bets::TakenBack(_) => {
                "Its winnings are taken back, and every bet is refunded. This can't be undone.".into()
            }
            Bets::LeftAlone => "It is over, and what it paid stays as it is. This can't be undone.".into(),
        };
        let (text, number) = (rich(&locked.row.text), locked.row.number);
        let body = format!("**{text}**\nIts text is erased from my messages and lists. {effect}");
        let confirm = ConfirmRemoval { question: number, wording: predictions.wording(&locked.row) };
        let card = Message::card(format!("Remove prediction #{number}?"), body, colour::PLAYING);
        Ok(card.with([Button::press("Confirm", Style::Danger, confirm)]))
    }
}

impl Press for ConfirmRemoval {
    type Feature = Predictions;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let mut locked = predictions.lock(caller, self.question.into()).await?;
        let bets = bets(predictions, &locked).await?;
        predictions.require_wording(&locked.row, self.wording, predictions.wording(&locked.row)).await?;
        let (resume, staked) = match bets {
            Bets::Refunded(question) => return predictions.rule(locked, &question, Ruling::Removal).await,
            Bets::TakenBack(staked) => (locked.begin_correction(locked.next_round(), None)?, staked),
            Bets::LeftAlone => (locked.record(QuestionChange::Resume), 0),
        };
        (locked.details.removed_by, locked.details.removed_late) = (Some(caller.user.get()), true);
        let mut records = locked.records(locked.deed(Ruling::Removal, false, staked));
        records.extend([erasing::blank_text(&locked.row), resume]);
        predictions.commit(&locked, None, records, locked.outcome_in_words(Ruling::Removal, staked)).await
    }
}
