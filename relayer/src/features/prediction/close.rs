//! `/close`.

use std::sync::Arc;

use super::find::about_prediction;
use super::ruling::Ruling;
use super::Predictions;
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::refusal::{refuse, Answer};

options! {
    pub struct Close for Predictions {
        prediction: i64 = about_prediction(),
    }
}

impl Command for Close {
    const NAME: &str = "close";
    const DESCRIPTION: &str = "End the betting on a prediction (moderators)";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let (chain, number) = (&predictions.chain, self.prediction);
        let permit = predictions.permit(caller, number, Ruling::Close).await?;
        if !permit.question.takes_bets(permit.now) {
            refuse!("Betting on #{number} is already closed.");
        }
        let close = chain.program().question_close(chain.relayer(), permit.row.address);
        let done = format!("Betting on #{number} is closed. Settle it with `/result` or `/refund`.");
        predictions.rule(caller, permit, close, done).await
    }
}
