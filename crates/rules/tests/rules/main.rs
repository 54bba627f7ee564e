mod amount;
mod bot;
mod corrections;
mod dice;
mod payouts;
mod points;
mod points_dice;
mod pool;
mod results;

use parlor_rules::prediction::{Payer, PayoutRule, Pool};
use proptest::collection::vec;
use proptest::prelude::{prop_oneof, Just, Strategy};
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { cases: 2_000, rng_seed: RngSeed::Fixed(0x7061_726c), failure_persistence: None, ..Config::default() }
}

/// How many answers a question has, and each bet's outcome and stake. Stakes are of every magnitude.
fn questions() -> impl Strategy<Value = (u8, Vec<(u8, u64)>)> {
    let stake = || (1..u64::MAX / 20, 0..64u32).prop_map(|(stake, shift)| (stake >> shift).max(1));
    prop_oneof![2..=10u8, 2..=64u8].prop_flat_map(move |answers| (Just(answers), vec((0..answers, stake()), 1..20)))
}

fn rules() -> impl Strategy<Value = PayoutRule> {
    prop_oneof![Just(PayoutRule::Capped), Just(PayoutRule::Pool)]
}

/// What was staked on each answer.
fn pools(answers: u8, bets: &[(u8, u64)]) -> Vec<u64> {
    (0..answers).map(|answer| bets.iter().filter(|bet| bet.0 == answer).map(|bet| bet.1).sum()).collect()
}

/// Each bet's payout, when they are paid in order.
fn pay_all(rule: PayoutRule, answers: u8, bets: &[(u8, u64)], result: Option<u8>) -> Vec<u64> {
    pay(Pool::new(rule, &pools(answers, bets), result.into_iter().collect(), 0).unwrap(), bets)
}

fn pay(pool: Pool, bets: &[(u8, u64)]) -> Vec<u64> {
    let mut payer = Payer::new(pool);
    bets.iter().map(|&(outcome, stake)| payer.pay(outcome, stake).unwrap()).collect()
}
