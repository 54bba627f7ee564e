//! `/openpredictions`, and its pages.

use std::sync::Arc;

use futures::future::try_join_all;
use parlor_client::state::Question;

use super::buttons::QuestionsPage;
use super::{cards, erasing, Predictions};
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::option::about;
use crate::discord::Caller;
use crate::refusal::Answer;

options! {
    pub struct OpenPredictions for Predictions {
        answers: Option<bool> = about("Show their answers too"),
    }
}

impl Command for OpenPredictions {
    const NAME: &str = "openpredictions";
    const DESCRIPTION: &str = "List the open predictions";
    const PUBLIC: bool = true;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        caller.remember_answer(format!("{}:{}", erasing::lists_of(caller.server()?), caller.interaction));
        QuestionsPage { answers: self.answers.unwrap_or(false), page: 0 }.run(predictions, caller).await
    }
}

impl Press for QuestionsPage {
    type Feature = Predictions;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let _turn = predictions.reports.lock(caller.server()?).await;
        let server = caller.server()?;
        let rows = predictions.live_rows(server).await?;
        // Everyone in this channel reads the list.
        let shown = rows.iter().map(|row| predictions.channels.may_repeat(server, row.channel, caller.channel.get()));
        let shown = try_join_all(shown).await?;
        let rows: Vec<_> = rows.into_iter().zip(shown).filter_map(|(row, shown)| shown.then_some(row)).collect();
        let snapshot = predictions.chain.read(&rows.iter().map(|row| row.address).collect::<Vec<_>>()).await?;
        let mut open = Vec::new();
        for row in rows {
            if let Some(question) = snapshot.get::<Question>(&row.address)?.filter(|question| !question.is_decided()) {
                let unit = predictions.assets.unit(row.asset).await?;
                open.push((row, question, unit));
            }
        }
        Ok(cards::open_questions(&open, self.answers, self.page, snapshot.now))
    }
}
