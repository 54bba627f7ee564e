use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::events::{emit, QuestionDecided};
use crate::state::*;

#[event_cpi]
#[derive(Accounts)]
pub struct QuestionDecide<'info> {
    pub caller: Signer<'info>,
    pub house: Account<'info, House>,
    #[account(mut, dup)]
    pub question: Account<'info, Question>,
}

impl QuestionDecide<'_> {
    pub fn resolve(ctx: Context<QuestionDecide>, outcome: u8) -> Result<()> {
        let now = now()?;
        ensure!(ctx.accounts.caller.key() == ctx.accounts.house.relayer, ParlorError::NotRelayer);
        ctx.accounts.question.resolve(outcome, now)?;
        Self::announce(ctx, now)
    }

    pub fn refund(ctx: Context<QuestionDecide>) -> Result<()> {
        let now = now()?;
        let QuestionDecide { caller, house, question, .. } = ctx.accounts;
        ensure!(caller.key() == house.relayer || now >= question.terms.deadline, ParlorError::TooEarly);
        question.refund()?;
        Self::announce(ctx, now)
    }

    fn announce(ctx: Context<QuestionDecide>, decided_at: i64) -> Result<()> {
        let question = &ctx.accounts.question;
        emit(
            &ctx.accounts.event_authority,
            QuestionDecided { address: question.key(), question: Question::clone(question), decided_at },
        )
    }
}
