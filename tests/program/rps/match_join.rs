use crate::prelude::*;

#[test]
fn stakes_a_player_and_the_last_seat_starts_the_match() {
    let mut world = World::default();
    let [host, second, third, late] = world.members(world.icy, 100);
    let (game, created_at) = (world.seat(&[host], 30, 3, 1), world.now());
    let (join, overtaken) = (world.join_match(game, second), world.join_match(game, third));
    world.assert_guarded(&join, &[]);
    world.refuse(&swap(&join, world.relayer, second.wallet), NotRelayer);
    world.ok(&join);
    assert_eq!((world.funds(second), world.custody(second).remaining), ((70, 30), 70));
    assert_eq!(world.get::<Match>(game).phase, MatchPhase::Lobby);
    world.refuse(&join, StaleState);
    world.refuse(&overtaken, StaleState);

    world.wait(599);
    world.ok(&world.join_match(game, third));
    let state: Match = world.get(game);
    assert_eq!((state.phase, state.revision, state.deadline), (MatchPhase::Playing, 2, created_at + 3_600));
    assert_eq!(state.players, [host, second, third].map(|Member { purse, alias, .. }| MatchPlayer { purse, alias }));
    world.refuse(&world.join_match(game, late), WrongPhase);
}

#[test]
fn seats_each_purse_and_each_user_once() {
    let mut world = World::default();
    let [host, other] = world.members(world.icy, 100);
    let game = world.seat(&[host], 30, 3, 1);
    world.refuse(&world.join_match(game, host), AlreadySeated);
    let (same_user, same_purse) = (Member { alias: host.alias, ..other }, Member { alias: world.alias(), ..host });
    for member in [same_user, same_purse] {
        world.ok(&world.allow(member, 100, DAY));
        world.refuse(&world.join_match(game, member), AlreadySeated);
    }
}

#[test]
fn refuses_the_poor_the_misnamed_and_the_late() {
    let mut world = World::default();
    let ([host, guest], poor) = (world.members(world.points, 100), world.member(world.points, 29));
    let game = world.seat(&[host], 30, 3, 1);
    world.refuse(&world.join_match(game, poor), InsufficientBalance);
    world.refuse(&world.join_match(game, Member { alias: poor.alias, ..guest }), WrongAlias);
    world.wait(600);
    world.refuse(&world.join_match(game, guest), TooLate);
}
