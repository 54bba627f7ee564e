use crate::prelude::*;

#[test]
fn gives_a_member_their_points_once() {
    let mut world = World::default();
    let (points, alias) = (world.points, world.alias());
    let register = PARLOR.points_register(world.relayer, points, alias, 10_000);
    world.assert_guarded(&register, &[]);
    world.ok(&register);
    let expected = Purse { version: 1, asset: points, balance: 10_000, alias, ..Purse::default() };
    assert_eq!(world.get::<Purse>(PARLOR.points_purse(&points, &alias)), expected);
    assert_eq!(world.get::<Asset>(points).owed, 10_000);
    world.refuse(&register, ALREADY_EXISTS);
}

#[test]
fn refuses_others_tokens_and_too_many_points() {
    let mut world = World::default();
    let (relayer, points, alias) = (world.relayer, world.points, world.alias());
    world.refuse(&PARLOR.points_register(world.admin, points, alias, 1), NotRelayer);
    for token in world.token_assets() {
        world.refuse(&PARLOR.points_register(relayer, token, alias, 1), PointsOnly);
    }
    world.refuse(&PARLOR.points_register(relayer, points, alias, 10u64.pow(15) + 1), TooManyPoints);
    world.ok(&PARLOR.points_register(relayer, points, alias, 10u64.pow(15)));
}
