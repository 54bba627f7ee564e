//! What is said of a season. Nothing here does I/O.

use super::buttons::ConfirmEnd;
use crate::message::{colour, count, escape, when, Button, Message, Style};
use crate::store::{Season, SeasonStage};

pub const TITLE: &str = "🏁 Season";

pub fn name(season: &Season) -> String {
    format!("**{}**", escape(&season.name))
}

/// Its name, and where it has got to.
pub fn heading(season: &Season) -> String {
    let (name, began) = (name(season), season.started_at);
    match (season.stage, season.ends_at) {
        (SeasonStage::Running, Some(end)) => format!("{name} began <t:{began}:d>, and ends {}.", when(end)),
        (SeasonStage::Running, None) => format!("{name} began <t:{began}:d>, and runs until a moderator ends it."),
        (SeasonStage::Over, end) => format!("{name} ran from <t:{began}:d> to <t:{}:d>.", end.unwrap_or(began)),
        _ => format!("{name} is ending."),
    }
}

pub fn begun(season: &Season, initial_balance: u64) -> Message {
    let ends = season.ends_at.map_or("when a moderator ends it".to_owned(), when);
    let body = format!(
        "{} has begun, and ends {ends}.\nWhoever then has the most points wins, and everyone goes back to {}. \
         `/season show` has the standings.",
        name(season),
        count(initial_balance, "point"),
    );
    Message::card(TITLE, body, colour::OPEN)
}

pub fn confirmation(season: &Season, open_games: usize, initial_balance: u64) -> Message {
    let refunds = match open_games {
        0 => String::new(),
        games => format!("refunds {} for points, ", count(games as u64, "open game")),
    };
    let body = format!(
        "End {} now? This {refunds}archives the standings and returns everyone to {}. It can't be undone.",
        name(season),
        count(initial_balance, "point"),
    );
    let confirm = Button::press("Confirm", Style::Danger, ConfirmEnd { number: season.number });
    Message::card(TITLE, body, colour::PLAYING).with([confirm])
}

/// `podium` has the first three, each as a rank and words. `tied` more members have as many points as the last of them.
pub fn ended(season: &Season, podium: &[(u64, String)], tied: u64, initial_balance: u64) -> Message {
    let mut lines = vec![format!("{} is over.", name(season))];
    for (rank, words) in podium {
        let medal = match rank {
            1 => "🥇",
            2 => "🥈",
            _ => "🥉",
        };
        lines.push(format!("{medal} {words}"));
    }
    if tied > 0 {
        lines.push(format!("…and {} with as many.", count(tied, "other")));
    }
    let start = count(initial_balance, "point");
    lines.push(format!("\nEveryone is back at {start}. `/season show` has the final standings."));
    Message::card(TITLE, lines.join("\n"), colour::WON)
}
