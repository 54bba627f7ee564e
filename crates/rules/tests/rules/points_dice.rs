use parlor_rules::dice::{Bid, Face, Hand, MAX_QUANTITY};
use parlor_rules::points_dice::{can_bid, settle, stakes_held, Illegal, MAX_HELD, MIN_HELD};
use proptest::array::{uniform2, uniform5};
use proptest::prelude::*;
use proptest::sample::subsequence;

const HANDS: [Hand; 2] = [[6, 4, 4, 4, 1], [5, 3, 4, 1, 5]];

fn ladder() -> Vec<Bid> {
    (1..=MAX_QUANTITY).flat_map(|n| Face::RISING.map(|face| Bid::new(n, face.pips()).unwrap())).collect()
}

/// Plays the game move by move, and returns the stakes that each player put in. `None` if a bid is not allowed.
fn wagers(held: [u8; 2], bids: usize, challenged: bool) -> Option<[u64; 2]> {
    // Player 2 pays a stake to challenge, and player 1 none.
    let (mut wagered, challenge) = ([1, 1], [0, 1]);
    for seat in (0..2).cycle().take(bids) {
        wagered[seat] += 1;
        if wagered[seat] + challenge[seat] > u64::from(held[seat]) {
            return None;
        }
    }
    wagered[bids % 2] += if challenged { challenge[bids % 2] } else { 0 };
    Some(wagered)
}

#[test]
fn a_seat_holds_three_to_ten_stakes() {
    assert_eq!(
        [299, 300, 999, 1_000, u64::MAX].map(|balance| stakes_held(balance, 100)),
        [None, Some(3), Some(9), Some(10), Some(10)]
    );
    assert_eq!(stakes_held(100, 0), None);
}

#[test]
fn bids_must_rise_and_a_challenge_needs_one() {
    let [low, high] = [ladder()[3], ladder()[4]];
    for (bids, illegal) in
        [(&[][..], Illegal::NoBidYet), (&[low, low], Illegal::BidTooLow), (&[high, low], Illegal::BidTooLow)]
    {
        assert_eq!(settle([10, 10], bids, true, HANDS), Err(illegal));
    }
}

#[test]
fn the_player_in_turn_can_always_pay_for_a_move() {
    for held in (MIN_HELD..=MAX_HELD).flat_map(|one| (MIN_HELD..=MAX_HELD).map(move |two| [one, two])) {
        let most = (0..).take_while(|bids| can_bid(held, *bids)).count();
        assert!(most >= 2, "{held:?}");
        for bids in 1..=most {
            assert!(settle(held, &ladder()[..bids], true, HANDS).is_ok(), "{held:?} after {bids} bids");
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_winner_gains_what_the_loser_put_in(
        held in uniform2(MIN_HELD..=MAX_HELD),
        bids in subsequence(ladder(), 1..20),
        challenged: bool,
        hands in uniform2(uniform5(1..=6u8)),
    ) {
        let settled = settle(held, &bids, challenged, hands);
        let Some(wagered) = wagers(held, bids.len(), challenged) else {
            prop_assert_eq!(settled, Err(Illegal::OutOfStakes));
            return Ok(());
        };
        let (last, in_turn) = (bids[bids.len() - 1], bids.len() % 2);
        let count = hands.as_flattened().iter().filter(|die| [1, last.face().pips()].contains(die)).count();
        let winner = if challenged && count < last.quantity().into() { in_turn } else { 1 - in_turn };
        let mut paid = held.map(u64::from);
        paid[winner] += wagered[1 - winner];
        paid[1 - winner] -= wagered[1 - winner];
        let settled = settled.unwrap();
        prop_assert_eq!((settled.ending.winner().index(), settled.wagered, settled.paid), (winner, wagered, paid));
    }

    #[test]
    fn a_seat_never_holds_more_than_the_balance(balance: u64, stake: u64, shift in 0..64u32) {
        let stake = (stake >> shift).max(1);
        let held = stakes_held(balance, stake);
        prop_assert_eq!(held.is_none(), u128::from(balance) < 3 * u128::from(stake));
        prop_assert!(u128::from(held.unwrap_or(0)) * u128::from(stake) <= u128::from(balance));
    }
}
