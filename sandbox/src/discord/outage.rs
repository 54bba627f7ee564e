//! A Discord that is having a bad day.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

/// Spoils a share of requests with a 429, a 500, or a 500 after the request has taken effect.
/// Acknowledgements are spared, since there is no time to repeat one.
pub struct Outage {
    share: f64,
    random: StdRng,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mishap {
    RateLimit,
    ServerError,
    AnswerLost,
}

impl Outage {
    pub fn new(share: f64, seed: u64) -> Self {
        Self { share, random: StdRng::seed_from_u64(seed) }
    }

    pub(super) fn next_mishap(&mut self) -> Option<Mishap> {
        let all = [Mishap::RateLimit, Mishap::ServerError, Mishap::AnswerLost];
        self.random.random_bool(self.share).then(|| all[self.random.random_range(0..3u32) as usize])
    }
}
