//! A local validator and a local Discord around the real `parlor serve`, all on loopback.
//!
//! [`Sandbox`] holds the parts, [`Conversation`] drives them with the lines of a conversation file, and [`chat`]
//! serves the page that does the same by hand.

mod balances;
mod binaries;
pub mod chain;
pub mod chat;
mod conversation;
mod database;
pub mod discord;
mod files;
mod house;
mod members;
mod ports;
mod process;
pub mod proxy;
mod relayer;
mod sandbox;
mod settings;
pub mod tap;

pub use balances::Balances;
pub use binaries::Binaries;
pub use conversation::{play, Conversation, Step};
pub use house::House;
pub use relayer::Relayer;
pub use sandbox::{Options, Sandbox};
