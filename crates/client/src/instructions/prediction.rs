use std::collections::BTreeMap;

use parlor::{accounts, instruction};
use parlor_rules::prediction::Outcomes;

use super::{with_writable, SYSTEM};
use crate::state::{Bet, Question, QuestionOptions, QuestionTerms, Ruling};
use crate::{Instruction, Program, Pubkey};

/// The most that fit a legacy transaction beside the two compute-budget instructions, whoever pays its fee.
pub const BETS_PER_BATCH: usize = 13;
/// The most whose accounts are within the 64 of a v1 transaction, whoever pays its fee.
pub const BETS_PER_V1_BATCH: usize = 29;

/// Whose rent an instruction from [`Program::question_pay`] returns, and for how many bets. A bet and a purse follow its
/// own four accounts.
pub fn bets_paid_by(batch: &Instruction) -> (Pubkey, usize) {
    (batch.accounts[1].pubkey, batch.accounts.len().saturating_sub(4) / 2)
}

/// The arguments of [`Program::question_open`].
#[derive(Clone, Copy, Debug)]
pub struct NewQuestion {
    pub relayer: Pubkey,
    /// The server's points.
    pub points: Pubkey,
    /// `points` again, or a token.
    pub asset: Pubkey,
    pub terms: QuestionTerms,
    pub options: QuestionOptions,
    /// The purse that stakes the prize.
    pub sponsor: Option<Pubkey>,
}

impl Program {
    pub fn question_open(&self, new: NewQuestion) -> Instruction {
        let NewQuestion { relayer, points, asset, terms, options, sponsor } = new;
        let (house, question) = (self.house(), self.question(&points, terms.number));
        self.instruction(
            accounts::QuestionOpen { relayer, house, points, asset, question, sponsor, system_program: SYSTEM },
            instruction::QuestionOpen { terms, options },
        )
    }

    pub fn question_accept(&self, relayer: Pubkey, question: Pubkey, judge: Pubkey) -> Instruction {
        self.instruction(
            accounts::QuestionClose { relayer, house: self.house(), question },
            instruction::QuestionAccept { judge },
        )
    }

    pub fn question_skip_to(&self, relayer: Pubkey, points: Pubkey, last: u32) -> Instruction {
        self.instruction(
            accounts::QuestionSkipTo { relayer, house: self.house(), points },
            instruction::QuestionSkipTo { last },
        )
    }

    pub fn question_close(&self, relayer: Pubkey, question: Pubkey) -> Instruction {
        self.instruction(
            accounts::QuestionClose { relayer, house: self.house(), question },
            instruction::QuestionClose {},
        )
    }

    pub fn question_extend(&self, relayer: Pubkey, question: Pubkey, deadline: i64) -> Instruction {
        self.instruction(
            accounts::QuestionClose { relayer, house: self.house(), question },
            instruction::QuestionExtend { deadline },
        )
    }

    fn question_decide(&self, caller: Pubkey, question: Pubkey) -> accounts::QuestionDecide {
        let (house, event_authority, program) = (self.house(), self.event_authority(), self.id());
        accounts::QuestionDecide { caller, house, question, event_authority, program }
    }

    /// With no right answer, it is a refund. The ruling is held for `hold` seconds, if the question's own hold is shorter.
    pub fn question_rule(
        &self,
        caller: Pubkey,
        (address, question): (Pubkey, &Question),
        Outcomes(right): Outcomes,
        hold: u32,
    ) -> Instruction {
        let ruling = Ruling { text_hash: question.terms.text_hash, rulings: question.rulings, right, hold };
        self.instruction(self.question_decide(caller, address), instruction::QuestionRule { ruling })
    }

    pub fn question_release(&self, caller: Pubkey, question: Pubkey) -> Instruction {
        self.instruction(self.question_decide(caller, question), instruction::QuestionRelease {})
    }

    pub fn question_refund(&self, caller: Pubkey, question: Pubkey) -> Instruction {
        self.instruction(self.question_decide(caller, question), instruction::QuestionRefund {})
    }

    /// One batch. Every bet in it must have `rent_payer` as its own.
    pub fn question_pay(&self, question: Pubkey, rent_payer: Pubkey, bets: &[(Pubkey, Bet)]) -> Instruction {
        let accounts =
            accounts::QuestionPay { question, rent_payer, event_authority: self.event_authority(), program: self.id() };
        let pairs = bets.iter().flat_map(|(address, bet)| [*address, bet.purse]);
        with_writable(self.instruction(accounts, instruction::QuestionPay {}), pairs)
    }

    /// The batches that pay all these bets, each for a legacy transaction of its own.
    pub fn question_pay_all(&self, question: Pubkey, bets: Vec<(Pubkey, Bet)>) -> Vec<Instruction> {
        self.question_pay_in_batches(question, bets, BETS_PER_BATCH)
    }

    /// [`Program::question_pay_all`], with at most `size` bets in a batch.
    pub fn question_pay_in_batches(
        &self,
        question: Pubkey,
        mut bets: Vec<(Pubkey, Bet)>,
        size: usize,
    ) -> Vec<Instruction> {
        bets.sort_by_key(|(address, bet)| (bet.created_at, *address));
        let mut by_payer = BTreeMap::<_, Vec<_>>::new();
        for (address, bet) in bets {
            by_payer.entry(bet.rent_payer).or_default().push((address, bet));
        }
        let batches = by_payer.iter().flat_map(|(payer, bets)| bets.chunks(size.max(1)).map(|batch| (*payer, batch)));
        batches.map(|(payer, batch)| self.question_pay(question, payer, batch)).collect()
    }

    pub fn question_finish(&self, address: Pubkey, question: &Question) -> Instruction {
        let accounts = accounts::QuestionFinish { question: address, rent_payer: question.rent_payer };
        let prize_source = question.prize.map(|prize| prize.sponsor.unwrap_or(question.asset));
        with_writable(self.instruction(accounts, instruction::QuestionFinish {}), prize_source)
    }
}
