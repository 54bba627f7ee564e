//! A question's next step: its card, its refund when overdue, its payouts, and its summary.

use std::sync::Arc;

use futures::{stream, StreamExt};
use parlor_client::events::QuestionDecided;
use parlor_client::history::Event;
use parlor_client::overdue::Overdue;
use parlor_client::read::Search;
use parlor_client::state::Question;
use parlor_client::Pubkey;
use serenity::all::GuildId;

use super::cards::{Paid, QuestionView};
use super::Predictions;
use crate::chain::Intent;
use crate::engine::{Game, Next, Observation};
use crate::message::{Message, Place};
use crate::store::{Progress, QuestionRow};

const CONCURRENT_BATCHES: usize = 16;

fn message_id(row: &QuestionRow, part: &str) -> String {
    format!("question:{}:{part}", row.address)
}

#[async_trait::async_trait]
impl Game for Predictions {
    fn name(&self) -> &'static str {
        "questions"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> anyhow::Result<Next> {
        let (chain, address, now) = (&self.chain, seen.address, seen.now);
        let row = self.store.question(&address).await?.filter(|row| row.progress != Progress::Done);
        let Some(mut row) = row else { return Ok(Next::Never) };
        let Some(question) = seen.account::<Question>()? else { return self.finish(seen, row).await };
        if row.progress == Progress::Opening {
            row.progress = Progress::Live;
            self.store.save_question(&row).await?;
        }

        let lost = self.is_lost(&row, &question);
        if !question.is_decided() && (lost || question.is_overdue(now)) {
            // A row without answers was made by `replace_lost_record`, which has asked already.
            if lost && !row.answers.is_empty() {
                seen.may_refund_as_lost()?;
            }
            chain.step(Intent::on(address, chain.program().question_refund(chain.relayer(), address))).await?;
            return Ok(Next::Now);
        }
        self.show_card(&row, &question, now).await?;
        if !question.is_decided() {
            let terms = question.terms;
            return Ok(Next::At(if question.takes_bets(now) { terms.closes_at } else { terms.deadline }));
        }
        if question.bets_paid < question.bets {
            self.pay_bets(address).await?;
        } else {
            self.store.save_question_ending(&address, question.outcome()).await?;
            chain.step(Intent::on(address, chain.program().question_finish(address, &question))).await?;
        }
        Ok(Next::Now)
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
    /// Text that the chain does not vouch for is as good as lost: nobody could say what a result would mean.
    fn is_lost(&self, row: &QuestionRow, question: &Question) -> bool {
        question.terms.text_hash != self.aliases.question_hash(row.server(), row.number, &row.text, &row.answers)
    }

    async fn show_card(&self, row: &QuestionRow, question: &Question, now: i64) -> anyhow::Result<()> {
        let Some(channel) = row.channel() else { return Ok(()) };
        let card = QuestionView { row, question, unit: &self.assets.unit(question.asset).await? }.card(now);
        Ok(self.outbox.show(&message_id(row, "card"), &Place::Channel(channel.get()), &card).await?)
    }

    /// Pays whatever is unpaid, which is all it takes to resume. Every batch is seen to its end before any error counts.
    async fn pay_bets(&self, question: Pubkey) -> anyhow::Result<()> {
        let bets = self.chain.search(Search::bets(&question)).await?;
        anyhow::ensure!(!bets.is_empty(), "the node lists none of the unpaid bets");
        let batches = stream::iter(self.chain.program().question_pay_all(question, bets));
        let paid =
            batches.map(|batch| self.chain.step(Intent::on(question, batch))).buffer_unordered(CONCURRENT_BATCHES);
        Ok(paid.collect::<Vec<_>>().await.into_iter().collect::<Result<(), _>>()?)
    }

    async fn finish(&self, seen: &Observation<'_>, row: QuestionRow) -> anyhow::Result<Next> {
        let (ending, mut decided, mut paid) = (seen.ending().await?, None, Vec::new());
        for past in &ending.events {
            match &past.event {
                Event::QuestionDecided(event) => decided = Some(event),
                Event::BetsPaid(batch) => paid.extend(batch.bets.iter().map(|bet| Paid {
                    user: self.aliases.user_behind(&bet.alias),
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
            Some(QuestionDecided { question, decided_at, .. }) if paid.len() == question.bets as usize => {
                self.store.save_question_ending(&row.address, question.outcome()).await?;
                self.show_card(&row, question, seen.now).await?;
                let view = QuestionView { row: &row, question, unit: &self.assets.unit(question.asset).await? };
                match question.outcome() {
                    Some(outcome) => view.settled(outcome, &paid),
                    None if *decided_at >= question.terms.deadline => view.refunded("Nobody gave a result in time."),
                    None if self.is_lost(&row, question) => view.refunded("The bot lost its record of it."),
                    None => view.refunded("A moderator called it off."),
                }
            }
            _ => {
                ending.await_more()?;
                Message::text(format!("Prediction #{} is over. `/balance` shows what it paid.", row.number))
            }
        };
        if let Some(channel) = row.channel() {
            self.outbox.post(&message_id(&row, "result"), &Place::Channel(channel.get()), &summary).await?;
        }
        self.store.save_question(&QuestionRow { progress: Progress::Done, ..row }).await?;
        Ok(Next::Never)
    }
}
