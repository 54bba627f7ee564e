//! The way in from Discord: the gateway, the commands, and reading what users typed and pressed.

mod autocomplete;
mod commands;
mod gateway;
mod interaction;
mod options;
mod route;
pub mod setup;

pub use gateway::Gateway;
