use parlor_client::NewQuestion;

use crate::prelude::*;

#[test]
fn numbers_a_servers_questions_from_one_across_assets() {
    let mut world = World::default();
    for (number, asset) in [(1, world.points), (2, world.icy)] {
        let terms = QuestionTerms { number, ..world.question_terms(10) };
        let (open, question) =
            (PARLOR.question_open(world.new_question(asset, terms)), PARLOR.question(&world.points, number));
        world.assert_guarded(&open, &[]);
        world.refuse(&swap(&open, world.relayer, world.admin), NotRelayer);
        world.ok(&open);
        let expected = Question {
            version: 3,
            asset,
            rent_payer: world.relayer,
            server: SERVER,
            terms,
            created_at: world.now(),
            bets: 0,
            bets_paid: 0,
            winners_paid: 0,
            losers_paid: 0,
            phase: QuestionPhase::Open,
            pools: vec![0; 10],
            ..Question::default()
        };
        assert_eq!(world.get::<Question>(question), expected);
        world.refuse(&open, ALREADY_EXISTS);
        world.ok(&PARLOR.question_refund(world.relayer, question));
        world.ok(&PARLOR.question_finish(question, &expected));
        world.refuse(&open, StaleState);
    }
}

#[test]
fn refuses_bad_terms() {
    let mut world = World::default();
    let (terms, now) = (world.question_terms(2), world.now());
    for (terms, error) in [
        (QuestionTerms { number: 0, ..terms }, StaleState),
        (QuestionTerms { number: 2, ..terms }, StaleState),
        (QuestionTerms { answers: 1, ..terms }, BadAnswers),
        (QuestionTerms { answers: 65, ..terms }, BadAnswers),
        (QuestionTerms { min_bet: 0, ..terms }, StakeTooSmall),
        (QuestionTerms { min_bet: 6, max_bet: 5, ..terms }, BadLimits),
        (QuestionTerms { closes_at: now, ..terms }, BadDeadline),
        (QuestionTerms { closes_at: terms.deadline + 1, ..terms }, BadDeadline),
        (QuestionTerms { deadline: now + 366 * DAY + 1, ..terms }, BadDeadline),
        (QuestionTerms { deadline: i64::MAX, ..terms }, BadDeadline),
    ] {
        world.refuse(&PARLOR.question_open(world.new_question(world.points, terms)), error);
    }
    let longest = now + 366 * DAY;
    world.ask_with(
        world.points,
        QuestionTerms { min_bet: 5, max_bet: 5, closes_at: longest, deadline: longest, ..terms },
    );
}

#[test]
fn is_numbered_by_points_and_never_played_for_another_servers() {
    let mut world = World::default();
    let (relayer, terms, server) = (world.relayer, world.question_terms(2), world.alias());
    world.ok(&PARLOR.points_open(relayer, server));
    world.refuse(&PARLOR.question_open(world.new_question(PARLOR.points_asset(&server), terms)), WrongAccount);
    world.refuse(
        &PARLOR.question_open(NewQuestion { points: world.icy, ..world.new_question(world.icy, terms) }),
        PointsOnly,
    );
}

#[test]
fn only_a_question_in_tokens_is_signed_or_held_and_for_a_week_at_most() {
    let mut world = World::default();
    let (terms, week) = (world.question_terms(2), 7 * DAY as u32);
    for (asset, options, error) in [
        (world.points, QuestionOptions { signed: true, ..Default::default() }, TokensOnly),
        (world.points, QuestionOptions { hold: 1, ..Default::default() }, TokensOnly),
        (world.icy, QuestionOptions { hold: week + 1, ..Default::default() }, BadHold),
    ] {
        world.refuse(&PARLOR.question_open(NewQuestion { options, ..world.new_question(asset, terms) }), error);
    }
    let options =
        QuestionOptions { payout: Payout::Pool, changes: true, signed: true, hold: week, ..Default::default() };
    let question = world.ask_as(world.icy, 64, options);
    let Question { payout, changes, hold, phase, judge, .. } = world.get(question);
    assert_eq!((payout, changes, hold, phase, judge), (Payout::Pool, true, week, QuestionPhase::AwaitingJudge, None));
}
