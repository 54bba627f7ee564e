//! The relayer: it joins the Parlor program to Discord and to wallets. `docs/architecture.md` maps it.

mod backup;
mod chain;
pub mod cli;
mod deployment;
pub mod discord;
mod engine;
mod features;
mod files;
mod health;
#[cfg(test)]
mod layout;
#[cfg(test)]
mod manual;
pub mod message;
pub mod outbox;
mod pairing;
mod refusal;
pub mod serve;
pub mod settings;
pub mod store;
mod typed_text;
mod wall_clock;
mod web;
