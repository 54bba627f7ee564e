use crate::prelude::*;

#[test]
fn replaces_the_balance_it_saw_and_leaves_stakes_alone() {
    let mut world = World::default();
    let member = world.member(world.points, 100);
    world.seat(&[member], 30, 2, 1);
    world.refuse(&PARLOR.points_set(world.relayer, world.points, member.purse, 100, 5), StaleState);
    let set = PARLOR.points_set(world.relayer, world.points, member.purse, 70, 5);
    world.assert_guarded(&set, &[]);
    world.ok(&set);
    assert_eq!((world.funds(member), world.get::<Asset>(world.points).owed), ((5, 30), 35));
    world.refuse(&set, StaleState);
}

#[test]
fn refuses_others_another_servers_asset_and_too_many_points() {
    let mut world = World::default();
    let (relayer, points, member, server) =
        (world.relayer, world.points, world.member(world.points, 100), world.alias());
    world.ok(&PARLOR.points_open(relayer, server));
    world.refuse(&PARLOR.points_set(world.admin, points, member.purse, 100, 5), NotRelayer);
    world.refuse(&PARLOR.points_set(relayer, PARLOR.points_asset(&server), member.purse, 100, 5), WrongAccount);
    world.refuse(&PARLOR.points_set(relayer, points, member.purse, 100, 10u64.pow(15) + 1), TooManyPoints);
    world.ok(&PARLOR.points_set(relayer, points, member.purse, 100, 10u64.pow(15)));
}
