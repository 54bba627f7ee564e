use parlor_client::secret::Secret;
use parlor_rules::dice::roll_both;

use crate::prelude::*;
use crate::rps::assert_needs_its_purses;
use crate::wallet_dice::assert_lasts;

#[test]
fn pays_the_pot_returns_what_was_not_bid_and_closes() {
    let mut world = World::default();
    let before = world.lamports(world.relayer);
    let deal = world.joined_deal(10, [10, 4]);
    let (table, settle) = (world.get::<DealtTable>(deal.table), world.settle_deal(&deal, &[(10, 1)], true));
    world.assert_guarded(&settle, &[]);
    assert_needs_its_purses(&mut world.clone(), &settle, &deal.members);
    assert_lasts(&world, &settle, 3_600);
    world.refuse(&swap(&settle, world.relayer, world.admin), WrongAccount);
    let mut by_admin = settle.clone();
    by_admin.accounts[0].pubkey = world.admin;
    world.refuse(&by_admin, NotRelayer);

    world.pause();
    let [Event::DealtSettled(event)] = &world.ok(&settle).events[..] else { panic!("expected DealtSettled") };
    assert_eq!((event.address, &event.table, event.secrets), (deal.table, &table, deal.secrets.map(|it| it.0)));
    assert_eq!((&event.bids[..], event.challenged), (&[Bid { quantity: 10, face: 1 }][..], true));
    assert_eq!((event.winner, event.payouts), (2, [80, 60]));
    assert_eq!(deal.members.map(|member| world.funds(member)), [(980, 0), (1_020, 0)]);
    let purses_rent = 2 * world.rent(deal.members[0].purse);
    assert_eq!((world.exists(deal.table), world.lamports(world.relayer)), (false, before - purses_rent));
    world.refuse(&settle, MISSING);
}

#[test]
fn rolls_the_hands_as_a_wallets_table_does_and_a_bid_stands_at_its_exact_count() {
    let mut world = World::default();
    for face in [2, 3, 4, 5, 6, 1] {
        let deal = world.joined_deal(10, [3, 3]);
        let hands = roll_both([&deal.secrets[0].0, &deal.secrets[1].0]);
        let count = hands.as_flattened().iter().filter(|die| [1, face].contains(die)).count() as u8;
        for (quantity, host) in [(count, 1_020), (count + 1, 980)].into_iter().filter(|(quantity, _)| *quantity > 0) {
            let mut world = world.clone();
            world.ok(&world.settle_deal(&deal, &[(quantity, face)], true));
            assert_eq!(deal.members.map(|member| world.purse(member).balance), [host, 2_000 - host]);
        }
    }
}

#[test]
fn without_a_challenge_the_player_in_turn_loses_what_they_bid() {
    let mut world = World::default();
    for (bids, host) in [(0, 990), (1, 1_010), (2, 980), (3, 1_020)] {
        let deal = world.joined_deal(10, [10, 10]);
        world.ok(&world.settle_deal(&deal, &ladder()[..bids], false));
        assert_eq!(deal.members.map(|member| world.funds(member)), [(host, 0), (2_000 - host, 0)]);
    }
}

#[test]
fn a_bid_must_leave_enough_for_a_challenge() {
    let mut world = World::default();
    for (held, most) in [([3, 3], 3), ([3, 10], 4), ([10, 3], 3), ([10, 10], 17)] {
        let deal = world.joined_deal(10, held);
        for challenged in [true, false] {
            world.refuse(&world.settle_deal(&deal, &ladder()[..most + 1], challenged), OutOfStakes);
            world.clone().ok(&world.settle_deal(&deal, &ladder()[..most], challenged));
        }
    }
}

#[test]
fn refuses_illegal_moves_other_secrets_and_an_unjoined_table() {
    let mut world = World::default();
    let deal = world.joined_deal(10, [10, 10]);
    for (bids, error) in [
        (&[][..], NoBidYet),
        (&[(0, 2)], BadBid),
        (&[(11, 2)], BadBid),
        (&[(1, 2), (2, 7)], BadBid),
        (&[(2, 3), (2, 3)], BidTooLow),
        (&[(2, 1), (2, 6), (9, 6)], BidTooLow),
    ] {
        world.refuse(&world.settle_deal(&deal, bids, true), error);
    }
    let ([one, two], other) = (deal.secrets, Secret([0; 32]));
    for secrets in [[two, one], [other, two], [one, other]] {
        world.refuse(&world.settle_deal(&Deal { secrets, ..deal }, &[(1, 2)], true), WrongSecret);
    }
    let unjoined = world.deal();
    world.ok(&world.open_deal(&unjoined, 10, 3));
    world.refuse(&world.settle_deal(&unjoined, &[], false), WrongPhase);
}

#[test]
fn a_game_with_no_stake_has_a_winner_and_moves_nothing() {
    let mut world = World::default();
    let deal = world.joined_deal(0, [10, 10]);
    let settle = world.settle_deal(&deal, &[(10, 1)], true);
    let [Event::DealtSettled(event)] = &world.ok(&settle).events[..] else { panic!("expected DealtSettled") };
    assert_eq!((event.winner, event.payouts), (2, [0, 0]));
    assert_eq!(deal.members.map(|member| world.funds(member)), [(1_000, 0); 2]);
}
