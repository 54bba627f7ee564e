use crate::prelude::*;

#[test]
fn raises_the_number_and_never_lowers_it() {
    let mut world = World::default();
    let (relayer, points) = (world.relayer, world.points);
    let skip = PARLOR.question_skip_to(relayer, points, 41);
    world.assert_guarded(&skip, &[]);
    world.refuse(&PARLOR.question_skip_to(world.admin, points, 41), NotRelayer);
    world.refuse(&PARLOR.question_skip_to(relayer, world.icy, 41), PointsOnly);
    world.ok(&skip);
    world.refuse(&skip, StaleState);
    world.refuse(&PARLOR.question_skip_to(relayer, points, 40), StaleState);
    assert_eq!(world.ask(points, 2), PARLOR.question(&points, 42));
}

#[test]
fn numbers_never_wrap_around() {
    let mut world = World::default();
    let terms = QuestionTerms { number: 0, ..world.question_terms(2) };
    world.ok(&PARLOR.question_skip_to(world.relayer, world.points, u32::MAX));
    world.refuse(&PARLOR.question_open(world.relayer, world.points, world.points, terms), StaleState);
}
