use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::state::*;

#[derive(Accounts)]
pub struct PointsSet<'info> {
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Account<'info, House>,
    #[account(mut)]
    pub asset: Account<'info, Asset>,
    #[account(mut, has_one = asset @ ParlorError::WrongAccount)]
    pub purse: Account<'info, Purse>,
}

impl PointsSet<'_> {
    pub fn handle(ctx: Context<PointsSet>, expected: u64, balance: u64) -> Result<()> {
        let PointsSet { asset, purse, .. } = ctx.accounts;
        asset.replace_points(purse.net(), balance)?;
        ensure!(purse.balance == expected, ParlorError::StaleState);
        (purse.balance, purse.debt) = (balance, 0);
        Ok(())
    }
}
