use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::events::{emit, MatchRefunded};
use crate::state::*;

#[event_cpi]
#[derive(Accounts)]
pub struct MatchRefund<'info> {
    pub caller: Signer<'info>,
    pub house: Box<Account<'info, House>>,
    #[account(mut, dup, close = rent_payer, has_one = rent_payer @ ParlorError::WrongAccount)]
    pub game: Box<Account<'info, Match>>,
    /// CHECK: gets back the rent.
    #[account(mut)]
    pub rent_payer: UncheckedAccount<'info>,
}

impl<'info> MatchRefund<'info> {
    pub fn handle(ctx: Context<'info, MatchRefund<'info>>, revision: u32) -> Result<()> {
        let MatchRefund { caller, house, game, .. } = &*ctx.accounts;
        let now = now()?;
        ensure!(caller.key() == house.relayer || now >= game.deadline, ParlorError::TooEarly);
        ensure!(game.revision == revision, ParlorError::StaleState);
        game.pay(ctx.remaining_accounts, &vec![game.terms.stake; game.players.len()])?;
        emit(
            &ctx.accounts.event_authority,
            MatchRefunded { address: game.key(), game: Match::clone(game), refunded_at: now },
        )
    }
}
