//! When each match's open round ends. A round's minute starts when its buttons reach Discord.
//!
//! This is kept in memory only, since a restart gives every open round a fresh minute anyway.

use std::collections::HashMap;
use std::sync::Mutex;

use parlor_client::Pubkey;
use parlor_rules::rps::ROUND_SECONDS;

use crate::store::Delivery;

/// By match: the message that has its buttons, and when their time is up.
#[derive(Default)]
pub struct RoundClocks(Mutex<HashMap<Pubkey, (Delivery, i64)>>);

impl RoundClocks {
    /// Starts the clock if this is a message that it has not seen.
    pub fn deadline(&self, game: Pubkey, buttons: Delivery, now: i64) -> i64 {
        let mut clocks = self.0.lock().unwrap();
        let started = (buttons, now + ROUND_SECONDS);
        let clock = clocks.entry(game).or_insert(started);
        if clock.0 != buttons {
            *clock = started;
        }
        clock.1
    }

    pub fn forget(&self, game: &Pubkey) {
        self.0.lock().unwrap().remove(game);
    }
}
