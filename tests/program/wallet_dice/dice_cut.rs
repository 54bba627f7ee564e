use super::{assert_lasts, only_in};
use crate::prelude::*;

#[test]
fn anyone_with_the_cut_starts_the_bidding() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Cutting);
    assert!(duel.cut().accounts.iter().all(|meta| !meta.is_signer));
    world.assert_guarded(&duel.cut(), &[]);
    assert_lasts(&world, &duel.cut(), 120);
    world.wait(30);
    world.ok(&duel.cut());
    let table = world.table(&duel);
    assert_eq!((table.phase, table.pot, table.deadline), (TablePhase::Bidding, 2 * STAKE, world.now() + 120));
    assert_eq!(table.seats.map(|seat| seat.cut), [None, Some(duel.secrets[1].cut())]);
    only_in(TablePhase::Cutting, |_, duel| duel.cut());
}

#[test]
fn refuses_any_other_cut() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Cutting);
    for cut in [[0; 32], duel.secrets[0].cut(), duel.secrets[1].0, duel.commitment(1)] {
        world.refuse(&PARLOR.dice_cut(duel.table, cut), WrongCut);
    }
}

#[test]
fn a_commitment_copied_from_another_wallet_or_table_never_opens() {
    let mut world = World::default();
    let (duel, elsewhere) = (world.duel_at(TablePhase::Open), world.address());
    let (secret, [one, two]) = (duel.secrets[1], duel.wallets);
    for copied in [secret.commitment(&duel.table, &one), secret.commitment(&elsewhere, &two)] {
        let mut world = world.clone();
        world.ok(&PARLOR.dice_join(two, duel.table, &world.table(&duel), copied));
        world.refuse(&duel.cut(), WrongCut);
    }
}
