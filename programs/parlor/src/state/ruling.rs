//! How a question comes to be decided: by a ruling, which may be held first, or by a refund without one.

use anchor_lang::prelude::*;
use parlor_rules::prediction::{Outcomes, MAX_HOLD_SECONDS};

use super::{Question, QuestionPhase};
use crate::errors::{ensure, ParlorError};

#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling {
    /// The question's wording, and how many rulings it has had.
    pub text_hash: [u8; 32],
    pub rulings: u16,
    /// Bit `n` is set if the answer at position `n` is right. With none, every bet is refunded.
    pub right: u64,
    /// In seconds. The relayer may ask for a longer hold than the question's own; a judge's wallet may not.
    pub hold: u32,
}

impl Question {
    /// The second from which it takes no ruling. Each replacement starts the hold again, so that must end somewhere.
    fn last_ruling(&self) -> i64 {
        match (self.phase, self.judge) {
            (QuestionPhase::Held { payable_at, .. }, Some(_)) => {
                payable_at.min(self.terms.deadline + i64::from(self.hold))
            }
            (QuestionPhase::Held { .. }, None) => self.last_deadline(),
            _ => self.terms.deadline,
        }
    }

    /// Holds the ruling, unless there is no hold or no bet to hold it for.
    pub fn rule(&mut self, ruling: Ruling, (caller, relayer): (Pubkey, Pubkey), now: i64) -> Result<()> {
        let (by_judge, right) = (self.judge == Some(caller), Outcomes(ruling.right));
        ensure!(by_judge || !self.rests_on_judge(), ParlorError::NotJudge);
        ensure!(by_judge || caller == relayer, ParlorError::NotRelayer);
        ensure!(!self.is_decided(), ParlorError::WrongPhase);
        ensure!(now < self.last_ruling(), ParlorError::TooLate);
        ensure!(ruling.text_hash == self.terms.text_hash, ParlorError::Reworded);
        ensure!(ruling.rulings == self.rulings, ParlorError::StaleState);
        ensure!(right.are_among(self.terms.answers), ParlorError::BadOutcome);
        // Bets in points are never held here: they can be edited, and corrected afterwards.
        let longest = if by_judge || self.hold == 0 { self.hold } else { MAX_HOLD_SECONDS };
        ensure!(ruling.hold <= longest, ParlorError::BadHold);
        ensure!(right.count() < 2 || !self.has_old_layout(), ParlorError::OldLayout);
        self.rulings = self.rulings.checked_add(1).ok_or(ParlorError::Overflow)?;
        self.phase = match self.phase {
            // The same ruling again can only put its payout off.
            QuestionPhase::Held { right, ruled_at, payable_at } if right == ruling.right => {
                QuestionPhase::Held { right, ruled_at, payable_at: payable_at.max(now + i64::from(ruling.hold)) }
            }
            _ if self.is_held_for_ruling() => {
                let payable_at = now + i64::from(ruling.hold.max(self.hold));
                QuestionPhase::Held { right: right.0, ruled_at: now, payable_at }
            }
            _ => QuestionPhase::decided(right),
        };
        Ok(())
    }

    /// Whether a ruling, a refund included, has to wait before it is paid.
    pub fn is_held_for_ruling(&self) -> bool {
        self.hold > 0 && self.bets > 0
    }

    /// Makes a held ruling the result, and returns when it was given.
    pub fn release(&mut self, now: i64) -> Result<i64> {
        let QuestionPhase::Held { right, ruled_at, payable_at } = self.phase else {
            return err!(ParlorError::WrongPhase);
        };
        ensure!(now >= payable_at, ParlorError::TooEarly);
        self.phase = QuestionPhase::decided(Outcomes(right));
        Ok(ruled_at)
    }

    pub fn refund(&mut self, by_relayer: bool, now: i64) -> Result<()> {
        let is_overdue = now >= self.terms.deadline;
        ensure!(is_overdue || by_relayer, ParlorError::TooEarly);
        ensure!(!self.is_decided() && !matches!(self.phase, QuestionPhase::Held { .. }), ParlorError::WrongPhase);
        ensure!(is_overdue || !self.rests_on_judge(), ParlorError::NotJudge);
        ensure!(is_overdue || !self.is_held_for_ruling(), ParlorError::TooEarly);
        self.phase = QuestionPhase::Refunded;
        Ok(())
    }
}
