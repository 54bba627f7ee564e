use super::{assert_lasts, only_in};
use crate::prelude::*;

#[test]
fn costs_a_stake_and_passes_the_turn() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Bidding);
    for (bids, wallet) in (0..).zip(duel.wallets) {
        let (bid, before) = (duel.bid(bids, bids + 1, 4), world.lamports(wallet));
        world.assert_guarded(&bid, &[]);
        assert_lasts(&world, &bid, 120);
        world.wait(30);
        world.ok(&bid);

        let (table, pot) = (world.table(&duel), (3 + u64::from(bids)) * STAKE);
        assert_eq!(table.bids.last(), Some(&Bid { quantity: bids + 1, face: 4 }));
        assert_eq!(
            (table.pot, table.deadline, table.seats[0].cut),
            (pot, world.now() + 120, Some(duel.secrets[0].cut()))
        );
        assert_eq!(
            (world.lamports(wallet), world.lamports(duel.table)),
            (before - STAKE, pot + world.rent(duel.table))
        );
        world.refuse(&bid, StaleState);
    }
    only_in(TablePhase::Bidding, |_, duel| duel.bid(0, 1, 2));
}

#[test]
fn climbs_all_sixty_bids_and_never_steps_back() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Bidding);
    let ladder = ladder();
    for (bids, &(quantity, face)) in (0..).zip(&ladder) {
        world.ok(&duel.bid(bids, quantity, face));
        for &(quantity, face) in ladder[..=usize::from(bids)].iter().rev().take(7) {
            world.refuse(&duel.bid(bids + 1, quantity, face), BidTooLow);
        }
    }
    world.ok(&duel.challenge(60));
    world.ok(&duel.reveal(0));
    world.ok(&duel.reveal(1));
    assert_eq!(world.table(&duel).pot, 62 * STAKE);
    world.ok(&world.collect(&duel, Player::One));
}

#[test]
fn refuses_impossible_bids() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Bidding);
    for (quantity, face) in [(0, 2), (11, 2), (255, 2), (1, 0), (1, 7), (1, 255)] {
        world.refuse(&duel.bid(0, quantity, face), BadBid);
    }
}

#[test]
fn refuses_the_wrong_turn_and_an_empty_wallet() {
    let mut world = World::default();
    let (duel, stranger) = (world.duel_at(TablePhase::Bidding), world.player(None));
    let [one, two] = duel.wallets;
    world.refuse(&swap(&duel.bid(0, 1, 2), one, two), NotYourTurn);
    world.refuse(&swap(&duel.bid(0, 1, 2), one, stranger), NotYourTurn);
    world.refuse(&duel.bid(2, 1, 2), StaleState);
    world.ok(&duel.bid(0, 1, 2));
    world.refuse(&swap(&duel.bid(1, 2, 2), two, one), NotYourTurn);
    world.set_lamports(two, STAKE - 1);
    world.refuse(&duel.bid(1, 2, 2), NOT_ENOUGH);
}

#[test]
fn the_first_bid_alone_carries_the_openers_cut() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Bidding);
    let bid = |bids: u8, cut| {
        PARLOR.dice_bid(duel.wallets[usize::from(bids)], duel.table, bids, Bid { quantity: 5, face: 5 }, cut)
    };
    for cut in [None, Some([0; 32]), Some(duel.secrets[1].cut())] {
        world.refuse(&bid(0, cut), WrongCut);
    }
    world.ok(&duel.bid(0, 1, 2));
    world.refuse(&bid(1, Some(duel.secrets[0].cut())), WrongCut);
}
