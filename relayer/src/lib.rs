//! The relayer: it joins the Parlor program to Discord and to wallets. `docs/architecture.md` maps it.

mod backup;
mod chain;
pub mod cli;
mod db;
mod deployment;
mod discord;
mod engine;
mod features;
mod files;
mod health;
mod ids;
#[cfg(test)]
mod layout;
#[cfg(test)]
mod manual;
mod message;
mod outbox;
mod pairing;
mod refusal;
mod serve;
pub mod settings;
mod text;
#[cfg(test)]
mod translations;
mod typed_text;
mod wall_clock;
mod web;
