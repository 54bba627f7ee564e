//! The working of a match of Rock-Paper-Scissors.

use parlor_client::events::{MatchRefunded, MatchSettled};
use parlor_client::state::Asset;
use parlor_rules::money::BasisPoints;
use parlor_rules::rps::{self, Pick};

use super::working::Working;
use crate::cli::terminal::counted;
use crate::cli::units::{of_asset, percent};

pub fn refunded(event: &MatchRefunded, asset: &Asset) -> Working {
    let mut working = Working::new(format!("Rock-Paper-Scissors at {}: refunded", event.address));
    let (stake, players) = (of_asset(event.game.terms.stake, asset), counted(event.game.players.len(), "player"));
    working.note(format!("{stake} each went back to {players}, with no fee"));
    working
}

pub fn settled(event: &MatchSettled, asset: &Asset) -> Working {
    let mut working = Working::new(format!("Rock-Paper-Scissors at {}", event.address));
    let (terms, players) = (event.game.terms, event.game.players.len());
    let shown = |amount| of_asset(amount, asset);

    let picks: Vec<Pick> = event.picks.iter().filter_map(|code| Pick::from_code(*code)).collect();
    let whole = players > 0
        && [picks.len(), event.picks.len()] == [players * usize::from(terms.rounds); 2]
        && [event.points.len(), event.payouts.len()] == [players; 2];
    let rounds = counted(terms.rounds.into(), "round");
    working.require(whole, format!("{players} players have a pick in each of {rounds}, as the relayer reported them"));
    if !whole {
        return working;
    }
    let by_round: Vec<_> = picks.chunks(players).map(|round| rps::points(players, round)).collect();
    for (number, round) in (1..).zip(picks.chunks(players)) {
        let named: Vec<_> = round.iter().map(|pick| format!("{pick:?}").to_lowercase()).collect();
        working.note(format!("Round {number}: {}", named.join(", ")));
    }
    let points = rps::points(players, &picks);
    for seat in 0..players {
        let sum: Vec<_> = by_round.iter().map(|round| round[seat].to_string()).collect();
        let step = format!("Score of player {}: {}", seat + 1, sum.join(" + "));
        working.compare(&step, points[seat], event.points[seat], |points| points.to_string());
    }

    let rate = BasisPoints::new(terms.fee_bps).filter(|rate| *rate <= BasisPoints::MAX_FEE);
    let Some(payouts) = rate.and_then(|rate| rps::payouts(terms.stake, rate, &points)) else {
        working.require(false, "The fee and the pot are within their limits".into());
        return working;
    };
    let (pot, total) = (terms.stake * players as u64, points.iter().sum::<u64>());
    working.note(format!("Pot: {players} stakes of {} = {}", shown(terms.stake), shown(pot)));
    let step =
        if total > 0 { format!("Fee: {} of the pot", percent(terms.fee_bps)) } else { "Fee: nobody scored".into() };
    working.compare(&step, payouts.fee, event.fee, shown);
    for (seat, scored) in points.iter().enumerate() {
        let part =
            if total > 0 { format!("{scored}/{total} of {}", shown(pot - payouts.fee)) } else { "a refund".into() };
        working.compare(&format!("To player {}: {part}", seat + 1), payouts.players[seat], event.payouts[seat], shown);
    }
    working
}

#[cfg(test)]
mod tests {
    use parlor_client::state::{AssetKind, Match, MatchPhase, MatchPlayer, MatchTerms};
    use parlor_client::Pubkey;

    use super::*;

    /// Rock against two scissors: 4, 1 and 1 points.
    fn honest() -> MatchSettled {
        let game = Match {
            version: 1,
            phase: MatchPhase::Playing,
            asset: Pubkey::default(),
            rent_payer: Pubkey::default(),
            terms: MatchTerms { server: [0; 16], number: 0, stake: 1_000, fee_bps: 200, seats: 3, rounds: 1 },
            revision: 0,
            created_at: 0,
            deadline: 0,
            players: vec![MatchPlayer { purse: Pubkey::default(), alias: [0; 16] }; 3],
        };
        let (picks, points, payouts) = (vec![1, 3, 3], vec![4, 1, 1], vec![1_960, 490, 490]);
        MatchSettled { address: Pubkey::default(), game, picks, points, payouts, fee: 60 }
    }

    #[test]
    fn any_altered_figure_is_a_mismatch() {
        let asset = Asset::new(0, AssetKind::Sol, "SOL".into(), 9, 1).unwrap();
        assert_eq!(settled(&honest(), &asset).mismatches(), 0);
        let alterations: [fn(&mut MatchSettled); 7] = [
            |event| event.picks[0] = 2,
            |event| event.picks[0] = 9,
            |event| event.points[1] = 2,
            |event| event.payouts.swap(0, 1),
            |event| event.payouts.clear(),
            |event| event.fee = 0,
            |event| event.game.terms.stake = u64::MAX,
        ];
        for (index, alter) in alterations.iter().enumerate() {
            let mut event = honest();
            alter(&mut event);
            assert!(settled(&event, &asset).mismatches() > 0, "alteration {index}");
        }
    }
}
