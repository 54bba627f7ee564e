//! Moving lamports in and out of the program's own accounts.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::program::invoke;
use anchor_lang::solana_program::system_instruction::transfer;

use crate::errors::{ensure, ParlorError};

pub fn pay_in<'info>(wallet: &Signer<'info>, account: &impl ToAccountInfo<'info>, amount: u64) -> Result<()> {
    let accounts = [wallet.to_account_info(), account.to_account_info()];
    Ok(invoke(&transfer(accounts[0].key, accounts[1].key, amount), &accounts)?)
}

pub fn pay_out<'info>(account: &impl Lamports<'info>, recipient: &impl Lamports<'info>, amount: u64) -> Result<()> {
    account.sub_lamports(amount)?;
    recipient.add_lamports(amount)?;
    Ok(())
}

/// The invariant of every account that holds SOL for others.
///
/// Rent is left out: the runtime keeps it in place, and a rise in its rate must not block an exit.
pub fn require_covered<'info>(account: &impl Lamports<'info>, owed: u64) -> Result<()> {
    ensure!(account.get_lamports() > owed, ParlorError::Insolvent);
    Ok(())
}
