//! Comparing and finding text as people type it.

use regex::Regex;
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::UnicodeNormalization;

/// It matches in any case. `pattern` must be valid, so never build it from what someone typed.
pub fn pattern(pattern: &str) -> Regex {
    Regex::new(&format!("(?i){pattern}")).expect("the pattern is valid")
}

/// Equal for texts that differ only in case, spacing, invisible marks, the shape of their quotes and dashes, the script
/// of their digits, or how their accents are composed.
pub fn key(text: &str) -> String {
    spaced_key(text).replace(' ', "")
}

/// As [`key`], with one space between words.
pub fn spaced_key(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{ad}'
        | '\u{34f}'
        | '\u{61c}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' => None,
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' => Some(' '),
        '‘' | '’' | '‚' | 'ʼ' | '`' | '´' | '′' => Some('\''),
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        c => Some(if c.is_control() { ' ' } else { parlor_rules::digits::ascii(c) }),
    };
    let folded = caseless::default_case_fold_str(&text.chars().filter_map(plain).nfkd().collect::<String>());
    folded.nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Replaces `word` wherever it is not just a part of a longer one.
pub fn replace_word(text: &str, word: &str, with: &str) -> String {
    let joins =
        |one: Option<char>, other: Option<char>| [one, other].iter().all(|c| c.is_some_and(char::is_alphanumeric));
    let (mut replaced, mut done) = (String::new(), 0);
    for (at, _) in text.match_indices(word) {
        let (before, after) = (text[..at].chars().last(), text[at + word.len()..].chars().next());
        if !joins(before, word.chars().next()) && !joins(word.chars().last(), after) {
            replaced.extend([&text[done..at], with]);
            done = at + word.len();
        }
    }
    replaced + &text[done..]
}

/// As it stands inside a string of JSON.
pub fn in_json(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

/// Without the accents of Latin, Greek and Cyrillic letters. In other scripts such marks make another letter.
pub fn without_accents(text: &str) -> String {
    text.nfd().filter(|c| !(is_combining_mark(*c) && *c < '\u{370}')).collect()
}

/// As [`spaced_key`], and equal too without accents or hyphens.
pub fn loose_key(text: &str) -> String {
    spaced_key(&without_accents(text).replace('-', " "))
}
