//! A question's next step: its card and notices, its refund when overdue, its payouts, its summary, and what a moderator
//! does to it after that.

use std::sync::Arc;

use parlor_client::overdue::Overdue;
use parlor_client::read::Search;
use parlor_client::state::{Question, QuestionPhase};
use parlor_client::Pubkey;
use parlor_rules::prediction::Outcomes;

use super::cards::QuestionView;
use super::details::{CorrectionRound, Details};
use super::rows::QuestionRow;
use super::slate::Slates;
use super::{odds_history, Predictions};
use crate::chain::Intent;
use crate::engine::{Game, Next, Observation, Progress};
use crate::ids::{ServerId, UserId};
use crate::refusal::Refusal;

#[async_trait::async_trait]
impl Game for Predictions {
    fn name(&self) -> &'static str {
        "question"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> anyhow::Result<Next> {
        let row = QuestionRow::find(&self.db, seen.address).await?.filter(|row| row.progress != Progress::Done);
        let Some(row) = row else { return Ok(Next::Never) };
        let (slate, server) = (row.slate, row.server);
        let next = self.step(seen, row).await?;
        slate.into_iter().for_each(|slate| Slates::of(&self).touch(slate, server));
        Ok(next)
    }

    async fn in_points(&self, server: ServerId) -> Result<Vec<Pubkey>, Refusal> {
        let (points, rows) =
            (self.assets.points(server).asset(), QuestionRow::unfinished(&self.db, Some(server)).await?);
        Ok(rows.iter().filter(|row| row.asset == points).map(|row| row.address).collect())
    }

    async fn involves(&self, user: UserId, server: ServerId) -> Result<bool, Refusal> {
        // In this order, so that a bet which is paid in between is not missed.
        Ok(!self.open_bets(user, server).await?.0.is_empty() || self.is_paying(server).await?)
    }

    async fn unfinished(&self) -> anyhow::Result<Vec<(Pubkey, Option<ServerId>)>> {
        Ok(QuestionRow::unfinished(&self.db, None).await?.iter().map(|row| (row.address, Some(row.server))).collect())
    }

    async fn needing_records(&self) -> anyhow::Result<Vec<(Pubkey, ServerId)>> {
        let questions = self.chain.search(Search::<Question>::all()).await?;
        Ok(questions.iter().map(|(address, it)| (*address, self.aliases.server_behind(&it.server))).collect())
    }

    async fn replace_lost_record(&self, seen: &Observation<'_>, server: ServerId) -> anyhow::Result<()> {
        let (address, progress) = (seen.address, Progress::Live);
        let (Some(Question { terms, asset, created_at, .. }), None) =
            (seen.account()?, QuestionRow::find(&self.db, address).await?)
        else {
            return Ok(());
        };
        seen.may_refund_as_lost()?;
        let (number, (channel, creator, text, answers, salt, slate, tournament)) = (terms.number, Default::default());
        let row = QuestionRow {
            address,
            server,
            number,
            channel,
            creator,
            asset,
            text,
            answers,
            salt,
            slate,
            tournament,
            created_at,
            progress,
        };
        Ok(row.save(&self.db).await?)
    }
}

