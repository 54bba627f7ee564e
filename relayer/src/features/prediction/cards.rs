//! A question's card, and lists of questions. Nothing here does I/O, and all members' text passes through `markup`.

use parlor_client::state::{Bet, Question, QuestionPhase};
use parlor_rules::prediction::PayoutRule;

use super::buttons::{BetOn, QuestionsPage, Wording};
use super::details::{Agreed, Details, HeldRuling, Ruling, Stage, Wait};
use super::odds;
use super::rows::QuestionRow;
use crate::engine::Unit;
use crate::message::colour::{OPEN, OVER, PLAYING};
use crate::message::markup::{self, rich, rich_within};
use crate::message::pages::paged;
use crate::message::{clip, limits, Button, Message, Rendered, Style};
use crate::text::{bold, join, joined, say, when, Language, Text};

const QUESTIONS_IN_PAGE: usize = 10;

/// A question as its messages show it.
#[derive(Clone, Copy)]
pub struct QuestionView<'a> {
    pub row: &'a QuestionRow,
    pub details: &'a Details,
    pub question: &'a Question,
    pub unit: &'a Unit,
}

fn answer_text(row: &QuestionRow, outcome: u8) -> &str {
    row.answers.get(usize::from(outcome)).map_or("?", String::as_str)
}

/// An answer, ready to show.
pub fn answer(row: &QuestionRow, outcome: u8) -> String {
    rich(answer_text(row, outcome))
}

/// On one line.
pub fn answers<'a>(answers: impl IntoIterator<Item = &'a String>) -> Text {
    joined(answers.into_iter().map(|answer| rich(answer)), " · ")
}

/// What takes the place of each message of a question that was removed.
pub fn removed(row: &QuestionRow) -> Message {
    Message::card(say!(removed_title, tag = row.tag()), say!(removed_card), OVER)
}

/// Says what a change would do, and asks for a Confirm.
pub fn confirmation(title: Text, body: Text, id: impl ToString) -> Message {
    Message::card(title, body, PLAYING).with([Button::press(say!(confirm), Style::Danger, id)])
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

    fn pool(&self, outcome: u8, share: u8, open: bool) -> Text {
        let (won, staked) =
            (self.question.outcome() == Some(outcome), self.unit.show(self.question.pools[usize::from(outcome)]));
        let name = join!(" "; "-", won.then_some("🏆"), bold(answer(self.row, outcome)));
        let multiplier = odds::multiplier(self.question, outcome, open).filter(|_| won || !self.question.is_decided());
        join!(" · "; join!(": "; name, (self.total() > 0).then(|| say!(pool_share, staked, share))), multiplier)
    }

    fn state(&self, open: bool) -> (Text, u32) {
        let (terms, corrector) = (&self.question.terms, self.details.correction.map(|correction| correction.by));
        let refunded = say!(state_refunded_when, when = when(terms.deadline));
        match (self.question.phase, self.details.held()) {
            (QuestionPhase::Resolved { outcome }, _) => {
                let by = corrector.map(|by| say!(corrected_by, by)).or_else(|| self.settler());
                (join!(" "; say!(state_resolved, answer = answer(self.row, outcome)), by), OVER)
            }
            (QuestionPhase::Refunded, _) => (
                corrector.or(self.details.ruled_by()).map_or(say!(state_refunded), |by| say!(state_refunded_by, by)),
                OVER,
            ),
            (_, Some(HeldRuling { ruling, wait, .. })) => {
                let ruling = match ruling {
                    Ruling::Result(outcome) => say!(state_the_result, answer = answer(self.row, *outcome)),
                    Ruling::Refund | Ruling::Removal => say!(state_a_refund),
                };
                let wait = match wait {
                    Wait::Until(due) => say!(state_held, ruling, due = when(*due)),
                    Wait::Disputed { .. } => say!(state_disputed, ruling, refunded),
                    Wait::Agreement => say!(state_awaits_agreement, ruling, refunded),
                };
                (join!(" "; say!(state_closed), wait), PLAYING)
            }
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
        let pools = (0..).zip(odds::shares(&question.pools)).map(|(outcome, share)| self.pool(outcome, share, open));
        let staked = match question.bets {
            0 if open => say!(no_bets_yet),
            bets => say!(staked_in_bets, staked = unit.show(self.total()), bets),
        };
        let footer = join!(" ";
            (open && !unit.is_points()).then(|| say!(bets_are_in, symbol = unit.name())),
            (question.rule() == PayoutRule::Pool).then(|| say!(winners_share_pool)),
            say!(asked_by, by = row.creator, when = when(question.created_at)),
            details.judge.map(|judge| say!(judge_is, judge)),
            details.edited.map(|(by, at)| say!(edited_by, by, when = when(at))),
        );
        let body = join!("\n"; self.heading(), joined(pools, "\n"), "", join!(" "; staked, state), footer);
        // They are greyed out once the betting is closed, since an edit may open it again.
        let buttons = (0..).zip(&row.answers).filter(|_| !question.is_decided()).map(|(outcome, answer)| {
            let bet = BetOn { question: row.number, outcome, wording: Wording::of(&question.terms.text_hash) };
            let (label, emoji) = markup::label(answer);
            Button { emoji, disabled: !open, ..Button::press(clip(&label, limits::LABEL).into(), Style::Primary, bet) }
        });
        Message::card(say!(question_title, tag = row.tag()), body, colour).with(buttons)
    }
}

/// A page of [`open_questions`] with one question's entry struck out. `None` if it has none.
pub fn without_question(page: &Rendered, row: &QuestionRow) -> Option<Rendered> {
    let (mut page, start) = (page.clone(), format!("**#{}** ", row.number));
    let embed = page.embed.as_mut()?;
    let mut lines: Vec<_> = embed.body.lines().map(str::to_owned).collect();
    let at = lines.iter().position(|line| line.starts_with(&start))?;
    let with_answers = lines.get(at + 1).is_some_and(|line| line.starts_with("> "));
    lines.splice(at..=at + usize::from(with_answers), [start + &Language::default().render(&say!(list_removed))]);
    embed.body = lines.join("\n");
    Some(page)
}

/// `language` is needed to tell how many fit a page.
pub fn open_questions(
    questions: &[(QuestionRow, Question, Unit)],
    wanted: QuestionsPage,
    now: i64,
    language: Language,
) -> Message {
    if questions.is_empty() {
        return say!(list_empty).into();
    }
    let line = |(row, question, unit): &(QuestionRow, Question, Unit)| {
        let (staked, closes) = (unit.show(question.pools.iter().sum()), when(question.terms.closes_at));
        let entry = say!(list_entry, text = rich(&row.text), staked, is_open = question.takes_bets(now), closes);
        language
            .render(&join!("\n> "; join!(" "; bold(row.tag()), entry), wanted.answers.then(|| answers(&row.answers))))
    };
    let lines: Vec<_> = questions.iter().map(line).collect();
    paged(say!(list_title), &lines, QUESTIONS_IN_PAGE, wanted.page, |page| QuestionsPage { page, ..wanted })
}

/// A member's bet, ready to list.
pub fn open_bet(row: &QuestionRow, bet: &Bet, unit: &Unit) -> Text {
    let answer = rich_within(answer_text(row, bet.outcome), 100);
    say!(open_bet, text = rich_within(&row.text, 160), stake = unit.show(bet.total), answer)
}
