//! What is said of a season. Nothing here does I/O.

use super::buttons::ConfirmEnd;
use crate::engine::{points, RankedBy, Season, SeasonStage};
use crate::message::{colour, escape, Message};
use crate::text::{bold, date, join, joined, say, when, Text};

pub fn name(season: &Season) -> Text {
    bold(escape(&season.name))
}

fn measure(season: &Season) -> Text {
    match season.by {
        RankedBy::Points => say!(season_by_points),
        RankedBy::Gain => say!(season_by_gain),
        RankedBy::Right => say!(season_by_right),
    }
}

/// Its name, where it has got to, and what wins it.
pub fn heading(season: &Season) -> Text {
    let (name, began) = (name(season), date(season.started_at));
    let stage = match (season.stage, season.ends_at) {
        (SeasonStage::Running, Some(end)) => say!(season_runs_until, name, began, ends = when(end)),
        (SeasonStage::Running, None) => say!(season_runs, name, began),
        (SeasonStage::Over, end) => say!(season_ran, name, began, ended = date(end.unwrap_or(season.started_at))),
        _ => say!(season_is_ending, name),
    };
    join!(" "; stage, say!(season_ranks, measure = measure(season)))
}

pub fn begun(season: &Season, initial_balance: u64) -> Message {
    let ends = season.ends_at.map_or(say!(season_ends_by_hand), when);
    Message::card(
        say!(season_title),
        say!(
            season_begun,
            name = name(season),
            ends,
            measure = measure(season),
            resets = !season.keeps_points,
            start = points(initial_balance)
        ),
        colour::OPEN,
    )
}

pub fn confirmation(season: &Season, games: usize, initial_balance: u64) -> Message {
    let body = match season.keeps_points {
        true => say!(season_confirm_keeping, name = name(season)),
        false => say!(season_confirm, name = name(season), games, start = points(initial_balance)),
    };
    Message::confirmation(say!(season_title), body, ConfirmEnd { number: season.number })
}

/// `podium` has the first three, each as a rank and words. `tied` more members are level with the last of them.
pub fn ended(season: &Season, podium: Vec<(u64, Text)>, tied: u64, initial_balance: u64) -> Message {
    let line = |(rank, words): (u64, Text)| join!(" "; ["🥇", "🥈", "🥉"][rank.clamp(1, 3) as usize - 1], words);
    let nobody = podium.is_empty().then(|| say!(season_nobody));
    let reset = say!(season_reset, resets = !season.keeps_points, start = points(initial_balance));
    let (podium, tied) = (joined(podium.into_iter().map(line), "\n"), (tied > 0).then(|| say!(season_tied, tied)));
    let body = join!("\n"; say!(season_over, name = name(season)), podium, nobody, tied, "", reset);
    Message::card(say!(season_title), body, colour::WON)
}
