//! Who may close, settle or refund a question.

use std::sync::Arc;

use parlor_client::state::{Bet, Question};
use parlor_client::Instruction;

use super::Predictions;
use crate::chain::Intent;
use crate::discord::Caller;
use crate::engine::{Guard, Unit};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::QuestionRow;

#[derive(Clone, Copy, PartialEq)]
pub enum Ruling {
    Close,
    Settle,
    Refund,
}

/// An undecided question that the caller may rule on. Their own bets wait meanwhile.
pub struct Permit {
    pub row: QuestionRow,
    pub question: Question,
    pub unit: Unit,
    pub now: i64,
    _guard: Guard,
}

impl Predictions {
    pub(super) async fn permit(&self, caller: &Caller, number: i64, ruling: Ruling) -> Result<Permit, Refusal> {
        let verb = match ruling {
            Ruling::Close => "close",
            Ruling::Settle => "settle",
            Ruling::Refund => "refund",
        };
        let row = self.row(caller, number).await?;
        let unit = self.assets.unit(row.asset).await?;
        if ruling != Ruling::Settle || !unit.is_points() {
            let kind = if unit.is_points() { "" } else { " in tokens" };
            caller.require_moderator(&self.settings, &format!("{verb} a prediction{kind}"))?;
        } else if row.creator() != Some(caller.user) && !caller.is_moderator(&self.settings) {
            refuse!("Only its creator or a moderator can {verb} prediction #{number}.");
        }
        let guard = self.users.lock(caller.user).await;
        let own_bet = self.chain.program().bet(&row.address, &self.aliases.staking(caller.user, row.server(), &unit));
        let snapshot = self.chain.read(&[row.address, own_bet]).await?;
        let question = self.undecided(&row, &snapshot).await?;
        if !unit.is_points() && snapshot.get::<Bet>(&own_bet)?.is_some() {
            refuse!("You have a bet on #{number}, which is in tokens, so another moderator must {verb} it.");
        }
        Ok(Permit { row, question, unit, now: snapshot.now, _guard: guard })
    }

    pub(super) async fn rule(
        self: &Arc<Self>,
        caller: &Caller,
        permit: Permit,
        instruction: Instruction,
        done: String,
    ) -> Answer {
        let done = caller.commit(&*self.chain, Intent::on(permit.row.address, instruction), done).await?;
        self.touch(permit.row.address, permit.row.server());
        Ok(done)
    }
}
