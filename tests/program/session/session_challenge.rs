use super::{budget, only_while_bidding, with_sessions};
use crate::prelude::*;
use crate::wallet_dice::assert_lasts;

#[test]
fn costs_player_two_their_reserve_and_player_one_nothing() {
    for bids in [1, 2] {
        let (mut world, duel) = with_sessions([0, 1]);
        for earlier in 0..bids {
            world.ok(&duel.bid(earlier, earlier + 1, 2));
        }
        let (challenge, mut by_wallet) = (world.session_challenge(&duel, bids), world.clone());
        world.assert_guarded(&challenge, &[]);
        assert_lasts(&world, &challenge, 120);
        world.ok(&challenge);
        by_wallet.ok(&duel.challenge(bids));
        assert_eq!(world.svm.get_account(&duel.table), by_wallet.svm.get_account(&duel.table));
        assert_eq!([0, 1].map(|seat| budget(&world, &duel, seat)), [0, if bids == 1 { 0 } else { STAKE }]);
        world.refuse(&challenge, WrongPhase);
    }
    only_while_bidding(|world, duel| world.session_challenge(duel, 0));
}

#[test]
fn refuses_no_bid_an_old_bid_and_ones_own() {
    let (mut world, duel) = with_sessions([5, 5]);
    world.refuse(&world.session_challenge(&duel, 0), NoBidYet);
    world.ok(&world.session_bid(&duel, 0, 1, 2));
    world.refuse(&PARLOR.session_challenge(&world.session(&duel, 0), 1), NotYourTurn);
    world.ok(&world.session_bid(&duel, 1, 2, 2));
    world.ok(&world.session_bid(&duel, 2, 3, 2));
    world.refuse(&world.session_challenge(&duel, 1), StaleState);
}
