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
}

/// How much of the losers' stakes the winners get.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PayoutRule {
    /// At most [`Pool::bonus`]. The rest goes back to the losers.
    #[default]
    Capped,
    /// All of it.
    Pool,
}

impl PayoutRule {
    /// What moves from the losers to the winners. With no winners, nothing does.
    pub fn bonus(self, pool: &Pool) -> u64 {
        match self {
            Self::Pool if pool.winners > 0 => pool.losers,
            _ => pool.bonus(),
        }
    }

    /// What a bet of `stake` is paid, once bets totalling `before` on the same side have been.
    pub fn payout(self, pool: &Pool, side: Side, before: u64, stake: u64) -> Option<u64> {
        let bonus = self.bonus(pool);
        match side {
            Side::Winners => stake.checked_add(share(bonus, pool.winners, before, stake)?),
            Side::Losers => share(pool.losers - bonus, pool.losers, before, stake),
        }
    }
}

/// Pays a result's bets one after another, keeping the running totals that the rounding depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payer {
    pub rule: PayoutRule,
    pub pool: Pool,
    /// `None` for a refund.
    pub outcome: Option<u8>,
    /// The stakes already paid on each side.
    pub winners_paid: u64,
    pub losers_paid: u64,
}

impl Payer {
    /// `None` as for [`Pool::new`].
    pub fn new(rule: PayoutRule, stakes: &[u64], outcome: Option<u8>) -> Option<Self> {
        Some(Self { rule, pool: Pool::new(stakes, outcome)?, outcome, winners_paid: 0, losers_paid: 0 })
    }

    /// The payout of the next bet. `None` if its side's bets would then pass what was staked there.
    pub fn pay(&mut self, outcome: u8, stake: u64) -> Option<u64> {
        let (side, paid) = match self.outcome == Some(outcome) {
            true => (Side::Winners, &mut self.winners_paid),
            false => (Side::Losers, &mut self.losers_paid),
        };
        let payout = self.rule.payout(&self.pool, side, *paid, stake)?;
        *paid += stake;
        Some(payout)
    }
}

/// What a bettor holds from a question once its result is corrected. They `held` so much from the wrong result, the
/// right one makes another amount `due`, and no more than `spendable` can be taken back.
pub fn corrected(held: u64, due: u64, spendable: u64) -> u64 {
    due.max(held.saturating_sub(spendable))
}
