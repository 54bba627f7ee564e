use anchor_lang::prelude::*;
use parlor_rules::dice::{challenge_stakes, Player};

use super::add;
use crate::errors::{ensure, ParlorError};

/// Lets a key on a player's device move for them at one table, from a budget that this account holds.
#[account]
#[derive(InitSpace, Debug, PartialEq, Eq)]
pub struct Session {
    pub version: u8,
    /// The player. It paid the budget and the rent, and gets back what is left.
    pub wallet: Pubkey,
    pub table: Pubkey,
    pub key: Pubkey,
    /// The lamports left for moves.
    pub budget: u64,
    /// All that the wallet has put into the budget. Adding to it names this, and so cannot repeat.
    pub funded: u64,
}

impl Session {
    pub const SEED: &'static [u8] = b"session";

    /// What a bid must leave in a player's budget: the price of their challenge.
    pub fn reserve(player: Player, stake: u64) -> u64 {
        stake * challenge_stakes(player)
    }

    pub fn fund(&mut self, funded: u64, amount: u64) -> Result<()> {
        ensure!(self.funded == funded, ParlorError::StaleState);
        self.funded = add(funded, amount)?;
        self.budget = add(self.budget, amount)?;
        Ok(())
    }

    pub fn spend(&mut self, cost: u64, reserve: u64) -> Result<()> {
        self.budget = self.budget.checked_sub(cost).filter(|left| *left >= reserve).ok_or(ParlorError::OutOfStakes)?;
        Ok(())
    }
}
