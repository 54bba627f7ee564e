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
mod guard;
mod house;
pub mod lively;
mod members;
mod ports;
mod process;
pub mod proxy;
mod relayer;
mod sandbox;
mod settings;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use balances::Balances;
pub use binaries::Binaries;
pub use conversation::{play, play_on, Conversation, Step};
pub use house::House;
pub use relayer::Relayer;
pub use sandbox::{Options, Sandbox};

/// A panic in one task must not take the rest of the sandbox with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
