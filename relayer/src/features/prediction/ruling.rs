//! Giving a ruling: a result, a refund or a removal. It is paid at once, or held.

use std::sync::Arc;

use parlor_client::state::{Question, QuestionPhase};
use parlor_client::Instruction;

use super::cards::answer;
use super::locked::{Deed, Locked};
use super::{erasing, Predictions};
use crate::message::{when, Message};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{HeldRuling, QuestionDetails, QuestionRow, Record, Ruling, Wait};

impl Locked<'_> {
    /// When a ruling that the caller gave now would be paid. `None` for at once.
    pub fn due(&self, question: &Question, ruling: Ruling) -> Result<Option<i64>, Refusal> {
        let (number, hold) = (self.row.number, self.hold());
        if hold == 0 {
            return Ok(None);
        }
        let due = self.snapshot.now + hold;
        if let Some(held) = self.details.held.as_ref().filter(|held| held.ruling == ruling) {
            match held.wait {
                Wait::Until(due) => refuse!("That is already announced for #{number}. It is paid {}.", when(due)),
                _ => refuse!("That is already announced for #{number}. Ask a moderator to press **Agree**."),
            }
        }
        if ruling.outcome().is_some() && due >= question.last_deadline() {
            refuse!(
                "#{number} has held its bets for a year, so no time is left to hold a result. They are refunded {}.",
                when(question.terms.deadline)
            );
        }
        Ok(Some(due))
    }

    /// What the caller hears once their ruling stands.
    pub fn outcome_in_words(&self, ruling: Ruling, staked: u64) -> String {
        let number = self.row.number;
        match ruling {
            Ruling::Result(outcome) => format!("The result of #{number} is **{}**.", answer(&self.row, outcome)),
            Ruling::Refund => format!("Prediction #{number} is refunded."),
            Ruling::Removal => format!("Prediction #{number} is removed{}.", self.with_refund(staked)),
        }
    }

    fn with_refund(&self, staked: u64) -> String {
        match staked {
            0 => String::new(),
            _ => format!(", with a refund of {}", self.unit.show(staked)),
        }
    }

    /// For the log.
    pub fn deed(&self, ruling: Ruling, is_held: bool, staked: u64) -> Deed {
        let (number, creator, shown) = (self.row.number, self.row.creator, self.unit.show(staked));
        let (kind, mut words) = match (ruling, is_held) {
            (Ruling::Result(_), false) => ("result", format!("settled #{number}, with {shown} staked.")),
            (Ruling::Result(_), true) => ("result", format!("gave a result for #{number}, with {shown} staked.")),
            (Ruling::Refund, false) => ("refund", format!("refunded #{number}, which held {shown}.")),
            (Ruling::Refund, true) => ("refund", format!("called off #{number}, which holds {shown}.")),
            (Ruling::Removal, false) => {
                ("remove", format!("removed #{number}, which <@{creator}> had asked{}.", self.with_refund(staked)))
            }
            (Ruling::Removal, true) => ("remove", format!("is removing #{number}, which <@{creator}> had asked.")),
        };
        if let Some(own) = &self.own_bet {
            words += &format!(" They have a bet of {} on it.", self.unit.show(own.total));
        }
        let outcome = ruling.outcome();
        let detail = outcome.map(|outcome| format!("The result: **{}**", answer(&self.row, outcome)));
        Deed { kind, words, detail: detail.unwrap_or_default(), staked, outcome }
    }
}

impl Predictions {
    /// What would come of the caller's Confirm as things stand, in a sentence or two.
    pub(super) async fn effect(
        &self,
        locked: &Locked<'_>,
        question: &Question,
        ruling: Ruling,
    ) -> Result<String, Refusal> {
        let (in_points, view) = (locked.unit.is_points(), locked.view(question));
        Ok(match locked.due(question, ruling)? {
            None if in_points && ruling != Ruling::Removal => {
                "This pays at once. Only a moderator can correct it, for 24 hours.".into()
            }
            None => "This pays at once and can't be undone.".into(),
            Some(_) if self.is_unopposed(&view, ruling, &[locked.caller.user.get()]).await? => {
                "This pays at once, since nobody else loses by it. If a bet comes in first, it may be held.".into()
            }
            Some(due) if in_points => format!(
                "This closes the betting and announces it. It is paid {}, or sooner if a moderator or all who lose by \
                 it agree. If a bettor disputes it, a moderator decides.",
                when(due)
            ),
            Some(due) => format!(
                "This closes the betting and announces it. It is paid {}, unless a moderator with no bet replaces it.",
                when(due)
            ),
        })
    }

    /// Puts a ruling in the details as the one that stands. Gives what makes it so on chain, and any other record.
    pub(super) fn enact(
        &self,
        row: &QuestionRow,
        details: &mut QuestionDetails,
        ruling: Ruling,
        by: u64,
    ) -> (Instruction, Option<Record>) {
        let (program, relayer, removes) = (self.chain.program(), self.chain.relayer(), ruling == Ruling::Removal);
        (details.held, details.ruled_by, details.removed_by) = (None, Some(by), removes.then_some(by));
        match ruling {
            Ruling::Result(outcome) => (program.question_resolve(relayer, row.address, outcome), None),
            _ => (program.question_refund(relayer, row.address), removes.then(|| erasing::blank_text(row))),
        }
    }

    /// For a caller who has the right to it.
    ///
    /// Whether a ruling is held depends on who gives it, never on the bets. Those are read only once the betting has
    /// ended, to see whether anyone is left to wait for.
    pub(super) async fn rule(self: &Arc<Self>, mut locked: Locked<'_>, question: &Question, ruling: Ruling) -> Answer {
        let (by, number, address) = (locked.caller.user.get(), locked.row.number, locked.row.address);
        let (due, staked) = (locked.due(question, ruling)?, locked.view(question).total());
        let (deed, stands) = (locked.deed(ruling, due.is_some(), staked), locked.outcome_in_words(ruling, staked));
        let Some(due) = due else {
            let (instruction, more) = self.enact(&locked.row, &mut locked.details, ruling, by);
            let records = locked.records(deed).into_iter().chain(more).collect();
            return self.commit(&locked, Some(instruction), records, stands).await;
        };
        locked.details.rulings_held += 1;
        locked.details.held = Some(HeldRuling { ruling, by, wait: Wait::Until(due), agreed: Vec::new(), pinged: None });
        let close = self.chain.program().question_close(self.chain.relayer(), address);
        let what = match ruling {
            Ruling::Result(outcome) => format!("**{}** is announced as the result of", answer(&locked.row, outcome)),
            Ruling::Refund => "A refund is announced for".into(),
            Ruling::Removal => "A removal is announced for".into(),
        };
        let announced = format!("{what} #{number}. It is paid {}.", when(due));
        let close = (question.phase == QuestionPhase::Open).then_some(close);
        let announced = self.commit(&locked, close, locked.records(deed), announced).await?;

        // The ruling counts by now, so a failed read must not be taken for a refusal.
        let Ok(Some(closed)) = self.chain.get::<Question>(address).await else { return Ok(announced) };
        Ok(match self.is_unopposed(&locked.view(&closed), ruling, &[by]).await {
            Ok(true) => Message::text(stands),
            _ => announced,
        })
    }
}
