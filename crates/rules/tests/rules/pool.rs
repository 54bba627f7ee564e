use parlor_rules::prediction::{Outcomes, Payer, PayoutRule, Pool};
use proptest::prelude::*;

use crate::{pay_all, pools, questions};

#[test]
fn the_underdog_takes_the_whole_pool() {
    let bets = [(0, 500), (1, 9_000)];
    assert_eq!(pay_all(PayoutRule::Pool, 2, &bets, Some(0)), [9_500, 0]);
    assert_eq!(pay_all(PayoutRule::Capped, 2, &bets, Some(0)), [1_000, 8_500]);
}

#[test]
fn no_more_is_paid_than_was_staked() {
    let mut payer = Payer::new(Pool::new(PayoutRule::Pool, &[5, 7], Outcomes::one(0), 0).unwrap());
    assert_eq!([payer.pay(0, 6), payer.pay(0, 5), payer.pay(0, 1), payer.pay(1, 8)], [None, Some(12), None, None]);
    assert_eq!(Pool::new(PayoutRule::Pool, &[5, 7], Outcomes::one(2), 0), None);
    assert_eq!(Pool::new(PayoutRule::Pool, &[u64::MAX, 1], Outcomes::NONE, 0), None);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn winners_share_everything_by_their_stakes((answers, bets) in questions()) {
        let (result, stakes) = (bets[0].0, pools(answers, &bets));
        let (paid, total) = (pay_all(PayoutRule::Pool, answers, &bets, Some(result)), stakes.iter().sum::<u64>());
        prop_assert_eq!(paid.iter().sum::<u64>(), total);
        for ((outcome, stake), paid) in bets.into_iter().zip(paid) {
            let exact = u128::from(total) * u128::from(stake) / u128::from(stakes[usize::from(result)]);
            let expected = if outcome == result { exact..=exact + 1 } else { 0..=0 };
            prop_assert!(expected.contains(&u128::from(paid)));
        }
    }

    #[test]
    fn with_no_winner_every_stake_comes_back((answers, bets) in questions()) {
        let stakes: Vec<_> = bets.iter().map(|bet| bet.1).collect();
        // One more answer, which nobody chose.
        prop_assume!(answers < 64);
        for result in [None, Some(answers)] {
            prop_assert_eq!(&pay_all(PayoutRule::Pool, answers + 1, &bets, result), &stakes);
        }
    }
}
