use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::state::*;

#[derive(Accounts)]
pub struct QuestionClose<'info> {
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Account<'info, House>,
    #[account(mut, dup)]
    pub question: Box<Account<'info, Question>>,
}

impl QuestionClose<'_> {
    pub fn accept(ctx: Context<QuestionClose>, judge: Pubkey) -> Result<()> {
        ensure!(judge != ctx.accounts.relayer.key(), ParlorError::RelayerCannotJudge);
        ctx.accounts.question.accept(judge, now()?)
    }
}
