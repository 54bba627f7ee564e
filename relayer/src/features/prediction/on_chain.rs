//! Catching up with rulings that the relayer did not give or release itself: a judge's wallet can do the one, and anyone
//! the other.

use anyhow::Result;
use parlor_client::events::QuestionSettled;
use parlor_client::state::QuestionPhase;
use parlor_rules::prediction::Outcomes;

use super::cards::QuestionView;
use super::details::{Details, HeldRuling, Ruling, Stage, Wait};
use super::rows::{Change, QuestionRow};
use super::{removal, signed, Predictions};
use crate::chain::Intent;
use crate::db::{Effects, Entry};
use crate::engine::{Next, Server};

impl Predictions {
    /// The next step for a ruling that the chain holds and the details lack. `None` if there is none such.
    pub(super) async fn follow_hold(&self, view: &QuestionView<'_>, server: &Server, now: i64) -> Result<Option<Next>> {
        let QuestionView { row, question, details, .. } = *view;
        let QuestionPhase::Held { right, payable_at, .. } = question.phase else { return Ok(None) };
        let (result, wait, is_lost) = (Outcomes(right), Wait::Until(payable_at), self.is_lost(row, question));
        // The relayer may wait longer than the chain does, but not for a judge's wallet.
        let is_same =
            |held: &HeldRuling| held.ruling.result() == result && (question.judge.is_none() || held.wait == wait);
        if !is_lost && details.held().is_some_and(is_same) {
            return Ok(None);
        }
        if let Some(by) = details.judge.filter(|_| question.judge.is_some() && !is_lost) {
            let held = HeldRuling { ruling: Ruling::of(result), by, wait, agreed: Vec::new(), pinged: None };
            let details =
                Details { stage: Stage::Held { held }, rulings_held: details.rulings_held + 1, ..details.clone() };
            let logged = signed::logged(row, server, (by, result), question.rulings, now);
            self.note(row, &format!("held:{}", details.rulings_held), details, logged).await;
            return Ok(Some(Next::Now));
        }
        if now < payable_at {
            return Ok(Some(Next::At(payable_at)));
        }
        let release = self.chain.program().question_release(self.chain.relayer(), row.address);
        self.chain.step(Intent::on(row.address, release)).await?;
        Ok(Some(Next::Now))
    }

    /// Records whose ruling ended a question, if the details don't say yet. True if that has changed them.
    pub(super) async fn follow_ending(
        &self,
        (row, details): (&QuestionRow, &Details),
        QuestionSettled { question, ruled_at, decided_at, .. }: &QuestionSettled,
    ) -> Result<bool> {
        if ruled_at.is_none() || details.ruled_by().is_some() {
            return Ok(false);
        }
        let (result, mut details) = (question.right(), details.clone());
        let effects = match (details.held().filter(|held| held.ruling.result() == result).cloned(), details.judge) {
            (Some(held), _) => {
                details.enact((held.ruling, held.by), None);
                Effects::default().with_all(removal::erasure(row, &details, &*self.servers.get(row.server).await?))
            }
            (None, Some(judge)) if question.judge.is_some() => {
                details.enact((Ruling::of(result), judge), None);
                let server = self.servers.get(row.server).await?;
                signed::logged(row, &server, (judge, result), question.rulings, *decided_at)
            }
            (None, _) => return Ok(false),
        };
        self.note(row, "ruled", details, effects).await;
        Ok(true)
    }

    async fn note(&self, row: &QuestionRow, name: &str, details: Details, effects: Effects) {
        let effects = effects.with(row.change(Change::Details(details.into())));
        self.journal.write(Entry { name: row.message_id(name), effects }).await;
    }
}
