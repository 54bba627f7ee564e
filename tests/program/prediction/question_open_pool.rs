use crate::prelude::*;

#[test]
fn opens_the_usual_question_with_another_version_in_the_same_numbering() {
    let mut world = World::default();
    let terms = world.question_terms(3);
    let open = PARLOR.question_open_pool(world.relayer, world.points, world.icy, terms);
    world.assert_guarded(&open, &[]);
    let mut capped = world.clone();
    let question = capped.ask_with(world.icy, terms);
    capped.refuse(&open, ALREADY_EXISTS);
    world.ok(&open);
    assert_eq!(world.get::<Question>(question), Question { version: 2, ..capped.get(question) });
    world.ok(&PARLOR.question_refund(world.relayer, question));
    world.finish(question);
    world.refuse(&open, StaleState);
    assert_eq!(world.question_terms(2).number, 2);
}

#[test]
fn refuses_what_question_open_refuses() {
    let mut world = World::default();
    let (relayer, points, other, terms) = (world.relayer, world.points, world.other_points(), world.question_terms(2));
    for (terms, error) in [
        (QuestionTerms { number: 2, ..terms }, StaleState),
        (QuestionTerms { answers: 1, ..terms }, BadAnswers),
        (QuestionTerms { min_bet: 0, ..terms }, StakeTooSmall),
        (QuestionTerms { min_bet: 6, max_bet: 5, ..terms }, BadLimits),
        (QuestionTerms { closes_at: world.now(), ..terms }, BadDeadline),
    ] {
        world.refuse(&PARLOR.question_open_pool(relayer, points, points, terms), error);
    }
    world.refuse(&PARLOR.question_open_pool(world.admin, points, points, terms), NotRelayer);
    world.refuse(&PARLOR.question_open_pool(relayer, points, other, terms), WrongAccount);
    world.refuse(&PARLOR.question_open_pool(relayer, world.icy, world.icy, terms), PointsOnly);
    world.pause();
    world.refuse(&PARLOR.question_open_pool(relayer, points, points, terms), Paused);
}

#[test]
fn the_underdog_takes_all_and_an_answer_that_nobody_chose_refunds() {
    for (pool, outcome, paid) in [(true, 0, [9_500, 0]), (false, 0, [1_500, 8_000]), (true, 2, [500, 9_000])] {
        let mut world = World::default();
        let question = if pool { world.ask_pool(world.points, 3) } else { world.ask(world.points, 3) };
        let members = [(0, 500), (1, 9_000)].map(|(outcome, stake)| {
            let member = world.member(world.points, stake);
            world.ok(&world.bet(question, member, outcome, stake));
            member
        });
        world.resolve(question, outcome);
        world.finish(question);
        assert_eq!(members.map(|member| world.purse(member).balance), paid);
    }
}
