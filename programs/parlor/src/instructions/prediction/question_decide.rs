use anchor_lang::prelude::*;

use crate::events::{emit, QuestionSettled};
use crate::state::*;

#[event_cpi]
#[derive(Accounts)]
pub struct QuestionDecide<'info> {
    pub caller: Signer<'info>,
    pub house: Box<Account<'info, House>>,
    #[account(mut, dup)]
    pub question: Box<Account<'info, Question>>,
}

impl QuestionDecide<'_> {
    pub fn rule(ctx: Context<QuestionDecide>, ruling: Ruling) -> Result<()> {
        let (QuestionDecide { caller, house, question, .. }, now) = (&mut *ctx.accounts, now()?);
        question.rule(ruling, (caller.key(), house.relayer), now)?;
        match question.is_decided() {
            true => ctx.accounts.announce(Some(now), now),
            false => Ok(()),
        }
    }

    pub fn release(ctx: Context<QuestionDecide>) -> Result<()> {
        let now = now()?;
        let ruled_at = ctx.accounts.question.release(now)?;
        ctx.accounts.announce(Some(ruled_at), now)
    }

    pub fn refund(ctx: Context<QuestionDecide>) -> Result<()> {
        let (QuestionDecide { caller, house, question, .. }, now) = (&mut *ctx.accounts, now()?);
        question.refund(caller.key() == house.relayer, now)?;
        ctx.accounts.announce(None, now)
    }

    fn announce(&self, ruled_at: Option<i64>, decided_at: i64) -> Result<()> {
        let (address, question) = (self.question.key(), self.question.in_new_layout());
        emit(&self.event_authority, QuestionSettled { address, question, ruled_at, decided_at })
    }
}
