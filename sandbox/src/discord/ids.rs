//! The ids of users, servers and channels.

use sha2::{Digest, Sha256};

pub type Id = u64;

/// The id of the bot's user and of its application.
pub const BOT: Id = 1_100_000_000_000_000_001;
pub const BOT_NAME: &str = "parlor";

/// Ids come from names, so that a member keeps their points from one run to the next.
pub fn user_id(name: &str) -> Id {
    if name == BOT_NAME {
        BOT
    } else {
        named_id("user", name)
    }
}

pub fn server_id(name: &str) -> Id {
    named_id("server id", name)
}

/// An 18-digit snowflake, as long as real ones and too large for a float.
pub fn named_id(kind: &str, name: &str) -> Id {
    let hash = Sha256::digest(format!("{kind}:{name}"));
    let number = hash[..8].iter().fold(0, |number, byte| number << 8 | u64::from(*byte));
    100_000_000_000_000_000 + number % 900_000_000_000_000_000
}
