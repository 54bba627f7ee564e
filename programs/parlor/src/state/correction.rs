use anchor_lang::prelude::*;
use parlor_rules::prediction::{corrected, Outcomes, Payer, Pool};

use super::{Payout, Question};
use crate::errors::{ensure, ParlorError};

/// One batch of a correction to a question in points. Its account has closed, so the relayer supplies what it held.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Debug, Default, PartialEq, Eq)]
pub struct Correction {
    /// The question's.
    pub number: u32,
    /// Counts the question's corrections, from 1.
    pub round: u32,
    pub payout: Payout,
    pub answers: u8,
    /// The right result, a bit for each answer; none for a refund.
    pub right: u64,
    /// What was staked on those answers, and on the others.
    pub winners: u64,
    pub losers: u64,
    pub prize: u64,
    /// The stakes on each side in this round's earlier batches.
    pub winners_paid: u64,
    pub losers_paid: u64,
    pub bets: Vec<WrongBet>,
    /// If the prize's sponsor is corrected too, after the bets: how much of it they have had back.
    pub sponsor_held: Option<u64>,
}

#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongBet {
    pub outcome: u8,
    pub stake: u64,
    /// What it has been paid so far.
    pub held: u64,
    /// The most that may be taken back. What the bettor's balance lacks of that becomes a debt.
    pub spendable: u64,
}

/// What a correction does to one purse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repayment {
    /// What it had from the question, what the right result pays it, and what it then has.
    pub before: u64,
    pub due: u64,
    pub after: u64,
}

impl Correction {
    /// A batch with no bets yet, which follows those that `payer` has counted.
    pub fn new(question: &Question, round: u32, Payer { pool, winners_paid, losers_paid }: Payer) -> Self {
        let (number, payout, Pool { answers, right: Outcomes(right), winners, losers, prize, .. }) =
            (question.terms.number, question.payout, pool);
        let (bets, sponsor_held) = (Vec::new(), None);
        Self {
            number,
            round,
            payout,
            answers,
            right,
            winners,
            losers,
            prize,
            winners_paid,
            losers_paid,
            bets,
            sponsor_held,
        }
    }

    pub fn pool(&self) -> Pool {
        let Self { answers, winners, losers, prize, .. } = *self;
        Pool { rule: self.payout.into(), answers, right: Outcomes(self.right), winners, losers, prize }
    }

    /// One for each bet, and then the sponsor's.
    pub fn repayments(&self) -> Result<Vec<Repayment>> {
        let pool = self.pool();
        ensure!(pool.is_possible(), ParlorError::BadOutcome);
        let mut payer = Payer { pool, winners_paid: self.winners_paid, losers_paid: self.losers_paid };
        let mut repayments = Vec::with_capacity(self.bets.len() + 1);
        for bet in &self.bets {
            ensure!(bet.outcome < self.answers, ParlorError::BadOutcome);
            let due = payer.pay(bet.outcome, bet.stake).ok_or(ParlorError::StakeTooLarge)?;
            repayments.push(Repayment { before: bet.held, due, after: corrected(bet.held, due, bet.spendable) });
        }
        if let Some(before) = self.sponsor_held {
            repayments.push(Repayment { before, due: pool.prize_returned(), after: pool.prize_returned() });
        }
        Ok(repayments)
    }
}
