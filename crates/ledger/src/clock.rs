//! The ledger's time: the wall clock, but never backwards.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::file::Head;

/// A signed transaction can land for this many seconds, which are the ledger's block heights.
pub const BLOCKHASH_SECONDS: u64 = 150;

/// A clock that is set back by less than this only pauses the ledger's.
pub const LONGEST_PAUSE: i64 = 120;

/// Gives the milliseconds since 1970, or `None` if nothing vouches for them. The ledger's time then stays as it is.
pub type WallClock = fn() -> Option<u64>;

/// The file has the time of its last commit. This also remembers the latest that this process has seen since.
pub struct Clock {
    wall: WallClock,
    latest: AtomicI64,
}

pub fn machine_millis() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

impl Clock {
    pub fn new(wall: WallClock) -> Self {
        Self { wall, latest: AtomicI64::default() }
    }

    pub fn wall_millis(&self) -> Option<u64> {
        (self.wall)()
    }

    /// Lets the time go back.
    pub fn forget(&self) {
        self.latest.store(0, Ordering::SeqCst);
    }

    /// Brings a stored head up to now. Slots are the wall clock's milliseconds, so they pass without any write.
    pub fn advance(&self, head: Head) -> Head {
        match self.wall_millis() {
            Some(wall_millis) => self.advance_to(head, wall_millis),
            // Slots only tell blockhashes apart, so any clock will do for them.
            None => Head { slot: head.slot.max(machine_millis()), ..head },
        }
    }

    fn advance_to(&self, head: Head, wall_millis: u64) -> Head {
        let wall = (wall_millis / 1_000) as i64;
        let time = head.time.max(wall + head.ahead);
        let (day, spent_today) =
            if wall / 86_400 > head.day { (wall / 86_400, 0) } else { (head.day, head.spent_today) };
        Head {
            time: self.latest.fetch_max(time, Ordering::SeqCst).max(time),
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
        let (clock, stored) = (Clock::new(|| None), Head { time: 100, ..Head::default() });
        let times = [50, 200, 150, 201].map(|wall| clock.advance_to(stored, wall * 1_000).time);
        assert_eq!(times, [100, 200, 200, 201]);
    }
}
