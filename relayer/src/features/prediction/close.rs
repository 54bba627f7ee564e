//! `/close`.

use std::sync::Arc;

use super::find::about_prediction;
use super::locked::Deed;
use super::rights::Right;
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
    const DESCRIPTION: &str = "End the betting on a prediction (its creator, its judge or a moderator)";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let (chain, number) = (&predictions.chain, self.prediction);
        let locked = predictions.lock(caller, number).await?;
        let question = predictions.permit(&locked, Right::Close).await?;
        if !question.takes_bets(locked.snapshot.now) {
            refuse!("Betting on #{number} is already closed.");
        }
        let close = chain.program().question_close(chain.relayer(), locked.row.address);
        let (words, staked) = (format!("closed the betting on #{number}."), locked.view(&question).total());
        let records = locked.records(Deed { kind: Self::NAME, words, staked, ..Deed::default() });
        let done = format!("Betting on #{number} is closed. It now waits for its `/result`.");
        predictions.commit(&locked, Some(close), records, done).await
    }
}
