use anchor_lang::prelude::*;
use anchor_spl::token::accessor;
use anchor_spl::token_interface::{transfer_checked, TransferChecked};

use crate::errors::{ensure, ParlorError};
use crate::lamports;
use crate::state::*;

/// The accounts that moving a token needs. All three are left out for SOL.
#[derive(Accounts)]
pub struct TokenVault<'info> {
    /// CHECK: compared with the asset's mint before use.
    pub mint: Option<UncheckedAccount<'info>>,
    /// CHECK: compared with the asset's vault before use.
    #[account(mut)]
    pub vault: Option<UncheckedAccount<'info>>,
    /// CHECK: compared with the asset's token program before use.
    pub token_program: Option<UncheckedAccount<'info>>,
}

fn checked<'info>(account: &Option<UncheckedAccount<'info>>, expected: &Pubkey) -> Result<AccountInfo<'info>> {
    let account = account.as_ref().filter(|account| account.key == expected).ok_or(ParlorError::WrongAccount)?;
    Ok(account.to_account_info())
}

impl<'info> TokenVault<'info> {
    /// Moves `amount` from `source`, which `wallet` controls, into the vault.
    pub(crate) fn pay_in(
        &self,
        asset: &Account<'info, Asset>,
        wallet: &Signer<'info>,
        source: &AccountInfo<'info>,
        amount: u64,
    ) -> Result<()> {
        match &asset.kind {
            AssetKind::Points { .. } => return err!(ParlorError::TokensOnly),
            AssetKind::Sol => {
                ensure!(source.key == wallet.key, ParlorError::WrongAccount);
                lamports::pay_in(wallet, asset, amount)?;
            }
            AssetKind::Token { mint, vault, token_program } => {
                let accounts = TransferChecked {
                    from: source.clone(),
                    mint: checked(&self.mint, mint)?,
                    to: checked(&self.vault, vault)?,
                    authority: wallet.to_account_info(),
                };
                self.transfer(token_program, accounts, &[], amount, asset.decimals)?;
            }
        }
        self.invariant(asset)
    }

    pub(crate) fn pay_out(
        &self,
        asset: &Account<'info, Asset>,
        recipient: &AccountInfo<'info>,
        amount: u64,
    ) -> Result<()> {
        match &asset.kind {
            AssetKind::Points { .. } => return err!(ParlorError::TokensOnly),
            AssetKind::Sol => {
                ensure!(*recipient.key != asset.key(), ParlorError::WrongAccount);
                lamports::pay_out(asset, recipient, amount)?;
            }
            AssetKind::Token { mint, vault, token_program } => {
                let accounts = TransferChecked {
                    from: checked(&self.vault, vault)?,
                    mint: checked(&self.mint, mint)?,
                    to: recipient.clone(),
                    authority: asset.to_account_info(),
                };
                let seeds: &[&[u8]] = &[Asset::TOKEN_SEED, mint.as_ref(), &[asset.bump]];
                self.transfer(token_program, accounts, &[seeds], amount, asset.decimals)?;
            }
        }
        self.invariant(asset)
    }

    fn transfer(
        &self,
        program: &Pubkey,
        accounts: TransferChecked<'info>,
        seeds: &[&[&[u8]]],
        amount: u64,
        decimals: u8,
    ) -> Result<()> {
        checked(&self.token_program, program)?;
        // A transfer to oneself succeeds and moves nothing, while the ledger would change.
        ensure!(accounts.from.key != accounts.to.key, ParlorError::WrongAccount);
        transfer_checked(CpiContext::new_with_signer(*program, accounts, seeds), amount, decimals)
    }

    /// The vault holds at least what it owes.
    fn invariant(&self, asset: &Account<'info, Asset>) -> Result<()> {
        let owed = asset.liabilities()?;
        let AssetKind::Token { vault, .. } = &asset.kind else { return lamports::require_covered(asset, owed) };
        ensure!(accessor::amount(&checked(&self.vault, vault)?)? >= owed, ParlorError::Insolvent);
        Ok(())
    }
}
