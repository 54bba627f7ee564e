use anchor_lang::prelude::*;

use crate::lamports;
use crate::state::*;

#[derive(Accounts)]
pub struct DiceMove<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[account(mut)]
    pub table: Box<Account<'info, Table>>,
    pub system_program: Program<'info, System>,
}

impl DiceMove<'_> {
    pub fn bid(ctx: Context<DiceMove>, bids: u8, bid: Bid, cut: Option<[u8; 32]>) -> Result<()> {
        let DiceMove { wallet, table, .. } = ctx.accounts;
        let address = table.key();
        let cost = table.bid(&address, wallet.key, bids, bid, cut, now()?)?;
        ctx.accounts.pay(cost)
    }

    pub fn challenge(ctx: Context<DiceMove>, bids: u8) -> Result<()> {
        let cost = ctx.accounts.table.challenge(ctx.accounts.wallet.key, bids, now()?)?;
        ctx.accounts.pay(cost)
    }

    fn pay(&self, cost: u64) -> Result<()> {
        if cost > 0 {
            lamports::pay_in(&self.wallet, &*self.table, cost)?;
        }
        lamports::require_covered(&*self.table, self.table.pot)
    }
}
