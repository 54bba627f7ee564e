//! The digits of every script.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The ASCII form of a digit. Any other character stays as it is.
pub fn ascii(c: char) -> char {
    let is_digit = |code| char::from_u32(code).is_some_and(|c| c.general_category() == GeneralCategory::DecimalNumber);
    if c.is_ascii() {
        return c;
    }
    // Unicode keeps each script's digits together, from zero to nine.
    match (0..=u32::from(c)).rev().take_while(|code| is_digit(*code)).count() {
        0 => c,
        run => char::from(b'0' + ((run - 1) % 10) as u8),
    }
}

/// The text with ASCII digits, and without the invisible marks that right-to-left keyboards put around a number.
pub fn in_ascii(text: &str) -> String {
    let is_mark =
        |c: &char| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|c| !is_mark(c)).map(ascii).collect()
}
