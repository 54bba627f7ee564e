use crate::prelude::*;

#[test]
fn the_relayer_opens_a_servers_points_once() {
    let mut world = World::default();
    let server = world.alias();
    let open = PARLOR.points_open(world.relayer, server);
    world.assert_guarded(&open, &[]);
    world.refuse(&PARLOR.points_open(world.admin, server), NotRelayer);
    world.ok(&open);
    let asset: Asset = world.get(PARLOR.points_asset(&server));
    assert_eq!(asset.kind, AssetKind::Points { server, last_question: 0 });
    assert_eq!((&*asset.symbol, asset.decimals, asset.min_stake, asset.owed), ("POINTS", 0, 1, 0));
    world.refuse(&open, ALREADY_EXISTS);
}
