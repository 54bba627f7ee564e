//! Who was paid what, as the chain records it.

use std::collections::BTreeMap;

use parlor_client::alias::Alias;
use parlor_client::history::{Event, PastEvent};
use serde::Serialize;

#[derive(Serialize)]
pub struct Payout {
    /// A wallet in dice for SOL, and otherwise an alias in hexadecimal.
    to: String,
    amount: String,
}

/// In seat order, or for a question by alias and after its corrections.
pub fn recorded(records: &[PastEvent]) -> Vec<Payout> {
    let payout = |to: String, amount: u64| Payout { to, amount: amount.to_string() };
    let member = |(alias, amount): (Alias, u64)| payout(hex::encode(alias), amount);
    let mut bets = BTreeMap::new();
    for PastEvent { event, .. } in records {
        return match event {
            Event::TableLeft(it) => vec![payout(it.table.seats[0].wallet.to_string(), it.table.pot)],
            Event::TableCollected(it) => {
                let paid = |number| if number == it.winner { it.payout } else { 0 };
                (1..).zip(&it.table.seats).map(|(number, seat)| payout(seat.wallet.to_string(), paid(number))).collect()
            }
            Event::MatchSettled(it) => {
                it.game.players.iter().map(|it| it.alias).zip(it.payouts.clone()).map(member).collect()
            }
            Event::MatchRefunded(it) => {
                it.game.players.iter().map(|seat| member((seat.alias, it.game.terms.stake))).collect()
            }
            Event::DealtSettled(it) => it.table.seats.iter().map(|it| it.alias).zip(it.payouts).map(member).collect(),
            Event::DealtRefunded(it) => {
                it.table.seats.iter().map(|seat| member((seat.alias, it.table.holding(seat)))).collect()
            }
            Event::QuestionSettled(_) => continue,
            Event::QuestionPaid(batch) => {
                bets.extend(batch.bets.iter().map(|bet| (bet.alias, bet.payout)));
                continue;
            }
            Event::QuestionCorrected(batch) => {
                bets.extend(batch.bets.iter().take(batch.correction.bets.len()).map(|bet| (bet.alias, bet.held)));
                continue;
            }
        };
    }
    bets.into_iter().map(member).collect()
}
