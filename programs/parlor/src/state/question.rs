use anchor_lang::prelude::*;
use parlor_rules::prediction::{PayoutRule, Pool, Side, MAX_ANSWERS, MAX_QUESTION_SECONDS};

use super::add;
use crate::errors::{ensure, ParlorError};

/// A prediction. Its stakes stay in the asset's vault.
#[account]
#[derive(InitSpace, Debug, PartialEq, Eq)]
pub struct Question {
    pub version: u8,
    pub asset: Pubkey,
    pub rent_payer: Pubkey,
    /// The alias of the server that numbers it.
    pub server: [u8; 16],
    pub terms: QuestionTerms,
    pub created_at: i64,
    pub bets: u32,
    pub bets_paid: u32,
    /// The stakes already paid on each side: the running totals of the split.
    pub winners_paid: u64,
    pub losers_paid: u64,
    pub phase: QuestionPhase,
    /// The total staked on each answer.
    #[max_len(MAX_ANSWERS)]
    pub pools: Vec<u64>,
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuestionTerms {
    pub number: u32,
    /// A keyed hash of the text and the answers.
    pub text_hash: [u8; 32],
    pub answers: u8,
    /// Bounds on each user's total.
    pub min_bet: u64,
    pub max_bet: u64,
    /// Bets are in time before this second.
    pub closes_at: i64,
    /// From this second an undecided question can only be refunded, by anyone.
    pub deadline: i64,
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionPhase {
    Open,
    Closed,
    Resolved { outcome: u8 },
    Refunded,
}

#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit {
    pub text_hash: [u8; 32],
    /// New times, which also reopen the betting.
    pub schedule: Option<Schedule>,
    /// Whether to refuse the edit if a bet has come in.
    pub before_bets: bool,
}

#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub closes_at: i64,
    pub deadline: i64,
}

impl Question {
    pub const SEED: &'static [u8] = b"question";
    /// The version of a question whose winners share all that the losers staked. Its layout is the usual one.
    pub const POOL_VERSION: u8 = 2;

    pub fn rule(&self) -> PayoutRule {
        match self.version {
            Self::POOL_VERSION => PayoutRule::Pool,
            _ => PayoutRule::Capped,
        }
    }

    pub fn takes_bets(&self, now: i64) -> bool {
        self.phase == QuestionPhase::Open && now < self.terms.closes_at
    }

    pub fn is_decided(&self) -> bool {
        matches!(self.phase, QuestionPhase::Resolved { .. } | QuestionPhase::Refunded)
    }

    /// The winning outcome, once there is one.
    pub fn outcome(&self) -> Option<u8> {
        match self.phase {
            QuestionPhase::Resolved { outcome } => Some(outcome),
            _ => None,
        }
    }

    /// Adds `amount` to a user's bet of `earlier`, and returns their new total.
    pub fn take_bet(&mut self, outcome: u8, earlier: u64, amount: u64, now: i64) -> Result<u64> {
        ensure!(self.takes_bets(now), ParlorError::BettingClosed);
        ensure!(amount > 0, ParlorError::ZeroAmount);
        let total = add(earlier, amount)?;
        ensure!(total >= self.terms.min_bet, ParlorError::StakeTooSmall);
        ensure!(total <= self.terms.max_bet, ParlorError::StakeTooLarge);
        let pool = self.pools.get_mut(usize::from(outcome)).ok_or(ParlorError::BadOutcome)?;
        *pool = add(*pool, amount)?;
        self.bets += u32::from(earlier == 0);
        Ok(total)
    }

    pub fn stop_betting(&mut self) -> Result<()> {
        ensure!(self.phase == QuestionPhase::Open, ParlorError::WrongPhase);
        self.phase = QuestionPhase::Closed;
        Ok(())
    }

    /// No deadline is ever later than this.
    pub fn last_deadline(&self) -> i64 {
        self.created_at + MAX_QUESTION_SECONDS
    }

    pub fn extend(&mut self, deadline: i64, now: i64) -> Result<()> {
        ensure!(self.phase == QuestionPhase::Closed, ParlorError::WrongPhase);
        ensure!(now < self.terms.deadline, ParlorError::TooLate);
        ensure!(deadline > self.terms.deadline, ParlorError::StaleState);
        ensure!(deadline <= self.last_deadline(), ParlorError::BadDeadline);
        self.terms.deadline = deadline;
        Ok(())
    }

    pub fn edit(&mut self, edit: Edit, is_points: bool, now: i64) -> Result<()> {
        ensure!(!self.is_decided(), ParlorError::WrongPhase);
        ensure!(now < self.terms.deadline, ParlorError::TooLate);
        ensure!(is_points || self.bets == 0, ParlorError::HasBets);
        ensure!(!edit.before_bets || self.bets == 0, ParlorError::StaleState);
        self.terms.text_hash = edit.text_hash;
        if let Some(Schedule { closes_at, deadline }) = edit.schedule {
            let in_order = now < closes_at && closes_at <= deadline;
            ensure!(in_order && deadline <= self.last_deadline(), ParlorError::BadDeadline);
            self.terms = QuestionTerms { closes_at, deadline, ..self.terms };
            self.phase = QuestionPhase::Open;
        }
        Ok(())
    }

    pub fn resolve(&mut self, outcome: u8, now: i64) -> Result<()> {
        ensure!(!self.is_decided(), ParlorError::WrongPhase);
        ensure!(now < self.terms.deadline, ParlorError::TooLate);
        ensure!(outcome < self.terms.answers, ParlorError::BadOutcome);
        self.phase = QuestionPhase::Resolved { outcome };
        Ok(())
    }

    pub fn refund(&mut self) -> Result<()> {
        ensure!(!self.is_decided(), ParlorError::WrongPhase);
        self.phase = QuestionPhase::Refunded;
        Ok(())
    }

    pub fn pool(&self) -> Result<Pool> {
        ensure!(self.is_decided(), ParlorError::WrongPhase);
        Pool::new(&self.pools, self.outcome()).ok_or_else(|| ParlorError::Overflow.into())
    }

    /// Counts one bet as paid, and returns its payout.
    pub fn pay_bet(&mut self, pool: &Pool, outcome: u8, stake: u64) -> Result<u64> {
        let rule = self.rule();
        let (side, paid) = if self.outcome() == Some(outcome) {
            (Side::Winners, &mut self.winners_paid)
        } else {
            (Side::Losers, &mut self.losers_paid)
        };
        let payout = rule.payout(pool, side, *paid, stake).ok_or(ParlorError::Insolvent)?;
        *paid += stake;
        self.bets_paid += 1;
        Ok(payout)
    }

    pub fn require_paid(&self) -> Result<()> {
        ensure!(self.is_decided(), ParlorError::WrongPhase);
        ensure!(self.bets_paid == self.bets, ParlorError::BetsUnpaid);
        Ok(())
    }
}
