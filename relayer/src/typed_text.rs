//! Comparing text as people type it.

use unicode_normalization::UnicodeNormalization;

/// Equal for texts that differ only in case, spacing, invisible marks, or how their accents are composed.
pub fn key(text: &str) -> String {
    let visible = |c: &char| {
        !c.is_whitespace()
            && !c.is_control()
            && !matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}')
    };
    caseless::default_case_fold_str(&text.nfkd().filter(visible).collect::<String>()).nfkc().collect()
}
