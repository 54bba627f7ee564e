//! Numbers that are here to reach the IDL, so that no client keeps a copy of its own.

use anchor_lang::prelude::*;
use parlor_rules::dice;

/// Which set of the relayer's instructions this program has. It rises whenever one of them changes.
#[constant]
pub const INTERFACE: u16 = 4;

/// The stakes that a table can have, in lamports.
#[constant]
pub const DICE_STAKES: [u64; 5] = dice::STAKES;

/// How many dice each player has.
#[constant]
pub const DICE_IN_HAND: u8 = dice::DICE_IN_HAND as u8;

/// The most dice that a bid can name.
#[constant]
pub const DICE_MAX_QUANTITY: u8 = dice::MAX_QUANTITY;

/// How long a new table can be joined.
#[constant]
pub const DICE_OPEN_SECONDS: i64 = dice::OPEN_SECONDS;

/// How long a player has for each move.
#[constant]
pub const DICE_MOVE_SECONDS: i64 = dice::MOVE_SECONDS;
