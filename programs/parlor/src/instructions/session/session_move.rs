use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::lamports;
use crate::state::*;

#[derive(Accounts)]
pub struct SessionMove<'info> {
    pub key: Signer<'info>,
    #[account(mut, dup, has_one = key @ ParlorError::NotSessionKey, has_one = table @ ParlorError::WrongAccount)]
    pub session: Box<Account<'info, Session>>,
    #[account(mut, dup)]
    pub table: Box<Account<'info, Table>>,
}

impl SessionMove<'_> {
    pub fn bid(ctx: Context<SessionMove>, bids: u8, bid: Bid, cut: Option<[u8; 32]>) -> Result<()> {
        let SessionMove { session, table, .. } = ctx.accounts;
        let reserve = Session::reserve(table.in_turn(), table.stake);
        let cost = table.bid(&session.table, &session.wallet, bids, bid, cut, now()?)?;
        ctx.accounts.pay(cost, reserve)
    }

    pub fn challenge(ctx: Context<SessionMove>, bids: u8) -> Result<()> {
        let cost = ctx.accounts.table.challenge(&ctx.accounts.session.wallet, bids, now()?)?;
        ctx.accounts.pay(cost, 0)
    }

    fn pay(&mut self, cost: u64, reserve: u64) -> Result<()> {
        self.session.spend(cost, reserve)?;
        lamports::pay_out(&*self.session, &*self.table, cost)?;
        lamports::require_covered(&*self.session, self.session.budget)?;
        lamports::require_covered(&*self.table, self.table.pot)
    }
}
