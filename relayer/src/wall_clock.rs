//! This machine's time. It keeps the relayer's own house; deadlines go by the chain's clock.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

pub const DAY: i64 = 86_400;

pub fn since_epoch() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

pub fn seconds() -> i64 {
    since_epoch().as_secs() as i64
}

/// The UTC day, counted from 1970.
pub fn today() -> i64 {
    seconds() / DAY
}
