//! The ledger's time: the wall clock, but never backwards.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::file::Head;

/// A signed transaction can land for this many seconds, which are the ledger's block heights.
pub const BLOCKHASH_SECONDS: u64 = 150;

/// The file has the time of its last commit. This also remembers the latest that this process has seen since.
#[derive(Default)]
pub struct Clock(AtomicI64);

pub fn wall_millis() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

pub fn wall_seconds() -> i64 {
    (wall_millis() / 1_000) as i64
}

impl Clock {
    /// Brings a stored head up to now. Slots are the wall clock's milliseconds, so they pass without any write.
    pub fn advance(&self, head: Head) -> Head {
        self.advance_to(head, wall_millis())
    }

    fn advance_to(&self, head: Head, wall_millis: u64) -> Head {
        let wall = (wall_millis / 1_000) as i64;
        let time = head.time.max(wall + head.ahead);
        let (day, spent_today) =
            if wall / 86_400 > head.day { (wall / 86_400, 0) } else { (head.day, head.spent_today) };
        Head {
            time: self.0.fetch_max(time, Ordering::SeqCst).max(time),
            slot: head.slot.max(wall_millis),
            day,
            spent_today,
            ..head
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wall_clock_that_is_set_back_only_pauses_it() {
        let (clock, stored) = (Clock::default(), Head { time: 100, ..Head::default() });
        let times = [50, 200, 150, 201].map(|wall| clock.advance_to(stored, wall * 1_000).time);
        assert_eq!(times, [100, 200, 200, 201]);
    }
}
