use super::{assert_lasts, only_in};
use crate::prelude::*;

#[test]
fn matches_the_stake_and_starts_the_clock() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Open);
    let (two, join) = (duel.wallets[1], world.join_table(&duel));
    world.assert_guarded(&join, &[]);
    assert_lasts(&world, &join, 600);
    world.wait(30);
    let before = world.lamports(two);
    world.ok(&join);

    let table = world.table(&duel);
    assert_eq!((table.phase, table.pot, table.deadline), (TablePhase::Cutting, 2 * STAKE, world.now() + 120));
    assert_eq!(table.seats[1], TableSeat::new(two, duel.commitment(1)));
    assert_eq!((world.lamports(two), world.lamports(duel.table)), (before - STAKE, 2 * STAKE + world.rent(duel.table)));
    assert_eq!(world.get::<Profile>(PARLOR.profile(&two)).last_table, Some(duel.table));
    only_in(TablePhase::Open, World::join_table);
}

#[test]
fn joins_only_the_table_it_saw() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Open);
    let changes: [fn(&mut Table); 4] = [
        |table| table.stake *= 2,
        |table| table.fee.fee_bps -= 1,
        |table| table.fee.referral_bps -= 1,
        |table| table.seats[0].commitment[31] ^= 1,
    ];
    for change in changes {
        let mut seen = world.table(&duel);
        change(&mut seen);
        world.refuse(&PARLOR.dice_join(duel.wallets[1], duel.table, &seen, [0; 32]), StaleState);
    }
}

#[test]
fn refuses_the_opener_the_uninvited_the_unregistered_and_the_poor() {
    let mut world = World::default();
    let (duel, other, unregistered) = (world.duel(), world.player(None), world.wallet());
    let [one, two] = duel.wallets;
    world.ok(&world.open_table(&duel, STAKE, Some(two)));
    let table = world.table(&duel);
    let join = |wallet| PARLOR.dice_join(wallet, duel.table, &table, [0; 32]);
    world.refuse(&join(one), OwnTable);
    world.refuse(&join(other), NotInvited);
    world.refuse(&join(unregistered), MISSING);
    world.refuse(&swap(&join(two), PARLOR.profile(&two), PARLOR.profile(&other)), NotOwner);
    world.clone().ok(&join(two));
    world.set_lamports(two, STAKE - 1);
    world.refuse(&join(two), NOT_ENOUGH);
}
