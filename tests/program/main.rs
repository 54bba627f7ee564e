//! Tests of the compiled program: a module for each instruction, then what holds across them.

mod budgets;
mod contention;
mod custody;
mod house;
mod layouts;
mod machine;
mod payouts;
mod player;
mod points_dice;
mod prediction;
mod purse;
mod rent;
mod rps;
mod session;
mod tickets;
mod wallet_dice;

/// What nearly every test needs.
mod prelude {
    pub use anchor_lang::error::ErrorCode;
    pub use parlor_client::history::Event;
    pub use parlor_client::state::*;
    pub use parlor_client::ParlorError::*;
    pub use parlor_client::{Instruction, Pubkey};
    pub use parlor_rules::dice::Player;
    pub use parlor_tests::world::*;
}
