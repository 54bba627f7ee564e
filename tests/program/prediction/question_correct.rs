use parlor_client::events::CorrectedBet;

use super::with_bets;
use crate::prelude::*;

/// Outcome 0 won, which paid each member 200. The correction is to outcome 1, which pays them 0 and 400.
fn wrongly_paid() -> (World, Correction, [Member; 2]) {
    let (mut world, question, members) = with_bets();
    world.resolve(question, 0);
    let question = world.finish(question);
    let correction = world.correction(&question, Some(1), &[(members[0], 0, 100, 200), (members[1], 1, 300, 200)]);
    (world, correction, members)
}

fn balances(world: &World, members: [Member; 2]) -> ([u64; 2], u64) {
    (members.map(|member| world.purse(member).balance), world.owed(world.points))
}

#[test]
fn moves_each_bettor_to_what_the_right_result_pays() {
    let (mut world, correction, members) = wrongly_paid();
    let correct = world.correct(&correction, &members);
    world.assert_guarded(&correct, &[]);
    let [Event::QuestionCorrected(event)] = &world.ok(&correct).events[..] else {
        panic!("expected QuestionCorrected")
    };
    let question = PARLOR.question(&world.points, 1);
    assert_eq!((event.address, event.asset, &event.correction), (question, world.points, &correction));
    let expected =
        [(members[0], 0), (members[1], 400)].map(|(it, due)| CorrectedBet { alias: it.alias, due, held: due });
    assert_eq!(event.bets, expected);
    assert_eq!(balances(&world, members), ([900, 1_100], 2_000));
    world.refuse(&correct, StaleState);
}

#[test]
fn refunds_and_follows_the_pool_rule() {
    let (world, correction, members) = wrongly_paid();
    let refund = Correction { right: 0, winners: 0, losers: 400, ..correction.clone() };
    let by_pool = Correction { right: 1, winners: 100, losers: 300, payout: Payout::Pool, ..correction };
    for (correction, expected) in [(refund, [1_000, 1_000]), (by_pool, [1_300, 700])] {
        let mut world = world.clone();
        world.ok(&world.correct(&correction, &members));
        assert_eq!(balances(&world, members), (expected, 2_000));
    }
}

/// The wrong winner has put all but 30 of her points in a lobby, and so owes 170 once it is corrected.
fn in_debt() -> (World, Pubkey, [Member; 2]) {
    let (mut world, correction, members) = wrongly_paid();
    let lobby = world.seat(&members[..1], 1_070, 2, 1);
    world.refuse(&world.correct(&correction, &members), InsufficientBalance);
    world.ok(&PARLOR.debt_open(world.relayer, members[0].purse));
    world.ok(&world.correct(&correction, &members));
    (world, lobby, members)
}

fn balance_and_debt(world: &World, member: Member) -> (u64, u64) {
    (world.purse(member).balance, world.purse(member).debt)
}

#[test]
fn what_a_spender_lacks_is_a_debt_that_her_next_payout_repays() {
    let (mut world, lobby, members) = in_debt();
    assert_eq!((balance_and_debt(&world, members[0]), balances(&world, members)), ((0, 170), ([0, 1_100], 2_000)));
    world.ok(&PARLOR.match_refund(world.relayer, lobby, &world.get(lobby)));
    assert_eq!((balance_and_debt(&world, members[0]), balances(&world, members)), ((900, 0), ([900, 1_100], 2_000)));
}

#[test]
fn grants_and_gifts_repay_a_debt_before_they_can_be_spent() {
    let (mut world, _, [debtor, winner]) = in_debt();
    world.ok(&world.adjust(debtor, 100));
    assert_eq!((balance_and_debt(&world, debtor), world.owed(world.points)), ((0, 70), 2_100));
    let question = world.ask(world.points, 2);
    world.refuse(&world.bet(question, debtor, 0, 1), InsufficientBalance);
    world.refuse(&world.adjust(debtor, -1), InsufficientBalance);
    let gift = parlor_client::Gift { from: winner.purse, to: debtor.purse, amount: 100, keep: 0 };
    world.ok(&PARLOR.points_give(world.change(), gift));
    assert_eq!((balance_and_debt(&world, debtor), world.owed(world.points)), ((30, 0), 2_100));
}

