//! The working of a table of Liar's Dice that the relayer dealt.

use parlor_client::events::{DealtRefunded, DealtSettled};
use parlor_client::state::{Asset, DealtSeat};
use parlor_rules::dice::{self, Ending};
use parlor_rules::points_dice;

use super::working::Working;
use crate::cli::dice::{describe_bid, describe_ending, describe_hand};
use crate::cli::units::of_asset;

pub fn refunded(event: &DealtRefunded, asset: &Asset) -> Working {
    let mut working = Working::new(format!("Liar's Dice for points at table {}: refunded", event.address));
    for (number, seat) in (1..).zip(&event.table.seats) {
        let stake = of_asset(event.table.stake, asset);
        working.note(format!("{} stakes of {stake} went back to player {number}", seat.held));
    }
    working
}

pub fn settled(event: &DealtSettled, asset: &Asset) -> Working {
    let mut working = Working::new(format!("Liar's Dice for points at table {}", event.address));
    working.require(asset.is_points(), "It was played for points, since the relayer dealt both hands".into());
    match event.table.seats[..] {
        [one, two] => {
            commitments(event, &mut working);
            play(event, [one, two], asset, &mut working);
        }
        _ => working.require(false, "Two players were seated".into()),
    }
    working
}

fn commitments(event: &DealtSettled, working: &mut Working) {
    for ((number, seat), secret) in (1..).zip(&event.table.seats).zip(&event.secrets) {
        working.note(format!("Player {number} is {}, with the purse {}", hex::encode(&seat.alias[..4]), seat.purse));
        working.note(format!("Secret {number} is {}", hex::encode(secret)));
        let commitment = dice::commitment(event.address.as_array(), seat.purse.as_array(), &dice::cut(secret));
        let step = format!("Commitment {number}: H(table, purse, H(secret))");
        working.compare(&step, commitment, seat.commitment, hex::encode);
    }
}

fn play(event: &DealtSettled, seats: [DealtSeat; 2], asset: &Asset, working: &mut Working) {
    let shown = |amount| of_asset(amount, asset);
    let (held, hands) = (seats.map(|seat| seat.held), dice::roll_both([&event.secrets[0], &event.secrets[1]]));
    let bids: Option<Vec<_>> = event.bids.iter().map(|bid| bid.ranked()).collect();
    let settlement = bids.and_then(|bids| points_dice::settle(held, &bids, event.challenged, hands).ok());
    let named: Vec<_> = event.bids.iter().map(|bid| describe_bid(*bid)).collect();
    let named = if named.is_empty() { "none".into() } else { named.join(", ") };
    let claim = format!("The bids, as the relayer reported them, rise and could be paid for: {named}");
    working.require(settlement.is_some(), claim);
    let Some(points_dice::Settlement { ending, wagered, paid }) = settlement else { return };

    if let Ending::Showdown { challenger, .. } = ending {
        working.note(format!("Hand 1: rolled from secret 1 and cut 2 = {}", describe_hand(&hands[0])));
        working.note(format!("Hand 2: rolled from secret 2 and cut 1 = {}", describe_hand(&hands[1])));
        working.note(format!("Player {} challenged. Ones are wild.", challenger.number()));
    }
    working.note(describe_ending(&ending));
    working.compare("Winner", ending.winner().number(), event.winner, |number| format!("player {number}"));
    let (stake, [one, two]) = (event.table.stake, wagered);
    working.note(format!(
        "Pot: ({one} + {two}) stakes of {} = {}",
        shown(stake),
        shown(stake.saturating_mul(one + two))
    ));
    for seat in 0..2 {
        let pot = if seat == ending.winner().index() { ", and the pot" } else { "" };
        let step = format!("To player {}: {} stakes held less {} put in{pot}", seat + 1, held[seat], wagered[seat]);
        working.compare(&step, stake.saturating_mul(paid[seat]), event.payouts[seat], shown);
    }
}

#[cfg(test)]
mod tests {
    use parlor_client::secret::Secret;
    use parlor_client::state::{AssetKind, Bid, DealtTable};
    use parlor_client::Pubkey;

    use super::*;

    /// Player 2 challenges a bid of ten ones, which these secrets do not roll.
    fn honest() -> DealtSettled {
        let (address, secrets) = (Pubkey::new_unique(), [[1; 32], [2; 32]]);
        let seats = secrets.map(|secret| {
            let purse = Pubkey::new_unique();
            DealtSeat { purse, alias: [0; 16], held: 3, commitment: Secret(secret).commitment(&address, &purse) }
        });
        let table = DealtTable {
            version: 1,
            asset: Pubkey::default(),
            rent_payer: Pubkey::default(),
            server: [0; 16],
            stake: 100,
            created_at: 0,
            deadline: 0,
            seats: seats.to_vec(),
        };
        let bids = vec![Bid { quantity: 10, face: 1 }];
        DealtSettled { address, table, secrets, bids, challenged: true, winner: 2, payouts: [100, 500] }
    }

    #[test]
    fn any_altered_figure_is_a_mismatch() {
        let asset = |kind| Asset::new(0, kind, "POINTS".into(), 0, 1).unwrap();
        let points = asset(AssetKind::Points { server: [0; 16], last_question: 0 });
        assert_eq!(settled(&honest(), &points).mismatches(), 0);
        assert_eq!(settled(&honest(), &asset(AssetKind::Sol)).mismatches(), 1);
        let alterations: [fn(&mut DealtSettled); 10] = [
            |event| event.winner = 1,
            |event| event.payouts[0] += 1,
            |event| event.challenged = false,
            |event| event.secrets.swap(0, 1),
            |event| event.bids.clear(),
            |event| event.bids[0].face = 7,
            |event| event.bids.push(event.bids[0]),
            |event| event.table.seats[1].held = 1,
            |event| event.table.seats.truncate(1),
            |event| event.table.stake = u64::MAX,
        ];
        for (index, alter) in alterations.iter().enumerate() {
            let mut event = honest();
            alter(&mut event);
            assert!(settled(&event, &points).mismatches() > 0, "alteration {index}");
        }
    }
}