impl Predictions {
    async fn step(self: &Arc<Self>, seen: &Observation<'_>, row: QuestionRow) -> anyhow::Result<Next> {
        let (chain, address, now) = (&self.chain, seen.address, seen.now);
        let mut details = row.details(&self.db).await?;
        let takes_bets = |question: Question| question.takes_bets(now) && !self.is_lost(&row, &question);
        match row.progress == Progress::Live && seen.account()?.is_some_and(takes_bets) {
            true => self.keep_for_bets(&row, details.judge),
            false => self.stop_keeping(&row),
        }
        if let Some(removal) = details.removal.as_mut().filter(|removal| !removal.erased) {
            self.erase(&row).await?;
            removal.erased = true;
            row.save_details(&self.db, &details).await?;
        }
        let Some(question) = seen.account::<Question>()? else { return self.finish(seen, row, details).await };
        let (unit, server) = (self.assets.unit(question.asset).await?, self.servers.get(row.server).await?);
        let view = QuestionView { row: &row, details: &details, question: &question, unit: &unit };
        if row.progress == Progress::Opening && row.slate.is_none() {
            self.show_card(&view, now).await?;
            self.announce(&view, &server).await?;
            QuestionRow { progress: Progress::Live, ..row.clone() }.save(&self.db).await?;
        } else if question.judge.is_some() && question.bets == 0 && question.takes_bets(now) {
            // A signed question is news only once its judge has accepted.
            self.announce(&view, &server).await?;
        }

        if self.page(&row).is_some() {
            odds_history::note(&self.db, address, &question.pools, now).await?;
        }

        if question.is_decided() {
            self.show_card(&view, now).await?;
            if question.bets_paid < question.bets {
                self.pay_bets(address, &question, server.id).await?;
            } else {
                row.save_ending(&self.db, question.right()).await?;
                let finish = Intent::on(address, chain.program().question_finish(address, &question));
                chain.step(finish.closing_sized(1, question.bytes_with(question.terms.answers), server.id)).await?;
            }
            return Ok(Next::Now);
        }
        if details.is_moved {
            self.announce_move(&view).await?;
            return Ok(Next::Now);
        }
        if let Some(next) = self.follow_hold(&view, &server, now).await? {
            return Ok(next);
        }
        let lost = self.is_lost(&row, &question);
        let is_over = match question.phase {
            QuestionPhase::Held { .. } => false,
            QuestionPhase::AwaitingJudge => now >= question.terms.closes_at,
            _ => question.is_overdue(now) || (unit.is_points() && server.is_season_ending()),
        };
        if lost || is_over {
            // A row without answers was made by `replace_lost_record`, which has asked already.
            if lost && !row.answers.is_empty() {
                seen.may_refund_as_lost()?;
            }
            let (program, relayer) = (chain.program(), chain.relayer());
            let refund = match is_over {
                false if question.rests_on_judge() => return Ok(Next::At(question.terms.deadline)),
                false if question.is_held_for_ruling() => {
                    program.question_rule(relayer, (address, &question), Outcomes::NONE, 0)
                }
                _ => program.question_refund(relayer, address),
            };
            chain.step(Intent::on(address, refund)).await?;
            return Ok(Next::Now);
        }
        let due = match self.advance_hold(&view, &server, now).await? {
            Next::Now => return Ok(Next::Now),
            Next::At(due) => Some(due),
            Next::Never | Next::Ended => None,
        };
        self.show_card(&view, now).await?;
        let notice = self.post_notices(&view, now).await?;
        let ends = match question.phase {
            QuestionPhase::Held { .. } => None,
            QuestionPhase::Open | QuestionPhase::AwaitingJudge if now < question.terms.closes_at => {
                Some(question.terms.closes_at)
            }
            _ => Some(question.terms.deadline),
        };
        Ok(Next::At([due, notice, ends].into_iter().flatten().min().unwrap_or(question.last_deadline())))
    }

    /// For a question whose account has closed.
    async fn finish(&self, seen: &Observation<'_>, row: QuestionRow, mut details: Details) -> anyhow::Result<Next> {
        match (details.as_it_stands(), details.correction) {
            (Some(question), Some(round @ CorrectionRound { done: false, .. })) => {
                let unit = self.assets.unit(row.asset).await?;
                let view = QuestionView { row: &row, details: &details, question: &question, unit: &unit };
                self.repay(&view, round, seen.now).await?;
                details.correction = Some(CorrectionRound { done: true, ..round });
            }
            (Some(_), _) => {}
            // It is followed again only to be erased.
            (None, _) if details.removal.is_some_and(|removal| removal.was_over) => {}
            (None, _) => {
                let ending = seen.ending().await?;
                if row.progress == Progress::Opening && ending.events.is_empty() {
                    row.delete(&self.db).await?;
                    return Ok(Next::Ended);
                }
                if let Some(settled) = ending.question_settled() {
                    if self.follow_ending((&row, &details), settled).await? {
                        return Ok(Next::Now);
                    }
                }
                details.finished = self.sum_up(&row, &details, &ending, seen.now).await?;
            }
        }
        row.save_details(&self.db, &details).await?;
        odds_history::forget(&self.db, row.address).await?;
        self.clocks.forget(&row.address);
        QuestionRow { progress: Progress::Done, ..row }.save(&self.db).await?;
        Ok(Next::Ended)
    }
}
