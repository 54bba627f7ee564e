use std::io::{self, Write};

use anchor_lang::prelude::*;
use parlor_rules::prediction::{Outcomes, Payer, PayoutRule, Pool, MAX_ANSWERS, MAX_QUESTION_SECONDS};

use super::{account_with_layouts, add, Layouts, QuestionV1};
use crate::errors::{ensure, ParlorError};

/// A prediction. Its stakes stay in the asset's vault. Versions 1 and 2 are laid out as `QuestionV1`.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Debug, Default, PartialEq, Eq)]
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
    #[cfg_attr(not(feature = "idl-build"), borsh(serialize_with = "pools::write", deserialize_with = "pools::read"))]
    pub pools: Vec<u64>,
    pub payout: Payout,
    /// Whether a bet can be undone for as long as betting is open.
    pub changes: bool,
    /// The fewest seconds between a ruling and its payout.
    pub hold: u32,
    /// How many edits and rulings it has had.
    pub edits: u16,
    pub rulings: u16,
    pub prize: Option<Prize>,
    /// On a signed question, the only key that can rule once there is a bet. It never changes.
    pub judge: Option<Pubkey>,
}

account_with_layouts!(Question, [0x6f, 0x16, 0x96, 0xdc, 0xb5, 0x7a, 0x76, 0x7f]);

/// Borsh's own bytes for a list, copied whole: one number at a time, 64 answers would add a third to the cost of a bet.
/// Anchor's IDL builder refuses any such function, and has no need of them.
#[cfg(not(feature = "idl-build"))]
mod pools {
    use std::io::{ErrorKind, Read, Result, Write};

    use super::{AnchorDeserialize, AnchorSerialize, MAX_ANSWERS};

    const _: () = assert!(cfg!(target_endian = "little"));

    pub fn write<W: Write>(pools: &[u64], writer: &mut W) -> Result<()> {
        (pools.len() as u32).serialize(writer)?;
        writer.write_all(bytemuck::cast_slice(pools))
    }

    pub fn read<R: Read>(reader: &mut R) -> Result<Vec<u64>> {
        let count = Some(u32::deserialize_reader(reader)?).filter(|count| *count <= MAX_ANSWERS.into());
        let mut pools = vec![0; count.ok_or(ErrorKind::InvalidData)? as usize];
        reader.read_exact(bytemuck::cast_slice_mut(&mut pools))?;
        Ok(pools)
    }
}

impl Layouts for Question {
    fn read(data: &mut &[u8]) -> io::Result<Self> {
        match data.first() {
            Some(1 | 2) => QuestionV1::deserialize(data).map(Self::from),
            _ => Self::deserialize(data),
        }
    }

    fn write<W: Write>(&self, writer: &mut W) -> io::Result<()> {
        match self.has_old_layout() {
            true => QuestionV1::of(self).ok_or(io::ErrorKind::InvalidData)?.serialize(writer),
            false => self.serialize(writer),
        }
    }
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QuestionTerms {
    pub number: u32,
    /// A salted hash of the text and the answers.
    pub text_hash: [u8; 32],
    pub answers: u8,
    /// Bounds on each user's total.
    pub min_bet: u64,
    pub max_bet: u64,
    /// Bets are in time before this second.
    pub closes_at: i64,
    /// From this second a question with no ruling can only be refunded, by anyone.
    pub deadline: i64,
}

/// In `right`, bit `n` is set if the answer at position `n` is right.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum QuestionPhase {
    #[default]
    Open,
    Closed,
    Resolved {
        right: u64,
    },
    Refunded,
    /// A signed question takes no bets until it has its judge.
    AwaitingJudge,
    /// It has a ruling, which anyone can release from `payable_at`. With no right answer, that is a refund.
    Held {
        right: u64,
        ruled_at: i64,
        payable_at: i64,
    },
}

/// The payout rule.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Payout {
    #[default]
    Capped,
    Pool,
}

impl From<Payout> for PayoutRule {
    fn from(payout: Payout) -> Self {
        match payout {
            Payout::Capped => Self::Capped,
            Payout::Pool => Self::Pool,
        }
    }
}

/// What the winners share besides the losers' stakes.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    pub amount: u64,
    /// The purse that staked it. With none it is the server's: points that are made if they are won.
    pub sponsor: Option<Pubkey>,
}

/// What a new question has besides its terms.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QuestionOptions {
    pub payout: Payout,
    pub changes: bool,
    /// These two are for tokens only.
    pub signed: bool,
    pub hold: u32,
    /// Zero for none.
    pub prize: u64,
    /// The alias that stakes it, if a purse does.
    pub sponsor_alias: [u8; 16],
}

#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit {
    pub text_hash: [u8; 32],
    /// How many it has from now on: no fewer than before.
    pub answers: u8,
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

impl QuestionPhase {
    /// The phase of a question that has this result.
    pub fn decided(result: Outcomes) -> Self {
        match result {
            Outcomes::NONE => Self::Refunded,
            Outcomes(right) => Self::Resolved { right },
        }
    }
}

impl Question {
    pub const SEED: &'static [u8] = b"question";
    pub const VERSION: u8 = 3;

    /// Such a question has one right answer, no hold and no prize, and takes no new answer and no wallet's bet.
    pub fn has_old_layout(&self) -> bool {
        matches!(self.version, 1 | 2)
    }

