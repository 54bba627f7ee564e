//! Results, emitted by self-CPI so that they outlive the accounts and cannot be truncated like logs.
//! Each carries the game's last state: all that is needed to compute it again.

use anchor_lang::event::EVENT_IX_TAG_LE;
use anchor_lang::prelude::*;
use anchor_lang::solana_program::instruction::Instruction;
use anchor_lang::solana_program::program::invoke_signed;

use crate::state::{Bid, Correction, DealtTable, Match, Question, Table};

/// Room for the largest event, so that its buffer never grows.
const EVENT_BYTES: usize = 2_048;

/// Sends the instruction that `emit_cpi!` would, without that macro's byte-by-byte copy of the event.
pub(crate) fn emit<E: anchor_lang::Event>(authority: &AccountInfo, event: E) -> Result<()> {
    let mut data = Vec::with_capacity(EVENT_BYTES);
    data.extend_from_slice(EVENT_IX_TAG_LE);
    data.extend_from_slice(E::DISCRIMINATOR);
    event.serialize(&mut data)?;
    let accounts = vec![AccountMeta::new_readonly(*authority.key, true)];
    let seeds: &[&[u8]] = &[b"__event_authority", &[crate::EVENT_AUTHORITY_AND_BUMP.1]];
    Ok(invoke_signed(
        &Instruction { program_id: crate::ID, accounts, data },
        std::slice::from_ref(authority),
        &[seeds],
    )?)
}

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
pub struct QuestionSettled {
    pub address: Pubkey,
    pub question: Question,
    /// When its ruling was given. None for a refund without one.
    pub ruled_at: Option<i64>,
    pub decided_at: i64,
}

#[event]
#[derive(Clone, Debug)]
pub struct QuestionPaid {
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

#[event]
#[derive(Clone, Debug)]
pub struct QuestionCorrected {
    pub address: Pubkey,
    /// The server's points.
    pub asset: Pubkey,
    pub correction: Correction,
    /// In the order of the correction's bets, and then its sponsor.
    pub bets: Vec<CorrectedBet>,
}

#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CorrectedBet {
    pub alias: [u8; 16],
    /// What the right result pays.
    pub due: u64,
    /// What the bettor has from the question now: more than is due, if less was `spendable` than the difference.
    pub held: u64,
}

#[event]
#[derive(Clone, Debug)]
pub struct DealtSettled {
    pub address: Pubkey,
    pub table: DealtTable,
    pub secrets: [[u8; 32]; 2],
    pub bids: Vec<Bid>,
    /// If not, the player in turn ran out of time.
    pub challenged: bool,
    /// 1 or 2.
    pub winner: u8,
    /// Each player's stakes that were not bid, and the winner's pot.
    pub payouts: [u64; 2],
}

#[event]
#[derive(Clone, Debug)]
pub struct DealtRefunded {
    pub address: Pubkey,
    pub table: DealtTable,
    pub refunded_at: i64,
}
