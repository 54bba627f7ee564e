//! Changing the result of a settled question, or refunding it. Neither changes anything until it is confirmed.

use std::sync::Arc;

use parlor_client::state::Question;
use parlor_rules::prediction::Outcomes;

use super::buttons::{ConfirmCorrection, ConfirmRefund, ResultCode};
use super::cards;
use super::details::{CorrectionRound, Ruling};
use super::find::Named;
use super::locked::{Locked, Logged};
use super::rows::{Change, QuestionChange};
use super::Predictions;
use crate::engine::{results, Actor, Progress};
use crate::message::Message;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, say, Text};
use crate::wall_clock::DAY;

impl Locked<'_> {
    /// Whether it is still open, closed or held. If not, its bets must all have been paid.
    pub fn is_undecided(&self) -> Result<bool, Refusal> {
        let is_undecided = self.snapshot.get::<Question>(&self.row.address)?.is_some_and(|it| !it.is_decided());
        if !is_undecided && self.row.progress != Progress::Done {
            refuse!(still_paying, tag = self.row.tag());
        }
        Ok(is_undecided)
    }

    /// The question as it stands, if its result can be changed.
    fn correctable(&self) -> Result<Question, Refusal> {
        let (tag, details) = (self.row.tag(), &self.details);
        self.require_members_question()?;
        if self.is_undecided()? {
            refuse!(correct_unpaid, tag);
        }
        let (Some(finished), Some(question)) = (&details.finished, details.as_it_stands()) else {
            refuse!(correct_no_record, tag)
        };
        // A refund that somebody gave as their ruling may have been as wrong as a result.
        let settled = match (question.right(), details.ruled_by(), details.removal, details.correction) {
            (Outcomes::NONE, Some(_), None, None) => say!(was_refunded, tag),
            (Outcomes::NONE, ..) => refuse!(question_refunded, tag),
            (right, ..) => say!(is_settled, tag, answer = cards::result(&self.row, right)),
        };
        if !self.unit.is_points() {
            refuse!(correct_tokens, settled);
        }
        if self.snapshot.now > finished.decided_at + DAY {
            refuse!(correct_too_late, settled);
        }
        if finished.seasons_over != self.server.seasons_over() {
            refuse!(correct_past_season, settled);
        }
        self.server.require_points_free().map(|()| question)
    }

    /// [`Locked::correctable`], for a change to a refund.
    pub fn refundable(&self) -> Result<Question, Refusal> {
        if self.details.as_it_stands().is_some_and(|question| question.right().is_empty()) {
            refuse!(question_refunded, tag = self.row.tag());
        }
        self.correctable()
    }

    pub fn next_round(&self) -> u32 {
        self.details.correction.map_or(1, |last| last.round + 1)
    }

    /// Puts a correction in the details. Gives the effect that has `advance` carry it out.
    pub fn begin_correction(&mut self, round: u32, result: Outcomes) -> Result<QuestionChange, Refusal> {
        if round != self.next_round() {
            refuse!(correct_stale, tag = self.row.tag());
        }
        self.details.correction = Some(CorrectionRound { round, result, by: self.actor.user, done: false });
        Ok(self.row.change(Change::Resume))
    }

    /// The question, the result that is meant, and the change in words.
    fn correction(&self, named: Named) -> Result<(Question, Outcomes, Text), Refusal> {
        self.actor.require_moderator(&self.server.games, say!(only_moderator_corrects))?;
        let (question, result) = (self.correctable()?, named.result(&self.row)?);
        let new = cards::result(&self.row, result);
        let words = match question.right() {
            Outcomes::NONE => say!(correct_ends_refund, new),
            old if old == result => refuse!(correct_same, tag = self.row.tag(), new),
            old => say!(correct_changes, old = cards::result(&self.row, old), new),
        };
        Ok((question, result, words))
    }

    pub fn preview_late_refund(&self) -> Reply {
        let body = say!(refund_settled_preview, heading = self.view(&self.refundable()?).heading());
        let id = ConfirmRefund { question: self.row.number, round: self.next_round() };
        Ok(Message::confirmation(say!(refund_title, tag = self.row.tag()), body, id))
    }
}

impl Predictions {
    pub async fn preview_correction(&self, actor: &Actor, number: i64, outcome: String) -> Reply {
        let locked = self.lock(actor, number).await?;
        let (question, result, change) = locked.correction(Named::Typed(outcome))?;
        let body = say!(correct_preview, heading = locked.view(&question).heading(), change, bets = question.bets);
        let id =
            ConfirmCorrection { question: locked.row.number, round: locked.next_round(), result: ResultCode(result) };
        Ok(Message::confirmation(say!(correct_title, tag = locked.row.tag()), body, id))
    }

    pub async fn correct(self: &Arc<Self>, actor: &Actor, wish: ConfirmCorrection) -> Reply {
        let mut locked = self.lock(actor, wish.question.into()).await?;
        let (question, result, detail) = locked.correction(Named::Pressed(wish.result.0))?;
        let resume = locked.begin_correction(wish.round, result)?;
        let (Locked { row, unit, .. }, staked) = (&locked, locked.view(&question).total());
        let own = results::find(&self.db, row.address, actor.user)
            .await?
            .map(|own| say!(log_had_bet, stake = unit.show(own.stake)));
        let words = join!(" "; say!(log_corrected, by = actor.user, tag = row.tag(), staked = unit.show(staked)), own);
        let effects = locked.effects(Logged { kind: "correct", words, detail, staked, result }).with(resume);
        self.commit(&locked, None, effects, say!(you_corrected, tag = row.tag(), answer = cards::result(row, result)))
            .await
    }

    pub async fn refund_settled(self: &Arc<Self>, actor: &Actor, wish: ConfirmRefund) -> Reply {
        let mut locked = self.lock(actor, wish.question.into()).await?;
        actor.require_moderator(&locked.server.games, say!(only_moderator_refunds_settled))?;
        let (question, resume) = (locked.refundable()?, locked.begin_correction(wish.round, Outcomes::NONE)?);
        let effects = locked.effects(locked.logged(Ruling::Refund, false, locked.view(&question).total())).with(resume);
        self.commit(&locked, None, effects, say!(being_refunded, tag = locked.row.tag())).await
    }
}
