//! Messages that are set aside until a long rate limit ends or a permission returns. They hold up no other message.

use std::collections::HashMap;

use super::ApiError;
use crate::message::Place;

/// Discord bans an address after 10,000 refusals in ten minutes, so a message that lacks a permission is tried often
/// only at first, while someone may be putting that right.
const EAGER_TRIES: u32 = 20;
const EAGER_SECONDS: i64 = 15;
const LATER_SECONDS: i64 = 600;
/// About a week of tries.
const MOST_TRIES: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    RateLimit,
    Permission,
}

impl Obstacle {
    pub fn behind(error: &ApiError, place: &Place) -> Option<Self> {
        match place {
            _ if error.is_long_limit() => Some(Self::RateLimit),
            Place::Channel(_) | Place::Thread { .. } if error.is_lack_of_permission() => Some(Self::Permission),
            _ => None,
        }
    }
}

struct Entry {
    place: Place,
    by: Obstacle,
    order: u64,
    tries: u32,
    /// By the chain's clock. `None` while it is being tried.
    due: Option<i64>,
}

#[derive(Default)]
pub struct Parked {
    entries: HashMap<String, Entry>,
    count: u64,
    now: i64,
}

impl Parked {
    /// False if it has been tried too often, and should be given up.
    pub fn park(&mut self, id: &str, place: Place, by: Obstacle) -> bool {
        self.count += 1;
        let new = Entry { place, by, order: self.count, tries: 0, due: None };
        let entry = self.entries.entry(id.to_owned()).or_insert(new);
        entry.by = by;
        entry.tries += u32::from(by == Obstacle::Permission);
        entry.due = Some(self.now + if entry.tries <= EAGER_TRIES { EAGER_SECONDS } else { LATER_SECONDS });
        entry.tries <= MOST_TRIES
    }

    pub fn remove(&mut self, id: &str) {
        self.entries.remove(id);
    }

    /// Those that are due by the chain's time, or that waited for a rate limit when one has ended.
    pub fn take_due(&mut self, now: i64, a_limit_ended: bool) -> Vec<(String, Place)> {
        self.now = now;
        self.take(|entry, due| now >= due || a_limit_ended && entry.by == Obstacle::RateLimit)
    }

    pub fn take_blocked_in(&mut self, channel: u64, by: Obstacle) -> Vec<(String, Place)> {
        self.take(|entry, _| entry.place.id() == channel && entry.by == by)
    }

    /// In the order in which they were first parked.
    fn take(&mut self, wanted: impl Fn(&Entry, i64) -> bool) -> Vec<(String, Place)> {
        let mut taken: Vec<_> =
            self.entries.iter_mut().filter(|(_, entry)| entry.due.is_some_and(|due| wanted(entry, due))).collect();
        taken.sort_by_key(|(_, entry)| entry.order);
        taken.iter_mut().for_each(|(_, entry)| entry.due = None);
        taken.into_iter().map(|(id, entry)| (id.clone(), entry.place.clone())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lasting_refusal_is_tried_ever_less_and_given_up_after_about_a_week() {
        let (mut parked, mut now) = (Parked::default(), 0);
        while parked.park("result", Place::Channel(crate::ids::Id::of(1)), Obstacle::Permission) {
            now += 15;
            while parked.take_due(now, true).is_empty() {
                now += 15;
            }
        }
        assert_eq!(now, 20 * 15 + 980 * 600);
    }
}
