//! A question as versions 1 and 2 lay it out, in accounts that are still open and in past events.

use anchor_lang::prelude::*;
use parlor_rules::prediction::Outcomes;

use super::{Payout, Question, QuestionPhase, QuestionTerms};

/// A `Question` whose version is 1, which pays by the capped rule, or 2, which pays by the pool rule.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Debug, PartialEq, Eq)]
pub struct QuestionV1 {
    pub version: u8,
    pub asset: Pubkey,
    pub rent_payer: Pubkey,
    pub server: [u8; 16],
    pub terms: QuestionTerms,
    pub created_at: i64,
    pub bets: u32,
    pub bets_paid: u32,
    pub winners_paid: u64,
    pub losers_paid: u64,
    pub phase: QuestionPhaseV1,
    pub pools: Vec<u64>,
}

#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionPhaseV1 {
    Open,
    Closed,
    Resolved { outcome: u8 },
    Refunded,
}

impl From<QuestionV1> for Question {
    fn from(old: QuestionV1) -> Self {
        Self {
            version: old.version,
            asset: old.asset,
            rent_payer: old.rent_payer,
            server: old.server,
            terms: old.terms,
            created_at: old.created_at,
            bets: old.bets,
            bets_paid: old.bets_paid,
            winners_paid: old.winners_paid,
            losers_paid: old.losers_paid,
            phase: match old.phase {
                QuestionPhaseV1::Open => QuestionPhase::Open,
                QuestionPhaseV1::Closed => QuestionPhase::Closed,
                QuestionPhaseV1::Resolved { outcome } => QuestionPhase::decided(Outcomes::one(outcome)),
                QuestionPhaseV1::Refunded => QuestionPhase::Refunded,
            },
            pools: old.pools,
            payout: if old.version == 2 { Payout::Pool } else { Payout::Capped },
            ..Self::default()
        }
    }
}

impl QuestionV1 {
    /// The size of its account, which has room for 10 answers.
    pub const BYTES: usize = 276;

    /// `None` if this layout has no such phase.
    pub fn of(new: &Question) -> Option<Self> {
        Some(Self {
            version: new.version,
            asset: new.asset,
            rent_payer: new.rent_payer,
            server: new.server,
            terms: new.terms,
            created_at: new.created_at,
            bets: new.bets,
            bets_paid: new.bets_paid,
            winners_paid: new.winners_paid,
            losers_paid: new.losers_paid,
            phase: match new.phase {
                QuestionPhase::Open => QuestionPhaseV1::Open,
                QuestionPhase::Closed => QuestionPhaseV1::Closed,
                QuestionPhase::Resolved { right } if right.is_power_of_two() => {
                    QuestionPhaseV1::Resolved { outcome: right.trailing_zeros() as u8 }
                }
                QuestionPhase::Refunded => QuestionPhaseV1::Refunded,
                _ => return None,
            },
            pools: new.pools.clone(),
        })
    }
}
