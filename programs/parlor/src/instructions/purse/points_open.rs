use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
#[instruction(server: [u8; 16])]
pub struct PointsOpen<'info> {
    #[account(mut)]
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Account<'info, House>,
    #[account(init, payer = relayer, space = 8 + Asset::INIT_SPACE, seeds = [Asset::POINTS_SEED, server.as_ref()], bump)]
    pub asset: Account<'info, Asset>,
    pub system_program: Program<'info, System>,
}

impl PointsOpen<'_> {
    pub fn handle(ctx: Context<PointsOpen>, server: [u8; 16]) -> Result<()> {
        let kind = AssetKind::Points { server, last_question: 0 };
        ctx.accounts.asset.set_inner(Asset::new(ctx.bumps.asset, kind, POINTS_SYMBOL.into(), 0, 1)?);
        Ok(())
    }
}
