use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::state::*;

#[derive(Accounts)]
#[instruction(wager: Wager)]
pub struct BetSign<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    /// Signs to say that the server's rules allow this bet. It pays nothing.
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Box<Account<'info, House>>,
    #[account(mut, dup, constraint = !question.has_old_layout() @ ParlorError::OldLayout)]
    pub question: Box<Account<'info, Question>>,
    #[account(
        mut,
        dup,
        constraint = purse.is_owned_by(wallet.key) @ ParlorError::NotOwner,
        constraint = purse.asset == question.asset @ ParlorError::WrongAccount,
    )]
    pub purse: Box<Account<'info, Purse>>,
    #[account(
        init_if_needed,
        payer = wallet,
        space = Bet::bytes(Bet::version_on(&question)),
        seeds = [Bet::SEED, question.key().as_ref(), wager.alias.as_ref()],
        bump,
    )]
    pub bet: Box<Account<'info, Bet>>,
    pub system_program: Program<'info, System>,
}

impl BetSign<'_> {
    pub fn handle(ctx: Context<BetSign>, wager: Wager, seen: Seen) -> Result<()> {
        let BetSign { wallet, house, question, purse, bet, .. } = ctx.accounts;
        house.require_running()?;
        let now = now()?;
        ensure!(now < seen.expires_at, ParlorError::TooLate);
        ensure!(seen.text_hash == question.terms.text_hash && seen.edits == question.edits, ParlorError::Reworded);
        ensure!(seen.judge == question.judge, ParlorError::StaleState);
        bet.add((question, purse), (wallet.key(), true), wager, now)?;
        purse.stake_by_wallet(seen.revision, wager.amount)
    }
}
