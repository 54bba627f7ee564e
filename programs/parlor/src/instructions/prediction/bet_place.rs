use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::state::*;

#[derive(Accounts)]
#[instruction(wager: Wager)]
pub struct BetPlace<'info> {
    #[account(mut)]
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Box<Account<'info, House>>,
    #[account(mut, dup)]
    pub question: Box<Account<'info, Question>>,
    #[account(mut, dup, constraint = purse.asset == question.asset @ ParlorError::WrongAccount)]
    pub purse: Box<Account<'info, Purse>>,
    /// A closed bet cannot be made again: a paid one's question takes no more, and an undone one has changed its purse.
    #[account(
        init_if_needed,
        payer = relayer,
        space = Bet::bytes(Bet::version_on(&question)),
        seeds = [Bet::SEED, question.key().as_ref(), wager.alias.as_ref()],
        bump,
    )]
    pub bet: Box<Account<'info, Bet>>,
    pub system_program: Program<'info, System>,
}

impl BetPlace<'_> {
    pub fn handle(ctx: Context<BetPlace>, wager: Wager, wording: [u8; 8], bets_undone: u16) -> Result<()> {
        let BetPlace { relayer, house, question, purse, bet, .. } = ctx.accounts;
        house.require_running()?;
        let now = now()?;
        ensure!(question.terms.text_hash.starts_with(&wording), ParlorError::Reworded);
        ensure!(purse.bets_undone == bets_undone, ParlorError::StaleState);
        bet.add((question, purse), (relayer.key(), false), wager, now)?;
        purse.stake(&wager.alias, wager.amount, now)
    }
}
