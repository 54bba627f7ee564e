use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct HouseChange<'info> {
    pub admin: Signer<'info>,
    #[account(mut, has_one = admin @ ParlorError::NotAdmin)]
    pub house: Account<'info, House>,
}
