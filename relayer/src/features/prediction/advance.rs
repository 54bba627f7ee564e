//! A question's next step: its card and notices, its refund when overdue, its payouts, its summary, and what a moderator
//! does to it after that.

use std::sync::Arc;

use futures::{stream, StreamExt};
use parlor_client::overdue::Overdue;
use parlor_client::read::Search;
use parlor_client::state::{Bet, Question};
use parlor_client::{Instruction, Pubkey};
use serenity::all::GuildId;

use super::cards::QuestionView;
use super::{correction, Predictions};
use crate::chain::Intent;
use crate::engine::{Game, Next, Observation};
use crate::store::{CorrectionRound, Progress, QuestionDetails, QuestionRow};

const CONCURRENT_BATCHES: usize = 16;

#[async_trait::async_trait]
impl Game for Predictions {
    fn name(&self) -> &'static str {
        "questions"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> anyhow::Result<Next> {
        let (chain, address, now) = (&self.chain, seen.address, seen.now);
        let row = self.store.question(&address).await?.filter(|row| row.progress != Progress::Done);
        let Some(mut row) = row else { return Ok(Next::Never) };
        let mut details = self.store.question_details(&address).await?;
        if details.removed_by.is_some() && !details.erased {
            self.erase(&row).await?;
            details.erased = true;
            self.store.save_question_details(&address, &details).await?;
        }
        let Some(question) = seen.account::<Question>()? else { return self.finish(seen, row, details).await };
        let (unit, server) = (self.assets.unit(question.asset).await?, self.servers.get(row.server()).await?);
        if row.progress == Progress::Opening {
            row.progress = Progress::Live;
            self.show_card(&QuestionView { row: &row, details: &details, question: &question, unit: &unit }, now)
                .await?;
            self.announce(&row, &server).await?;
            self.store.save_question(&row).await?;
        }
        let view = QuestionView { row: &row, details: &details, question: &question, unit: &unit };

        if question.is_decided() {
            self.show_card(&view, now).await?;
            if question.bets_paid < question.bets {
                self.pay_bets(address, server.id).await?;
            } else {
                self.store.save_question_ending(&address, question.outcome()).await?;
                let finish = Intent::on(address, chain.program().question_finish(address, &question));
                chain.step(finish.closing::<Question>(1, server.id)).await?;
            }
            return Ok(Next::Now);
        }
        let lost = self.is_lost(&row, &question);
        if lost || question.is_overdue(now) || (unit.is_points() && server.is_season_ending()) {
            // A row without answers was made by `replace_lost_record`, which has asked already.
            if lost && !row.answers.is_empty() {
                seen.may_refund_as_lost()?;
            }
            chain.step(Intent::on(address, chain.program().question_refund(chain.relayer(), address))).await?;
            return Ok(Next::Now);
        }
        let due = match &details.held {
            Some(held) => self.advance_hold(&view, held, &server, now).await?,
            None => Next::Never,
        };
        let due = match due {
            Next::Now => return Ok(Next::Now),
            Next::At(due) => Some(due),
            Next::Never => None,
        };
        self.show_card(&view, now).await?;
        let notice = self.post_notices(&view, now).await?;
        let ends = if question.takes_bets(now) { question.terms.closes_at } else { question.terms.deadline };
        Ok(Next::At(due.into_iter().chain(notice).fold(ends, i64::min)))
    }

    async fn in_points(&self, server: GuildId) -> anyhow::Result<Vec<Pubkey>> {
        let (points, rows) =
            (self.assets.points(server).asset(), self.store.unfinished_questions(Some(server.get())).await?);
        Ok(rows.iter().filter(|row| row.asset == points).map(|row| row.address).collect())
    }

    async fn unfinished(&self) -> anyhow::Result<Vec<(Pubkey, Option<GuildId>)>> {
        Ok(self.store.unfinished_questions(None).await?.iter().map(|row| (row.address, Some(row.server()))).collect())
    }

    async fn needing_records(&self) -> anyhow::Result<Vec<(Pubkey, GuildId)>> {
        let questions = self.chain.search(Search::<Question>::all()).await?;
        Ok(questions.iter().map(|(address, it)| (*address, self.aliases.server_behind(&it.server))).collect())
    }

    async fn replace_lost_record(&self, seen: &Observation<'_>, server: GuildId) -> anyhow::Result<()> {
        let (Some(question), None) = (seen.account::<Question>()?, self.store.question(&seen.address).await?) else {
            return Ok(());
        };
        seen.may_refund_as_lost()?;
        let row = QuestionRow {
            address: seen.address,
            server: server.get(),
            number: question.terms.number,
            channel: 0,
            creator: 0,
            asset: question.asset,
            text: String::new(),
            answers: Vec::new(),
            created_at: question.created_at,
            progress: Progress::Live,
        };
        Ok(self.store.save_question(&row).await?)
    }
}

impl Predictions {
    /// Pays whatever is unpaid, which is all it takes to resume. Every batch is seen to its end before any error counts.
    async fn pay_bets(&self, question: Pubkey, server: GuildId) -> anyhow::Result<()> {
        let bets = self.chain.search(Search::bets(&question)).await?;
        anyhow::ensure!(!bets.is_empty(), "the node lists none of the unpaid bets");
        let batches =
            stream::iter(self.chain.program().question_pay_in_batches(question, bets, self.chain.bets_per_batch()));
        let pay = |batch: Instruction| {
            let bets = parlor_client::bets_paid_by(&batch);
            self.chain.step(Intent::on(question, batch).closing::<Bet>(bets, server))
        };
        let paid = batches.map(pay).buffer_unordered(CONCURRENT_BATCHES);
        Ok(paid.collect::<Vec<_>>().await.into_iter().collect::<Result<(), _>>()?)
    }

    /// For a question whose account has closed.
    async fn finish(
        &self,
        seen: &Observation<'_>,
        row: QuestionRow,
        mut details: QuestionDetails,
    ) -> anyhow::Result<Next> {
        match (correction::as_it_stands(&details), details.correction) {
            (Some(question), Some(round @ CorrectionRound { done: false, .. })) => {
                let unit = self.assets.unit(row.asset).await?;
                self.correct(
                    &QuestionView { row: &row, details: &details, question: &question, unit: &unit },
                    round,
                    seen.now,
                )
                .await?;
                details.correction = Some(CorrectionRound { done: true, ..round });
            }
            (Some(_), _) => {}
            // It is followed again only to be erased.
            (None, _) if details.removed_late => {}
            (None, _) => {
                let ending = seen.ending().await?;
                if row.progress == Progress::Opening && ending.events.is_empty() {
                    self.store.delete_question(&row.address).await?;
                    return Ok(Next::Never);
                }
                details.finished = self.sum_up(&row, &details, &ending, seen.now).await?;
            }
        }
        self.store.save_question_details(&row.address, &details).await?;
        self.clocks.forget(&row.address);
        self.judges.lock().unwrap().remove(&row.address);
        self.store.save_question(&QuestionRow { progress: Progress::Done, ..row }).await?;
        Ok(Next::Never)
    }
}
