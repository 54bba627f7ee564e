//! Discord's markup, and keeping users' text out of it.

use parlor_rules::amount;
use serenity::all::{Mentionable, UserId};

/// Makes a user's text show as typed, on one line: no formatting, links, mentions or direction tricks.
pub fn escape(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    let mut rest = text.chars().peekable();
    let mut first = true;
    while let Some(c) = rest.next() {
        match c {
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            c if c.is_control() || c.is_whitespace() => shown.push(' '),
            '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<' | '>' | '@' => shown.extend(['\\', c]),
            '#' | '-' if first => shown.extend(['\\', c]),
            ':' if rest.peek() == Some(&'/') => shown.extend(['\\', c]),
            c => shown.push(c),
        }
        first = false;
    }
    shown
}

/// At most `limit` UTF-16 units, the strictest way that Discord counts, ending in an ellipsis if cut.
pub fn clip(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += c.len_utf16();
        used <= limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn mention(user: u64) -> String {
    format!("<@{user}>")
}

pub fn mentions(users: &[u64]) -> String {
    users.iter().map(|user| mention(*user)).collect::<Vec<_>>().join(", ")
}

/// Mentions, with commas between them.
pub(crate) fn list(users: &[UserId]) -> String {
    users.iter().map(|user| user.mention().to_string()).collect::<Vec<_>>().join(", ")
}

pub(crate) fn sol(lamports: u64) -> String {
    format!("{} SOL", amount::format(lamports, 9))
}

/// `1,200`.
pub(crate) fn number(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>().join(",")
}

/// `1 bet`, `1,200 bets`.
pub(crate) fn count(how_many: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(how_many), if how_many == 1 { "" } else { "s" })
}

/// `1,200`, `−50`.
pub(crate) fn signed_number(value: impl Into<i128>) -> String {
    let value = value.into();
    format!("{}{}", if value < 0 { "−" } else { "" }, number(value.unsigned_abs()))
}

/// A time that each reader's Discord counts down to, or up from.
pub fn when(seconds: i64) -> String {
    format!("<t:{seconds}:R>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_shown_as_text() {
        assert_eq!(escape("@everyone <@&1> `x`"), r"\@everyone \<\@&1\> \`x\`");
        assert_eq!(escape("[a](https://b.example)"), r"\[a\](https\://b.example)");
        assert_eq!(escape("# a\n> b\u{202e} \\*"), r"\# a \> b \\\*");
        assert_eq!(escape("Who wins #2, 3-1?"), "Who wins #2, 3-1?");
    }

    #[test]
    fn amounts_read_naturally() {
        assert_eq!(
            [0, 1, 999, 1_000, 1_234_567].map(|n| count(n, "point")),
            ["0 points", "1 point", "999 points", "1,000 points", "1,234,567 points"]
        );
        assert_eq!(sol(39_200_000), "0.0392 SOL");
    }

    #[test]
    fn clipping_counts_utf16_and_keeps_characters_whole() {
        assert_eq!([clip("abc", 3), clip("abcd", 3), clip("🎲🎲", 3)], ["abc", "ab…", "🎲…"]);
    }
}
