use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
#[instruction(alias: [u8; 16])]
pub struct PointsRegister<'info> {
    #[account(mut)]
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Account<'info, House>,
    #[account(mut)]
    pub asset: Account<'info, Asset>,
    #[account(
        init,
        payer = relayer,
        space = 8 + Purse::POINTS_SPACE,
        seeds = [Purse::SEED, asset.key().as_ref(), alias.as_ref()],
        bump,
    )]
    pub purse: Account<'info, Purse>,
    pub system_program: Program<'info, System>,
}

impl PointsRegister<'_> {
    pub fn handle(ctx: Context<PointsRegister>, alias: [u8; 16], balance: u64) -> Result<()> {
        let PointsRegister { asset, purse, .. } = ctx.accounts;
        asset.issue_points(balance)?;
        purse.set_inner(Purse::for_member(asset.key(), alias, balance));
        Ok(())
    }
}
