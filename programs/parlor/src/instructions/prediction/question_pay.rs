use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::events::{emit, PaidBet, QuestionPaid};
use crate::state::*;

#[event_cpi]
#[derive(Accounts)]
pub struct QuestionPay<'info> {
    #[account(mut, dup)]
    pub question: Box<Account<'info, Question>>,
    /// CHECK: gets back the rent of every bet in the batch, each of which must name it.
    #[account(mut)]
    pub rent_payer: UncheckedAccount<'info>,
}

impl<'info> QuestionPay<'info> {
    pub fn handle(ctx: Context<'info, QuestionPay<'info>>) -> Result<()> {
        let QuestionPay { question, rent_payer, .. } = ctx.accounts;
        let (address, before, mut payer) = (question.key(), question.in_new_layout(), question.payer()?);
        let (pairs, odd) = ctx.remaining_accounts.as_chunks::<2>();
        ensure!(!pairs.is_empty() && odd.is_empty(), ParlorError::WrongAccount);

        let mut bets = Vec::with_capacity(pairs.len());
        for [bet, purse] in pairs {
            let bet = Account::<Bet>::try_from(bet)?;
            ensure!(bet.question == address && bet.rent_payer == rent_payer.key(), ParlorError::WrongAccount);
            let payout = question.pay_bet(&mut payer, bet.outcome, bet.total)?;
            Purse::settle_in(purse, &bet.purse, bet.total, payout)?;
            bets.push(PaidBet { alias: bet.alias, outcome: bet.outcome, stake: bet.total, payout });
            // Closed at once, so that a bet listed twice fails to load the second time.
            bet.close(rent_payer.to_account_info())?;
        }
        emit(&ctx.accounts.event_authority, QuestionPaid { address, question: before, bets })
    }
}
