use anchor_lang::prelude::*;
use parlor_rules::money::BasisPoints;
use parlor_rules::rps::{payouts, Payouts};

use crate::errors::ParlorError;
use crate::events::{emit, MatchSettled};
use crate::state::*;

#[event_cpi]
#[derive(Accounts)]
pub struct MatchSettle<'info> {
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Box<Account<'info, House>>,
    #[account(mut)]
    pub asset: Box<Account<'info, Asset>>,
    #[account(
        mut,
        close = rent_payer,
        has_one = asset @ ParlorError::WrongAccount,
        has_one = rent_payer @ ParlorError::WrongAccount,
    )]
    pub game: Box<Account<'info, Match>>,
    /// CHECK: gets back the rent.
    #[account(mut)]
    pub rent_payer: UncheckedAccount<'info>,
}

impl<'info> MatchSettle<'info> {
    pub fn handle(ctx: Context<'info, MatchSettle<'info>>, picks: Vec<u8>) -> Result<()> {
        let game = &ctx.accounts.game;
        game.require_in_time(MatchPhase::Playing, now()?)?;
        let points = game.score(&picks)?;
        let rate = BasisPoints::new(game.terms.fee_bps).ok_or(ParlorError::FeeTooHigh)?;
        let Payouts { players: payouts, fee } =
            payouts(game.terms.stake, rate, &points).ok_or(ParlorError::Overflow)?;
        game.pay(ctx.remaining_accounts, &payouts)?;
        let event = MatchSettled { address: game.key(), game: Match::clone(game), picks, points, payouts, fee };
        emit(&ctx.accounts.event_authority, event)?;
        ctx.accounts.asset.take_fee(fee)
    }
}
