//! Balances, the leaderboard and the open questions: lists of any length, a page at a time.

use parlor_client::state::{Bet, Purse, Question};

use super::question::answer;
use super::{count, Unit, OPEN};
use crate::message::{clip, escape, limits, mention, when, Action, Button, Listing, Message, Style};
use crate::store::QuestionRow;

const RANKS_IN_PAGE: usize = 20;
const QUESTIONS_IN_PAGE: usize = 10;
const BETS_SHOWN: usize = 10;
const NAME_SHOWN: usize = 40;
/// Room in a page for its footer.
const FOOTER: usize = 100;

/// Splits lines into pages of at most `most` lines that fit an embed.
fn pages(lines: &[String], most: usize) -> Vec<&[String]> {
    let (mut pages, mut start, mut used) = (Vec::new(), 0, 0);
    for (at, line) in lines.iter().enumerate() {
        let length = line.encode_utf16().count() + 1;
        if at > start && (at - start == most || used + length > limits::BODY - FOOTER) {
            pages.push(&lines[start..at]);
            (start, used) = (at, 0);
        }
        used += length;
    }
    pages.push(&lines[start..]);
    pages
}

fn paged(title: &str, lines: &[String], most: usize, listing: Listing, page: usize) -> Message {
    let pages = pages(lines, most);
    let page = page.min(pages.len() - 1);
    let mut body = pages[page].join("\n");
    if pages.len() > 1 {
        body += &format!("\n\nPage {} of {}", page + 1, pages.len());
    }
    let turn = |label, page| Button::new(label, Style::Secondary, Action::Page { listing, page });
    let previous = page.checked_sub(1).map(|page| turn("Previous", page));
    let next = (page + 1 < pages.len()).then(|| turn("Next", page + 1));
    Message::card(title, body, OPEN).with(previous.into_iter().chain(next))
}

pub struct Standing {
    pub user: u64,
    pub name: Option<String>,
    pub total: u64,
    pub in_play: u64,
}

/// `standings` come richest first.
pub fn leaderboard(standings: &[Standing], max: usize, page: usize) -> Message {
    if standings.is_empty() {
        return Message::text("Nobody has points here yet. Be the first: `/register`.");
    }
    let line = |standing: &Standing| {
        let rank = 1 + standings.partition_point(|other| other.total > standing.total);
        let name =
            standing.name.as_ref().map_or_else(|| mention(standing.user), |name| escape(&clip(name, NAME_SHOWN)));
        let in_play = if standing.in_play > 0 {
            format!(" ({} in play)", count(standing.in_play, "point"))
        } else {
            String::new()
        };
        format!("**{rank}.** {name}: {}{in_play}", count(standing.total, "point"))
    };
    let lines: Vec<_> = standings.iter().take(max).map(line).collect();
    paged("🏅 Leaderboard", &lines, RANKS_IN_PAGE, Listing::Leaderboard { max }, page)
}

pub fn open_questions(questions: &[(QuestionRow, Question, Unit)], answers: bool, page: usize, now: i64) -> Message {
    if questions.is_empty() {
        return Message::text("No predictions are open. Ask one with `/question`.");
    }
    let line = |(row, question, unit): &(QuestionRow, Question, Unit)| {
        let state = match question.takes_bets(now) {
            true => format!("closes {}", when(question.terms.closes_at)),
            false => "closed, awaiting its result".to_owned(),
        };
        let mut line = format!(
            "**#{}** {} · {} staked · {state}",
            row.number,
            escape(&row.text),
            unit.show(question.pools.iter().sum())
        );
        if answers {
            line += &format!("\n> {}", row.answers.iter().map(|answer| escape(answer)).collect::<Vec<_>>().join(" · "));
        }
        line
    };
    let lines: Vec<_> = questions.iter().map(line).collect();
    paged("🔮 Open predictions", &lines, QUESTIONS_IN_PAGE, Listing::Questions { answers }, page)
}

pub fn balance(user: u64, purse: Option<&Purse>, bets: &[(QuestionRow, Bet, Unit)]) -> Message {
    let mut lines = vec![match purse {
        None => format!("{} has no points yet: `/register` gives some.", mention(user)),
        Some(purse) if purse.in_play == 0 => format!("{} has **{}**.", mention(user), count(purse.balance, "point")),
        Some(purse) => {
            format!(
                "{} has **{}**, and {} in play.",
                mention(user),
                count(purse.balance, "point"),
                count(purse.in_play, "point")
            )
        }
    }];
    if !bets.is_empty() {
        lines.push("\nOpen bets:".to_owned());
    }
    for (row, bet, unit) in bets.iter().take(BETS_SHOWN) {
        let (stake, text) = (unit.show(bet.total), escape(&clip(&row.text, 80)));
        lines.push(format!("- **#{}** {text}: {stake} on **{}**", row.number, answer(row, bet.outcome)));
    }
    if bets.len() > BETS_SHOWN {
        let numbers: Vec<_> = bets[BETS_SHOWN..].iter().map(|(row, ..)| format!("#{}", row.number)).collect();
        lines.push(clip(&format!("…and on {}", numbers.join(", ")), 500));
    }
    Message::card("💰 Balance", lines.join("\n"), OPEN)
}
