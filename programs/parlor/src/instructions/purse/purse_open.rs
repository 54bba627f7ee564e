use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct PurseOpen<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[account(constraint = !asset.is_points() @ ParlorError::TokensOnly)]
    pub asset: Account<'info, Asset>,
    #[account(
        init,
        payer = wallet,
        space = 8 + Purse::INIT_SPACE,
        seeds = [Purse::SEED, asset.key().as_ref(), wallet.key().as_ref()],
        bump,
    )]
    pub purse: Account<'info, Purse>,
    pub system_program: Program<'info, System>,
}

impl PurseOpen<'_> {
    pub fn handle(ctx: Context<PurseOpen>) -> Result<()> {
        let PurseOpen { wallet, asset, purse, .. } = ctx.accounts;
        purse.set_inner(Purse::for_wallet(asset.key(), wallet.key()));
        Ok(())
    }
}
