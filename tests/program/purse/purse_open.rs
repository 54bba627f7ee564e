use crate::prelude::*;

#[test]
fn a_wallet_opens_its_own_empty_purse_once() {
    let mut world = World::default();
    let wallet = world.wallet();
    for asset in world.token_assets() {
        let open = PARLOR.purse_open(wallet, asset);
        world.assert_guarded(&open, &[]);
        world.ok(&open);
        let custody = Some(Custody { wallet, revision: 0, limit: 0, remaining: 0, expires_at: 0 });
        let expected = Purse { version: 1, asset, custody, ..Purse::default() };
        assert_eq!(world.get::<Purse>(PARLOR.wallet_purse(&asset, &wallet)), expected);
        world.refuse(&open, ALREADY_EXISTS);
    }
    world.refuse(&PARLOR.purse_open(wallet, world.points), TokensOnly);
}
