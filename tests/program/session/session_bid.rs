use super::{budget, only_while_bidding, with_sessions};
use crate::prelude::*;
use crate::wallet_dice::assert_lasts;

#[test]
fn leaves_the_table_as_the_wallets_own_bid_would_and_pays_from_the_budget() {
    let (mut world, duel) = with_sessions([30, 31]);
    let mut by_wallet = world.clone();
    let wallets = duel.wallets.map(|wallet| world.lamports(wallet));
    for (bids, (quantity, face)) in (0..).zip(ladder()) {
        let bid = world.session_bid(&duel, bids, quantity, face);
        if bids < 2 {
            world.assert_guarded(&bid, &[]);
            assert_lasts(&world, &bid, 120);
        }
        world.wait(30);
        world.ok(&bid);
        by_wallet.wait(30);
        by_wallet.ok(&duel.bid(bids, quantity, face));
        assert_eq!(world.svm.get_account(&duel.table), by_wallet.svm.get_account(&duel.table));
        world.refuse(&bid, StaleState);
    }
    assert_eq!([0, 1].map(|seat| budget(&world, &duel, seat)), [0, STAKE]);
    assert_eq!(duel.wallets.map(|wallet| world.lamports(wallet)), wallets);
    only_while_bidding(|world, duel| world.session_bid(duel, 0, 1, 2));
}

#[test]
fn never_passes_the_budget_and_keeps_player_twos_challenge() {
    let (mut world, duel) = with_sessions([1, 1]);
    world.ok(&world.session_bid(&duel, 0, 1, 2));
    world.refuse(&world.session_bid(&duel, 1, 2, 2), OutOfStakes);
    world.ok(&PARLOR.session_fund(&world.session(&duel, 1), STAKE - 1));
    world.refuse(&world.session_bid(&duel, 1, 2, 2), OutOfStakes);
    world.ok(&PARLOR.session_fund(&world.session(&duel, 1), 1));
    world.ok(&world.session_bid(&duel, 1, 2, 2));

    // Lamports that merely lie in the account are no budget.
    world.set_lamports(duel.session(0), SOL);
    world.refuse(&world.session_bid(&duel, 2, 3, 2), OutOfStakes);
}

#[test]
fn refuses_what_a_wallets_bid_would_be_refused() {
    let (mut world, duel) = with_sessions([5, 5]);
    let (first, cut) = (Bid { quantity: 2, face: 2 }, Some(duel.secrets[0].cut()));
    world.refuse(&PARLOR.session_bid(&world.session(&duel, 1), 0, first, cut), NotYourTurn);
    world.refuse(&PARLOR.session_bid(&world.session(&duel, 0), 0, first, None), WrongCut);
    world.refuse(&PARLOR.session_bid(&world.session(&duel, 0), 0, first, Some([0; 32])), WrongCut);
    world.refuse(&world.session_bid(&duel, 0, 11, 2), BadBid);
    world.refuse(&world.session_bid(&duel, 2, 2, 2), StaleState);
    world.ok(&world.session_bid(&duel, 0, 2, 2));
    world.refuse(&world.session_bid(&duel, 1, 2, 2), BidTooLow);
}

#[test]
fn a_wallet_plays_against_a_session_and_beside_its_own_even_in_a_pause() {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Bidding);
    world.pause();
    world.open_session(&duel, 0, 2 * STAKE);
    world.ok(&world.session_bid(&duel, 0, 1, 2));
    world.ok(&duel.bid(1, 2, 2));
    world.ok(&duel.bid(2, 3, 2));
    world.ok(&duel.bid(3, 4, 2));
    assert_eq!(budget(&world, &duel, 0), STAKE);
    world.ok(&world.session_bid(&duel, 4, 10, 1));
    for step in [duel.challenge(5), duel.reveal(0), duel.reveal(1)] {
        world.ok(&step);
    }
    let before = world.lamports(duel.wallets[1]);
    world.ok(&world.collect(&duel, Player::Two));
    assert_eq!(world.lamports(duel.wallets[1]), before + 8 * STAKE * 98 / 100);
}
