//! What the bets on a question pay, and when one can be taken back.

use crate::money::share;

pub const MIN_ANSWERS: u8 = 2;
pub const MAX_ANSWERS: u8 = 64;
/// The longest that a question may wait for its ruling.
pub const MAX_QUESTION_SECONDS: i64 = 366 * 86_400;
/// The longest that a ruling may wait to be paid.
pub const MAX_HOLD_SECONDS: u32 = 7 * 86_400;
/// For how long after it is first made any bet can be undone.
pub const UNDO_SECONDS: i64 = 300;

/// Some of a question's answers: bit `n` stands for the one at position `n`. As a result, none at all is a refund.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcomes(pub u64);

impl Outcomes {
    pub const NONE: Self = Self(0);

    /// `outcome` must be below [`MAX_ANSWERS`].
    pub const fn one(outcome: u8) -> Self {
        Self(1 << outcome)
    }

    pub fn contains(self, outcome: u8) -> bool {
        outcome < MAX_ANSWERS && self.0 >> outcome & 1 == 1
    }

    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether a question with so many answers has all of these.
    pub fn are_among(self, answers: u8) -> bool {
        answers >= MAX_ANSWERS || self.0 >> answers == 0
    }

    pub fn positions(self) -> impl Iterator<Item = u8> {
        (0..MAX_ANSWERS).filter(move |outcome| self.contains(*outcome))
    }
}

impl FromIterator<u8> for Outcomes {
    fn from_iter<I: IntoIterator<Item = u8>>(positions: I) -> Self {
        Self(positions.into_iter().fold(0, |all, outcome| all | Self::one(outcome).0))
    }
}

/// How much of the losers' stakes the winners get.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PayoutRule {
    /// With `k` of `N` answers right, at most `W × (N − k) / k`. The rest goes back to the losers.
    #[default]
    Capped,
    /// All of it.
    Pool,
}

/// The money on a decided question. A refund is a pool with no winners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pool {
    pub rule: PayoutRule,
    pub answers: u8,
    pub right: Outcomes,
    /// What was staked on the right answers, and on the others.
    pub winners: u64,
    pub losers: u64,
    pub prize: u64,
}

impl Pool {
    /// `stakes` has the total on each answer. `None` unless [`Pool::is_possible`].
    pub fn new(rule: PayoutRule, stakes: &[u64], right: Outcomes, prize: u64) -> Option<Self> {
        let mut pool = Self { rule, answers: u8::try_from(stakes.len()).ok()?, right, winners: 0, losers: 0, prize };
        for (outcome, stake) in (0..pool.answers).zip(stakes) {
            let side = if right.contains(outcome) { &mut pool.winners } else { &mut pool.losers };
            *side = side.checked_add(*stake)?;
        }
        pool.is_possible().then_some(pool)
    }

    /// Whether the right answers are among its own, and all its money can be counted.
    pub fn is_possible(&self) -> bool {
        let total = self.winners.checked_add(self.losers).and_then(|staked| staked.checked_add(self.prize));
        let has_answers = self.answers <= MAX_ANSWERS && self.right.are_among(self.answers);
        has_answers && total.is_some() && (self.winners == 0 || !self.right.is_empty())
    }

    /// What moves from the losers to the winners. With no winners, nothing does.
    pub fn bonus(&self) -> u64 {
        let right = self.right.count();
        match self.rule {
            _ if self.winners == 0 => 0,
            PayoutRule::Pool => self.losers,
            PayoutRule::Capped => {
                let cap = u128::from(self.winners) * u128::from(self.answers - right) / u128::from(right);
                cap.min(self.losers.into()) as u64
            }
        }
    }

    /// What goes back to whoever put up the prize: all of it if nobody won, and otherwise nothing.
    pub fn prize_returned(&self) -> u64 {
        if self.winners == 0 {
            self.prize
        } else {
            0
        }
    }
}

/// Pays a result's bets one after another, keeping the running totals that the rounding depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payer {
    pub pool: Pool,
    /// The stakes already paid on each side.
    pub winners_paid: u64,
    pub losers_paid: u64,
}

impl Payer {
    pub fn new(pool: Pool) -> Self {
        Self { pool, winners_paid: 0, losers_paid: 0 }
    }

    /// The payout of the next bet. `None` if its side's bets would then pass what was staked there.
    pub fn pay(&mut self, outcome: u8, stake: u64) -> Option<u64> {
        let (Pool { winners, losers, prize, right, .. }, bonus) = (self.pool, self.pool.bonus());
        if right.contains(outcome) {
            let gain = share(bonus + prize, winners, self.winners_paid, stake)?;
            self.winners_paid += stake;
            Some(stake + gain)
        } else {
            let left = share(losers - bonus, losers, self.losers_paid, stake)?;
            self.losers_paid += stake;
            Some(left)
        }
    }
}

/// Whether a bet that was first made `age` seconds ago can be undone, if betting is still open. `is_free` says that its
/// question allows changes, or has been edited since.
pub fn may_undo(age: i64, is_free: bool) -> bool {
    is_free || age < UNDO_SECONDS
}

/// What a bettor holds from a question once its result is corrected. They `held` so much from the wrong result, the
/// right one makes another amount `due`, and no more than `spendable` can be taken back.
pub fn corrected(held: u64, due: u64, spendable: u64) -> u64 {
    due.max(held.saturating_sub(spendable))
}
