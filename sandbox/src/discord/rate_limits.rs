//! Discord's rate limits: for all requests, for each route, and the long ones that it sometimes imposes.

use std::collections::{HashMap, VecDeque};
use std::str::FromStr;
use std::time::{Duration, Instant};

use super::ids::Id;

const REQUESTS_PER_SECOND: usize = 50;
/// What Discord allows for posting in a channel, and for editing there.
const BUCKET_SIZE: u16 = 5;
const BUCKET_TIME: Duration = Duration::from_secs(5);

/// Requests that Discord can be made to refuse for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Throttled {
    Threads,
    /// In servers.
    Messages,
    Edits,
    Dms,
    /// Edits of the messages that were there when it began. Discord rations those of messages over an hour old.
    OldEdits,
    /// Registering them.
    Commands,
    /// Giving or taking one.
    Roles,
    /// Every answer to an interaction. No conversation can ask for this, as each of its lines needs an answer.
    Answers,
}

impl FromStr for Throttled {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        Ok(match word {
            "threads" => Self::Threads,
            "messages" => Self::Messages,
            "edits" => Self::Edits,
            "dms" => Self::Dms,
            "old-edits" => Self::OldEdits,
            "commands" => Self::Commands,
            "roles" => Self::Roles,
            _ => return Err(()),
        })
    }
}

/// A request, as far as the limits tell requests apart.
#[derive(Clone, Copy)]
pub enum Route {
    /// These carry their own token, and are exempt.
    Interaction,
    Post {
        channel: Id,
        is_dm: bool,
    },
    Edit {
        channel: Id,
        message: Id,
    },
    Thread {
        channel: Id,
    },
    Commands,
    Role,
    Other,
}

#[derive(Debug, PartialEq)]
pub struct Limited {
    pub wait: Duration,
    pub global: bool,
    pub code: u32,
}

/// What the `X-RateLimit` headers say.
pub struct Bucket {
    pub name: &'static str,
    pub size: u16,
    pub remaining: u16,
    pub resets_in: Duration,
}

#[derive(Default)]
pub struct RateLimits {
    /// Off unless asked for, since they would make a conversation of a hundred cards take minutes.
    pub by_route: bool,
    /// How many requests a route's bucket or a throttle has refused.
    pub refused: u64,
    recent: VecDeque<Instant>,
    /// By name and channel: when each resets, and how much of it is used.
    buckets: HashMap<(&'static str, Id), (Instant, u16)>,
    /// When each ends by Discord's clock, and the newest message at its start.
    throttles: HashMap<Throttled, (u64, Id)>,
}

impl RateLimits {
    pub fn throttle(&mut self, what: Throttled, until_ms: u64, newest_message: Id) {
        self.throttles.insert(what, (until_ms, newest_message));
    }

    /// Counts a request. `now_ms` is Discord's clock, which a conversation's `wait` moves.
    pub fn admit(&mut self, route: Route, now: Instant, now_ms: u64) -> (Result<(), Limited>, Option<Bucket>) {
        if let Err(limited) = self.admit_globally(route, now) {
            return (Err(limited), None);
        }
        let (by_bucket, bucket) = self.admit_to_bucket(route, now);
        let admitted = by_bucket.and(self.admit_past_throttles(route, now_ms));
        self.refused += u64::from(admitted.is_err());
        (admitted, bucket)
    }

    fn admit_globally(&mut self, route: Route, now: Instant) -> Result<(), Limited> {
        if matches!(route, Route::Interaction) {
            return Ok(());
        }
        let second = Duration::from_secs(1);
        self.recent.retain(|earlier| now.duration_since(*earlier) < second);
        if self.recent.len() >= REQUESTS_PER_SECOND {
            return Err(Limited {
                wait: second.saturating_sub(now.duration_since(self.recent[0])),
                global: true,
                code: 0,
            });
        }
        self.recent.push_back(now);
        Ok(())
    }

    fn admit_to_bucket(&mut self, route: Route, now: Instant) -> (Result<(), Limited>, Option<Bucket>) {
        let (name, channel) = match route {
            Route::Post { channel, .. } if self.by_route => ("posts", channel),
            Route::Edit { channel, .. } if self.by_route => ("edits", channel),
            Route::Thread { channel } if self.by_route => ("threads", channel),
            _ => return (Ok(()), None),
        };
        self.buckets.retain(|_, (resets, _)| now < *resets);
        let (resets, used) = self.buckets.entry((name, channel)).or_insert((now + BUCKET_TIME, 0));
        let resets_in = *resets - now;
        let admitted =
            if *used < BUCKET_SIZE { Ok(()) } else { Err(Limited { wait: resets_in, global: false, code: 0 }) };
        *used = BUCKET_SIZE.min(*used + 1);
        (admitted, Some(Bucket { name, size: BUCKET_SIZE, remaining: BUCKET_SIZE - *used, resets_in }))
    }

    fn admit_past_throttles(&self, route: Route, now_ms: u64) -> Result<(), Limited> {
        let applies = |what, newest| match (what, route) {
            (Throttled::Threads, Route::Thread { .. }) | (Throttled::Edits, Route::Edit { .. }) => true,
            (Throttled::Commands, Route::Commands) | (Throttled::Answers, Route::Interaction) => true,
            (Throttled::Roles, Route::Role) => true,
            (Throttled::Messages, Route::Post { is_dm, .. }) => !is_dm,
            (Throttled::Dms, Route::Post { is_dm, .. }) => is_dm,
            (Throttled::OldEdits, Route::Edit { message, .. }) => message <= newest,
            _ => false,
        };
        match self.throttles.iter().find(|(what, (until_ms, newest))| now_ms < *until_ms && applies(**what, *newest)) {
            Some((what, (until_ms, _))) => {
                let code = if *what == Throttled::OldEdits { 30046 } else { 0 };
                Err(Limited { wait: Duration::from_millis(until_ms - now_ms), global: false, code })
            }
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fifty_first_request_in_a_second_must_wait() {
        let (mut limits, start) = (RateLimits::default(), Instant::now());
        let mut admit = |route, ms| limits.admit(route, start + Duration::from_millis(ms), 0).0;
        assert!((0..50).all(|_| admit(Route::Other, 0).is_ok()));
        assert_eq!(admit(Route::Other, 400), Err(Limited { wait: Duration::from_millis(600), global: true, code: 0 }));
        assert_eq!([admit(Route::Interaction, 400), admit(Route::Other, 1000)], [Ok(()), Ok(())]);
    }

    #[test]
    fn a_channel_takes_five_posts_in_five_seconds() {
        let (mut limits, start) = (RateLimits { by_route: true, ..RateLimits::default() }, Instant::now());
        let mut post = |channel, second| {
            limits.admit(Route::Post { channel, is_dm: false }, start + Duration::from_secs(second), 0).0
        };
        assert!((0..5).all(|_| post(1, 0).is_ok()));
        assert_eq!(post(1, 2), Err(Limited { wait: Duration::from_secs(3), global: false, code: 0 }));
        assert_eq!([post(2, 2), post(1, 5)], [Ok(()), Ok(())]);
    }
}
