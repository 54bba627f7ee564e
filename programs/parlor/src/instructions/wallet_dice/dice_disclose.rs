use anchor_lang::prelude::*;

use crate::state::*;

/// Knowing the preimage is the only authority that a cut or a reveal needs.
#[derive(Accounts)]
pub struct DiceDisclose<'info> {
    #[account(mut)]
    pub table: Box<Account<'info, Table>>,
}

impl DiceDisclose<'_> {
    pub fn cut(ctx: Context<DiceDisclose>, cut: [u8; 32]) -> Result<()> {
        let address = ctx.accounts.table.key();
        ctx.accounts.table.cut(&address, cut, now()?)
    }

    pub fn reveal(ctx: Context<DiceDisclose>, secret: [u8; 32]) -> Result<()> {
        ctx.accounts.table.reveal(secret, now()?)
    }
}
