use anchor_lang::prelude::*;
use anchor_lang::solana_program::bpf_loader_upgradeable;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct HouseInit<'info> {
    #[account(mut)]
    pub authority: Signer<'info>,
    /// CHECK: the loader's record of this program, by its address and owner.
    #[account(
        seeds = [crate::ID.as_ref()],
        bump,
        seeds::program = bpf_loader_upgradeable::ID,
        owner = bpf_loader_upgradeable::ID,
        constraint = is_upgrade_authority(&program_data.try_borrow_data()?, authority.key)
            @ ParlorError::NotUpgradeAuthority,
    )]
    pub program_data: UncheckedAccount<'info>,
    #[account(init, payer = authority, space = 8 + House::INIT_SPACE, seeds = [House::SEED], bump)]
    pub house: Account<'info, House>,
    pub system_program: Program<'info, System>,
}

/// Reads the loader's header: variant 3 (program data), a slot, and an optional authority.
///
/// Anchor's `ProgramData` would link in serde's error formatting, floats included: a tenth of the program.
fn is_upgrade_authority(data: &[u8], wallet: &Pubkey) -> bool {
    matches!(<(u32, u64, Option<Pubkey>)>::deserialize(&mut &data[..]), Ok((3, _, Some(authority))) if authority == *wallet)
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
