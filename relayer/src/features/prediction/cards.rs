//! A question's card. Nothing here does I/O, and all members' text passes through `markup`.

use std::cmp::Reverse;

use parlor_client::state::{Payout, Question, QuestionPhase};
use parlor_rules::prediction::Outcomes;

use super::buttons::{Accept, AcceptWithMultisig, AllAnswers, BetOn, BetOnAny, Wording};
use super::details::{Agreed, Details, HeldRuling, Ruling, Stage, Wait};
use super::odds;
use super::rows::QuestionRow;
use crate::engine::Unit;
use crate::message::colour::{OPEN, OVER, PLAYING};
use crate::message::markup::{self, rich};
use crate::message::{clip, limits, Button, Message, Style};
use crate::text::{bold, join, joined, say, when, Text};

/// A question with more answers has no button for each, and its card lists only the best backed.
pub const ANSWER_BUTTONS: usize = 20;
const BEST_BACKED: usize = 10;
/// How much room several right answers take, by Discord's count, before the rest are only counted.
const RESULT_ROOM: usize = 300;

/// How many of so many answers one message lists.
pub fn most_listed(answers: usize) -> usize {
    if answers <= ANSWER_BUTTONS {
        answers
    } else {
        BEST_BACKED
    }
}

/// A question as its messages show it.
#[derive(Clone, Copy)]
pub struct QuestionView<'a> {
    pub row: &'a QuestionRow,
    pub details: &'a Details,
    pub question: &'a Question,
    pub unit: &'a Unit,
}

pub fn answer_text(row: &QuestionRow, outcome: u8) -> &str {
    row.answers.get(usize::from(outcome)).map_or("?", String::as_str)
}

/// An answer, ready to show.
pub fn answer(row: &QuestionRow, outcome: u8) -> String {
    rich(answer_text(row, outcome))
}

/// The right answers, ready to show.
pub fn result(row: &QuestionRow, right: Outcomes) -> Text {
    let (mut shown, mut used) = (Vec::new(), 0);
    for answer in right.positions().map(|outcome| answer(row, outcome)) {
        used += answer.encode_utf16().count() + 3;
        if used > RESULT_ROOM && !shown.is_empty() {
            break;
        }
        shown.push(answer);
    }
    let more = usize::from(right.count()) - shown.len();
    join!(" "; joined(shown, " | "), (more > 0).then(|| say!(answers_more, more)))
}

/// On one line.
pub fn answers<'a>(answers: impl IntoIterator<Item = &'a String>) -> Text {
    let all: Vec<_> = answers.into_iter().collect();
    let (shown, rest) = all.split_at(most_listed(all.len()));
    let more = (!rest.is_empty()).then(|| say!(answers_more, more = rest.len()));
    join!(" "; joined(shown.iter().map(|answer| rich(answer)), " · "), more)
}

pub fn answer_button(answer: &str, style: Style, id: impl ToString) -> Button {
    let (label, emoji) = markup::label(answer);
    Button { emoji, ..Button::press(clip(&label, limits::LABEL).into(), style, id) }
}

/// What takes the place of each message of a question that was removed.
pub fn removed(row: &QuestionRow) -> Message {
    Message::card(say!(removed_title, tag = row.tag()), say!(removed_card), OVER)
}

