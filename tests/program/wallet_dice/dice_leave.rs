use super::only_in;
use crate::prelude::*;

#[test]
fn the_opener_gets_back_the_stake_and_the_rent() {
    let mut world = World::default();
    let duel = world.duel();
    let (one, before) = (duel.wallets[0], world.lamports(duel.wallets[0]));
    world.play_to(&duel, TablePhase::Open);
    let (table, join) = (world.table(&duel), world.join_table(&duel));
    let leave = PARLOR.dice_leave(one, duel.table, &table);
    world.assert_guarded(&leave, &[]);

    let [Event::TableLeft(left)] = &world.ok(&leave).events[..] else { panic!("expected TableLeft") };
    assert_eq!((left.address, &left.table), (duel.table, &table));
    assert_eq!((world.lamports(one), world.exists(duel.table)), (before, false));
    world.refuse(&leave, MISSING);
    world.refuse(&join, MISSING);
}

#[test]
fn anyone_refunds_the_opener_after_ten_minutes() {
    let mut world = World::default();
    let (duel, stranger) = (world.duel_at(TablePhase::Open), world.wallet());
    let (one, leave) = (duel.wallets[0], PARLOR.dice_leave(stranger, duel.table, &world.table(&duel)));
    let owed = world.lamports(one) + world.lamports(duel.table);
    world.wait(599);
    for caller in [stranger, world.admin, world.relayer] {
        world.refuse(&PARLOR.dice_leave(caller, duel.table, &world.table(&duel)), TooEarly);
    }
    world.wait(1);
    world.refuse(&swap(&leave, one, stranger), WrongAccount);
    world.ok(&leave);
    assert_eq!(world.lamports(one), owed);
}

#[test]
fn nobody_leaves_a_joined_table() {
    for seat in 0..2 {
        only_in(TablePhase::Open, |world, duel| PARLOR.dice_leave(duel.wallets[seat], duel.table, &world.table(duel)));
    }
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Bidding);
    world.wait(DAY);
    world.refuse(&PARLOR.dice_leave(duel.wallets[0], duel.table, &world.table(&duel)), WrongPhase);
}
