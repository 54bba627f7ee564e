//! `/refund`. For a settled question, it changes nothing until its Confirm button is pressed.

use std::sync::Arc;

use super::buttons::ConfirmRefund;
use super::find::about_prediction;
use super::ruling::{Deed, Locked, Ruling};
use super::Predictions;
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::message::{colour, Button, Message, Style};
use crate::refusal::Answer;
use crate::store::Record;

options! {
    pub struct Refund for Predictions {
        prediction: i64 = about_prediction(),
    }
}

impl Command for Refund {
    const NAME: &str = "refund";
    const DESCRIPTION: &str = "Give back every bet on a prediction (its judge or a moderator)";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let (chain, number) = (&predictions.chain, self.prediction);
        let mut locked = predictions.lock(caller, number).await?;
        if locked.details.finished.is_some() && locked.by_moderator() {
            return confirmation(&locked);
        }
        let question = predictions.permit(&locked, Ruling::Refund).await?;
        (locked.details.pending, locked.details.ruled_by) = (None, Some(caller.user.get()));
        let refund = chain.program().question_refund(chain.relayer(), locked.row.address);
        let records = records(&locked, locked.view(&question).total());
        predictions.rule(&locked, Some(refund), records, format!("Prediction #{number} is refunded.")).await
    }
}

fn records(locked: &Locked, staked: u64) -> Vec<Record> {
    let words = format!("refunded #{}, which held {}.", locked.row.number, locked.unit.show(staked));
    locked.records(Deed { kind: Refund::NAME, words, staked, ..Deed::default() })
}

fn confirmation(locked: &Locked) -> Answer {
    let (question, number) = (locked.correctable()?, locked.row.number);
    let body = format!(
        "{}\nIt is already settled. Refunding it takes the winnings back, as far as the winners still have them, and \
         returns every bet. This can't be undone.",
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
        let question = locked.correctable()?;
        predictions.budget.require()?;
        let resume = locked.begin_correction(self.round, None)?;
        let records = [records(&locked, locked.view(&question).total()), vec![resume]].concat();
        let done = format!("Prediction #{} is being refunded. Its channel hears when that is done.", self.question);
        predictions.rule(&locked, None, records, done).await
    }
}
