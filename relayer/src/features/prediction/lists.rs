//! Lists of questions and of answers. Nothing here does I/O.

use parlor_client::state::{Bet, Question};

use super::buttons::{AnswersPage, QuestionsPage};
use super::cards::{answer_text, answers, QuestionView};
use super::rows::QuestionRow;
use crate::engine::Unit;
use crate::message::markup::{rich, rich_within};
use crate::message::pages::paged;
use crate::message::{Message, Rendered};
use crate::text::{bold, join, say, when, Text, Voice};

const QUESTIONS_IN_PAGE: usize = 10;
const ANSWERS_IN_PAGE: usize = 16;

#[derive(Clone)]
pub struct Listed {
    pub row: QuestionRow,
    pub question: Question,
    pub unit: Unit,
    /// The link to its card.
    pub card: Option<String>,
}

/// Every answer with its odds, in the order that they were given. `voice` is needed to tell how many fit a page.
pub fn all_answers(view: &QuestionView, wanted: AnswersPage, now: i64, voice: &Voice) -> Message {
    let lines: Vec<_> = view.pools(now).iter().map(|line| voice.render(line)).collect();
    let title = say!(all_answers_title, tag = view.row.tag());
    paged(title, &lines, ANSWERS_IN_PAGE, wanted.page, |page| AnswersPage { page, ..wanted })
}

/// A page of [`open_questions`] with one question's entry struck out. `None` if it has none.
pub fn without_question(page: &Rendered, row: &QuestionRow, voice: &Voice) -> Option<Rendered> {
    let (mut page, start) = (page.clone(), format!("**#{}** ", row.number));
    let embed = page.embed.as_mut()?;
    let mut lines: Vec<_> = embed.body.lines().map(str::to_owned).collect();
    let at = lines.iter().position(|line| line.starts_with(&start))?;
    let with_answers = lines.get(at + 1).is_some_and(|line| line.starts_with("> "));
    lines.splice(at..=at + usize::from(with_answers), [start + &voice.render(&say!(list_removed))]);
    embed.body = lines.join("\n");
    Some(page)
}

/// `voice` is needed to tell how many fit a page.
pub fn open_questions(questions: &[Listed], wanted: QuestionsPage, now: i64, voice: &Voice) -> Message {
    if questions.is_empty() {
        return say!(list_empty).into();
    }
    let line = |Listed { row, question, unit, card }: &Listed| {
        let (staked, closes) = (unit.show(question.pools.iter().sum()), when(question.terms.closes_at));
        let entry = say!(list_entry, text = rich(&row.text), staked, is_open = question.takes_bets(now), closes);
        let entry = join!(" · "; entry, card.as_ref().map(|url| say!(list_card, url)));
        voice.render(&join!("\n> "; join!(" "; bold(row.tag()), entry), wanted.answers.then(|| answers(&row.answers))))
    };
    let lines: Vec<_> = questions.iter().map(line).collect();
    paged(say!(list_title), &lines, QUESTIONS_IN_PAGE, wanted.page, |page| QuestionsPage { page, ..wanted })
}

/// A member's bet, ready to list.
pub fn open_bet(row: &QuestionRow, bet: &Bet, unit: &Unit) -> Text {
    let answer = rich_within(answer_text(row, bet.outcome), 100);
    say!(open_bet, text = rich_within(&row.text, 160), stake = unit.show(bet.total), answer)
}
