use crate::prelude::*;

#[test]
fn the_admin_adds_sol_once() {
    let mut world = World::deployed(0);
    world.init_house();
    let add = PARLOR.asset_add_sol(world.admin, 5);
    world.assert_guarded(&add, &[]);
    world.refuse(&PARLOR.asset_add_sol(world.relayer, 5), NotAdmin);
    world.refuse(&PARLOR.asset_add_sol(world.admin, 0), ZeroAmount);
    world.ok(&add);
    let asset: Asset = world.get(world.sol);
    assert_eq!((asset.kind, &*asset.symbol, asset.decimals, asset.min_stake), (AssetKind::Sol, "SOL", 9, 5));
    assert_eq!((asset.version, asset.owed, asset.fees), (1, 0, Fees::default()));
    world.refuse(&add, ALREADY_EXISTS);
}
