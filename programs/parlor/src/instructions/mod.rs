//! A file for each set of accounts. Instructions that take the same accounts share one.
//!
//! Only this program can make an account that it owns, and it makes each kind at one address alone, so
//! `Account<House>` is the House without deriving its address again. Every other account is tied to its
//! game or wallet by a stored key.
//!
//! `dup` skips Anchor's check that no account is written twice, which costs about 1,000 compute units. It is used only
//! where that can't happen: no two of the instruction's mutable accounts have the same type.

mod house;
mod player;
mod points_dice;
mod prediction;
mod purse;
mod rps;
mod session;
mod wallet_dice;

pub use house::*;
pub use player::*;
pub use points_dice::*;
pub use prediction::*;
pub use purse::*;
pub use rps::*;
pub use session::*;
pub use wallet_dice::*;
