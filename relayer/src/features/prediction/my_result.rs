//! The **My result** button.

use std::sync::Arc;

use super::buttons::MyResult;
use super::{summaries, Predictions};
use crate::discord::button::Press;
use crate::discord::Caller;
use crate::refusal::{refuse, Answer};

impl Press for MyResult {
    type Feature = Predictions;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let row = predictions.find(caller, self.question.into()).await?;
        let Some(bet) = predictions.store.result(&row.address, caller.user.get()).await? else {
            refuse!("You had no bet on #{}. `/openpredictions` lists those that you can still bet on.", row.number)
        };
        let debts = if bet.round > 0 { predictions.debts(&row, &[bet]).await? } else { Vec::new() };
        let (unit, debt) = (predictions.assets.unit(row.asset).await?, debts.first().map(|(_, debt)| *debt));
        Ok(summaries::own_result(&row, &unit, &bet, debt))
    }
}
