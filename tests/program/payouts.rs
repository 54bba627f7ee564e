//! The program's arithmetic, against the published vectors and against the rules compiled for this machine.

use parlor_rules::money::BasisPoints;
use parlor_rules::prediction::{Outcomes, Payer, PayoutRule, Pool};
use parlor_rules::rps::{self, Pick};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::prelude::*;

fn vectors(game: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../vectors/payouts.json")).unwrap();
    all[game].as_array().filter(|cases| !cases.is_empty()).unwrap().clone()
}

fn read<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

/// Withdraws everything, which must leave the fee alone in the vault, and returns what each member got.
fn cash_out(world: &mut World, members: &[Member]) -> Vec<u64> {
    for member in members {
        assert_eq!(world.purse(*member).in_play, 0);
        if world.purse(*member).balance > 0 {
            world.ok(&world.withdraw(*member, None));
        }
    }
    let asset: Asset = world.get(world.icy);
    assert_eq!((asset.owed, world.in_vault(world.icy)), (0, asset.fees.available));
    members.iter().map(|member| world.held(world.icy, member.wallet)).collect()
}

/// Places each `(outcome, stake)`, decides, and pays the bets at `order` in batches. Returns each bet's payout, and
/// then what is left of the prize.
fn predict(
    (rule, prize): (PayoutRule, u64),
    answers: u8,
    bets: &[(u8, u64)],
    result: Outcomes,
    order: &[usize],
    batch: usize,
) -> Vec<u64> {
    let mut world = World::default();
    let mut new = world.new_question(world.icy, world.question_terms(answers));
    new.options.payout = if rule == PayoutRule::Pool { Payout::Pool } else { Payout::Capped };
    let sponsor = (prize > 0).then(|| world.member(world.icy, prize));
    let question = world.open(world.with_prize(new, prize, sponsor));
    let members: Vec<_> = bets.iter().map(|(_, stake)| world.member(world.icy, *stake)).collect();
    for (member, &(outcome, stake)) in members.iter().zip(bets) {
        world.ok(&world.bet(question, *member, outcome, stake));
    }
    world.ok(&PARLOR.question_rule(world.relayer, (question, &world.get(question)), result, 0));
    for batch in order.chunks(batch) {
        world.ok(&world.pay(question, &batch.iter().map(|at| members[*at]).collect::<Vec<_>>()));
    }
    world.ok(&PARLOR.question_finish(question, &world.get(question)));
    cash_out(&mut world, &members.into_iter().chain(sponsor).collect::<Vec<_>>())
}

/// Returns the points, the payouts and the fee.
fn play(players: usize, stake: u64, fee_bps: u16, picks: &str) -> (Vec<u64>, Vec<u64>, u64) {
    let mut world = World::default();
    if fee_bps != world.house().fee.fee_bps {
        world.set_fee(fee_bps, 0);
    }
    let members: Vec<_> = (0..players).map(|_| world.member(world.icy, stake)).collect();
    let game = world.seat(&members, stake, players as u8, (picks.len() / players) as u8);
    let receipt = world.ok(&world.settle(game, picks));
    let [Event::MatchSettled(event)] = &receipt.events[..] else { panic!("expected MatchSettled") };
    let (payouts, fee) = (cash_out(&mut world, &members), world.in_vault(world.icy));
    assert_eq!((&event.payouts, event.fee), (&payouts, fee));
    (event.points.clone(), payouts, fee)
}

#[test]
fn prediction_vectors() {
    for case in vectors("predictions") {
        let side =
            |outcome: u8, name: &str| read::<Vec<u64>>(&case[name]).into_iter().map(move |stake| (outcome, stake));
        let bets: Vec<_> = side(0, "winners").chain(side(1, "losers")).collect();
        let paid = predict(
            (PayoutRule::Capped, 0),
            read(&case["answers"]),
            &bets,
            Outcomes::one(0),
            &(0..bets.len()).collect::<Vec<_>>(),
            13,
        );
        assert_eq!(paid, [read::<Vec<u64>>(&case["winners_get"]), read(&case["losers_get"])].concat(), "{case}");
    }
}

#[test]
fn rps_vectors() {
    for case in vectors("rps") {
        let rounds: Vec<String> = read(&case["rounds"]);
        let result = play(rounds[0].len(), read(&case["stake"]), read(&case["fee_bps"]), &rounds.concat());
        assert_eq!(result, (read(&case["points"]), read(&case["payouts"]), read(&case["fee"])), "{case}");
    }
}

/// Of every magnitude up to `max`, and often close to it.
fn amount(max: u64) -> impl Strategy<Value = u64> + Clone {
    prop_oneof![max - 1_000..=max, 1..=max, (1..=max, 0..64u32).prop_map(|(amount, shift)| (amount >> shift).max(1))]
}

/// The answers, the bets, the result, the prize, and the order of payment.
type Prediction = (u8, Vec<(u8, u64)>, Outcomes, u64, Vec<usize>);

fn questions() -> impl Strategy<Value = Prediction> {
    (prop_oneof![2..=10u8, 2..=64u8], 1..=20usize).prop_flat_map(|(answers, bets)| {
        let most = u64::MAX / (bets as u64 + 1);
        (
            Just(answers),
            vec((0..answers, amount(most)), bets),
            prop_oneof![vec(0..answers, 1), vec(0..answers, 0..=answers.into())].prop_map(Outcomes::from_iter),
            prop_oneof![Just(0), amount(most)],
            Just((0..bets).collect::<Vec<_>>()).prop_shuffle(),
        )
    })
}

/// The players, the stake and the picks.
fn matches() -> impl Strategy<Value = (usize, u64, Vec<u8>)> {
    (2..=16usize, 1..=10usize).prop_flat_map(|(players, rounds)| {
        (Just(players), amount(u64::MAX / players as u64), vec(0..4u8, players * rounds))
    })
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn questions_agree_with_the_rules_in_any_order(
        (answers, bets, result, prize, order) in questions(),
        batch in 1..=13usize,
        rule in prop_oneof![Just(PayoutRule::Capped), Just(PayoutRule::Pool)],
    ) {
        let paid = predict((rule, prize), answers, &bets, result, &order, batch);
        let total = |won| bets.iter().filter(|(outcome, _)| result.contains(*outcome) == won).map(|bet| bet.1).sum();
        let pool = Pool { rule, answers, right: result, winners: total(true), losers: total(false), prize };
        let mut payer = Payer::new(pool);
        for at in order {
            prop_assert_eq!(Some(paid[at]), payer.pay(bets[at].0, bets[at].1));
        }
        prop_assert_eq!(paid.iter().sum::<u64>(), pool.winners + pool.losers + prize);
    }

    #[test]
    fn matches_agree_with_the_rules((players, stake, codes) in matches(), fee_bps in 0..=1_000u16) {
        let letters: String = codes.iter().map(|code| char::from(b"-RPS"[usize::from(*code)])).collect();
        let (points, payouts, fee) = play(players, stake, fee_bps, &letters);
        let picks: Vec<_> = codes.into_iter().map(|code| Pick::from_code(code).unwrap()).collect();
        prop_assert_eq!(&points, &rps::points(players, &picks));
        prop_assert_eq!(payouts.iter().sum::<u64>() + fee, stake * players as u64);
        let expected = rps::payouts(stake, BasisPoints::new(fee_bps).unwrap(), &points);
        prop_assert_eq!(Some(rps::Payouts { players: payouts, fee }), expected);
    }
}
