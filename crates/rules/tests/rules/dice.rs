use parlor_rules::dice::{self, Bid, Ending, Face, Player};
use parlor_rules::money::BasisPoints;
use proptest::prelude::*;
use serde_json::{json, Value};
use unicode_normalization::UnicodeNormalization;

fn bytes(value: &Value) -> [u8; 32] {
    hex::decode(value.as_str().unwrap()).unwrap().try_into().unwrap()
}

#[test]
fn vectors_give_their_secrets_cuts_commitments_and_hands() {
    let games: Vec<Value> = serde_json::from_str(include_str!("../../../../tests/vectors/dice.json")).unwrap();
    assert_eq!(games.len(), 3);
    for game in games {
        let players = game["players"].as_array().unwrap();
        let hands = dice::roll_both([&bytes(&players[0]["secret"]), &bytes(&players[1]["secret"])]);
        for (player, hand) in players.iter().zip(hands) {
            let word: String = player["word"].as_str().unwrap().nfc().collect();
            let secret = dice::secret(&bytes(&player["salt"]), &word);
            assert_eq!(secret, bytes(&player["secret"]));
            let cut = dice::cut(&secret);
            assert_eq!(cut, bytes(&player["cut"]));
            let commitment = dice::commitment(&bytes(&game["table"]), &bytes(&player["wallet"]), &cut);
            assert_eq!(commitment, bytes(&player["commitment"]));
            assert_eq!(json!(hand), player["dice"]);
        }
    }
}

#[test]
fn sixty_bids_rise_by_quantity_then_face_with_ones_highest() {
    let bids: Vec<_> = (1..=10).flat_map(|n| [2, 3, 4, 5, 6, 1].map(|pips| Bid::new(n, pips).unwrap())).collect();
    assert_eq!(bids.len(), dice::MAX_BIDS);
    assert!(bids.windows(2).all(|pair| pair[0] < pair[1]));
    assert_eq!([Bid::new(0, 2), Bid::new(11, 2), Bid::new(1, 0), Bid::new(1, 7)], [None; 4]);
    assert_eq!(Face::RISING.map(Face::pips), [2, 3, 4, 5, 6, 1]);
}

#[test]
fn ones_are_wild_and_a_bid_stands_at_its_exact_count() {
    let hands = [[6, 4, 4, 4, 1], [5, 3, 4, 1, 5]];
    let winner =
        |n, pips| Ending::Showdown { challenger: Player::Two, bid: Bid::new(n, pips).unwrap(), hands }.winner();
    assert_eq!([winner(6, 4), winner(7, 4)], [Player::One, Player::Two]);
    assert_eq!([winner(2, 1), winner(3, 1)], [Player::One, Player::Two]);
}

#[test]
fn the_late_player_loses() {
    assert_eq!(Ending::NoCut.winner(), Player::One);
    assert_eq!(Ending::NoMove(Player::One).winner(), Player::Two);
    assert_eq!(Ending::NoReveal { challenger: Player::One, revealer: None }.winner(), Player::Two);
    assert_eq!(Ending::NoReveal { challenger: Player::One, revealer: Some(Player::One) }.winner(), Player::One);
}

#[test]
fn a_challenge_leaves_both_players_level() {
    for bids in 1..=dice::MAX_BIDS {
        let level = 1 + bids.div_ceil(2) as u64;
        assert_eq!([Player::One, Player::Two].map(|player| dice::stakes_paid(player, bids, true)), [level; 2]);
    }
    assert_eq!([Player::One, Player::Two].map(|player| dice::stakes_paid(player, 3, false)), [3, 2]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_pot_is_split_exactly(pot in any::<u64>(), fee in 0..=1_000u16, referral in 0..=10_000u16) {
        let parts = dice::split_pot(pot, BasisPoints::new(fee).unwrap(), BasisPoints::new(referral).unwrap());
        prop_assert_eq!(parts.winner + parts.house + parts.referrer, pot);
        prop_assert_eq!(u128::from(parts.house + parts.referrer), u128::from(pot) * u128::from(fee) / 10_000);
    }
}
