//! Questions as messages. Nothing here does I/O, and all members' text passes through `markup`.

use parlor_client::state::{Bet, Question, QuestionPhase};
use parlor_rules::prediction::quote;
use serenity::all::{Mentionable, UserId};

use super::buttons::{BetOn, Confirm, QuestionsPage};
use crate::engine::Unit;
use crate::message::colour::{OPEN, OVER, PLAYING, WON};
use crate::message::markup::{self, rich, rich_within};
use crate::message::pages::paged;
use crate::message::{clip, count, limits, when, Button, Message, Style};
use crate::store::QuestionRow;

const QUESTIONS_IN_PAGE: usize = 10;
/// The most winners that a summary names.
const WINNERS_SHOWN: usize = 10;

/// A question as its messages show it.
pub struct QuestionView<'a> {
    pub row: &'a QuestionRow,
    pub question: &'a Question,
    pub unit: &'a Unit,
}

pub struct Paid {
    pub user: UserId,
    pub outcome: u8,
    pub stake: u64,
    pub payout: u64,
}

/// An answer, ready to show.
pub fn answer(row: &QuestionRow, outcome: u8) -> String {
    rich(row.answers.get(usize::from(outcome)).map_or("?", String::as_str))
}

impl QuestionView<'_> {
    fn total(&self) -> u64 {
        self.question.pools.iter().sum()
    }

    fn heading(&self) -> String {
        format!("**{}**", rich(&self.row.text))
    }

    fn pool(&self, outcome: u8, pool: u64, open: bool) -> String {
        let mark = if self.question.outcome() == Some(outcome) { "🏆 " } else { "" };
        let percent = u128::from(pool) * 100 / u128::from(self.total().max(1));
        let mut line = format!("- {mark}**{}**: {} ({percent}%)", answer(self.row, outcome), self.unit.show(pool));
        let sample = self.question.terms.min_bet;
        if let Some(returned) = quote(&self.question.pools, outcome, sample).filter(|_| open) {
            line += &format!(" · {} would return {}", self.unit.show(sample), self.unit.show(returned));
        }
        line + "\n"
    }

    pub fn card(&self, now: i64) -> Message {
        let (terms, open) = (&self.question.terms, self.question.takes_bets(now));
        let (state, colour) = match self.question.phase {
            QuestionPhase::Resolved { outcome } => (format!("Resolved: **{}**.", answer(self.row, outcome)), OVER),
            QuestionPhase::Refunded => ("Refunded.".to_owned(), OVER),
            _ if open => (format!("Betting closes {}.", when(terms.closes_at)), OPEN),
            _ => (format!("Betting is closed. Without a result, it is refunded {}.", when(terms.deadline)), PLAYING),
        };
        let pools: String =
            (0..).zip(&self.question.pools).map(|(outcome, pool)| self.pool(outcome, *pool, open)).collect();
        let body = format!(
            "{}\n{pools}\n{} in {}. {state}\nAsked by {} {}.",
            self.heading(),
            self.unit.show(self.total()),
            count(self.question.bets.into(), "bet"),
            self.row.creator().unwrap_or_default().mention(),
            when(self.question.created_at),
        );
        let buttons = (0..).zip(&self.row.answers).filter(|_| open).map(|(outcome, answer)| {
            let ((label, emoji), bet) = (markup::label(answer), BetOn { question: self.row.number, outcome });
            Button { emoji, ..Button::press(clip(&label, limits::LABEL), Style::Primary, bet) }
        });
        Message::card(format!("🔮 Prediction #{}", self.row.number), body, colour).with(buttons)
    }

    pub fn confirmation(&self, outcome: u8) -> Message {
        let backed = self.question.pools.get(usize::from(outcome)).copied().unwrap_or(0);
        let body = format!(
            "{}\nThe result will be **{}**, which has {} of the {} staked. This pays at once and can't be undone.",
            self.heading(),
            answer(self.row, outcome),
            self.unit.show(backed),
            self.unit.show(self.total()),
        );
        Message::card(format!("Settle prediction #{}?", self.row.number), body, PLAYING).with([Button::press(
            "Confirm",
            Style::Danger,
            Confirm { question: self.row.number, outcome },
        )])
    }

    fn all_returned(&self) -> String {
        match self.question.bets {
            0 => "Nobody had bet.".to_owned(),
            bets => format!("{} refunded in full: {}.", count(bets.into(), "bet"), self.unit.show(self.total())),
        }
    }

    pub fn refunded(&self, why: &str) -> Message {
        let body = format!("{}\n{why} {}", self.heading(), self.all_returned());
        Message::card(format!("↩️ Prediction #{} was refunded", self.row.number), body, OVER)
    }

    pub fn settled(&self, outcome: u8, paid: &[Paid]) -> Message {
        let (number, refund) = (self.row.number, self.all_returned());
        let (mut winners, losers): (Vec<_>, Vec<_>) = paid.iter().partition(|bet| bet.outcome == outcome);
        winners.sort_by_key(|bet| (std::cmp::Reverse(bet.payout), bet.user));
        let side = |bets: &[&Paid], noun| {
            let (staked, got) = bets.iter().fold((0, 0), |(staked, got), bet| (staked + bet.stake, got + bet.payout));
            format!(
                "{} staked {} and got {}.\n",
                count(bets.len() as u64, noun),
                self.unit.show(staked),
                self.unit.show(got)
            )
        };
        let mut body = format!("{}\nThe result is **{}**.\n\n", self.heading(), answer(self.row, outcome));
        if paid.is_empty() {
            body += &refund;
        } else if winners.is_empty() {
            body += &format!("Nobody was right. {refund}");
        } else {
            body += &side(&winners, "winner");
            for bet in winners.iter().take(WINNERS_SHOWN) {
                body += &format!(
                    "- {}: {} → {}\n",
                    bet.user.mention(),
                    self.unit.show(bet.stake),
                    self.unit.show(bet.payout)
                );
            }
            if winners.len() > WINNERS_SHOWN {
                body += &format!("…and {} more.\n", winners.len() - WINNERS_SHOWN);
            }
            if !losers.is_empty() {
                body += &format!("\n{}", side(&losers, "loser"));
            }
        }
        Message::card(format!("🏆 Prediction #{number} is settled"), body, WON)
    }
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
            rich(&row.text),
            unit.show(question.pools.iter().sum())
        );
        if answers {
            line += &format!("\n> {}", row.answers.iter().map(|answer| rich(answer)).collect::<Vec<_>>().join(" · "));
        }
        line
    };
    let lines: Vec<_> = questions.iter().map(line).collect();
    paged("🔮 Open predictions", &lines, QUESTIONS_IN_PAGE, page, |page| QuestionsPage { answers, page })
}

/// A member's bet, ready to list.
pub struct OpenBet {
    pub number: u32,
    pub summary: String,
}

impl OpenBet {
    pub(super) fn new(row: &QuestionRow, bet: &Bet, unit: &Unit) -> Self {
        let (text, stake) = (rich_within(&row.text, 160), unit.show(bet.total));
        let answer = rich_within(row.answers.get(usize::from(bet.outcome)).map_or("?", String::as_str), 100);
        Self { number: row.number, summary: format!("{text}: {stake} on **{answer}**") }
    }
}
