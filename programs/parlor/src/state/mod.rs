//! The accounts. Each starts with a version byte, and keeps the fields that readers filter by at fixed offsets.

mod asset;
mod bet;
mod correction;
mod counters;
mod dealt_table;
mod house;
mod layouts;
mod player;
mod purse;
mod question;
mod question_v1;
mod rps_match;
mod ruling;
mod session;
mod table;

use anchor_lang::prelude::*;
pub use asset::*;
pub use bet::*;
pub use correction::*;
pub use counters::*;
pub use dealt_table::*;
pub use house::*;
use layouts::account_with_layouts;
pub use layouts::Layouts;
pub use player::*;
pub use purse::*;
pub use question::*;
pub use question_v1::*;
pub use rps_match::*;
pub use ruling::*;
pub use session::*;
pub use table::*;

use crate::errors::ParlorError;

/// The layout of every account that has only one.
pub const VERSION: u8 = 1;

pub(crate) fn now() -> Result<i64> {
    Ok(Clock::get()?.unix_timestamp)
}

pub(crate) fn add(a: u64, b: u64) -> Result<u64> {
    a.checked_add(b).ok_or_else(|| ParlorError::Overflow.into())
}

pub(crate) fn subtract(balance: u64, amount: u64) -> Result<u64> {
    balance.checked_sub(amount).ok_or_else(|| ParlorError::InsufficientBalance.into())
}
