use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::lamports;
use crate::state::*;

#[derive(Accounts)]
pub struct SessionFund<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[account(mut, has_one = wallet @ ParlorError::NotOwner)]
    pub session: Box<Account<'info, Session>>,
    pub system_program: Program<'info, System>,
}

impl SessionFund<'_> {
    pub fn handle(ctx: Context<SessionFund>, funded: u64, amount: u64) -> Result<()> {
        let SessionFund { wallet, session, .. } = ctx.accounts;
        ensure!(amount > 0, ParlorError::ZeroAmount);
        session.fund(funded, amount)?;
        lamports::pay_in(wallet, &**session, amount)?;
        lamports::require_covered(&**session, session.budget)
    }
}
