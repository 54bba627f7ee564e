//! A line of history, in words.

use crate::message::{mention, signed_number, when};
use crate::store::{Cause, GameKind, HistoryRow};

fn game(kind: GameKind) -> String {
    match kind {
        GameKind::Question(number) => format!("prediction #{number}"),
        GameKind::Match => "Rock-Paper-Scissors".into(),
        GameKind::Dice => "Liar's Dice".into(),
    }
}

fn cause(line: &HistoryRow) -> String {
    match line.cause {
        Cause::Earlier => "Everything before this history began".into(),
        Cause::Missing => "Changes whose records are missing".into(),
        Cause::Registered => "Starting points".into(),
        Cause::Imported => "Imported".into(),
        Cause::Replaced => "Replaced by an import".into(),
        Cause::Daily { streak: ..=1 } => "Daily points".into(),
        Cause::Daily { streak } => format!("Daily points, {streak} days in a row"),
        Cause::GiftTo(user) => format!("Gift to {}", mention(user)),
        Cause::GiftFrom(user) => format!("Gift from {}", mention(user)),
        Cause::AddedBy(user) if line.amount < 0 => format!("Taken by {}", mention(user)),
        Cause::AddedBy(user) => format!("Added by {}", mention(user)),
        Cause::SetBy(user) => format!("Set by {}", mention(user)),
        Cause::SeasonEnded => "Reset at the end of the season".into(),
        Cause::Staked(kind) => format!("Staked on {}", game(kind)),
        Cause::Paid(kind) if line.amount == 0 => format!("Nothing back from {}", game(kind)),
        Cause::Paid(kind) => format!("Paid by {}", game(kind)),
        Cause::Refunded(kind) => format!("Returned by {}", game(kind)),
        Cause::Corrected { question } => format!("Correction of prediction #{question}"),
    }
}

/// The change, its cause, the balance after it, and its time.
pub fn describe(line: &HistoryRow) -> String {
    let amount = format!("{}{}", if line.amount > 0 { "+" } else { "" }, signed_number(line.amount));
    let time = if line.cause == Cause::Earlier { String::new() } else { format!(" · {}", when(line.at)) };
    format!("**{amount}** {} → {}{time}", cause(line), signed_number(line.balance))
}