#[test]
fn added_points_end_a_debt() {
    let (mut world, _, [debtor, _]) = in_debt();
    world.ok(&world.adjust(debtor, 175));
    assert_eq!((balance_and_debt(&world, debtor), world.owed(world.points)), ((5, 0), 2_175));
}

#[test]
fn debts_may_come_to_more_than_all_the_points() {
    let (mut world, correction, members) = wrongly_paid();
    world.ok(&world.adjust(members[0], -1_100));
    world.ok(&PARLOR.debt_open(world.relayer, members[0].purse));
    world.ok(&world.correct(&correction, &members));
    world.ok(&world.adjust(members[1], -1_100));
    assert_eq!(world.get::<Asset>(world.points).total_points(), -200);
}

#[test]
fn takes_back_no_more_than_is_named_as_spendable() {
    let (mut world, mut correction, members) = wrongly_paid();
    correction.bets[0].spendable = 30;
    let receipt = world.ok(&world.correct(&correction, &members));
    let [Event::QuestionCorrected(event)] = &receipt.events[..] else { panic!("expected QuestionCorrected") };
    assert_eq!((event.bets[0].due, event.bets[0].held), (0, 170));
    assert_eq!(balances(&world, members), ([1_070, 1_100], 2_170));
}

#[test]
fn batches_round_as_one_payout_would() {
    let mut world = World::default();
    let (question, members) = (world.ask_pool(world.points, 2), world.members::<4>(world.points, 1));
    let bets = [0, 1, 2, 3].map(|at| (members[at], u8::from(at == 3), 1, 1));
    for (member, outcome, stake, _) in bets {
        world.ok(&world.bet(question, member, outcome, stake));
    }
    world.ok(&PARLOR.question_refund(world.relayer, question));
    let question = world.finish(question);
    for (winners_paid, bet) in (0..).zip(bets) {
        let correction = Correction { winners_paid, ..world.correction(&question, Some(0), &[bet]) };
        world.ok(&world.correct(&correction, &[bet.0]));
    }
    assert_eq!((members.map(|member| world.purse(member).balance), world.owed(world.points)), ([1, 1, 2, 0], 4));
}

#[test]
fn refuses_a_question_that_is_unfinished_or_was_never_asked() {
    let (mut world, correction, members) = wrongly_paid();
    let unfinished = world.ask(world.points, 2);
    world.resolve(unfinished, 0);
    for number in [0, 2, 3] {
        world.refuse(&world.correct(&Correction { number, ..correction.clone() }, &members), WrongPhase);
    }
    let correct = world.correct(&correction, &members);
    world.refuse(&swap(&correct, PARLOR.question(&world.points, 1), PARLOR.question(&world.points, 3)), WrongAccount);
}

#[test]
fn refuses_figures_that_no_question_could_have() {
    let (mut world, correction, members) = wrongly_paid();
    let altered = |alter: fn(&mut Correction)| {
        let mut altered = correction.clone();
        alter(&mut altered);
        altered
    };
    for (wrong, error) in [
        (altered(|it| it.right = 0b100), BadOutcome),
        (altered(|it| it.right = 0), BadOutcome),
        (altered(|it| it.answers = 65), BadOutcome),
        (altered(|it| it.prize = u64::MAX), BadOutcome),
        (altered(|it| it.sponsor_held = Some(0)), WrongAccount),
        (altered(|it| it.bets[0].outcome = 2), BadOutcome),
        (altered(|it| it.losers = u64::MAX), BadOutcome),
        (altered(|it| it.bets[1].stake = 301), StakeTooLarge),
        (altered(|it| it.losers_paid = 1), StakeTooLarge),
        (altered(|it| it.winners_paid = u64::MAX), StakeTooLarge),
        (altered(|it| (it.bets[1].held, it.bets[1].spendable) = (u64::MAX, 0)), Overflow),
        (altered(|it| it.bets.truncate(1)), WrongAccount),
    ] {
        world.refuse(&world.correct(&wrong, &members), error);
    }
    world.refuse(&world.correct(&correction, &members[..1]), WrongAccount);
    world.refuse(&world.correct(&altered(|it| it.bets.clear()), &[]), WrongAccount);
}
