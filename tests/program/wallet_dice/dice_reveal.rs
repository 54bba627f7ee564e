use super::{assert_lasts, only_in};
use crate::prelude::*;

#[test]
fn takes_each_secret_once_in_either_order() {
    for [first, second] in [[0, 1], [1, 0]] {
        let mut world = World::default();
        let duel = world.duel_at(TablePhase::Revealing);
        world.assert_guarded(&duel.reveal(first), &[]);
        assert_lasts(&world, &duel.reveal(first), 120);
        world.wait(30);
        world.ok(&duel.reveal(first));
        let table = world.table(&duel);
        assert_eq!((table.seats[first].secret, table.seats[second].secret), (Some(duel.secrets[first].0), None));
        world.refuse(&duel.reveal(first), AlreadyRevealed);

        // The first reveal buys the second no time.
        assert_lasts(&world, &duel.reveal(second), 90);
        world.ok(&duel.reveal(second));
        assert_eq!(world.table(&duel).phase, TablePhase::Shown);
    }
    only_in(TablePhase::Revealing, |_, duel| duel.reveal(1));
}

#[test]
fn refuses_any_other_secret() {
    let mut world = World::default();
    let (duel, other) = (world.duel_at(TablePhase::Revealing), world.duel_at(TablePhase::Revealing));
    for secret in [[0; 32], duel.secrets[0].cut(), duel.commitment(0), other.secrets[0].0] {
        world.refuse(&PARLOR.dice_reveal(duel.table, secret), WrongSecret);
    }
}

#[test]
fn players_with_the_same_secret_still_finish() {
    let mut world = World::default();
    let mut duel = world.duel();
    duel.secrets[1] = duel.secrets[0];
    world.play_to(&duel, TablePhase::Shown);
    assert_eq!(world.table(&duel).seats.map(|seat| seat.secret), [Some(duel.secrets[0].0); 2]);
}
