use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct SessionClose<'info> {
    #[account(
        mut,
        close = wallet,
        has_one = wallet @ ParlorError::WrongAccount,
        has_one = table @ ParlorError::WrongAccount,
    )]
    pub session: Box<Account<'info, Session>>,
    /// CHECK: gets back the rest of the budget, and the rent.
    #[account(mut)]
    pub wallet: UncheckedAccount<'info>,
    /// CHECK: must have closed. A table's address is never used again.
    #[account(constraint = table.data_is_empty() @ ParlorError::TooEarly)]
    pub table: UncheckedAccount<'info>,
}
