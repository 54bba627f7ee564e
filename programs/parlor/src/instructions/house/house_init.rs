use anchor_lang::prelude::*;
use anchor_lang::solana_program::bpf_loader_upgradeable;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct HouseInit<'info> {
    #[account(mut)]
    pub authority: Signer<'info>,
    #[account(
        seeds = [crate::ID.as_ref()],
        bump,
        seeds::program = bpf_loader_upgradeable::ID,
        constraint = program_data.upgrade_authority_address == Some(authority.key()) @ ParlorError::NotUpgradeAuthority,
    )]
    pub program_data: Account<'info, ProgramData>,
    #[account(init, payer = authority, space = 8 + House::INIT_SPACE, seeds = [House::SEED], bump)]
    pub house: Account<'info, House>,
    pub system_program: Program<'info, System>,
}

impl HouseInit<'_> {
    pub fn handle(ctx: Context<HouseInit>, relayer: Pubkey, alias_fingerprint: [u8; 32], fee: FeeTerms) -> Result<()> {
        fee.validate()?;
        ctx.accounts.house.set_inner(House {
            version: VERSION,
            admin: ctx.accounts.authority.key(),
            relayer,
            alias_fingerprint,
            fee,
            paused: false,
            dice_fees: Fees::default(),
            successor: None,
        });
        Ok(())
    }
}
