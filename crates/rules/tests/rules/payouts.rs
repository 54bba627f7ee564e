use parlor_rules::dice::Bid;
use parlor_rules::money::{share, split, BasisPoints};
use parlor_rules::points_dice;
use parlor_rules::prediction::{PayoutRule, Pool};
use parlor_rules::rps::{self, Pick};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{json, Value};

fn vectors(game: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../../../../tests/vectors/payouts.json")).unwrap();
    all[game].as_array().filter(|cases| !cases.is_empty()).unwrap().clone()
}

fn numbers(value: &Value) -> Vec<u64> {
    serde_json::from_value(value.clone()).unwrap()
}

fn pay(answers: u8, winners: &[u64], losers: &[u64]) -> [Vec<u64>; 2] {
    let bets = [(0, winners), (1, losers)].into_iter().flat_map(|(on, stakes)| stakes.iter().map(move |it| (on, *it)));
    let paid = crate::pay_all(PayoutRule::Capped, answers, &bets.collect::<Vec<_>>(), Some(0));
    [paid[..winners.len()].into(), paid[winners.len()..].into()]
}

#[test]
fn prediction_vectors() {
    for case in vectors("predictions") {
        let paid = pay(case["answers"].as_u64().unwrap() as u8, &numbers(&case["winners"]), &numbers(&case["losers"]));
        assert_eq!(paid, [numbers(&case["winners_get"]), numbers(&case["losers_get"])]);
    }
}

#[test]
fn question_vectors() {
    for case in vectors("questions") {
        let rule = if case["rule"] == "pool" { PayoutRule::Pool } else { PayoutRule::Capped };
        let bets: Vec<(u8, u64)> = serde_json::from_value(case["bets"].clone()).unwrap();
        let pools = crate::pools(case["answers"].as_u64().unwrap() as u8, &bets);
        let right = numbers(&case["right"]).into_iter().map(|outcome| outcome as u8).collect();
        let pool = Pool::new(rule, &pools, right, case["prize"].as_u64().unwrap()).unwrap();
        assert_eq!(crate::pay(pool, &bets), numbers(&case["payouts"]));
    }
}

#[test]
fn points_dice_vectors() {
    for case in vectors("points_dice") {
        let given = json!([case["held"], case["bids"], case["challenged"], case["hands"]]);
        let (held, bids, challenged, hands): (_, Vec<(u8, u8)>, _, _) = serde_json::from_value(given).unwrap();
        let bids: Vec<_> = bids.into_iter().map(|(quantity, face)| Bid::new(quantity, face).unwrap()).collect();
        let settled = points_dice::settle(held, &bids, challenged, hands).ok();
        assert_eq!(json!(settled.map(|it| it.ending.winner().number())), case["winner"]);
        assert_eq!(json!(settled.map(|it| it.paid)), case["paid"]);
    }
}

#[test]
fn rps_vectors() {
    for case in vectors("rps") {
        let letters: String = case["rounds"].as_array().unwrap().iter().map(|round| round.as_str().unwrap()).collect();
        let picks: Vec<_> = letters.chars().map(|c| Pick::from_code("-RPS".find(c).unwrap() as u8).unwrap()).collect();
        let points = rps::points(numbers(&case["points"]).len(), &picks);
        assert_eq!(points, numbers(&case["points"]));
        let fee = BasisPoints::new(case["fee_bps"].as_u64().unwrap() as u16).unwrap();
        let paid = rps::payouts(case["stake"].as_u64().unwrap(), fee, &points).unwrap();
        assert_eq!((paid.players, paid.fee), (numbers(&case["payouts"]), case["fee"].as_u64().unwrap()));
    }
}

#[test]
fn three_three_four_splits_as_tenths() {
    assert_eq!(split(2_940, &[3, 3, 4]), Some(vec![882, 882, 1_176]));
}

#[test]
fn impossible_weights_have_no_share() {
    assert_eq!([share(1, 0, 0, 0), share(1, 5, 3, 3), share(1, u64::MAX, u64::MAX, 1)], [None; 3]);
    assert_eq!([split(1, &[]), split(1, &[0]), split(1, &[u64::MAX, 1])], [None, None, None]);
    assert_eq!(rps::payouts(u64::MAX, BasisPoints::ZERO, &[1, 1]), None);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_split_is_exact_and_within_one_unit(amount in any::<u64>(), weights in vec(1..u64::MAX / 20, 1..20)) {
        let shares = split(amount, &weights).unwrap();
        let total: u64 = weights.iter().sum();
        prop_assert_eq!(shares.iter().sum::<u64>(), amount);
        for (share, weight) in shares.into_iter().zip(weights) {
            let floor = u128::from(amount) * u128::from(weight) / u128::from(total);
            prop_assert!((floor..=floor + 1).contains(&u128::from(share)));
        }
    }

    #[test]
    fn a_question_pays_what_was_staked(
        answers in 2..=10u8,
        winners in vec(1..u64::MAX / 20, 0..10),
        losers in vec(1..u64::MAX / 20, 0..10),
    ) {
        let [won, kept] = pay(answers, &winners, &losers);
        prop_assert_eq!(won.iter().chain(&kept).sum::<u64>(), winners.iter().chain(&losers).sum::<u64>());
        prop_assert!(won.iter().zip(&winners).all(|(paid, stake)| paid >= stake));
        prop_assert!(kept.iter().zip(&losers).all(|(paid, stake)| paid <= stake));
    }

    #[test]
    fn tallied_points_equal_pair_by_pair_scoring(codes in vec(0..4u8, 2..=16)) {
        let pair = |own: u8, other: u8| match (own, other) {
            (0, _) => 0,
            (_, 0) | (1, 3) | (2, 1) | (3, 2) => 2,
            _ => u64::from(own == other),
        };
        let expected: Vec<u64> = (0..codes.len())
            .map(|i| (0..codes.len()).filter(|j| *j != i).map(|j| pair(codes[i], codes[j])).sum())
            .collect();
        let picks: Vec<_> = codes.iter().map(|code| Pick::from_code(*code).unwrap()).collect();
        prop_assert_eq!(rps::points(codes.len(), &picks), expected);
    }
}