impl QuestionView<'_> {
    pub fn total(&self) -> u64 {
        self.question.pools.iter().sum()
    }

    pub fn heading(&self) -> Text {
        bold(rich(&self.row.text))
    }

    /// Names whoever settled it, if that was recorded.
    pub fn settler(&self) -> Option<Text> {
        let Stage::Ruled { by, agreed } = self.details.stage else { return None };
        Some(match agreed {
            None => say!(settled_by, by),
            Some(Agreed::Moderator(moderator)) => say!(agreed_by_moderator, by, moderator),
            Some(Agreed::Losers) => say!(agreed_by_losers, by),
        })
    }

    /// A line for each answer.
    pub fn pools(&self, now: i64) -> Vec<Text> {
        let Self { row, question, unit, .. } = *self;
        let line = |((outcome, share), staked): ((u8, u8), &u64)| {
            let name = join!(" "; "-", question.right().contains(outcome).then_some("🏆"), bold(answer(row, outcome)));
            // In a long list, those that nobody has backed would hide those that someone has.
            let is_shown = if row.answers.len() > ANSWER_BUTTONS { *staked > 0 } else { self.total() > 0 };
            let share = is_shown.then(|| say!(pool_share, staked = unit.show(*staked), share));
            join!(" · "; join!(": "; name, share), odds::multiplier(question, outcome, question.takes_bets(now)))
        };
        (0..).zip(odds::shares(&question.pools)).zip(&question.pools).map(line).collect()
    }

    /// All of them, or of too many the right ones and then the best backed.
    fn listed_pools(&self, now: i64) -> Text {
        let (Question { pools, .. }, right) = (self.question, self.question.right());
        let mut lines: Vec<_> = (0..).zip(pools).zip(self.pools(now)).collect();
        if pools.len() > ANSWER_BUTTONS {
            lines.retain(|((outcome, staked), _)| **staked > 0 || right.contains(*outcome) || self.total() == 0);
            lines.sort_by_key(|((outcome, staked), _)| Reverse((right.contains(*outcome), **staked)));
            lines.truncate(BEST_BACKED);
        }
        let (more, shown) = (pools.len() - lines.len(), joined(lines.into_iter().map(|(_, line)| line), "\n"));
        join!("\n"; shown, (more > 0).then(|| say!(answers_more, more)))
    }

    /// They are greyed out once the betting is closed, since an edit may open it again.
    fn buttons(&self, open: bool) -> Vec<Button> {
        let (question, wording) = (self.row.number, Wording::of(&self.question.terms.text_hash));
        let is_many = self.row.answers.len() > ANSWER_BUTTONS;
        let all = is_many.then(|| Button::press(say!(all_answers), Style::Secondary, AllAnswers { question }));
        let own = |(outcome, answer): (u8, &String)| Button {
            disabled: !open,
            ..answer_button(answer, Style::Primary, BetOn { question, outcome, wording })
        };
        let buttons = match self.question.phase {
            _ if self.question.is_decided() => return Vec::new(),
            QuestionPhase::AwaitingJudge => vec![
                Button::press(say!(accept_judging), Style::Success, Accept { question, wording }),
                Button::press(say!(use_multisig), Style::Secondary, AcceptWithMultisig { question, wording }),
            ],
            _ if is_many => {
                vec![Button {
                    disabled: !open,
                    ..Button::press(say!(bet), Style::Primary, BetOnAny { question, wording })
                }]
            }
            _ => (0..).zip(&self.row.answers).map(own).collect(),
        };
        buttons.into_iter().chain(all).collect()
    }

    fn state(&self, open: bool) -> (Text, u32) {
        let (terms, corrector) = (&self.question.terms, self.details.correction.map(|correction| correction.by));
        let refunded = say!(state_refunded_when, when = when(terms.deadline));
        match (self.question.phase, self.details.held()) {
            (QuestionPhase::Resolved { right }, _) => {
                let by = corrector.map(|by| say!(corrected_by, by)).or_else(|| self.settler());
                (join!(" "; say!(state_resolved, answer = result(self.row, Outcomes(right))), by), OVER)
            }
            (QuestionPhase::Refunded, _) => (
                corrector.or(self.details.ruled_by()).map_or(say!(state_refunded), |by| say!(state_refunded_by, by)),
                OVER,
            ),
            (QuestionPhase::AwaitingJudge, _) => {
                (say!(state_awaits_judge, judge = self.details.judge, when = when(terms.closes_at)), PLAYING)
            }
            (_, Some(HeldRuling { ruling, wait, .. })) => {
                let ruling = match ruling {
                    Ruling::Result(right) => say!(state_the_result, answer = result(self.row, *right)),
                    Ruling::Refund | Ruling::Removal => say!(state_a_refund),
                };
                let wait = match wait {
                    Wait::Until(due) => say!(state_held, ruling, due = when(*due)),
                    Wait::Disputed { .. } => say!(state_disputed, ruling, refunded),
                    Wait::Agreement => say!(state_awaits_agreement, ruling, refunded),
                };
                (join!(" "; say!(state_closed), wait), PLAYING)
            }
            _ if self.row.tournament.is_some() => (say!(state_of_tournament, open), if open { OPEN } else { PLAYING }),
            _ if open => (say!(betting_closes, when = when(terms.closes_at)), OPEN),
            _ => (join!(" "; say!(state_closed), refunded), PLAYING),
        }
    }

    pub fn card(&self, now: i64) -> Message {
        let (Self { row, details, question, unit }, open) = (*self, self.question.takes_bets(now));
        if details.removal.is_some() {
            return removed(row);
        }
        let (state, colour) = self.state(open);
        let staked = match question.bets {
            0 if open || question.phase == QuestionPhase::AwaitingJudge => say!(no_bets_yet),
            bets => say!(staked_in_bets, staked = unit.show(self.total()), bets),
        };
        let footer = join!(" ";
            (open && !unit.is_points()).then(|| say!(bets_are_in, symbol = unit.name())),
            (question.payout == Payout::Pool).then(|| say!(winners_share_pool)),
            question.prize.map(|prize| say!(prize_is, prize = unit.show(prize.amount))),
            (open && question.changes).then(|| say!(bets_can_change)),
            say!(asked_by, by = row.creator, when = when(row.created_at)),
            details.judge.map(|judge| say!(judge_is, judge)),
            question.judge.map(|wallet| say!(signed_by, wallet = wallet.to_string())),
            details.edited.map(|(by, at)| say!(edited_by, by, when = when(at))),
        );
        let body = join!("\n"; self.heading(), self.listed_pools(now), "", join!(" "; staked, state), footer);
        Message::card(say!(question_title, tag = row.tag()), body, colour).with(self.buttons(open))
    }
}
