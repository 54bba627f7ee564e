use std::collections::BTreeMap;

use anchor_lang::InstructionData;
use parlor::{accounts, instruction};

use super::{with_writable, SYSTEM};
use crate::alias::Alias;
use crate::state::{Bet, Question, QuestionTerms};
use crate::{Instruction, Program, Pubkey};

/// The most that fit a legacy transaction beside the two compute-budget instructions, whoever pays its fee.
pub const BETS_PER_BATCH: usize = 13;
/// The most whose accounts are within the 64 of a v1 transaction, whoever pays its fee.
pub const BETS_PER_V1_BATCH: usize = 29;

/// How many bets an instruction from [`Program::question_pay`] pays. A bet and a purse follow its own four accounts.
pub fn bets_paid_by(batch: &Instruction) -> usize {
    batch.accounts.len().saturating_sub(4) / 2
}

/// The arguments of [`Program::bet_place`].
#[derive(Clone, Copy, Debug)]
pub struct NewBet {
    pub relayer: Pubkey,
    pub question: Pubkey,
    pub purse: Pubkey,
    pub alias: Alias,
    pub outcome: u8,
    /// The bettor's total on this question so far.
    pub earlier: u64,
    pub amount: u64,
}

impl Program {
    /// `points` is the server's points asset; `asset` is that again, or a token.
    pub fn question_open(&self, relayer: Pubkey, points: Pubkey, asset: Pubkey, terms: QuestionTerms) -> Instruction {
        let question = self.question(&points, terms.number);
        self.instruction(
            accounts::QuestionOpen { relayer, house: self.house(), points, asset, question, system_program: SYSTEM },
            instruction::QuestionOpen { terms },
        )
    }

    /// As [`Program::question_open`], for a question whose winners share all that the losers staked.
    pub fn question_open_pool(
        &self,
        relayer: Pubkey,
        points: Pubkey,
        asset: Pubkey,
        terms: QuestionTerms,
    ) -> Instruction {
        Instruction {
            data: instruction::QuestionOpenPool { terms }.data(),
            ..self.question_open(relayer, points, asset, terms)
        }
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

    pub fn question_resolve(&self, relayer: Pubkey, question: Pubkey, outcome: u8) -> Instruction {
        self.instruction(self.question_decide(relayer, question), instruction::QuestionResolve { outcome })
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
        self.instruction(
            accounts::QuestionFinish { question: address, rent_payer: question.rent_payer },
            instruction::QuestionFinish {},
        )
    }

    pub fn bet_place(
        &self,
        NewBet { relayer, question, purse, alias, outcome, earlier, amount }: NewBet,
    ) -> Instruction {
        let bet = self.bet(&question, &alias);
        self.instruction(
            accounts::BetPlace { relayer, house: self.house(), question, purse, bet, system_program: SYSTEM },
            instruction::BetPlace { alias, outcome, earlier, amount },
        )
    }
}
