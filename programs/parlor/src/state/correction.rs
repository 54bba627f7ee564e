use anchor_lang::prelude::*;
use parlor_rules::prediction::{corrected, Payer, PayoutRule};

use crate::errors::{ensure, ParlorError};

/// One batch of a correction to a question in points. Its account has closed, so the relayer supplies what it held.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    /// The question's.
    pub number: u32,
    /// Counts the question's corrections, from 1.
    pub round: u32,
    pub pool_rule: bool,
    pub pools: Vec<u64>,
    /// The right result; none for a refund.
    pub outcome: Option<u8>,
    /// The stakes on each side in this round's earlier batches.
    pub winners_paid: u64,
    pub losers_paid: u64,
    pub bets: Vec<WrongBet>,
}

#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongBet {
    pub outcome: u8,
    pub stake: u64,
    /// What it has been paid so far.
    pub held: u64,
    /// The most that may be taken back. What the bettor's balance lacks of that becomes a debt.
    pub spendable: u64,
}

impl Correction {
    /// For each bet, what the right result pays, and what its bettor then holds.
    pub fn outcomes(&self) -> Result<Vec<(u64, u64)>> {
        let rule = if self.pool_rule { PayoutRule::Pool } else { PayoutRule::Capped };
        let payer = Payer::new(rule, &self.pools, self.outcome).ok_or(ParlorError::BadOutcome)?;
        let mut payer = Payer { winners_paid: self.winners_paid, losers_paid: self.losers_paid, ..payer };
        let mut outcomes = Vec::with_capacity(self.bets.len());
        for bet in &self.bets {
            ensure!(bet.outcome < payer.pool.answers, ParlorError::BadOutcome);
            let due = payer.pay(bet.outcome, bet.stake).ok_or(ParlorError::StakeTooLarge)?;
            outcomes.push((due, corrected(bet.held, due, bet.spendable)));
        }
        Ok(outcomes)
    }
}
