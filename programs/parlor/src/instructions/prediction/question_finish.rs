use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::state::*;

#[derive(Accounts)]
pub struct QuestionFinish<'info> {
    #[account(mut, dup, close = rent_payer, has_one = rent_payer @ ParlorError::WrongAccount)]
    pub question: Box<Account<'info, Question>>,
    /// CHECK: gets back the rent.
    #[account(mut)]
    pub rent_payer: UncheckedAccount<'info>,
}

impl<'info> QuestionFinish<'info> {
    pub fn handle(ctx: Context<'info, QuestionFinish<'info>>) -> Result<()> {
        let question = &ctx.accounts.question;
        let returned = question.payer()?.pool.prize_returned();
        ensure!(question.bets_paid == question.bets, ParlorError::BetsUnpaid);
        let Some(Prize { amount, sponsor }) = question.prize else { return Ok(()) };
        let [source] = ctx.remaining_accounts else { return err!(ParlorError::WrongAccount) };
        if let Some(purse) = sponsor {
            return Purse::settle_in(source, &purse, amount, returned);
        }
        ensure!(source.key() == question.asset && source.is_writable, ParlorError::WrongAccount);
        let mut points = Account::<Asset>::try_from(source)?;
        points.mint((amount - returned).into())?;
        points.exit(&crate::ID)
    }
}
