use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct DealtJoin<'info> {
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Box<Account<'info, House>>,
    #[account(mut)]
    pub table: Box<Account<'info, DealtTable>>,
    #[account(mut, constraint = purse.asset == table.asset @ ParlorError::WrongAccount)]
    pub purse: Box<Account<'info, Purse>>,
}

impl DealtJoin<'_> {
    pub fn handle(ctx: Context<DealtJoin>, held: u8, commitment: [u8; 32]) -> Result<()> {
        let DealtJoin { house, table, purse, .. } = ctx.accounts;
        house.require_running()?;
        table.seat(purse.key(), purse, held, commitment, now()?)
    }
}