    /// The size of a new account. It has room for a prize and a judge only if it will have them.
    pub fn bytes(answers: u8, has_prize: bool, is_signed: bool) -> usize {
        const BEFORE_POOLS: usize = 8 + 1 + 32 + 32 + 16 + QuestionTerms::INIT_SPACE + 32 + QuestionPhase::INIT_SPACE;
        const AFTER_POOLS: usize = 1 + 1 + 4 + 2 + 2 + 1 + 1;
        let optional = usize::from(has_prize) * Prize::INIT_SPACE + usize::from(is_signed) * 32;
        BEFORE_POOLS + 4 + 8 * usize::from(answers) + AFTER_POOLS + optional
    }

    /// The size of its account, were it to have so many answers.
    pub fn bytes_with(&self, answers: u8) -> usize {
        let is_signed = self.judge.is_some() || self.phase == QuestionPhase::AwaitingJudge;
        match self.has_old_layout() {
            true => QuestionV1::BYTES,
            false => Self::bytes(answers, self.prize.is_some(), is_signed),
        }
    }

    /// As events carry it, whichever way its account is laid out.
    pub fn in_new_layout(&self) -> Self {
        Self { version: Self::VERSION, ..self.clone() }
    }

    pub fn takes_bets(&self, now: i64) -> bool {
        self.phase == QuestionPhase::Open && now < self.terms.closes_at
    }

    pub fn is_decided(&self) -> bool {
        matches!(self.phase, QuestionPhase::Resolved { .. } | QuestionPhase::Refunded)
    }

    /// The answers that won. There are none until it is resolved.
    pub fn right(&self) -> Outcomes {
        match self.phase {
            QuestionPhase::Resolved { right } => Outcomes(right),
            _ => Outcomes::NONE,
        }
    }

    /// Whether only its judge's wallet can end it before its deadline.
    pub fn rests_on_judge(&self) -> bool {
        self.judge.is_some() && self.bets > 0
    }

    /// No deadline is ever later than this.
    pub fn last_deadline(&self) -> i64 {
        self.created_at + MAX_QUESTION_SECONDS
    }

    pub fn accept(&mut self, judge: Pubkey, now: i64) -> Result<()> {
        ensure!(self.phase == QuestionPhase::AwaitingJudge, ParlorError::WrongPhase);
        ensure!(now < self.terms.closes_at, ParlorError::TooLate);
        (self.judge, self.phase) = (Some(judge), QuestionPhase::Open);
        Ok(())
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

    pub fn return_bet(&mut self, outcome: u8, total: u64) -> Result<()> {
        let pool = self.pools.get_mut(usize::from(outcome)).ok_or(ParlorError::BadOutcome)?;
        *pool = pool.checked_sub(total).ok_or(ParlorError::Insolvent)?;
        self.bets -= 1;
        Ok(())
    }

    pub fn stop_betting(&mut self) -> Result<()> {
        ensure!(self.phase == QuestionPhase::Open, ParlorError::WrongPhase);
        self.phase = QuestionPhase::Closed;
        Ok(())
    }

    pub fn extend(&mut self, deadline: i64, now: i64) -> Result<()> {
        ensure!(self.phase == QuestionPhase::Closed, ParlorError::WrongPhase);
        ensure!(!self.rests_on_judge(), ParlorError::HasBets);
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
        ensure!((self.terms.answers..=MAX_ANSWERS).contains(&edit.answers), ParlorError::BadAnswers);
        ensure!(edit.answers == self.terms.answers || !self.has_old_layout(), ParlorError::OldLayout);
        self.terms = QuestionTerms { text_hash: edit.text_hash, answers: edit.answers, ..self.terms };
        self.pools.resize(edit.answers.into(), 0);
        self.edits = self.edits.checked_add(1).ok_or(ParlorError::Overflow)?;
        if let Some(Schedule { closes_at, deadline }) = edit.schedule {
            let in_order = now < closes_at && closes_at <= deadline;
            ensure!(in_order && deadline <= self.last_deadline(), ParlorError::BadDeadline);
            self.terms = QuestionTerms { closes_at, deadline, ..self.terms };
            if self.phase == QuestionPhase::Closed {
                self.phase = QuestionPhase::Open;
            }
        }
        Ok(())
    }

    /// Its money as it would be split if these answers were right. `None` if it has no such answers.
    pub fn pool(&self, right: Outcomes) -> Option<Pool> {
        Pool::new(self.payout.into(), &self.pools, right, self.prize.map_or(0, |prize| prize.amount))
    }

    /// What pays the next bet of a decided question.
    pub fn payer(&self) -> Result<Payer> {
        ensure!(self.is_decided(), ParlorError::WrongPhase);
        let pool = self.pool(self.right()).ok_or(ParlorError::Overflow)?;
        Ok(Payer { pool, winners_paid: self.winners_paid, losers_paid: self.losers_paid })
    }

    /// Counts one bet as paid, and returns its payout.
    pub fn pay_bet(&mut self, payer: &mut Payer, outcome: u8, stake: u64) -> Result<u64> {
        let payout = payer.pay(outcome, stake).ok_or(ParlorError::Insolvent)?;
        (self.winners_paid, self.losers_paid) = (payer.winners_paid, payer.losers_paid);
        self.bets_paid += 1;
        Ok(payout)
    }
}
