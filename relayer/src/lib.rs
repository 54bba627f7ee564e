//! The relayer: it joins the Parlor program to Discord and to wallets. `docs/architecture.md` maps it.

mod chain;
pub mod cli;
mod deployment;
pub mod discord;
mod games;
mod health;
pub mod message;
pub mod outbox;
pub mod serve;
pub mod settings;
pub mod store;
mod views;
mod wall_clock;
mod web;
