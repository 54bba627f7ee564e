use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct AssetAddSol<'info> {
    #[account(mut)]
    pub admin: Signer<'info>,
    #[account(has_one = admin @ ParlorError::NotAdmin)]
    pub house: Account<'info, House>,
    #[account(init, payer = admin, space = 8 + Asset::INIT_SPACE, seeds = [Asset::SOL_SEED], bump)]
    pub asset: Account<'info, Asset>,
    pub system_program: Program<'info, System>,
}

impl AssetAddSol<'_> {
    pub fn handle(ctx: Context<AssetAddSol>, min_stake: u64) -> Result<()> {
        ctx.accounts.asset.set_inner(Asset::new(ctx.bumps.asset, AssetKind::Sol, SOL_SYMBOL.into(), 9, min_stake)?);
        Ok(())
    }
}
