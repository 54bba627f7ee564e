mod dealt_join;
mod dealt_open;
mod dealt_refund;
mod dealt_settle;
