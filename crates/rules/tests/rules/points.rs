use parlor_rules::points::{daily, day, giftable, DAY_SECONDS};
use proptest::prelude::*;

#[test]
fn the_daily_grant_grows_by_a_tenth_until_it_has_doubled() {
    assert_eq!(
        [0, 1, 5, 10, 11, u32::MAX].map(|days| daily(500, days)),
        [500, 550, 750, 1_000, 1_000, 1_000].map(Some)
    );
    assert_eq!([daily(15, 1), daily(0, 10), daily(u64::MAX, 0)], [16, 0, u64::MAX].map(Some));
    assert_eq!([daily(u64::MAX, 1), daily(u64::MAX / 9, 10)], [None; 2]);
}

#[test]
fn days_begin_at_midnight_utc() {
    // 2027-01-01T00:00:00Z.
    assert_eq!([-1, 0, 1_798_761_599, 1_798_761_600].map(day), [0, 0, 20_818, 20_819]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_longer_streak_never_gives_less_or_more_than_double(base in 0..=10u64.pow(15), days in 0..20u32) {
        let [today, tomorrow] = [days, days + 1].map(|days| daily(base, days).unwrap());
        prop_assert!(base <= today && today <= tomorrow && tomorrow <= 2 * base);
        prop_assert!(tomorrow - today <= base.div_ceil(10));
    }

    #[test]
    fn collecting_keeps_the_difference_and_leaves_one_side_empty(available: u64, wanted: u64) {
        let (left, owed) = parlor_rules::points::collect(available, wanted);
        prop_assert_eq!(i128::from(left) - i128::from(owed), i128::from(available) - i128::from(wanted));
        prop_assert_eq!(left.min(owed), 0);
    }

    #[test]
    fn a_time_lies_within_its_day(now in 0..1i64 << 40) {
        let midnight = i64::from(day(now)) * DAY_SECONDS;
        prop_assert!((midnight..midnight + DAY_SECONDS).contains(&now));
    }

    #[test]
    fn after_the_largest_gift_nothing_more_can_be_given(balance: u64, keep: u64) {
        let left = balance - giftable(balance, keep);
        prop_assert_eq!((left, giftable(left, keep)), (balance.min(keep), 0));
    }
}
