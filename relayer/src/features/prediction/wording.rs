//! A question's text and answers, as people type them.

use parlor_rules::prediction::{MAX_ANSWERS, MIN_ANSWERS};
use unicode_normalization::UnicodeNormalization;

use super::{cards, matching, splitting};
use crate::message::markup::{rich, seen_length};
use crate::refusal::Refusal;
use crate::text::{say, Text};
use crate::typed_text::key;

pub const MAX_QUESTION_CHARS: usize = 200;
pub const MAX_ANSWER_CHARS: usize = 50;
/// Of Discord's count, for a question and as many of its answers as one message lists. One emoji can take over 50.
pub const MAX_SENT: usize = 1_600;

/// On one line, with single spaces and composed accents.
fn tidy(text: &str) -> String {
    text.split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect()
}

#[derive(Debug, PartialEq, Eq)]
pub enum TextError {
    NoQuestion,
    LongQuestion(usize),
    Count(usize),
    LongAnswer(usize),
    Same(usize, usize),
    UnclearComma(String),
    TooBig,
}

impl From<TextError> for Refusal {
    fn from(error: TextError) -> Self {
        Text::from(error).into()
    }
}

impl From<TextError> for Text {
    fn from(error: TextError) -> Self {
        match error {
            TextError::NoQuestion => say!(question_empty),
            TextError::LongQuestion(length) => say!(question_too_long, most = MAX_QUESTION_CHARS, length),
            TextError::Count(count) => say!(answers_wrong_count, least = MIN_ANSWERS, most = MAX_ANSWERS, count),
            TextError::LongAnswer(position) => say!(answer_too_long, most = MAX_ANSWER_CHARS, position),
            TextError::Same(one, other) => say!(answers_alike, one, other),
            TextError::UnclearComma(digits) => say!(answers_unclear_comma, digits),
            TextError::TooBig => say!(question_too_big),
        }
    }
}

pub fn question(text: &str) -> Result<String, TextError> {
    let text = tidy(text);
    match seen_length(&text) {
        length if length > MAX_QUESTION_CHARS => Err(TextError::LongQuestion(length)),
        _ if key(&text).is_empty() => Err(TextError::NoQuestion),
        _ => Ok(text),
    }
}

/// `with_names` puts names in place of mentions. That comes after splitting, since a name may hold a comma.
pub fn answers(list: &str, with_names: impl Fn(&str) -> String) -> Result<Vec<String>, TextError> {
    let parts = splitting::split(list).map_err(|digits| TextError::UnclearComma(crate::message::clip(digits, 40)))?;
    let answers: Vec<_> =
        parts.into_iter().map(|part| tidy(&with_names(part))).filter(|answer| !key(answer).is_empty()).collect();
    if !(MIN_ANSWERS.into()..=MAX_ANSWERS.into()).contains(&answers.len()) {
        return Err(TextError::Count(answers.len()));
    }
    for (at, answer) in answers.iter().enumerate() {
        if seen_length(answer) > MAX_ANSWER_CHARS {
            return Err(TextError::LongAnswer(at + 1));
        }
        if let Some(twin) = answers[..at].iter().position(|earlier| matching::look_alike(earlier, answer)) {
            return Err(TextError::Same(twin + 1, at + 1));
        }
    }
    Ok(answers)
}

pub fn require_fit(question: &str, answers: &[String]) -> Result<(), TextError> {
    let length = |text: &str| rich(text).encode_utf16().count();
    let mut lengths: Vec<_> = answers.iter().map(|answer| length(answer)).collect();
    lengths.sort_unstable();
    let sent = length(question) + lengths.iter().rev().take(cards::most_listed(answers.len())).sum::<usize>();
    (sent <= MAX_SENT).then_some(()).ok_or(TextError::TooBig)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(list: Option<&str>) -> Result<Vec<String>, TextError> {
        super::answers(list.unwrap_or(&say!(usual_answers).in_english()), str::to_owned)
    }

    #[test]
    fn a_bar_beats_commas_and_empty_answers_are_dropped() {
        assert_eq!(answers(None).unwrap(), ["yes", "no"]);
        assert_eq!(answers(Some("1,000 | 2,000|")).unwrap(), ["1,000", "2,000"]);
        assert_eq!(answers(Some(" New   York,Paris, \u{200b},")).unwrap(), ["New York", "Paris"]);
        assert_eq!(answers(Some("是，否")).unwrap(), ["是", "否"]);
    }

    #[test]
    fn bad_lists_and_questions_name_their_fault() {
        assert_eq!(answers(Some("Yes, no, y e s")), Err(TextError::Same(1, 3)));
        assert_eq!(answers(Some("yes")), Err(TextError::Count(1)));
        let teams = |count| (1..=count).map(|number| format!("Team {number}|")).collect::<String>();
        assert_eq!(answers(Some(&teams(64))).map(|all| all.len()), Ok(64));
        assert_eq!(answers(Some(&teams(65))), Err(TextError::Count(65)));
        assert_eq!(answers(Some(&format!("{},{}", "é".repeat(50), "a".repeat(51)))), Err(TextError::LongAnswer(2)));
        assert_eq!(question(&"e\u{301}".repeat(200)), Ok("é".repeat(200)));
        assert_eq!(question(&"a".repeat(201)), Err(TextError::LongQuestion(201)));
        assert_eq!(question(" \u{200b}\n"), Err(TextError::NoQuestion));
    }

    #[test]
    fn limits_count_what_is_seen_as_far_as_a_card_has_room() {
        let emoji = "<:manchester_united:1122334455667788011>";
        let list = answers(Some(&format!("{}, {}", emoji.repeat(50), "👨‍👩‍👧".repeat(50)))).unwrap();
        assert_eq!(require_fit("Who?", &list), Err(TextError::TooBig));
        assert_eq!(require_fit(&"*".repeat(200), &vec!["🎲".repeat(50); 10]), Ok(()));
    }
}
