use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct MatchStart<'info> {
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Account<'info, House>,
    #[account(mut)]
    pub game: Account<'info, Match>,
}

impl MatchStart<'_> {
    pub fn handle(ctx: Context<MatchStart>, revision: u32) -> Result<()> {
        ctx.accounts.game.start(revision, now()?)
    }
}
