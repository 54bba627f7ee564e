//! A question's next step: its card, its refund when overdue, its payouts, and its summary.

use futures::{stream, StreamExt};
use parlor_client::history::Event;
use parlor_client::state::Question;

use crate::chain::Intent;
use crate::games::follow::{Look, Next};
use crate::games::Games;
use crate::message::{Message, Place};
use crate::store::{Progress, QuestionRow};
use crate::views::question::{Paid, QuestionView};

const CONCURRENT_BATCHES: usize = 16;

fn message_id(row: &QuestionRow, part: &str) -> String {
    format!("question:{}:{part}", row.address)
}

impl Games {
    pub(in crate::games) async fn advance_question(&self, look: &Look<'_>) -> anyhow::Result<Next> {
        let (address, now) = (look.address, look.chain.now);
        let row = self.store.question(&address).await?.filter(|row| row.progress != Progress::Done);
        let Some(mut row) = row else { return Ok(Next::Never) };
        let Some(question) = look.chain.get::<Question>(&address)? else {
            return self.finish_question(look, row).await;
        };
        if row.progress == Progress::Opening {
            row.progress = Progress::Live;
            self.store.save_question(&row).await?;
        }

        // Text that the chain does not vouch for is as good as lost: nobody could say what a result would mean.
        let lost =
            question.terms.text_hash != self.aliases.question_hash(row.server, row.number, &row.text, &row.answers);
        if lost && !row.answers.is_empty() && !question.is_decided() {
            self.halt_unless_refunding()?;
        }
        if !question.is_decided() && (lost || now >= question.terms.deadline) {
            self.step(Intent::on(address, self.program.question_refund(self.relayer, address))).await?;
            return Ok(Next::Now);
        }
        self.show_question(&row, &question, now).await?;
        if !question.is_decided() {
            return Ok(Next::At(if question.takes_bets(now) {
                question.terms.closes_at
            } else {
                question.terms.deadline
            }));
        }
        if question.bets_paid < question.bets {
            self.pay_bets(&row).await?;
        } else {
            self.step(Intent::on(address, self.program.question_finish(address, &question))).await?;
        }
        Ok(Next::Now)
    }

    async fn show_question(&self, row: &QuestionRow, question: &Question, now: i64) -> anyhow::Result<()> {
        let card = QuestionView { row, question, unit: &self.unit(question.asset).await? }.card(now);
        Ok(self.outbox.show(&message_id(row, "card"), &Place::Channel(row.channel), &card).await?)
    }

    /// Pays whatever is unpaid, which is all it takes to resume. Every batch is seen to its end before any error counts.
    async fn pay_bets(&self, row: &QuestionRow) -> anyhow::Result<()> {
        let bets = self.client.bets(&row.address).await?;
        anyhow::ensure!(!bets.is_empty(), "the node lists none of the unpaid bets");
        let batches = stream::iter(self.program.question_pay_all(row.address, bets));
        let results: Vec<_> = batches
            .map(|batch| self.step(Intent::on(row.address, batch)))
            .buffer_unordered(CONCURRENT_BATCHES)
            .collect()
            .await;
        Ok(results.into_iter().collect::<Result<(), _>>()?)
    }

    async fn finish_question(&self, look: &Look<'_>, row: QuestionRow) -> anyhow::Result<Next> {
        let (mut decided, mut paid) = (None, Vec::new());
        let ending = look.ending(self).await?;
        let has_history = ending.is_some();
        for record in ending.into_iter().flatten() {
            match record.event {
                Event::QuestionDecided(event) => decided = Some(event.question),
                Event::BetsPaid(batch) => paid.extend(batch.bets.iter().map(|bet| Paid {
                    user: self.aliases.open(&bet.alias).0,
                    outcome: bet.outcome,
                    stake: bet.stake,
                    payout: bet.payout,
                })),
                _ => {}
            }
        }
        let summary = match decided {
            None if row.progress == Progress::Opening => {
                self.store.delete_question(&row.address).await?;
                return Ok(Next::Never);
            }
            Some(question) if paid.len() == question.bets as usize => {
                self.show_question(&row, &question, look.chain.now).await?;
                QuestionView { row: &row, question: &question, unit: &self.unit(question.asset).await? }.summary(&paid)
            }
            _ => {
                if has_history {
                    look.await_history()?;
                }
                Message::text(format!("Prediction #{} is settled. `/balance` shows what it paid.", row.number))
            }
        };
        self.outbox.post(&message_id(&row, "result"), &Place::Channel(row.channel), &summary).await?;
        self.store.save_question(&QuestionRow { progress: Progress::Done, ..row }).await?;
        Ok(Next::Never)
    }
}
