use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::lamports;
use crate::state::*;

#[derive(Accounts)]
pub struct HouseWithdrawFees<'info> {
    pub admin: Signer<'info>,
    #[account(mut, has_one = admin @ ParlorError::NotAdmin)]
    pub house: Account<'info, House>,
    /// CHECK: any other account that the admin chooses.
    #[account(mut, constraint = recipient.key() != house.key() @ ParlorError::WrongAccount)]
    pub recipient: UncheckedAccount<'info>,
}

impl HouseWithdrawFees<'_> {
    pub fn handle(ctx: Context<HouseWithdrawFees>, amount: u64, withdrawn: u64) -> Result<()> {
        let HouseWithdrawFees { house, recipient, .. } = ctx.accounts;
        house.dice_fees.withdraw(amount, withdrawn)?;
        lamports::pay_out(house, recipient, amount)?;
        lamports::require_covered(house, house.dice_fees.available)
    }
}
