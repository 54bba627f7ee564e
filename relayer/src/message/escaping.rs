//! Keeping users' text out of Discord's markup, and within its limits.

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

/// The start of what a user typed, to quote back to them.
pub fn excerpt(text: &str) -> String {
    escape(&clip(text, 40))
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
    fn clipping_counts_utf16_and_keeps_characters_whole() {
        assert_eq!([clip("abc", 3), clip("abcd", 3), clip("🎲🎲", 3)], ["abc", "ab…", "🎲…"]);
    }
}
