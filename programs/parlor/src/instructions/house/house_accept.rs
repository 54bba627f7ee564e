use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct HouseAccept<'info> {
    pub successor: Signer<'info>,
    #[account(mut, constraint = house.successor == Some(successor.key()) @ ParlorError::NotSuccessor)]
    pub house: Account<'info, House>,
}

impl HouseAccept<'_> {
    pub fn handle(ctx: Context<HouseAccept>) -> Result<()> {
        ctx.accounts.house.admin = ctx.accounts.successor.key();
        ctx.accounts.house.successor = None;
        Ok(())
    }
}
