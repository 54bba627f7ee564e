use parlor_rules::bot::{dice_move, pick, Move, Seat};
use parlor_rules::dice::{Bid, Hand};
use parlor_rules::points_dice::{can_bid, check_bid};
use parlor_rules::rps::Pick;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::Config;

/// What it may do with a hand after these bids, whatever the chance.
fn moves(hand: Hand, bids: &[(u8, u8)]) -> Vec<Move> {
    let bids: Vec<_> = bids.iter().map(|(quantity, face)| Bid::new(*quantity, *face).unwrap()).collect();
    (0..19).map(|random| dice_move(Seat { hand, bids: &bids, held: [10; 2] }, random)).collect()
}

proptest! {
    #![proptest_config(Config { cases: 300, ..crate::seeded() })]

    #[test]
    fn its_move_is_always_legal(
        hand in [1..=6u8, 1..=6, 1..=6, 1..=6, 1..=6],
        held in [3..=10u8, 3..=10],
        mut bids in subsequence(Vec::from_iter(Bid::above(None)), 0..18),
        random: u64,
    ) {
        bids.truncate((0..).take_while(|made| can_bid(held, *made)).count());
        match dice_move(Seat { hand, bids: &bids, held }, random) {
            Move::Bid(bid) => prop_assert_eq!(check_bid(held, &bids, bid), Ok(())),
            Move::Challenge => prop_assert!(!bids.is_empty()),
        }
    }
}

#[test]
fn it_challenges_what_cannot_be_true_and_never_what_its_own_dice_make() {
    assert_eq!(moves([2, 3, 3, 5, 6], &[(6, 4)]), [Move::Challenge; 19]);
    assert!(!moves([4, 4, 1, 5, 6], &[(3, 4)]).contains(&Move::Challenge));
}

#[test]
fn it_believes_a_bid_sooner_on_a_face_that_its_maker_has_bid_before() {
    let always_challenges =
        |first| moves([2, 3, 3, 5, 6], &[(2, first), (3, 2), (4, 4)]).iter().all(|it| *it == Move::Challenge);
    assert_eq!((always_challenges(4), always_challenges(6)), (false, true));
}

#[test]
fn it_bluffs_but_mostly_bids_what_it_holds() {
    let hands = (0..216u32).map(|roll| [2, 3, (roll % 6) as u8 + 1, (roll / 6 % 6) as u8 + 1, (roll / 36) as u8 + 1]);
    let is_bluff = |(hand, random): (Hand, u64)| match dice_move(
        Seat { hand, bids: &[Bid::new(2, 2).unwrap()], held: [10; 2] },
        random,
    ) {
        Move::Bid(bid) => !hand.contains(&bid.face().pips()),
        Move::Challenge => false,
    };
    let bluffs = hands.zip(0..).filter(|game| is_bluff(*game)).count();
    assert!((10..108).contains(&bluffs), "{bluffs} of 216");
}

#[test]
fn it_picks_each_as_often() {
    assert_eq!([0, 1, 2, u64::MAX].map(pick), [Pick::Rock, Pick::Paper, Pick::Scissors, Pick::Rock]);
}
