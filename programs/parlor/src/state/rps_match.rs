use anchor_lang::prelude::*;
use parlor_rules::rps::{self, Pick, MATCH_SECONDS, MAX_PLAYERS, MIN_PLAYERS};

use super::Purse;
use crate::errors::{ensure, ParlorError};

/// A game of Rock-Paper-Scissors. Its stakes stay in the asset's vault.
#[account]
#[derive(InitSpace, Debug, PartialEq, Eq)]
pub struct Match {
    pub version: u8,
    pub phase: MatchPhase,
    pub asset: Pubkey,
    pub rent_payer: Pubkey,
    pub terms: MatchTerms,
    /// Rises with every change, so that a join, leave, start or refund applies only to the lobby it saw.
    pub revision: u32,
    pub created_at: i64,
    /// From this second the match can only be refunded, by anyone.
    pub deadline: i64,
    /// The host first.
    #[max_len(MAX_PLAYERS)]
    pub players: Vec<MatchPlayer>,
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchPhase {
    Lobby,
    Playing,
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchTerms {
    /// The alias of the server where it is played.
    pub server: [u8; 16],
    /// The host's purse's count of matches.
    pub number: u64,
    pub stake: u64,
    /// The House's fee at creation; zero for points.
    pub fee_bps: u16,
    pub seats: u8,
    pub rounds: u8,
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchPlayer {
    pub purse: Pubkey,
    pub alias: [u8; 16],
}

impl Match {
    pub const SEED: &'static [u8] = b"match";

    pub fn require_in_time(&self, phase: MatchPhase, now: i64) -> Result<()> {
        ensure!(self.phase == phase, ParlorError::WrongPhase);
        ensure!(now < self.deadline, ParlorError::TooLate);
        Ok(())
    }

    fn revise_lobby(&mut self, revision: u32, now: i64) -> Result<()> {
        self.require_in_time(MatchPhase::Lobby, now)?;
        ensure!(self.revision == revision, ParlorError::StaleState);
        self.revision += 1;
        Ok(())
    }

    fn begin(&mut self) {
        self.phase = MatchPhase::Playing;
        self.deadline = self.created_at + MATCH_SECONDS;
    }

    pub fn join(&mut self, revision: u32, player: MatchPlayer, now: i64) -> Result<()> {
        self.revise_lobby(revision, now)?;
        let seated = self.players.iter().any(|other| other.purse == player.purse || other.alias == player.alias);
        ensure!(!seated, ParlorError::AlreadySeated);
        self.players.push(player);
        if self.players.len() == usize::from(self.terms.seats) {
            self.begin();
        }
        Ok(())
    }

    pub fn leave(&mut self, revision: u32, purse: &Pubkey, now: i64) -> Result<()> {
        self.revise_lobby(revision, now)?;
        let seat = self.players.iter().position(|player| player.purse == *purse).ok_or(ParlorError::NotSeated)?;
        ensure!(seat > 0, ParlorError::HostCannotLeave);
        self.players.remove(seat);
        Ok(())
    }

    pub fn start(&mut self, revision: u32, now: i64) -> Result<()> {
        self.revise_lobby(revision, now)?;
        ensure!(self.players.len() >= usize::from(MIN_PLAYERS), ParlorError::TooFewPlayers);
        self.begin();
        Ok(())
    }

    /// Each player's points for these coded picks.
    pub fn score(&self, picks: &[u8]) -> Result<Vec<u64>> {
        ensure!(picks.len() == self.players.len() * usize::from(self.terms.rounds), ParlorError::BadPicks);
        let picks: Option<Vec<Pick>> = picks.iter().map(|code| Pick::from_code(*code)).collect();
        Ok(rps::points(self.players.len(), &picks.ok_or(ParlorError::BadPicks)?))
    }

    /// Ends every stake. `purses` and `payouts` are in seat order.
    pub(crate) fn pay(&self, purses: &[AccountInfo], payouts: &[u64]) -> Result<()> {
        ensure!(purses.len() == self.players.len(), ParlorError::WrongAccount);
        for ((purse, player), payout) in purses.iter().zip(&self.players).zip(payouts) {
            Purse::settle_in(purse, &player.purse, self.terms.stake, *payout)?;
        }
        Ok(())
    }
}
