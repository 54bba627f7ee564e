use crate::prelude::*;

#[test]
fn makes_a_servers_counters_once() {
    let mut world = World::default();
    let server = world.alias();
    world.ok(&PARLOR.points_open(world.relayer, server));
    let asset = PARLOR.points_asset(&server);
    let open = PARLOR.counters_open(world.relayer, asset);
    world.assert_guarded(&open, &[]);
    world.refuse(&swap(&open, world.relayer, world.admin), NotRelayer);
    world.refuse(&swap(&open, asset, world.points), ErrorCode::ConstraintSeeds);
    world.ok(&open);
    assert_eq!(world.get::<Counters>(PARLOR.counters(&asset)), Counters { version: 1, asset, server, counts: [0; 64] });
    world.refuse(&open, ALREADY_EXISTS);
}

#[test]
fn refuses_tokens() {
    let mut world = World::default();
    for asset in world.token_assets() {
        world.refuse(&PARLOR.counters_open(world.relayer, asset), PointsOnly);
    }
}
