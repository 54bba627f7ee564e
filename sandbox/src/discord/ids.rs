//! The ids of users, servers and channels.

use std::time::Duration;

use sha2::{Digest, Sha256};

pub type Id = u64;

/// The id of the bot's user and of its application.
pub const BOT: Id = 1_100_000_000_000_000_001;
/// Discord makes a role for each bot that it lets in.
pub const BOTS_ROLE: Id = BOT + 1;
pub const BOT_NAME: &str = "parlor";
/// A snowflake counts milliseconds from the start of 2015, above its lowest 22 bits.
pub const EPOCH_MS: u64 = 1_420_070_400_000;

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

/// A snowflake made at this Unix time. `salt` tells apart those of the same moment.
pub fn snowflake_at(time: Duration, salt: Id) -> Option<Id> {
    let ms = u64::try_from(time.as_millis()).ok()?.checked_sub(EPOCH_MS)?;
    Some(ms.checked_mul(1 << 22)? + salt % (1 << 22))
}

/// An 18-digit snowflake, as long as real ones and too large for a float. Its date is between 2015 and 2022.
pub fn named_id(kind: &str, name: &str) -> Id {
    let hash = Sha256::digest(format!("{kind}:{name}"));
    let number = hash[..8].iter().fold(0, |number, byte| number << 8 | u64::from(*byte));
    100_000_000_000_000_000 + number % 900_000_000_000_000_000
}
