//! A question's text and answers, as people type them.

use parlor_rules::prediction::{MAX_ANSWERS, MIN_ANSWERS};
use unicode_normalization::UnicodeNormalization;

use crate::typed_text::key;

pub const MAX_QUESTION_CHARS: usize = 200;
pub const MAX_ANSWER_CHARS: usize = 50;

pub fn position(answers: &[String], typed: &str) -> Option<usize> {
    let typed = key(typed);
    answers.iter().position(|answer| key(answer) == typed)
}

/// On one line, with single spaces and composed accents.
fn tidy(text: &str) -> String {
    text.split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect()
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("The question is empty.")]
    NoQuestion,
    #[error("A question can have at most {MAX_QUESTION_CHARS} characters, and this has {0}.")]
    LongQuestion(usize),
    #[error("A question needs {MIN_ANSWERS} to {MAX_ANSWERS} answers, and this has {0}. Separate them with commas, or with | if they hold commas.")]
    Count(usize),
    #[error("An answer can have at most {MAX_ANSWER_CHARS} characters, and answer {0} is longer.")]
    LongAnswer(usize),
    #[error("Answers {0} and {1} are the same; each must be different.")]
    Same(usize, usize),
}

pub fn question(text: &str) -> Result<String, TextError> {
    let text = tidy(text);
    match text.chars().count() {
        length if length > MAX_QUESTION_CHARS => Err(TextError::LongQuestion(length)),
        _ if key(&text).is_empty() => Err(TextError::NoQuestion),
        _ => Ok(text),
    }
}

pub fn answers(list: Option<&str>) -> Result<Vec<String>, TextError> {
    let list = list.unwrap_or("yes, no");
    let separators: &[char] = if list.contains('|') { &['|'] } else { &[',', '，', '、'] };
    let answers: Vec<_> = list.split(separators).map(tidy).filter(|answer| !key(answer).is_empty()).collect();
    if !(MIN_ANSWERS.into()..=MAX_ANSWERS.into()).contains(&answers.len()) {
        return Err(TextError::Count(answers.len()));
    }
    for (at, answer) in answers.iter().enumerate() {
        if answer.chars().count() > MAX_ANSWER_CHARS {
            return Err(TextError::LongAnswer(at + 1));
        }
        if let Some(twin) = position(&answers[..at], answer) {
            return Err(TextError::Same(twin + 1, at + 1));
        }
    }
    Ok(answers)
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert_eq!(answers(Some("a,b,c,d,e,f,g,h,i,j,k")), Err(TextError::Count(11)));
        assert_eq!(answers(Some(&format!("{},{}", "é".repeat(50), "a".repeat(51)))), Err(TextError::LongAnswer(2)));
        assert_eq!(question(&"e\u{301}".repeat(200)), Ok("é".repeat(200)));
        assert_eq!(question(&"a".repeat(201)), Err(TextError::LongQuestion(201)));
        assert_eq!(question(" \u{200b}\n"), Err(TextError::NoQuestion));
    }

    #[test]
    fn matching_ignores_case_spacing_and_composition_but_not_accents() {
        let known = answers(Some("Café crème, Straße, cafe creme")).unwrap();
        let found =
            [" CAFE\u{301}  CRE\u{300}ME ", "STRASSE", "ｃａｆｅcreme", "tea"].map(|typed| position(&known, typed));
        assert_eq!(found, [Some(0), Some(1), Some(2), None]);
    }
}
