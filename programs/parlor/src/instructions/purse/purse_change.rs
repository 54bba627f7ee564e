use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct PurseChange<'info> {
    pub wallet: Signer<'info>,
    #[account(mut, constraint = purse.is_owned_by(wallet.key) @ ParlorError::NotOwner)]
    pub purse: Account<'info, Purse>,
}
