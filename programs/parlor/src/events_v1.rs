//! The events of questions as versions 1 and 2 sent them. Nothing sends these now. They stay here, and so in the IDL,
//! because past transactions hold them.

use anchor_lang::prelude::*;
use parlor_rules::prediction::{Outcomes, Payer};

use crate::events::{CorrectedBet, PaidBet, QuestionCorrected, QuestionPaid, QuestionSettled};
use crate::state::{Correction, Payout, Question, QuestionTerms, QuestionV1, WrongBet};

/// Only in past transactions. `QuestionSettled` has taken its place.
#[event]
pub struct QuestionDecided {
    pub address: Pubkey,
    pub question: QuestionV1,
    pub decided_at: i64,
}

/// Only in past transactions. `QuestionPaid` has taken its place.
#[event]
pub struct BetsPaid {
    pub address: Pubkey,
    pub question: QuestionV1,
    pub bets: Vec<PaidBet>,
}

/// Only in past transactions. `QuestionCorrected` has taken its place.
#[event]
pub struct BetsCorrected {
    pub address: Pubkey,
    pub asset: Pubkey,
    pub correction: CorrectionV1,
    pub bets: Vec<CorrectedBet>,
}

#[derive(AnchorSerialize, AnchorDeserialize)]
pub struct CorrectionV1 {
    pub number: u32,
    pub round: u32,
    pub pool_rule: bool,
    pub pools: Vec<u64>,
    pub outcome: Option<u8>,
    pub winners_paid: u64,
    pub losers_paid: u64,
    pub bets: Vec<WrongBet>,
}

impl From<QuestionDecided> for QuestionSettled {
    fn from(QuestionDecided { address, question, decided_at }: QuestionDecided) -> Self {
        let question = Question::from(question);
        Self { address, ruled_at: (!question.right().is_empty()).then_some(decided_at), question, decided_at }
    }
}

impl From<BetsPaid> for QuestionPaid {
    fn from(BetsPaid { address, question, bets }: BetsPaid) -> Self {
        Self { address, question: question.into(), bets }
    }
}

impl BetsCorrected {
    /// `None` for figures that the program would have refused.
    pub fn in_new_form(self) -> Option<QuestionCorrected> {
        let CorrectionV1 { number, round, pool_rule, pools, outcome, winners_paid, losers_paid, bets } =
            self.correction;
        let payout = if pool_rule { Payout::Pool } else { Payout::Capped };
        let question =
            Question { terms: QuestionTerms { number, ..Default::default() }, pools, payout, ..Default::default() };
        let right = Outcomes(outcome.map_or(Some(0), |outcome| 1u64.checked_shl(outcome.into()))?);
        let payer = Payer { pool: question.pool(right)?, winners_paid, losers_paid };
        let correction = Correction { bets, ..Correction::new(&question, round, payer) };
        Some(QuestionCorrected { address: self.address, asset: self.asset, correction, bets: self.bets })
    }
}
