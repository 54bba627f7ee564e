use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::lamports;
use crate::state::*;

#[derive(Accounts)]
pub struct SessionOpen<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    pub table: Box<Account<'info, Table>>,
    #[account(
        init,
        payer = wallet,
        space = 8 + Session::INIT_SPACE,
        seeds = [Session::SEED, table.key().as_ref(), wallet.key().as_ref()],
        bump,
    )]
    pub session: Box<Account<'info, Session>>,
    pub system_program: Program<'info, System>,
}

impl SessionOpen<'_> {
    pub fn handle(ctx: Context<SessionOpen>, key: Pubkey, budget: u64) -> Result<()> {
        let SessionOpen { wallet, table, session, .. } = ctx.accounts;
        let player = table.player(wallet.key).ok_or(ParlorError::NotSeated)?;
        ensure!(budget >= Session::reserve(player, table.stake), ParlorError::OutOfStakes);
        session.set_inner(Session {
            version: VERSION,
            wallet: wallet.key(),
            table: table.key(),
            key,
            budget,
            funded: budget,
        });
        lamports::pay_in(wallet, &**session, budget)?;
        lamports::require_covered(&**session, budget)
    }
}
