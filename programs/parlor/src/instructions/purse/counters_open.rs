use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct CountersOpen<'info> {
    #[account(mut)]
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Box<Account<'info, House>>,
    pub asset: Box<Account<'info, Asset>>,
    #[account(
        init,
        payer = relayer,
        space = 8 + Counters::INIT_SPACE,
        seeds = [Counters::SEED, asset.key().as_ref()],
        bump,
    )]
    pub counters: Box<Account<'info, Counters>>,
    pub system_program: Program<'info, System>,
}

impl CountersOpen<'_> {
    pub fn handle(ctx: Context<CountersOpen>) -> Result<()> {
        let CountersOpen { asset, counters, .. } = ctx.accounts;
        let AssetKind::Points { server, .. } = asset.kind else { return err!(ParlorError::PointsOnly) };
        counters.set_inner(Counters { version: VERSION, asset: asset.key(), server, counts: [0; LANES] });
        Ok(())
    }
}
