use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::state::*;

#[derive(Accounts)]
#[instruction(alias: [u8; 16])]
pub struct BetPlace<'info> {
    #[account(mut)]
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Box<Account<'info, House>>,
    #[account(mut)]
    pub question: Box<Account<'info, Question>>,
    #[account(mut, constraint = purse.asset == question.asset @ ParlorError::WrongAccount)]
    pub purse: Box<Account<'info, Purse>>,
    /// A paid bet cannot be made again: bets close only once their question takes no more.
    #[account(
        init_if_needed,
        payer = relayer,
        space = 8 + Bet::INIT_SPACE,
        seeds = [Bet::SEED, question.key().as_ref(), alias.as_ref()],
        bump,
    )]
    pub bet: Box<Account<'info, Bet>>,
    pub system_program: Program<'info, System>,
}

impl BetPlace<'_> {
    pub fn handle(ctx: Context<BetPlace>, alias: [u8; 16], outcome: u8, earlier: u64, amount: u64) -> Result<()> {
        let BetPlace { relayer, house, question, purse, bet, .. } = ctx.accounts;
        house.require_running()?;
        let now = now()?;
        ensure!(bet.total == earlier, ParlorError::StaleState);
        if earlier == 0 {
            bet.set_inner(Bet {
                version: VERSION,
                question: question.key(),
                purse: purse.key(),
                rent_payer: relayer.key(),
                alias,
                outcome,
                total: 0,
                created_at: now,
            });
        }
        ensure!(bet.purse == purse.key(), ParlorError::WrongAccount);
        ensure!(bet.outcome == outcome, ParlorError::SecondOutcome);
        bet.total = question.take_bet(outcome, earlier, amount, now)?;
        purse.stake(&alias, amount, now)
    }
}
