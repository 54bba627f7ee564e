use anchor_lang::prelude::*;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
pub struct MatchSeat<'info> {
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Account<'info, House>,
    #[account(mut)]
    pub game: Account<'info, Match>,
    #[account(mut, constraint = purse.asset == game.asset @ ParlorError::WrongAccount)]
    pub purse: Account<'info, Purse>,
}

impl MatchSeat<'_> {
    pub fn join(ctx: Context<MatchSeat>, revision: u32, alias: [u8; 16]) -> Result<()> {
        let MatchSeat { house, game, purse, .. } = ctx.accounts;
        house.require_running()?;
        let now = now()?;
        game.join(revision, MatchPlayer { purse: purse.key(), alias }, now)?;
        purse.stake(&alias, game.terms.stake, now)
    }

    pub fn leave(ctx: Context<MatchSeat>, revision: u32) -> Result<()> {
        let MatchSeat { game, purse, .. } = ctx.accounts;
        game.leave(revision, &purse.key(), now()?)?;
        purse.settle(game.terms.stake, game.terms.stake)
    }
}
