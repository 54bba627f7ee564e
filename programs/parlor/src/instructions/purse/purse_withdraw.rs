use anchor_lang::prelude::*;

use super::token_vault::*;
use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct PurseWithdraw<'info> {
    pub wallet: Signer<'info>,
    #[account(mut)]
    pub asset: Account<'info, Asset>,
    #[account(
        mut,
        has_one = asset @ ParlorError::WrongAccount,
        constraint = purse.is_owned_by(wallet.key) @ ParlorError::NotOwner,
    )]
    pub purse: Account<'info, Purse>,
    /// CHECK: the owner's choice: a wallet for SOL, a token account for a token.
    #[account(mut)]
    pub recipient: UncheckedAccount<'info>,
    pub token: TokenVault<'info>,
}

impl PurseWithdraw<'_> {
    pub fn handle(ctx: Context<PurseWithdraw>, revision: u32, amount: Option<u64>) -> Result<()> {
        let PurseWithdraw { asset, purse, recipient, token, .. } = ctx.accounts;
        let amount = amount.unwrap_or(purse.balance);
        purse.withdraw(revision, amount)?;
        asset.owed = subtract(asset.owed, amount)?;
        token.pay_out(asset, recipient, amount)
    }
}
