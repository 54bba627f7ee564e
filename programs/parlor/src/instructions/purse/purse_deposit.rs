use anchor_lang::prelude::*;

use super::token_vault::*;
use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct PurseDeposit<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    pub house: Account<'info, House>,
    #[account(mut)]
    pub asset: Account<'info, Asset>,
    #[account(
        mut,
        has_one = asset @ ParlorError::WrongAccount,
        constraint = purse.is_owned_by(wallet.key) @ ParlorError::NotOwner,
    )]
    pub purse: Account<'info, Purse>,
    /// CHECK: the wallet itself for SOL; else a token account, which the token program checks.
    #[account(mut)]
    pub source: UncheckedAccount<'info>,
    pub token: TokenVault<'info>,
    pub system_program: Program<'info, System>,
}

impl PurseDeposit<'_> {
    pub fn handle(ctx: Context<PurseDeposit>, revision: u32, amount: u64) -> Result<()> {
        let PurseDeposit { wallet, house, asset, purse, source, token, .. } = ctx.accounts;
        house.require_running()?;
        purse.deposit(revision, amount)?;
        asset.owed = add(asset.owed, amount)?;
        token.pay_in(asset, wallet, source, amount)
    }
}
