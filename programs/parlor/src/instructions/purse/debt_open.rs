use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::state::*;

#[derive(Accounts)]
pub struct DebtOpen<'info> {
    #[account(mut)]
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Account<'info, House>,
    #[account(
        mut,
        constraint = purse.custody.is_none() @ ParlorError::PointsOnly,
        realloc = 8 + Purse::DEBT_SPACE,
        realloc::payer = relayer,
        realloc::zero = true,
    )]
    pub purse: Account<'info, Purse>,
    pub system_program: Program<'info, System>,
}

impl DebtOpen<'_> {
    pub fn handle(ctx: Context<DebtOpen>) -> Result<()> {
        let purse = &mut ctx.accounts.purse;
        ensure!(!purse.can_owe(), ParlorError::StaleState);
        purse.version = Purse::DEBT_VERSION;
        Ok(())
    }
}
