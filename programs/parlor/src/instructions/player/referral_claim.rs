use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::lamports;
use crate::state::*;

#[derive(Accounts)]
pub struct ReferralClaim<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[account(mut, has_one = wallet @ ParlorError::NotOwner)]
    pub referral: Account<'info, Referral>,
}

impl ReferralClaim<'_> {
    pub fn handle(ctx: Context<ReferralClaim>) -> Result<()> {
        let ReferralClaim { wallet, referral } = ctx.accounts;
        let rewards = core::mem::take(&mut referral.rewards);
        ensure!(rewards > 0, ParlorError::NothingToClaim);
        lamports::pay_out(referral, wallet, rewards)
    }
}
