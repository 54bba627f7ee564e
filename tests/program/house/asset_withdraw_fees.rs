use crate::prelude::*;

/// Leaves 40 in fees and 1,960 owed to a player, and returns where the admin keeps the asset.
fn earn(world: &mut World, asset: Pubkey) -> Pubkey {
    let players = world.members::<2>(asset, 1_000);
    let game = world.seat(&players, 1_000, 2, 1);
    world.ok(&world.settle(game, "PR"));
    world.give(asset, world.admin, 0)
}

fn withdraw(world: &World, asset: Pubkey, recipient: Pubkey, amount: u64) -> Instruction {
    PARLOR.asset_withdraw_fees(world.admin, asset, &world.get(asset), recipient, amount)
}

#[test]
fn pays_the_recipient_once() {
    let mut world = World::default();
    for asset in world.token_assets() {
        earn(&mut world, asset);
        let wallet = world.wallet();
        let (recipient, before) = (world.give(asset, wallet, 0), world.held(asset, wallet));
        let first = withdraw(&world, asset, recipient, 15);
        world.assert_guarded(&first, &[recipient]);
        world.ok(&first);
        assert_eq!(world.get::<Asset>(asset).fees, Fees { available: 25, withdrawn: 15 });
        world.refuse(&first, StaleState);
        world.ok(&withdraw(&world, asset, recipient, 25));
        assert_eq!((world.held(asset, wallet), world.in_vault(asset)), (before + 40, 1_960));
    }
}

#[test]
fn never_reaches_what_players_own() {
    let mut world = World::default();
    for asset in world.token_assets() {
        let recipient = earn(&mut world, asset);
        world.refuse(&withdraw(&world, asset, recipient, 41), InsufficientBalance);
        world.refuse(&withdraw(&world, asset, recipient, 0), ZeroAmount);
        world.refuse(&swap(&withdraw(&world, asset, recipient, 1), world.admin, world.relayer), NotAdmin);
        let vault = if asset == world.sol { asset } else { PARLOR.vault(&asset) };
        world.refuse(&withdraw(&world, asset, vault, 1), WrongAccount);
    }
}

#[test]
fn points_earn_no_fees() {
    let mut world = World::default();
    let (points, admin) = (world.points, world.admin);
    earn(&mut world, points);
    world.refuse(&withdraw(&world, points, admin, 1), InsufficientBalance);
}
