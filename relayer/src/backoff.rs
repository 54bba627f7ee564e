//! Waiting longer after each failure.

use std::time::Duration;

const FIRST: Duration = Duration::from_millis(200);
const LONGEST: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Backoff {
    pub failures: u32,
}

impl Backoff {
    /// Jittered, so that tasks which failed together do not retry together.
    pub async fn wait(&mut self) {
        let pause = FIRST.saturating_mul(1 << self.failures.min(16)).min(LONGEST);
        self.failures += 1;
        tokio::time::sleep(rand::random_range(pause * 3 / 4..=pause)).await;
    }
}
