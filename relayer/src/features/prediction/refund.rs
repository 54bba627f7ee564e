//! `/refund`. Unless it is in points and paid at once, it changes nothing until its Confirm button is pressed.

use std::sync::Arc;

use super::buttons::{ConfirmCallOff, ConfirmRefund};
use super::find::about_prediction;
use super::locked::Locked;
use super::rights::Right;
use super::Predictions;
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::message::{colour, Button, Message, Style};
use crate::refusal::Answer;
use crate::store::Ruling;

options! {
    pub struct Refund for Predictions {
        prediction: i64 = about_prediction(),
    }
}

impl Command for Refund {
    const NAME: &str = "refund";
    const DESCRIPTION: &str = "Give back every bet on a prediction (its judge or a moderator)";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let locked = predictions.lock(caller, self.prediction).await?;
        if locked.details.finished.is_some() && locked.by_moderator() {
            return confirmation(&locked);
        }
        let question = predictions.permit(&locked, Right::Refund).await?;
        if locked.unit.is_points() && locked.hold() == 0 {
            return predictions.rule(locked, &question, Ruling::Refund).await;
        }
        let (view, number) = (locked.view(&question), locked.row.number);
        let effect = predictions.effect(&locked, &question, Ruling::Refund).await?;
        let body = format!("{}\nEvery bet goes back: {}. {effect}", view.heading(), view.unit.show(view.total()));
        let confirm = ConfirmCallOff { question: number, wording: predictions.wording(view.row) };
        let card = Message::card(format!("Refund prediction #{number}?"), body, colour::PLAYING);
        Ok(card.with([Button::press("Confirm", Style::Danger, confirm)]))
    }
}

impl Press for ConfirmCallOff {
    type Feature = Predictions;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let locked = predictions.lock(caller, self.question.into()).await?;
        let question = predictions.permit(&locked, Right::Refund).await?;
        predictions.require_wording(&locked.row, self.wording, predictions.wording(&locked.row)).await?;
        predictions.rule(locked, &question, Ruling::Refund).await
    }
}

fn confirmation(locked: &Locked) -> Answer {
    let (question, number) = (locked.refundable()?, locked.row.number);
    let body = format!(
        "{}\nIt is already settled. Refunding it takes the winnings back and returns every bet. A winner who has spent \
         them owes the rest. This can't be undone.",
        locked.view(&question).heading()
    );
    let confirm =
        Button::press("Confirm", Style::Danger, ConfirmRefund { question: number, round: locked.next_round() });
    Ok(Message::card(format!("Refund prediction #{number}?"), body, colour::PLAYING).with([confirm]))
}

impl Press for ConfirmRefund {
    type Feature = Predictions;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let mut locked = predictions.lock(caller, self.question.into()).await?;
        caller.require_moderator(&locked.server.games, "refund a settled prediction")?;
        let question = locked.refundable()?;
        let resume = locked.begin_correction(self.round, None)?;
        let deed = locked.deed(Ruling::Refund, false, locked.view(&question).total());
        let records = [locked.records(deed), vec![resume]].concat();
        let done = format!("Prediction #{} is being refunded. Its channel hears when that is done.", self.question);
        predictions.commit(&locked, None, records, done).await
    }
}
