use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::instructions::purse::*;
use crate::state::*;

#[derive(Accounts)]
pub struct AssetWithdrawFees<'info> {
    pub admin: Signer<'info>,
    #[account(has_one = admin @ ParlorError::NotAdmin)]
    pub house: Account<'info, House>,
    #[account(mut)]
    pub asset: Account<'info, Asset>,
    /// CHECK: the admin's choice: a wallet for SOL, a token account for a token.
    #[account(mut)]
    pub recipient: UncheckedAccount<'info>,
    pub token: TokenVault<'info>,
}

impl AssetWithdrawFees<'_> {
    pub fn handle(ctx: Context<AssetWithdrawFees>, amount: u64, withdrawn: u64) -> Result<()> {
        let AssetWithdrawFees { asset, recipient, token, .. } = ctx.accounts;
        asset.fees.withdraw(amount, withdrawn)?;
        token.pay_out(asset, recipient, amount)
    }
}
