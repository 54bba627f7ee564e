use crate::prelude::*;

fn start(world: &World, game: Pubkey) -> Instruction {
    PARLOR.match_start(world.relayer, game, &world.get(game))
}

#[test]
fn starts_with_two_or_more() {
    let mut world = World::default();
    let [host, guest] = world.members(world.points, 100);
    let (game, created_at) = (world.seat(&[host], 30, 4, 1), world.now());
    let alone = start(&world, game);
    world.refuse(&alone, TooFewPlayers);
    world.ok(&world.join_match(game, guest));
    world.refuse(&alone, StaleState);

    let start = start(&world, game);
    world.wait(599);
    world.assert_guarded(&start, &[]);
    world.refuse(&swap(&start, world.relayer, world.admin), NotRelayer);
    world.ok(&start);
    let state: Match = world.get(game);
    assert_eq!((state.phase, state.deadline), (MatchPhase::Playing, created_at + 3_600));
    world.refuse(&start, WrongPhase);
    world.ok(&world.settle(game, "RS"));
    assert_eq!([host, guest].map(|player| world.funds(player)), [(130, 0), (70, 0)]);
}

#[test]
fn refuses_an_overdue_lobby() {
    let mut world = World::default();
    let players = world.members::<2>(world.points, 100);
    let game = world.seat(&players, 30, 4, 1);
    world.wait(600);
    world.refuse(&start(&world, game), TooLate);
}
