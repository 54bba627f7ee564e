use super::assert_needs_its_purses;
use crate::prelude::*;

#[test]
fn pays_by_points_takes_the_fee_and_returns_the_rent() {
    let mut world = World::default();
    let (players, before) = (world.members::<3>(world.icy, 1_000), world.lamports(world.relayer));
    let game = world.seat(&players, 1_000, 3, 3);
    let (state, settle) = (world.get::<Match>(game), world.settle(game, "RPPRRPPRS"));
    world.wait(3_599);
    world.assert_guarded(&settle, &[]);

    let [Event::MatchSettled(event)] = &world.ok(&settle).events[..] else { panic!("expected MatchSettled") };
    assert_eq!((event.address, &event.game, &event.picks), (game, &state, &vec![1, 2, 2, 1, 1, 2, 2, 1, 3]));
    assert_eq!((&event.points, &event.payouts, event.fee), (&vec![3, 6, 9], &vec![490, 980, 1_470], 60));
    assert_eq!(players.map(|player| world.funds(player)), [(490, 0), (980, 0), (1_470, 0)]);
    assert_eq!(players.map(|player| world.custody(player).remaining), [490, 980, 1_000]);
    let asset: Asset = world.get(world.icy);
    assert_eq!((asset.owed, asset.fees.available), (2_940, 60));
    assert_eq!((world.exists(game), world.lamports(world.relayer)), (false, before));
    world.refuse(&settle, MISSING);
}

#[test]
fn refuses_bad_picks() {
    let mut world = World::default();
    let players = world.members::<2>(world.points, 100);
    let game = world.seat(&players, 30, 2, 2);
    for picks in ["", "RP", "RPS", "RPSRP", "RPSRPS"] {
        world.refuse(&world.settle(game, picks), BadPicks);
    }
    let mut unknown = world.settle(game, "RPSR");
    *unknown.data.last_mut().unwrap() = 4;
    world.refuse(&unknown, BadPicks);
}

#[test]
fn refuses_others_other_purses_a_lobby_and_an_overdue_match() {
    let mut world = World::default();
    let players = world.members::<2>(world.icy, 100);
    let (lobby, game) = (world.seat(&players, 30, 3, 1), world.seat(&players, 30, 2, 1));
    let settle = world.settle(game, "RP");
    world.refuse(&PARLOR.match_settle(world.admin, game, &world.get(game), &[]), NotRelayer);
    world.refuse(&swap(&settle, world.icy, world.sol), WrongAccount);
    assert_needs_its_purses(&mut world, &settle, &players);
    world.refuse(&world.settle(lobby, "RP"), WrongPhase);
    world.wait(3_600);
    world.refuse(&settle, TooLate);
}

#[test]
fn a_match_with_no_stake_is_scored_and_moves_nothing() {
    let mut world = World::default();
    let players = world.members::<2>(world.points, 100);
    let game = world.seat(&players, 0, 2, 1);
    let [Event::MatchSettled(event)] = &world.ok(&world.settle(game, "RP")).events[..] else {
        panic!("no MatchSettled")
    };
    assert_eq!((&event.points, &event.payouts), (&vec![0, 2], &vec![0, 0]));
    assert_eq!(players.map(|player| world.funds(player)), [(100, 0); 2]);
}
