use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::state::*;

#[derive(Accounts)]
pub struct BetUndo<'info> {
    pub caller: Signer<'info>,
    pub house: Box<Account<'info, House>>,
    #[account(mut, dup)]
    pub question: Box<Account<'info, Question>>,
    #[account(mut, dup)]
    pub purse: Box<Account<'info, Purse>>,
    #[account(
        mut,
        dup,
        close = rent_payer,
        has_one = question @ ParlorError::WrongAccount,
        has_one = purse @ ParlorError::WrongAccount,
        has_one = rent_payer @ ParlorError::WrongAccount,
    )]
    pub bet: Box<Account<'info, Bet>>,
    /// CHECK: gets back the rent.
    #[account(mut)]
    pub rent_payer: UncheckedAccount<'info>,
}

impl BetUndo<'_> {
    pub fn handle(ctx: Context<BetUndo>, bets_undone: u16) -> Result<()> {
        let (BetUndo { caller, house, question, purse, bet, .. }, now) = (ctx.accounts, now()?);
        ensure!(!bet.by_wallet || purse.is_owned_by(caller.key), ParlorError::NotOwner);
        ensure!(bet.by_wallet || caller.key() == house.relayer, ParlorError::NotRelayer);
        ensure!(purse.bets_undone == bets_undone, ParlorError::StaleState);
        ensure!(question.takes_bets(now), ParlorError::BettingClosed);
        ensure!(bet.can_be_undone(question, now), ParlorError::TooLate);
        question.return_bet(bet.outcome, bet.total)?;
        purse.bets_undone = bets_undone.wrapping_add(1);
        purse.settle(bet.total, bet.total)
    }
}
