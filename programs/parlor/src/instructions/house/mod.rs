mod asset_add_sol;
mod asset_add_token;
mod asset_withdraw_fees;
mod house_accept;
mod house_change;
mod house_init;
mod house_withdraw_fees;
mod program_check;

pub use asset_add_sol::*;
pub use asset_add_token::*;
pub use asset_withdraw_fees::*;
pub use house_accept::*;
pub use house_change::*;
pub use house_init::*;
pub use house_withdraw_fees::*;
pub use program_check::*;
