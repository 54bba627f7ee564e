//! The working of a table of Liar's Dice.

use parlor_client::events::{TableCollected, TableLeft};
use parlor_client::state::TablePhase;
use parlor_rules::dice::{self, Ending, Hand, Player};
use parlor_rules::money::BasisPoints;

use super::working::Working;
use crate::cli::dice::{describe_bid, describe_ending, describe_hand};
use crate::cli::units::{percent, sol};

const PLAYERS: [Player; 2] = [Player::One, Player::Two];

pub fn left(event: &TableLeft) -> Working {
    let mut working = Working::new(format!("Liar's Dice at table {}: refunded", event.address));
    working.require(event.table.phase == TablePhase::Open, "Nobody had joined".into());
    working.compare(
        &format!("Refund to {}: one stake", event.table.seats[0].wallet),
        event.table.stake,
        event.table.pot,
        sol,
    );
    working
}

pub fn collected(event: &TableCollected) -> Working {
    let mut working = Working::new(format!("Liar's Dice at table {}", event.address));
    commitments(event, &mut working);
    winner(event, &mut working);
    money(event, &mut working);
    working
}

fn commitments(event: &TableCollected, working: &mut Working) {
    for player in PLAYERS {
        let (seat, number) = (event.table.seat(player), player.number());
        working.note(format!("Player {number} is {}", seat.wallet));
        if let Some(secret) = &seat.secret {
            working.note(format!("Secret {number} is {}", hex::encode(secret)));
            let step = format!("Cut {number}: H(secret)");
            working.compare(&step, dice::cut(secret), seat.cut.unwrap_or_default(), hex::encode);
        }
        if let Some(cut) = &seat.cut {
            let commitment = dice::commitment(event.address.as_array(), seat.wallet.as_array(), cut);
            let step = format!("Commitment {number}: H(table, wallet, cut)");
            working.compare(&step, commitment, seat.commitment, hex::encode);
        }
    }
}

fn winner(event: &TableCollected, working: &mut Working) {
    let bids = &event.table.bids;
    if !bids.is_empty() {
        let rising = bids.iter().all(|bid| bid.ranked().is_some()) && bids.is_sorted_by(|a, b| a.ranked() < b.ranked());
        let named: Vec<_> = bids.iter().map(|bid| describe_bid(*bid)).collect();
        working.require(rising, format!("The bids rise: {}", named.join(", ")));
    }
    let Some(ending) = event.table.ending(event.collected_at) else {
        return working.require(false, "The game was over when its pot was paid".into());
    };
    if let Ending::Showdown { challenger, hands, .. } = ending {
        for player in PLAYERS {
            let (own, other) = (player.number(), player.other().number());
            let recorded = event.hands.map(|hands| hands[player.index()]);
            let show = |hand: Option<Hand>| hand.map_or("none".into(), |hand| describe_hand(&hand));
            let step = format!("Hand {own}: rolled from secret {own} and cut {other}");
            working.compare(&step, Some(hands[player.index()]), recorded, show);
        }
        working.note(format!("Player {} challenged. Ones are wild.", challenger.number()));
    } else {
        working.require(event.hands.is_none(), "A timeout shows no dice".into());
    }
    working.note(describe_ending(&ending));
    working.compare("Winner", ending.winner().number(), event.winner, |number| format!("player {number}"));
}

fn money(event: &TableCollected, working: &mut Working) {
    let table = &event.table;
    let [one, two] = PLAYERS.map(|player| dice::stakes_paid(player, table.bids.len(), table.is_challenged()));
    let pot = table.stake.saturating_mul(one + two);
    working.compare(&format!("Pot: ({one} + {two}) stakes of {}", sol(table.stake)), pot, table.pot, sol);

    let Ok((fee, referral)) = table.fee.rates() else {
        return working.require(false, "The fee is within its limit".into());
    };
    let referral = if event.referrer.is_some() { referral } else { BasisPoints::ZERO };
    let parts = dice::split_pot(pot, fee, referral);
    working.note(format!("Fee: {} of the pot = {}", percent(fee.get()), sol(fee.of(pot))));
    let step = match event.referrer {
        Some(referrer) => format!("To the winner's referrer {referrer}: {} of the fee", percent(referral.get())),
        None => "To a referrer: the winner has none".into(),
    };
    working.compare(&step, parts.referrer, event.reward, sol);
    working.compare("To the House: the rest of the fee", parts.house, event.house_fee, sol);
    working.compare("To the winner: the pot less the fee", parts.winner, event.payout, sol);
}

#[cfg(test)]
mod tests {
    use parlor_client::secret::Secret;
    use parlor_client::state::{Bid, FeeTerms, Table, TableSeat};
    use parlor_client::Pubkey;

    use super::*;

    /// Player 2 challenges a bid of ten ones, which these secrets do not roll.
    fn honest() -> TableCollected {
        let address = Pubkey::new_unique();
        let secrets = [Secret([1; 32]), Secret([2; 32])];
        let seats = secrets.map(|secret| {
            let wallet = Pubkey::new_unique();
            let commitment = secret.commitment(&address, &wallet);
            TableSeat { wallet, commitment, cut: Some(secret.cut()), secret: Some(secret.0) }
        });
        let table = Table {
            version: 1,
            phase: TablePhase::Shown,
            stake: 20_000_000,
            pot: 80_000_000,
            fee: FeeTerms::default(),
            created_at: 0,
            deadline: 100,
            seats,
            invited: None,
            bids: vec![Bid { quantity: 10, face: 1 }],
        };
        TableCollected {
            address,
            table,
            collected_at: 100,
            winner: 2,
            hands: Some(dice::roll_both([&secrets[0].0, &secrets[1].0])),
            payout: 78_400_000,
            house_fee: 1_280_000,
            referrer: Some(Pubkey::new_unique()),
            reward: 320_000,
        }
    }

    #[test]
    fn any_altered_figure_is_a_mismatch() {
        assert_eq!(collected(&honest()).mismatches(), 0);
        let alterations: [fn(&mut TableCollected); 10] = [
            |event| event.winner = 1,
            |event| event.payout += 1,
            |event| event.house_fee -= 1,
            |event| event.referrer = None,
            |event| event.hands = Some([[1; 5]; 2]),
            |event| event.table.pot += 1,
            |event| event.table.fee.fee_bps = 5_000,
            |event| event.table.seats[0].secret = Some([3; 32]),
            |event| event.table.seats[1].commitment = [0; 32],
            |event| (event.table.phase, event.collected_at) = (TablePhase::Revealing, 99),
        ];
        for (index, alter) in alterations.iter().enumerate() {
            let mut event = honest();
            alter(&mut event);
            assert!(collected(&event).mismatches() > 0, "alteration {index}");
        }
    }
}
