//! A question's card, and lists of questions. Nothing here does I/O, and all members' text passes through `markup`.

use parlor_client::state::{Bet, Question, QuestionPhase};
use parlor_rules::prediction::PayoutRule;

use super::buttons::{BetOn, QuestionsPage, Wording};
use super::odds;
use crate::engine::Unit;
use crate::message::colour::{OPEN, OVER, PLAYING};
use crate::message::markup::{self, rich, rich_within};
use crate::message::pages::paged;
use crate::message::{clip, count, limits, mention, when, Button, Message, Style};
use crate::store::{Agreed, HeldRuling, QuestionDetails, QuestionRow, Ruling, Wait};

const QUESTIONS_IN_PAGE: usize = 10;

/// A question as its messages show it.
#[derive(Clone, Copy)]
pub struct QuestionView<'a> {
    pub row: &'a QuestionRow,
    pub details: &'a QuestionDetails,
    pub question: &'a Question,
    pub unit: &'a Unit,
}

/// An answer, ready to show.
pub fn answer(row: &QuestionRow, outcome: u8) -> String {
    rich(row.answers.get(usize::from(outcome)).map_or("?", String::as_str))
}

/// What takes the place of each message of a question that was removed.
pub fn removed(number: u32) -> Message {
    Message::card(format!("🚫 Prediction #{number}"), "A moderator removed this prediction.", OVER)
}

impl QuestionView<'_> {
    pub fn total(&self) -> u64 {
        self.question.pools.iter().sum()
    }

    pub fn heading(&self) -> String {
        format!("**{}**", rich(&self.row.text))
    }

    /// A sentence that names whoever settled it, after a space. Empty if that was not recorded.
    pub fn settler(&self) -> String {
        let Some(by) = self.details.ruled_by.map(mention) else { return String::new() };
        match self.details.agreed {
            None => format!(" Settled by {by}."),
            Some(Agreed::Moderator(moderator)) => format!(" Proposed by {by}, and agreed by {}.", mention(moderator)),
            Some(Agreed::Losers) => format!(" Proposed by {by}, and agreed by everyone who bet against it."),
        }
    }

    fn pool(&self, outcome: u8, share: u8, open: bool) -> String {
        let mark = if self.question.outcome() == Some(outcome) { "🏆 " } else { "" };
        let mut line = format!("- {mark}**{}**", answer(self.row, outcome));
        if self.total() > 0 {
            line += &format!(": {} ({share}%)", self.unit.show(self.question.pools[usize::from(outcome)]));
        }
        let shown = !self.question.is_decided() || self.question.outcome() == Some(outcome);
        if let Some(multiplier) = odds::multiplier(self.question, outcome, open).filter(|_| shown) {
            line += &format!(" · {multiplier}");
        }
        line + "\n"
    }

    fn state(&self, open: bool) -> (String, u32) {
        let (terms, answer) = (&self.question.terms, |outcome| answer(self.row, outcome));
        let corrector = self.details.correction.map(|correction| mention(correction.by));
        let refunded = format!("Without a result, it is refunded {}.", when(terms.deadline));
        match (self.question.phase, &self.details.held) {
            (QuestionPhase::Resolved { outcome }, _) => {
                let by = corrector.map_or_else(|| self.settler(), |by| format!(" Corrected by {by}."));
                (format!("Resolved: **{}**.{by}", answer(outcome)), OVER)
            }
            (QuestionPhase::Refunded, _) => match corrector.or(self.details.ruled_by.map(mention)) {
                Some(by) => (format!("Refunded by {by}."), OVER),
                None => ("Refunded.".to_owned(), OVER),
            },
            (_, Some(HeldRuling { ruling, wait, .. })) => {
                let ruling = match ruling {
                    Ruling::Result(outcome) => format!("The result, **{}**,", answer(*outcome)),
                    Ruling::Refund | Ruling::Removal => "A refund".to_owned(),
                };
                let wait = match wait {
                    Wait::Until(due) => format!("is paid {}.", when(*due)),
                    Wait::Disputed { .. } => format!("is disputed, and waits for a moderator. {refunded}"),
                    Wait::Agreement => format!("waits to be agreed. {refunded}"),
                };
                (format!("Betting is closed. {ruling} {wait}"), PLAYING)
            }
            _ if open => (format!("Betting closes {}.", when(terms.closes_at)), OPEN),
            _ => (format!("Betting is closed. {refunded}"), PLAYING),
        }
    }

    pub fn card(&self, now: i64) -> Message {
        if self.details.removed_by.is_some() {
            return removed(self.row.number);
        }
        let open = self.question.takes_bets(now);
        let (state, colour) = self.state(open);
        let shares = odds::shares(&self.question.pools);
        let pools: String = (0..).zip(shares).map(|(outcome, share)| self.pool(outcome, share, open)).collect();
        let staked = match self.question.bets {
            0 if open => "No bets yet".to_owned(),
            bets => format!("{} in {}", self.unit.show(self.total()), count(bets.into(), "bet")),
        };
        let mut body = format!("{}\n{pools}\n{staked}. {state}\n", self.heading());
        if open && !self.unit.is_points() {
            body += &format!("Bets are in {}. ", self.unit.name());
        }
        if self.question.rule() == PayoutRule::Pool {
            body += "The winners share the whole pool. ";
        }
        body += &format!("Asked by {} {}.", mention(self.row.creator), when(self.question.created_at));
        if let Some(judge) = self.details.judge {
            body += &format!(" Judge: {}.", mention(judge));
        }
        if let Some((editor, at)) = self.details.edited {
            body += &format!(" Edited by {} {}.", mention(editor), when(at));
        }
        let (question, wording) = (self.row.number, Wording::of(&self.question.terms.text_hash));
        // They are greyed out once the betting is closed, since an edit may open it again.
        let buttons = (0..).zip(&self.row.answers).filter(|_| !self.question.is_decided()).map(|(outcome, answer)| {
            let ((label, emoji), bet) = (markup::label(answer), BetOn { question, outcome, wording });
            Button { emoji, disabled: !open, ..Button::press(clip(&label, limits::LABEL), Style::Primary, bet) }
        });
        Message::card(format!("🔮 Prediction #{}", self.row.number), body, colour).with(buttons)
    }
}

/// A page of [`open_questions`] with one question's entry struck out. `None` if it has none.
pub fn without_question(page: &Message, number: u32) -> Option<Message> {
    let (mut page, start) = (page.clone(), format!("**#{number}** "));
    let embed = page.embed.as_mut()?;
    let mut lines: Vec<_> = embed.body.lines().map(str::to_owned).collect();
    let at = lines.iter().position(|line| line.starts_with(&start))?;
    let with_answers = lines.get(at + 1).is_some_and(|line| line.starts_with("> "));
    lines.splice(at..=at + usize::from(with_answers), [format!("{start}was removed.")]);
    embed.body = lines.join("\n");
    Some(page)
}

pub fn open_questions(questions: &[(QuestionRow, Question, Unit)], answers: bool, page: usize, now: i64) -> Message {
    if questions.is_empty() {
        return Message::text("No predictions are open here. Ask one with `/question`.");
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
