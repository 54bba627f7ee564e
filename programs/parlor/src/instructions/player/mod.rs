mod player_register;
mod referral_claim;

pub use player_register::*;
pub use referral_claim::*;
