//! Several right answers, and prizes.

use parlor_rules::prediction::{may_undo, Outcomes, Payer, PayoutRule, Pool};
use proptest::prelude::*;

use crate::{pay, pools, questions, rules};

fn pool(rule: PayoutRule, answers: u8, bets: &[(u8, u64)], right: u64, prize: u64) -> Pool {
    Pool::new(rule, &pools(answers, bets), Outcomes(right & (u64::MAX >> (64 - answers))), prize).unwrap()
}

#[test]
fn with_two_of_five_right_the_cap_is_one_and_a_half_times_their_stakes() {
    let bets = [(0, 100), (1, 301), (4, 9_000)];
    assert_eq!(pay(pool(PayoutRule::Capped, 5, &bets, 0b11, 0), &bets), [249, 753, 8_399]);
    assert_eq!(pay(pool(PayoutRule::Capped, 5, &bets, 0b11, 4_010), &bets), [1_249, 3_763, 8_399]);
}

#[test]
fn what_no_question_could_have_is_no_pool() {
    let new = |stakes: &[u64], right, prize| Pool::new(PayoutRule::Pool, stakes, Outcomes(right), prize);
    assert_eq!([new(&[1; 65], 1, 0), new(&[1; 63], 1 << 63, 0), new(&[1, 1], 1, u64::MAX - 1)], [None; 3]);
    assert_eq!(new(&[1; 64], 1 << 63, 0).map(|pool| Payer::new(pool).pay(63, 1)), Some(Some(64)));
    assert!(!Outcomes(u64::MAX).contains(64));
}

#[test]
fn a_bet_can_be_undone_for_five_minutes_unless_it_is_free() {
    assert_eq!([may_undo(299, false), may_undo(300, false), may_undo(i64::MAX, true)], [true, false, true]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn payouts_and_what_goes_back_are_the_stakes_and_the_prize(
        (answers, bets) in questions(), rule in rules(), right: u64, prize in 0..u64::MAX / 20,
    ) {
        let pool = pool(rule, answers, &bets, right, prize);
        let (paid, staked) = (pay(pool, &bets), bets.iter().map(|bet| bet.1).sum::<u64>());
        prop_assert_eq!(paid.iter().sum::<u64>() + pool.prize_returned(), staked + prize);
        let has_winner = bets.iter().any(|bet| pool.right.contains(bet.0));
        prop_assert_eq!(pool.prize_returned(), if has_winner { 0 } else { prize });
    }

    #[test]
    fn each_bet_gets_its_exact_share_within_a_unit(
        (answers, bets) in questions(), rule in rules(), right: u64, prize in 0..u64::MAX / 20,
    ) {
        let right = right | 1 << bets[0].0;
        let (pool, won) = (pool(rule, answers, &bets, right, prize), |outcome: u8| right >> outcome & 1 == 1);
        let side = |wins| bets.iter().filter(|bet| won(bet.0) == wins).map(|bet| u128::from(bet.1)).sum::<u128>();
        let (w, l, n, k) = (side(true), side(false), u128::from(answers), (0..answers).filter(|it| won(*it)).count() as u128);
        let bonus = if rule == PayoutRule::Pool { l } else { l.min(w * (n - k) / k) };
        for ((outcome, stake), paid) in bets.iter().zip(pay(pool, &bets)) {
            let stake = u128::from(*stake);
            let exact = if won(*outcome) { stake + (bonus + u128::from(prize)) * stake / w } else { (l - bonus) * stake / l };
            prop_assert!((exact..=exact + 1).contains(&u128::from(paid)));
        }
    }

    /// The formula of versions 1 and 2, written out.
    #[test]
    fn one_right_answer_and_no_prize_pays_what_it_always_did((answers, bets) in questions(), right: u8) {
        let right = right % answers;
        let side = |bets: &[(u8, u64)], wins| bets.iter().filter(|it| (it.0 == right) == wins).map(|it| u128::from(it.1)).sum::<u128>();
        let (w, l) = (side(&bets, true), side(&bets, false));
        let bonus = l.min(w * u128::from(answers - 1));
        let expected = bets.iter().enumerate().map(|(at, &(outcome, stake))| {
            let (wins, stake) = (outcome == right, u128::from(stake));
            let (amount, total, before) = (if wins { bonus } else { l - bonus }, side(&bets, wins), side(&bets[..at], wins));
            ((before + stake) * amount / total - before * amount / total + if wins { stake } else { 0 }) as u64
        });
        prop_assert_eq!(pay(pool(PayoutRule::Capped, answers, &bets, 1 << right, 0), &bets), expected.collect::<Vec<_>>());
    }
}
