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
fn cannot_use_up_a_servers_numbers() {
    let mut world = World::default();
    let (relayer, points) = (world.relayer, world.points);
    for last in [1 << 31, u32::MAX] {
        world.refuse(&PARLOR.question_skip_to(relayer, points, last), Overflow);
    }
    world.ok(&PARLOR.question_skip_to(relayer, points, (1 << 31) - 1));
    assert_eq!(world.ask(points, 2), PARLOR.question(&points, 1 << 31));
}
