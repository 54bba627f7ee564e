//! Listing a server's questions, and a user's bets on them.

use parlor_client::state::{Bet, Question};

use crate::games::{Answer, Caller, Games, Refusal};
use crate::store::{Progress, QuestionRow};
use crate::views::{lists, Unit};

impl Games {
    /// From the database alone, so that it is quick enough for autocomplete.
    pub async fn live_questions(&self, server: u64) -> Result<Vec<QuestionRow>, Refusal> {
        let mut rows = self.store.unfinished_questions(Some(server)).await?;
        rows.retain(|row| row.progress == Progress::Live && !row.answers.is_empty());
        Ok(rows)
    }

    pub async fn open_questions(&self, caller: &Caller, answers: bool, page: usize) -> Answer {
        let rows = self.live_questions(caller.server()?).await?;
        let chain = self.reader.read(&rows.iter().map(|row| row.address).collect::<Vec<_>>()).await?;
        let mut open = Vec::new();
        for row in rows {
            if let Some(question) = chain.get::<Question>(&row.address)?.filter(|question| !question.is_decided()) {
                let unit = self.unit(row.asset).await?;
                open.push((row, question, unit));
            }
        }
        Ok(lists::open_questions(&open, answers, page, chain.now))
    }

    pub(in crate::games) async fn open_bets(
        &self,
        user: u64,
        server: u64,
    ) -> Result<Vec<(QuestionRow, Bet, Unit)>, Refusal> {
        let mut candidates = Vec::new();
        for row in self.live_questions(server).await? {
            let unit = self.unit(row.asset).await?;
            candidates.push((self.program.bet(&row.address, &self.alias(user, server, &unit)), row, unit));
        }
        let chain = self.reader.read(&candidates.iter().map(|(address, ..)| *address).collect::<Vec<_>>()).await?;
        let mut bets = Vec::new();
        for (address, row, unit) in candidates {
            bets.extend(chain.get::<Bet>(&address)?.map(|bet| (row, bet, unit)));
        }
        Ok(bets)
    }
}
