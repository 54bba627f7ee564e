//! `/result`, which changes nothing until its Confirm button is pressed.

use std::sync::Arc;

use super::buttons::Confirm;
use super::cards::answer;
use super::find::{about_outcome, about_prediction, Outcome};
use super::rights::Right;
use super::Predictions;
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::option::Mentioning;
use crate::discord::Caller;
use crate::message::{colour, Button, Message, Style};
use crate::refusal::Answer;
use crate::store::Ruling;

options! {
    pub struct Settle for Predictions {
        prediction: i64 = about_prediction(),
        outcome: Mentioning = about_outcome(),
    }
}

impl Command for Settle {
    const NAME: &str = "result";
    const DESCRIPTION: &str = "Settle a prediction (its creator, its judge or a moderator)";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let locked = predictions.lock(caller, self.prediction).await?;
        let question = predictions.permit(&locked, Right::Settle).await?;
        let outcome = Outcome::Typed(self.outcome.named()).among(&locked.row)?;
        let effect = predictions.effect(&locked, &question, Ruling::Result(outcome)).await?;
        let (view, number) = (locked.view(&question), locked.row.number);
        let body = format!(
            "{}\nThe result will be **{}**, which has {} of the {} staked. {effect}",
            view.heading(),
            answer(view.row, outcome),
            view.unit.show(question.pools[usize::from(outcome)]),
            view.unit.show(view.total()),
        );
        let confirm = Confirm { question: number, outcome, wording: predictions.wording(view.row) };
        let confirm = Button::press("Confirm", Style::Danger, confirm);
        Ok(Message::card(format!("Settle prediction #{number}?"), body, colour::PLAYING).with([confirm]))
    }
}

impl Press for Confirm {
    type Feature = Predictions;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let locked = predictions.lock(caller, self.question.into()).await?;
        let question = predictions.permit(&locked, Right::Settle).await?;
        predictions.require_wording(&locked.row, self.wording, predictions.wording(&locked.row)).await?;
        let outcome = Outcome::Position(self.outcome).among(&locked.row)?;
        predictions.rule(locked, &question, Ruling::Result(outcome)).await
    }
}
