use super::{assert_lasts, only_in};
use crate::prelude::*;

#[test]
fn leaves_both_players_level() {
    for (bids, cost) in [(1, STAKE), (2, 0)] {
        let mut world = World::default();
        let duel = world.duel_at(TablePhase::Bidding);
        for earlier in 0..bids {
            world.ok(&duel.bid(earlier, earlier + 1, 2));
        }
        let (challenge, challenger) = (duel.challenge(bids), duel.wallets[usize::from(bids % 2)]);
        world.assert_guarded(&challenge, &[]);
        assert_lasts(&world, &challenge, 120);
        world.wait(30);
        let before = world.lamports(challenger);
        world.ok(&challenge);

        let table = world.table(&duel);
        assert_eq!((table.phase, table.pot, table.deadline), (TablePhase::Revealing, 4 * STAKE, world.now() + 120));
        assert_eq!(world.lamports(challenger), before - cost);
        assert_eq!(world.lamports(duel.table), 4 * STAKE + world.rent(duel.table));
        world.refuse(&challenge, WrongPhase);
    }
    only_in(TablePhase::Bidding, |_, duel| duel.challenge(1));
}

#[test]
fn needs_the_turn_and_the_bid_it_saw() {
    let mut world = World::default();
    let (duel, stranger) = (world.duel_at(TablePhase::Bidding), world.player(None));
    let [one, two] = duel.wallets;
    world.refuse(&duel.challenge(0), NoBidYet);
    world.ok(&duel.bid(0, 1, 2));
    world.refuse(&swap(&duel.challenge(1), two, one), NotYourTurn);
    world.refuse(&swap(&duel.challenge(1), two, stranger), NotYourTurn);
    world.ok(&duel.bid(1, 2, 2));
    world.ok(&duel.bid(2, 3, 2));
    world.refuse(&duel.challenge(1), StaleState);
    world.set_lamports(two, STAKE - 1);
    world.refuse(&duel.challenge(3), NOT_ENOUGH);
}
