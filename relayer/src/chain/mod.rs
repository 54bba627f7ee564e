//! The relayer's traffic with the RPC node: shared reads, and transactions that land exactly once.

mod estimates;
mod intent;
mod pricing;
mod reader;
mod sender;
mod tracker;

pub use intent::{Intent, Receipt};
pub use reader::{Reader, Snapshot};
pub use sender::{Failure, Record, Sender};
