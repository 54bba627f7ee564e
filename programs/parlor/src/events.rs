//! Results, emitted by self-CPI so that they outlive the accounts and cannot be truncated like logs.
//! Each carries the game's last state: all that is needed to compute it again.

use anchor_lang::prelude::*;

use crate::state::{Match, Question, Table};

/// A table that nobody joined was refunded.
#[event]
#[derive(Clone, Debug)]
pub struct TableLeft {
    pub address: Pubkey,
    pub table: Table,
}

#[event]
#[derive(Clone, Debug)]
pub struct TableCollected {
    pub address: Pubkey,
    pub table: Table,
    pub collected_at: i64,
    /// 1 or 2.
    pub winner: u8,
    /// None after a timeout.
    pub hands: Option<[[u8; 5]; 2]>,
    pub payout: u64,
    /// The House's part of the fee.
    pub house_fee: u64,
    pub referrer: Option<Pubkey>,
    /// The referrer's part of the fee.
    pub reward: u64,
}

#[event]
#[derive(Clone, Debug)]
pub struct MatchSettled {
    pub address: Pubkey,
    pub game: Match,
    pub picks: Vec<u8>,
    pub points: Vec<u64>,
    pub payouts: Vec<u64>,
    pub fee: u64,
}

#[event]
#[derive(Clone, Debug)]
pub struct MatchRefunded {
    pub address: Pubkey,
    pub game: Match,
    pub refunded_at: i64,
}

/// A question was resolved or refunded; its phase says which.
#[event]
#[derive(Clone, Debug)]
pub struct QuestionDecided {
    pub address: Pubkey,
    pub question: Question,
    pub decided_at: i64,
}

#[event]
#[derive(Clone, Debug)]
pub struct BetsPaid {
    pub address: Pubkey,
    /// As it was before this batch.
    pub question: Question,
    pub bets: Vec<PaidBet>,
}

#[derive(AnchorSerialize, AnchorDeserialize, Clone, Debug, PartialEq, Eq)]
pub struct PaidBet {
    pub alias: [u8; 16],
    pub outcome: u8,
    pub stake: u64,
    pub payout: u64,
}
