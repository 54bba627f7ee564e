//! `/result`, which changes nothing until its Confirm button is pressed.

use std::sync::Arc;

use super::buttons::Confirm;
use super::cards::{answer, QuestionView};
use super::find::{about_outcome, about_prediction, Outcome};
use super::ruling::{Permit, Ruling};
use super::Predictions;
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::option::Mentioning;
use crate::discord::Caller;
use crate::refusal::Answer;

options! {
    pub struct Settle for Predictions {
        prediction: i64 = about_prediction(),
        outcome: Mentioning = about_outcome(),
    }
}

impl Command for Settle {
    const NAME: &str = "result";
    const DESCRIPTION: &str = "Settle a prediction (its creator or a moderator)";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let Permit { row, question, unit, .. } = &predictions.permit(caller, self.prediction, Ruling::Settle).await?;
        Ok(QuestionView { row, question, unit }.confirmation(Outcome::Typed(self.outcome.named()).among(row)?))
    }
}

impl Press for Confirm {
    type Feature = Predictions;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let chain = &predictions.chain;
        let permit = predictions.permit(caller, self.question.into(), Ruling::Settle).await?;
        let outcome = Outcome::Position(self.outcome).among(&permit.row)?;
        let done = format!("The result of #{} is **{}**.", self.question, answer(&permit.row, outcome));
        let resolve = chain.program().question_resolve(chain.relayer(), permit.row.address, outcome);
        predictions.rule(caller, permit, resolve, done).await
    }
}
