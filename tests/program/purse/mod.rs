mod points_open;
mod points_register;
mod points_set;
mod purse_allow;
mod purse_deposit;
mod purse_open;
mod purse_revoke;
mod purse_withdraw;
