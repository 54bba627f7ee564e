//! The ways that points move outside a game.

pub const DAY_SECONDS: i64 = 86_400;
/// The daily grant stops growing after this many days in a row, when it has doubled.
pub const LONGEST_STREAK: u32 = 10;

/// The UTC day of a time, counted from 1970.
pub fn day(now: i64) -> u32 {
    // Unsigned, since the program's compiler has no signed division.
    (now.max(0) as u64 / DAY_SECONDS as u64) as u32
}

/// What a day's claim gives: `base`, and a tenth of it for each of the `days_before` in a row, up to double.
pub fn daily(base: u64, days_before: u32) -> Option<u64> {
    base.checked_add(base.checked_mul(days_before.min(LONGEST_STREAK).into())? / u64::from(LONGEST_STREAK))
}

/// The most that a member can give away, if they must `keep` so much.
pub fn giftable(balance: u64, keep: u64) -> u64 {
    balance.saturating_sub(keep)
}

/// Takes `wanted` from what is `available`, as far as that goes. Returns what is left of each.
///
/// A credit repays a debt in this way, and a correction takes from a balance. What is still wanted is the debt.
pub fn collect(available: u64, wanted: u64) -> (u64, u64) {
    let taken = available.min(wanted);
    (available - taken, wanted - taken)
}
