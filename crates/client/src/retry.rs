//! How long to wait before trying something again. Every retry in Parlor starts from this policy.

use std::time::Duration;

use backon::ExponentialBuilder;

/// Doubles the pause after each failure, without end. Jitter keeps tasks that failed together from retrying together.
pub const fn forever() -> ExponentialBuilder {
    ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(50))
        .with_max_delay(Duration::from_secs(15))
        .with_jitter()
        .without_max_times()
}

/// As [`forever`], until the pauses would add up to more than `total`.
pub const fn within(total: Duration) -> ExponentialBuilder {
    forever().with_total_delay(Some(total))
}
