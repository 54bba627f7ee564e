use anchor_lang::prelude::*;
use parlor_rules::rps::{LOBBY_SECONDS, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS};

use crate::errors::{ensure, ParlorError};
use crate::state::*;

#[derive(Accounts)]
#[instruction(terms: MatchTerms)]
pub struct MatchOpen<'info> {
    #[account(mut)]
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Box<Account<'info, House>>,
    pub asset: Box<Account<'info, Asset>>,
    #[account(mut, has_one = asset @ ParlorError::WrongAccount)]
    pub purse: Box<Account<'info, Purse>>,
    #[account(
        init,
        payer = relayer,
        space = 8 + Match::INIT_SPACE,
        seeds = [Match::SEED, purse.key().as_ref(), &terms.number.to_le_bytes()],
        bump,
    )]
    pub game: Box<Account<'info, Match>>,
    pub system_program: Program<'info, System>,
}

impl MatchOpen<'_> {
    fn validate(&self, terms: &MatchTerms) -> Result<()> {
        self.house.require_running()?;
        let fee_bps = if self.asset.is_points() { 0 } else { self.house.fee.fee_bps };
        ensure!(terms.number == self.purse.next_game() && terms.fee_bps == fee_bps, ParlorError::StaleState);
        ensure!(self.asset.is_playable_in(&terms.server), ParlorError::WrongAccount);
        ensure!((MIN_PLAYERS..=MAX_PLAYERS).contains(&terms.seats), ParlorError::BadSeats);
        ensure!((1..=MAX_ROUNDS).contains(&terms.rounds), ParlorError::BadRounds);
        ensure!(self.asset.is_points() || terms.stake >= self.asset.min_stake, ParlorError::StakeTooSmall);
        Ok(())
    }

    pub fn handle(ctx: Context<MatchOpen>, terms: MatchTerms, alias: [u8; 16]) -> Result<()> {
        ctx.accounts.validate(&terms)?;
        let MatchOpen { relayer, asset, purse, game, .. } = ctx.accounts;
        let now = now()?;
        purse.stake(&alias, terms.stake, now)?;
        purse.number_game(terms.number)?;
        game.set_inner(Match {
            version: VERSION,
            phase: MatchPhase::Lobby,
            asset: asset.key(),
            rent_payer: relayer.key(),
            terms,
            revision: 0,
            created_at: now,
            deadline: now + LOBBY_SECONDS,
            players: vec![MatchPlayer { purse: purse.key(), alias }],
        });
        Ok(())
    }
}
