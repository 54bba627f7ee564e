//! Which answer a member means, and whether two answers could be told apart.

use std::sync::LazyLock;

use disarm::api::{normalize_confusables, TargetScript};
use parlor_rules::prediction::Outcomes;
use regex::Regex;
use unicode_segmentation::UnicodeSegmentation;

use super::splitting;
use crate::message::markup::plain;
use crate::text::{join, say, Language, Voice};
use crate::typed_text::{key, loose_key, spaced_key, without_accents};

/// Punctuation that people leave out. Signs such as `<`, `+` and `%` change the meaning, and are kept.
const OPTIONAL: &str = " '\".,!?¡¿:;-/()[]@#_*。、";

static SERVER_EMOJI: LazyLock<Regex> = LazyLock::new(|| Regex::new(r":[a-z_]\w+:").expect("the pattern is valid"));

/// Every answer that `typed` could mean. A closer match hides the looser ones.
pub fn meant(answers: &[String], typed: &str) -> Vec<usize> {
    let tests: [fn(&str, &str) -> bool; 5] = [
        |typed, answer| answer == typed,
        |typed, answer| spaced_key(&plain(answer)) == spaced_key(&plain(typed)),
        |typed, answer| Gist::of(typed).fits(&Gist::of(answer)),
        |typed, answer| Gist::of(&without_accents(typed)).fits(&Gist::of(&without_accents(answer))),
        |typed, answer| usual_place(typed).is_some_and(|place| usual_place(answer) == Some(place)),
    ];
    let mut passing =
        tests.into_iter().map(|test| (0..answers.len()).filter(|at| test(typed, &answers[*at])).collect());
    passing.find(|found: &Vec<_>| !found.is_empty()).unwrap_or_default()
}

/// Which of yes, no and draw a word is, in any language. The bot writes those answers itself, in the server's.
fn usual_place(word: &str) -> Option<usize> {
    static USUAL: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
        let words = |language| Voice::from(language).render(&join!(","; say!(usual_answers), say!(slate_draw)));
        Language::spoken().map(|language| words(language).split(',').map(loose_key).collect()).collect()
    });
    let word = loose_key(word);
    USUAL.iter().find_map(|words| words.iter().position(|usual| *usual == word))
}

/// A part of what was typed that names no one answer, and those that it could mean.
#[derive(Debug, PartialEq, Eq)]
pub struct Unclear {
    pub typed: String,
    pub meant: Vec<usize>,
}

pub fn one(answers: &[String], typed: &str) -> Result<u8, Unclear> {
    match meant(answers, typed) {
        only if only.len() == 1 => Ok(only[0] as u8),
        meant => Err(Unclear { typed: typed.trim().into(), meant }),
    }
}

/// One answer, or failing that a list of them, which is split as the answers themselves were.
pub fn several(answers: &[String], typed: &str) -> Result<Outcomes, Unclear> {
    let unclear = match one(answers, typed) {
        Ok(outcome) => return Ok(Outcomes::one(outcome)),
        Err(unclear) => unclear,
    };
    let mut parts = splitting::split(typed).unwrap_or_default();
    parts.retain(|part| !key(part).is_empty());
    if !unclear.meant.is_empty() || !(1..=answers.len()).contains(&parts.len()) {
        return Err(unclear);
    }
    parts.into_iter().map(|part| one(answers, part)).collect()
}

/// True too for a word and its twin in another script's letters.
pub fn look_alike(one: &str, other: &str) -> bool {
    let shape = |text| key(&normalize_confusables(&plain(text), TargetScript::Latin));
    key(&plain(one)) == key(&plain(other)) || shape(one) == shape(other)
}

/// What is left of an answer without its spaces and optional punctuation.
struct Gist {
    emoji: Vec<String>,
    /// Two readings, since `1 0` may stand for `10` or for `1-0`.
    words: [String; 2],
}

impl Gist {
    fn of(text: &str) -> Self {
        let text = spaced_key(&plain(text));
        let mut emoji: Vec<_> = SERVER_EMOJI.find_iter(&text).map(|found| found.as_str().to_owned()).collect();
        let rest = SERVER_EMOJI.replace_all(&text, " ");
        // The key has dropped the joiners inside an emoji, so this sees each of its parts.
        let (pictures, letters): (Vec<_>, Vec<_>) = rest.graphemes(true).partition(|part| emojis::get(part).is_some());
        emoji.extend(pictures.into_iter().map(String::from));
        let letters = letters.concat();
        let words = [None, Some('-')].map(|gap| match words(letters.trim(), gap) {
            // An emoji alone goes by its name, or by the digit on it.
            none if none.is_empty() => text.chars().filter(|c| c.is_alphanumeric()).collect(),
            words => words,
        });
        Self { emoji, words }
    }

    fn fits(&self, answer: &Self) -> bool {
        let same_words = self.words.iter().any(|words| !words.is_empty() && answer.words.contains(words));
        let emoji_alone = self.words[0].is_empty() || self.emoji.concat().replace([':', '_'], "") == self.words[0];
        match self.emoji.is_empty() {
            true => same_words,
            false => self.emoji == answer.emoji && (same_words || emoji_alone),
        }
    }
}

