//! The questions that the bot runs for a tournament: the pot, whose bets are the entries, and the spectators' own.

use std::sync::Arc;

use parlor_client::state::{Question, QuestionPhase};
use parlor_client::Pubkey;
use parlor_rules::prediction::Outcomes;

pub use super::details::Details;
use super::details::Ruling;
pub use super::opening::{Asked, Numbered, PartOf};
pub use super::prize::NewPrize;
use super::rows::{Change, QuestionRow};
use super::Predictions;
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{Progress, Server};
use crate::ids::{ServerId, UserId};
use crate::message::Button;
use crate::refusal::Refusal;

impl Predictions {
    /// What opens a question in points. Keep its number until that has landed.
    pub async fn arrange(self: &Arc<Self>, server: &Server, asked: Asked) -> Result<(Numbered<'_>, Intent), Refusal> {
        let next = self.next_number(server.id, asked.sponsor.map(|(purse, _)| purse)).await?;
        let (_, open) = self.prepare(&next, (server, &self.assets.points(server.id)), asked).await?;
        Ok((next, open.for_server(server.id)))
    }

    /// Its right answers, of which a refund has none. `None` until that is known.
    pub async fn result_of(&self, address: Pubkey) -> Result<Option<Outcomes>, Refusal> {
        if let Some(question) = self.chain.get::<Question>(address).await? {
            return Ok(question.is_decided().then(|| question.right()));
        }
        let Some(row) = QuestionRow::find(&self.db, address).await? else { return Ok(Some(Outcomes::NONE)) };
        Ok(match row.ending(&self.db).await? {
            Some(QuestionPhase::Resolved { right }) => Some(Outcomes(right)),
            // Someone else closed its account, and the relayer has yet to read how it ended.
            None if row.progress != Progress::Done => None,
            _ => Some(Outcomes::NONE),
        })
    }

    /// Whether it has ended, and all that it paid is in its bettors' histories.
    pub async fn is_paid(&self, address: Pubkey) -> Result<bool, Refusal> {
        Ok(QuestionRow::find(&self.db, address).await?.is_none_or(|row| row.progress == Progress::Done))
    }

    pub async fn check_button_of(&self, address: Pubkey) -> Result<Option<Button>, Refusal> {
        Ok(QuestionRow::find(&self.db, address).await?.and_then(|row| self.check_button(&row)))
    }

    /// Does nothing if the betting has ended.
    pub async fn end_betting(self: &Arc<Self>, address: Pubkey, server: ServerId) -> Result<(), Refusal> {
        let (chain, _guard) = (&self.chain, self.follower.locks.lock(address).await);
        if chain.get::<Question>(address).await?.is_some_and(|question| question.phase == QuestionPhase::Open) {
            let close = chain.program().question_close(chain.relayer(), address);
            chain.step(Intent::on(address, close).for_server(server)).await?;
            self.touch(address, server);
        }
        Ok(())
    }

    /// Gives it a result as the bot, or a refund if it is too late for that. Does nothing if it is decided.
    pub async fn decide(self: &Arc<Self>, address: Pubkey, right: Outcomes) -> Result<(), Refusal> {
        let _guard = self.follower.locks.lock(address).await;
        let snapshot = self.chain.read(&[address]).await?;
        let question = snapshot.get::<Question>(&address)?.filter(|question| !question.is_decided());
        let Some((question, row)) = question.zip(QuestionRow::find(&self.db, address).await?) else { return Ok(()) };
        let ruling = if snapshot.now < question.terms.deadline { Ruling::of(right) } else { Ruling::Refund };
        let mut details = row.details(&self.db).await?;
        let instruction = self.enact((&row, &question), &mut details, (ruling, UserId::BOT), None);
        let effects = Effects::of(row.change(Change::Details(details.into())));
        self.journal.step(Intent::on(address, instruction).for_server(row.server), effects).await?;
        self.touch(address, row.server);
        Ok(())
    }
}
