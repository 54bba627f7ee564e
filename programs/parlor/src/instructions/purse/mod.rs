mod points_open;
mod points_register;
mod points_set;
mod purse_change;
mod purse_deposit;
mod purse_open;
mod purse_withdraw;
mod token_vault;

pub use points_open::*;
pub use points_register::*;
pub use points_set::*;
pub use purse_change::*;
pub use purse_deposit::*;
pub use purse_open::*;
pub use purse_withdraw::*;
pub use token_vault::*;
