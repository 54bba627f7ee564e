//! Giving a ruling: a result, a refund or a removal. It is paid at once, or held.

use std::sync::Arc;

use parlor_client::state::{Question, QuestionPhase};
use parlor_client::Instruction;

use super::cards::result;
use super::details::{Agreed, Details, HeldRuling, Ruling, Stage, Wait};
use super::locked::{Locked, Logged};
use super::rows::QuestionRow;
use super::{removal, Predictions};
use crate::ids::UserId;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, say, when, Text};

impl Locked<'_> {
    /// When a ruling that the actor gave now would be paid. `None` for at once.
    fn due(&self, question: &Question, ruling: Ruling) -> Result<Option<i64>, Refusal> {
        let (tag, due) = (self.row.tag(), self.snapshot.now + self.hold());
        if ruling.result().count() > 1 && question.has_old_layout() {
            refuse!(ruling_old_question, tag);
        }
        match self.details.held().filter(|held| held.ruling == ruling).map(|held| held.wait) {
            _ if self.hold() == 0 => Ok(None),
            Some(Wait::Until(due)) => refuse!(ruling_same_due, tag, due = when(due)),
            Some(_) => refuse!(ruling_same_waiting, tag),
            None if !ruling.result().is_empty() && question.hold == 0 && due >= question.last_deadline() => {
                refuse!(ruling_no_time, tag, when = when(question.terms.deadline))
            }
            None => Ok(Some(due)),
        }
    }

    /// What the actor hears once their ruling stands.
    pub fn outcome_in_words(&self, ruling: Ruling, staked: u64) -> Text {
        match ruling {
            Ruling::Result(right) => say!(ruled_result, tag = self.row.tag(), answer = result(&self.row, right)),
            Ruling::Refund => say!(ruled_refund, tag = self.row.tag()),
            Ruling::Removal => {
                say!(ruled_removal, tag = self.row.tag(), has_bets = staked > 0, staked = self.unit.show(staked))
            }
        }
    }

    pub fn logged(&self, ruling: Ruling, is_held: bool, total: u64) -> Logged {
        let (by, tag, creator, staked) = (self.actor.user, self.row.tag(), self.row.creator, self.unit.show(total));
        let (kind, words) = match (ruling, is_held) {
            (Ruling::Result(_), false) => ("result", say!(log_settled, by, tag, staked)),
            (Ruling::Result(_), true) => ("result", say!(log_gave_result, by, tag, staked)),
            (Ruling::Refund, false) => ("refund", say!(log_refunded, by, tag, staked)),
            (Ruling::Refund, true) => ("refund", say!(log_called_off, by, tag, staked)),
            (Ruling::Removal, false) => ("remove", say!(log_removed, by, tag, creator, has_bets = total > 0, staked)),
            (Ruling::Removal, true) => ("remove", say!(log_removing, by, tag, creator)),
        };
        let own = self.own_bet.as_ref().map(|own| say!(log_has_bet, stake = self.unit.show(own.total)));
        let right = ruling.result();
        let detail = (!right.is_empty()).then(|| say!(log_result, answer = result(&self.row, right)));
        Logged { kind, words: join!(" "; words, own), detail: detail.into(), staked: total, result: right }
    }
}

impl Predictions {
    /// What would come of the actor's Confirm as things stand, in a sentence or two.
    pub(super) async fn preview(
        &self,
        locked: &Locked<'_>,
        question: &Question,
        ruling: Ruling,
    ) -> Result<Text, Refusal> {
        let (in_points, view) = (locked.unit.is_points(), locked.view(question));
        Ok(match locked.due(question, ruling)? {
            None if in_points && ruling != Ruling::Removal => say!(would_pay_correctably),
            None => say!(would_pay_finally),
            Some(_) if self.is_unopposed(&view, ruling, &[locked.actor.user]).await? => say!(would_pay_unopposed),
            Some(due) if in_points => say!(would_hold_points, due = when(due)),
            Some(due) => say!(would_hold_tokens, due = when(due)),
        })
    }

    /// Puts someone's ruling in the details as the one that stands. Gives what makes it so on chain.
    pub(super) fn enact(
        &self,
        (row, question): (&QuestionRow, &Question),
        details: &mut Details,
        (ruling, by): (Ruling, UserId),
        agreed: Option<Agreed>,
    ) -> Instruction {
        let (program, relayer) = (self.chain.program(), self.chain.relayer());
        details.enact((ruling, by), agreed);
        match (question.phase, ruling) {
            (QuestionPhase::Held { .. }, _) => program.question_release(relayer, row.address),
            (_, Ruling::Result(right)) => program.question_rule(relayer, (row.address, question), right, 0),
            _ => program.question_refund(relayer, row.address),
        }
    }

    /// For an actor who has the right to it.
    ///
    /// Whether a ruling is held depends on who gives it, never on the bets. Those are read only once the betting has
    /// ended, to see whether anyone is left to wait for.
    pub(super) async fn rule(self: &Arc<Self>, mut locked: Locked<'_>, question: &Question, ruling: Ruling) -> Reply {
        let (by, tag, address) = (locked.actor.user, locked.row.tag(), locked.row.address);
        let (due, staked) = (locked.due(question, ruling)?, locked.view(question).total());
        let (logged, stands) = (locked.logged(ruling, due.is_some(), staked), locked.outcome_in_words(ruling, staked));
        let Some(due) = due else {
            let instruction = self.enact((&locked.row, question), &mut locked.details, (ruling, by), None);
            let erasure = removal::erasure(&locked.row, &locked.details, &locked.server);
            return self.commit(&locked, Some(instruction), locked.effects(logged).with_all(erasure), stands).await;
        };
        let held = HeldRuling { ruling, by, wait: Wait::Until(due), agreed: Vec::new(), pinged: None };
        (locked.details.stage, locked.details.rulings_held) = (Stage::Held { held }, locked.details.rulings_held + 1);
        let announced = match ruling {
            Ruling::Result(right) => {
                say!(announced_result, answer = result(&locked.row, right), tag, due = when(due))
            }
            Ruling::Refund => say!(announced_refund, tag, due = when(due)),
            Ruling::Removal => say!(announced_removal, tag, due = when(due)),
        };
        let (program, relayer) = (self.chain.program(), self.chain.relayer());
        // Either ends the betting. A question that has no hold of its own is held by the relayer alone.
        let on_chain = match question.hold {
            0 => (question.phase == QuestionPhase::Open).then(|| program.question_close(relayer, address)),
            _ => Some(program.question_rule(relayer, (address, question), ruling.result(), locked.hold() as u32)),
        };
        let announced = self.commit(&locked, on_chain, locked.effects(logged), announced).await?;

        // The ruling counts by now, so a failed read must not be taken for a refusal.
        let Ok(Some(closed)) = self.chain.get::<Question>(address).await else { return Ok(announced) };
        Ok(match self.is_unopposed(&locked.view(&closed), ruling, &[by]).await {
            Ok(true) => stands.into(),
            _ => announced,
        })
    }
}
