//! `/refund`.

use std::sync::Arc;

use super::find::about_prediction;
use super::ruling::Ruling;
use super::Predictions;
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::refusal::Answer;

options! {
    pub struct Refund for Predictions {
        prediction: i64 = about_prediction(),
    }
}

impl Command for Refund {
    const NAME: &str = "refund";
    const DESCRIPTION: &str = "Give back every bet on a prediction (moderators)";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let (chain, number) = (&predictions.chain, self.prediction);
        let permit = predictions.permit(caller, number, Ruling::Refund).await?;
        let refund = chain.program().question_refund(chain.relayer(), permit.row.address);
        predictions.rule(caller, permit, refund, format!("Prediction #{number} is refunded.")).await
    }
}