/// Punctuation in a number stays, so that `1.5`, `-15` and `1-5` are not `15`. `gap` replaces a space between digits.
fn words(text: &str, gap: Option<char>) -> String {
    let chars: Vec<_> = text.replace(" - ", "-").replace(" : ", ":").chars().collect();
    let keep = |(at, c): (usize, &char)| {
        let digits_after = chars[at + 1..].iter().take_while(|c| c.is_ascii_digit()).count();
        let before = at.checked_sub(1).map_or(' ', |before| chars[before]);
        match (c, before.is_ascii_digit(), digits_after) {
            (' ', true, 1..) => gap,
            (',', true, 3) => None,
            ('.' | ',', true, 1..) => Some('.'),
            ('-' | ':' | '/', true, 1..) => Some('-'),
            ('-' | '.', false, 1..) if !before.is_alphabetic() => Some(*c),
            _ => (!OPTIONAL.contains(*c)).then_some(*c),
        }
    };
    chars.iter().enumerate().filter_map(keep).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(answers: &str, typed: &str) -> Vec<usize> {
        meant(&answers.split('|').map(String::from).collect::<Vec<_>>(), typed)
    }

    #[test]
    fn what_can_mean_one_answer_finds_it() {
        for (answers, spellings) in [
            ("He will|He won't", &["He won’t", "he wont", "HE WON´T!"][..]),
            ("🔵 Blue|🔴 Red", &["Red", "🔴red", "🔴", "red 🔴"]),
            ("<:blue:1> Blue|<:red:2> Red", &["red", ":red: Red", "<:red:2>"]),
            ("<:sad:1>|<:pog:2>", &["pog", ":pog:"]),
            ("1️⃣|2️⃣", &["2"]),
            ("10|1-0", &["1–0", "1:0", "1 - 0"]),
            ("2-0|1-0", &["1 0", "١-٠"]),
            ("Under 100|Over 1,000", &["over 1000", "Over 1 000"]),
            ("Café crème|cafe creme", &["ｃａｆｅcreme"]),
            ("Rio|São Paulo", &["sao paulo", "SA\u{303}O  PAULO", "Sao-Paulo"]),
            ("sim|não", &["nao", "No"]),
            ("Otters|Draw|Herons", &["empate"]),
            ("Weg|Straße", &["STRASSE"]),
            ("@carol|@bob", &["bob", "@Bob"]),
        ] {
            spellings.iter().for_each(|typed| assert_eq!(found(answers, typed), [1], "{typed}"));
        }
    }

    #[test]
    fn what_can_mean_two_or_none_finds_no_one_answer() {
        for (answers, typed) in [("10|1-0", "1 0"), ("🔴 Team|🔵 Team", "team"), ("pâté|pâte", "pate")] {
            assert_eq!(found(answers, typed), [0, 1], "{typed}");
        }
        for (answers, typed) in [
            ("15|20", "1.5"),
            ("15|20", "-15"),
            ("15|20", "1-5"),
            (">10|ten", "<10"),
            ("Not guilty|Mistrial", "guilty"),
            ("🔴 Red|🔵 Blue", "🔵 Red"),
            ("🔴|🔵", "?"),
            ("か|き", "が"),
        ] {
            assert_eq!(found(answers, typed), [0; 0], "{typed}");
        }
    }

    #[test]
    fn several_answers_are_read_as_people_list_them() {
        let answers = ["Ida", "Jon", "Smith, Kai", "1,000"].map(String::from);
        for typed in ["Ida | Jon", "jon|ida", "Ida, Jon", "Ida ｜ Jon |", "Ida | Jon | ida"] {
            assert_eq!(several(&answers, typed), Ok(Outcomes(0b11)), "{typed}");
        }
        assert_eq!(several(&answers, "Smith, Kai"), Ok(Outcomes(0b100)));
        assert_eq!(several(&answers, "Smith, Kai | 1,000"), Ok(Outcomes(0b1100)));
        for (typed, part) in [("Ida | Jo", "Jo"), ("|", "|"), ("Ida and Jon", "Ida and Jon")] {
            assert_eq!(several(&answers, typed), Err(Unclear { typed: part.into(), meant: Vec::new() }));
        }
    }

    #[test]
    fn twins_are_told_from_different_answers() {
        for (one, other) in
            [("won't", "won’t"), ("yes", "уеs"), ("1-0", "1–0"), ("a", "a\u{3164}"), ("<:a_:1>", "<:a_:2>")]
        {
            assert!(look_alike(one, other), "{other}");
        }
        for (one, other) in [("да", "нет"), ("10", "1-0"), ("I", "1"), ("🔴", "🔵"), ("si", "sí"), ("是", "否")]
        {
            assert!(!look_alike(one, other), "{other}");
        }
    }
}
