use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
#[instruction(ticket: Ticket, edit: Edit)]
pub struct QuestionChange<'info> {
    #[account(mut)]
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Box<Account<'info, House>>,
    #[account(mut)]
    pub counters: Box<Account<'info, Counters>>,
    #[account(
        mut,
        constraint = question.server == counters.server @ ParlorError::WrongAccount,
        realloc = question.bytes_with(edit.answers),
        realloc::payer = relayer,
        realloc::zero = true,
    )]
    pub question: Box<Account<'info, Question>>,
    pub system_program: Program<'info, System>,
}

impl QuestionChange<'_> {
    pub fn edit(ctx: Context<QuestionChange>, ticket: Ticket, edit: Edit) -> Result<()> {
        let QuestionChange { counters, question, .. } = ctx.accounts;
        counters.spend(ticket)?;
        let is_points = question.asset == counters.asset;
        question.edit(edit, is_points, now()?)
    }
}
