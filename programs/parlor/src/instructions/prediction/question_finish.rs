use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct QuestionFinish<'info> {
    #[account(mut, dup, close = rent_payer, has_one = rent_payer @ ParlorError::WrongAccount)]
    pub question: Account<'info, Question>,
    /// CHECK: gets back the rent.
    #[account(mut)]
    pub rent_payer: UncheckedAccount<'info>,
}
