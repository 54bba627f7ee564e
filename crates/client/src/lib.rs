//! A Rust client for the Parlor program.
//!
//! [`Program`] derives addresses and builds instructions, without I/O. [`Rpc`] talks to a node.
//! [`Client`] joins the two to read accounts and history, and [`send`] lands a transaction exactly once.

mod address;
pub mod alias;
pub mod cosign;
pub mod history;
mod instructions;
pub mod memo;
pub mod overdue;
pub mod read;
pub mod refusal;
pub mod retry;
pub mod rpc;
pub mod secret;
pub mod send;
pub mod token;
pub mod wording;

pub use address::Program;
pub use anchor_lang::prelude::Pubkey;
pub use anchor_lang::solana_program::instruction::{AccountMeta, Instruction};
pub use instructions::{
    associated_account, bets_paid_by, create_associated_account, Change, DailyClaim, DealtMoves, Gift, NewQuestion,
    NewSeat, SignedBet, BETS_PER_BATCH, BETS_PER_V1_BATCH, CORRECTIONS_PER_BATCH, PURSES_PER_ADJUSTMENT,
};
pub use parlor::constants::INTERFACE;
pub use parlor::errors::ParlorError;
pub use parlor::{events, state, ID as DECLARED_ID};
pub use read::Client;
pub use rpc::{Commitment, Rpc, RpcError};

/// The sizes of the accounts that the relayer pays for and never gets back.
pub const ASSET_BYTES: usize = read::size_of::<state::Asset>();
pub const COUNTERS_BYTES: usize = read::size_of::<state::Counters>();
pub const POINTS_PURSE_BYTES: usize = 8 + state::Purse::POINTS_SPACE;
/// What such a purse grows by, to hold a debt.
pub const DEBT_BYTES: usize = state::Purse::DEBT_SPACE - state::Purse::POINTS_SPACE;
