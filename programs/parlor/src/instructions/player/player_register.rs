use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct PlayerRegister<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    /// The Referral of whoever invited this wallet.
    #[account(mut, constraint = referrer.wallet != wallet.key() @ ParlorError::SelfReferral)]
    pub referrer: Option<Account<'info, Referral>>,
    #[account(init, payer = wallet, space = 8 + Referral::INIT_SPACE, seeds = [Referral::SEED, wallet.key().as_ref()], bump)]
    pub referral: Account<'info, Referral>,
    #[account(init, payer = wallet, space = 8 + Profile::INIT_SPACE, seeds = [Profile::SEED, wallet.key().as_ref()], bump)]
    pub profile: Account<'info, Profile>,
    pub system_program: Program<'info, System>,
}

impl PlayerRegister<'_> {
    pub fn handle(ctx: Context<PlayerRegister>) -> Result<()> {
        let PlayerRegister { wallet, referrer, referral, profile, .. } = ctx.accounts;
        let referrer = referrer.as_mut().map(|referrer| {
            referrer.invitees = referrer.invitees.saturating_add(1);
            referrer.wallet
        });
        referral.set_inner(Referral { version: VERSION, wallet: wallet.key(), invitees: 0, rewards: 0, referrer });
        profile.set_inner(Profile { version: VERSION, wallet: wallet.key(), ..Profile::default() });
        Ok(())
    }
}
