//! The instructions that spend a ticket of a server's Counters.

use parlor::{accounts, instruction};

use super::{with_writable, SYSTEM};
use crate::state::{Correction, Edit, Ticket};
use crate::{Instruction, Program, Pubkey};

/// The most that fit a legacy transaction beside the two compute-budget instructions.
pub const PURSES_PER_ADJUSTMENT: usize = 20;
pub const CORRECTIONS_PER_BATCH: usize = 12;

/// What every such instruction names.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub relayer: Pubkey,
    /// The server's points.
    pub asset: Pubkey,
    pub ticket: Ticket,
}

#[derive(Clone, Copy, Debug)]
pub struct DailyClaim {
    pub purse: Pubkey,
    pub day: u32,
    pub base: u64,
    /// How many days in a row were claimed before this one.
    pub days_before: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Gift {
    pub from: Pubkey,
    pub to: Pubkey,
    pub amount: u64,
    /// The least that the giver must be left with.
    pub keep: u64,
}

impl Program {
    pub fn counters_open(&self, relayer: Pubkey, asset: Pubkey) -> Instruction {
        let counters = self.counters(&asset);
        self.instruction(
            accounts::CountersOpen { relayer, house: self.house(), asset, counters, system_program: SYSTEM },
            instruction::CountersOpen {},
        )
    }

    pub fn debt_open(&self, relayer: Pubkey, purse: Pubkey) -> Instruction {
        self.instruction(
            accounts::DebtOpen { relayer, house: self.house(), purse, system_program: SYSTEM },
            instruction::DebtOpen {},
        )
    }

    fn points_change(&self, Change { relayer, asset, .. }: Change) -> accounts::PointsChange {
        accounts::PointsChange { relayer, house: self.house(), asset, counters: self.counters(&asset) }
    }

    /// Adds each amount to the purse beside it.
    pub fn points_adjust(&self, change: Change, amounts: &[(Pubkey, i64)]) -> Instruction {
        let (purses, amounts): (Vec<_>, _) = amounts.iter().copied().unzip();
        let adjust = instruction::PointsAdjust { ticket: change.ticket, amounts };
        with_writable(self.instruction(self.points_change(change), adjust), purses)
    }

    pub fn points_claim(
        &self,
        change: Change,
        DailyClaim { purse, day, base, days_before }: DailyClaim,
    ) -> Instruction {
        let claim = instruction::PointsClaim { ticket: change.ticket, day, base, days_before };
        with_writable(self.instruction(self.points_change(change), claim), [purse])
    }

    pub fn points_give(&self, change: Change, Gift { from, to, amount, keep }: Gift) -> Instruction {
        let give = instruction::PointsGive { ticket: change.ticket, amount, keep };
        with_writable(self.instruction(self.points_change(change), give), [from, to])
    }

    pub fn question_edit(&self, change: Change, question: Pubkey, edit: Edit) -> Instruction {
        let Change { relayer, asset, ticket } = change;
        self.instruction(
            accounts::QuestionChange {
                relayer,
                house: self.house(),
                counters: self.counters(&asset),
                question,
                system_program: SYSTEM,
            },
            instruction::QuestionEdit { ticket, edit },
        )
    }

    /// `purses` are in the order of the correction's repayments, of which [`crate::CORRECTIONS_PER_BATCH`] fit a transaction.
    pub fn question_correct(&self, change: Change, correction: Correction, purses: &[Pubkey]) -> Instruction {
        let accounts = accounts::QuestionCorrect {
            points: self.points_change(change),
            question: self.question(&change.asset, correction.number),
            event_authority: self.event_authority(),
            program: self.id(),
        };
        let correct = instruction::QuestionCorrect { ticket: change.ticket, correction };
        with_writable(self.instruction(accounts, correct), purses.iter().copied())
    }
}
