//! What the bets on a question pay.

use crate::money::share;

pub const MIN_ANSWERS: u8 = 2;
pub const MAX_ANSWERS: u8 = 10;
/// The longest that a question may hold its bets.
pub const MAX_QUESTION_SECONDS: i64 = 366 * 86_400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Winners,
    Losers,
}

/// The stakes on a decided question. A refund is a pool with no winners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pool {
    pub answers: u8,
    pub winners: u64,
    pub losers: u64,
}

impl Pool {
    /// `stakes` has the total on each answer. `None` if `outcome` is not one of them, or their sum overflows.
    pub fn new(stakes: &[u64], outcome: Option<u8>) -> Option<Self> {
        let total = stakes.iter().try_fold(0u64, |sum, stake| sum.checked_add(*stake))?;
        let winners = match outcome {
            Some(outcome) => *stakes.get(usize::from(outcome))?,
            None => 0,
        };
        Some(Self { answers: u8::try_from(stakes.len()).ok()?, winners, losers: total - winners })
    }

    /// What moves from the losers to the winners: `min(L, W × (N − 1))`.
    pub fn bonus(&self) -> u64 {
        self.losers.min(self.winners.saturating_mul(u64::from(self.answers).saturating_sub(1)))
    }

    /// What a bet of `stake` is paid, once bets totalling `before` on the same side have been.
    pub fn payout(&self, side: Side, before: u64, stake: u64) -> Option<u64> {
        match side {
            Side::Winners => stake.checked_add(share(self.bonus(), self.winners, before, stake)?),
            Side::Losers => share(self.losers - self.bonus(), self.losers, before, stake),
        }
    }
}

/// What a new bet would be paid if its outcome won and nobody else bet.
pub fn quote(stakes: &[u64], outcome: u8, stake: u64) -> Option<u64> {
    let mut pool = Pool::new(stakes, Some(outcome))?;
    pool.winners = pool.winners.checked_add(stake)?;
    pool.payout(Side::Winners, 0, stake)
}
