//! `/close`, `/result` and `/refund`.

use std::sync::Arc;

use parlor_client::state::{Bet, Question};
use parlor_client::Instruction;

use super::{undecided, Outcome};
use crate::chain::Intent;
use crate::games::follow::Kind;
use crate::games::locks::Turn;
use crate::games::{refuse, Answer, Caller, Games, Refusal};
use crate::message::Message;
use crate::store::QuestionRow;
use crate::views::question::{answer, QuestionView};
use crate::views::Unit;

/// An undecided question that the caller may rule on. Their own bets wait meanwhile.
struct Case {
    row: QuestionRow,
    question: Question,
    unit: Unit,
    now: i64,
    _turn: Turn,
}

impl Games {
    /// `verb` is what the caller wants to do; `creator_may` says whether asking the question is enough for that.
    async fn case(&self, caller: &Caller, number: i64, verb: &str, creator_may: bool) -> Result<Case, Refusal> {
        let row = self.question_row(caller, number).await?;
        let unit = self.unit(row.asset).await?;
        if !(creator_may && unit.is_points()) {
            let kind = if unit.is_points() { "" } else { " in tokens" };
            self.require_moderator(caller, &format!("{verb} a prediction{kind}"))?;
        } else if row.creator != caller.user && !self.is_moderator(caller) {
            refuse!("Only its creator or a moderator can {verb} prediction #{number}.");
        }
        let turn = self.user_locks.lock(caller.user).await;
        let own_bet = self.program.bet(&row.address, &self.alias(caller.user, row.server, &unit));
        let chain = self.reader.read(&[row.address, own_bet]).await?;
        let question = undecided(&row, &chain)?;
        if !unit.is_points() && chain.get::<Bet>(&own_bet)?.is_some() {
            refuse!("You have a bet on #{number}, which is in tokens, so another moderator must {verb} it.");
        }
        Ok(Case { row, question, unit, now: chain.now, _turn: turn })
    }

    async fn rule(self: &Arc<Self>, caller: &Caller, case: Case, instruction: Instruction, done: String) -> Answer {
        let done = self.commit(caller, Intent::on(case.row.address, instruction), Message::text(done)).await?;
        self.touch(Kind::Question, case.row.address, case.row.server);
        Ok(done)
    }

    pub async fn close_question(self: &Arc<Self>, caller: &Caller, number: i64) -> Answer {
        let case = self.case(caller, number, "close", false).await?;
        if !case.question.takes_bets(case.now) {
            refuse!("Betting on #{number} is already closed.");
        }
        let close = self.program.question_close(self.relayer, case.row.address);
        self.rule(
            caller,
            case,
            close,
            format!("Betting on #{number} is closed. Settle it with `/result` or `/refund`."),
        )
        .await
    }

    pub async fn refund_question(self: &Arc<Self>, caller: &Caller, number: i64) -> Answer {
        let case = self.case(caller, number, "refund", false).await?;
        let refund = self.program.question_refund(self.relayer, case.row.address);
        self.rule(caller, case, refund, format!("Prediction #{number} is refunded.")).await
    }

    /// Changes nothing: it asks for Confirm.
    pub async fn propose_result(&self, caller: &Caller, number: i64, outcome: Outcome) -> Answer {
        let case = self.case(caller, number, "settle", true).await?;
        Ok(QuestionView { row: &case.row, question: &case.question, unit: &case.unit }
            .confirmation(outcome.among(&case.row)?))
    }

    pub async fn confirm_result(self: &Arc<Self>, caller: &Caller, number: i64, outcome: Outcome) -> Answer {
        let case = self.case(caller, number, "settle", true).await?;
        let outcome = outcome.among(&case.row)?;
        let done = format!("The result of #{number} is **{}**.", answer(&case.row, outcome));
        let resolve = self.program.question_resolve(self.relayer, case.row.address, outcome);
        self.rule(caller, case, resolve, done).await
    }
}
