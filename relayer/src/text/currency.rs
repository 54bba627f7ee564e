//! A server's own name for its points.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use regex::Regex;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::typed_text::{key, pattern};

static SERVER_EMOJI: LazyLock<Regex> = LazyLock::new(|| pattern(r"<a?(:[a-z0-9_]{1,32}:)[0-9]{1,19}>"));
/// It has no digit, which would run into its amount, and nothing that Discord reads as markup.
static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\p{L}[\p{L}\p{M}]*([ '’-][\p{L}\p{M}]+){0,2}$"));

/// Written as `coins`, or `coin/coins`, with one emoji before or after if they like; or as an emoji alone.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Currency {
    one: String,
    many: String,
    emoji: String,
    emoji_leads: bool,
}

impl FromStr for Currency {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let typed = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>();
        let own = SERVER_EMOJI.find(&typed).map(|found| found.as_str());
        let emoji = own.or(typed.graphemes(true).find(|part| emojis::get(part).is_some())).unwrap_or_default();
        let names = typed.strip_prefix(emoji).or(typed.strip_suffix(emoji)).unwrap_or(&typed);
        let (one, many) = names.split_once('/').unwrap_or((names, names));
        let [one, many] = [one, many].map(|name| name.trim().to_owned());
        let is_name =
            |name: &str| name.chars().count() <= Self::LONGEST && NAME.is_match(name) && !key(name).is_empty();
        match is_name(&one) && is_name(&many) || names.is_empty() && !emoji.is_empty() {
            true => Ok(Self { one, many, emoji: emoji.into(), emoji_leads: typed.starts_with(emoji) }),
            false => Err(format!("a currency is a name of up to {} letters, with one emoji at most", Self::LONGEST)),
        }
    }
}

impl fmt::Display for Currency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { one, many, .. } = self;
        f.write_str(&self.with_emoji(&if one == many { many.clone() } else { format!("{one}/{many}") }))
    }
}

impl Currency {
    pub const LONGEST: usize = 20;

    fn with_emoji(&self, name: &str) -> String {
        let parts = if self.emoji_leads { [&self.emoji, name] } else { [name, &self.emoji] };
        parts.join(" ").trim().into()
    }

    /// In a sentence, as in `Not enough coins`.
    pub(super) fn name(&self) -> &str {
        if self.many.is_empty() {
            &self.emoji
        } else {
            &self.many
        }
    }

    pub(super) fn after_number(&self, is_one: bool) -> String {
        self.with_emoji(if is_one { &self.one } else { &self.many })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        [&self.one, &self.many].into_iter().map(String::as_str).filter(|word| !word.is_empty())
    }

    /// What was typed, without this emoji. In a form, Discord leaves a server's emoji as `:name:`.
    pub(super) fn without_emoji(&self, typed: &str) -> String {
        let short = SERVER_EMOJI.replace(&self.emoji, "$1");
        let forms = [&self.emoji, &*short, short.trim_end_matches('\u{fe0f}')];
        let forms = forms.into_iter().filter(|form| !form.is_empty());
        forms.fold(typed.into(), |typed: String, form| typed.replace(form, " ")).replace('\u{fe0f}', "")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_kept_as_it_was_meant() {
        for (typed, kept, two) in [
            (" coins ", "coins", "coins"),
            ("🪙coin / coins", "🪙 coin/coins", "🪙 coins"),
            ("Otter  Bucks 🦦", "Otter Bucks 🦦", "Otter Bucks 🦦"),
            ("<:gem:123> gemas", "<:gem:123> gemas", "<:gem:123> gemas"),
            ("🍪", "🍪", "🍪"),
            ("金币", "金币", "金币"),
        ] {
            let currency: Currency = typed.parse().unwrap();
            assert_eq!([currency.to_string(), currency.after_number(false)], [kept, two]);
            assert_eq!(kept.parse(), Ok(currency));
        }
    }

    #[test]
    fn markup_digits_and_long_names_are_refused() {
        for typed in [
            "",
            "**x**",
            "@everyone",
            "<@1>",
            "000 coins",
            "R$",
            "🪙🪙",
            "a/b/c",
            "a 🪙 b",
            "\u{3164}",
            &"a".repeat(21),
        ] {
            assert!(typed.parse::<Currency>().is_err(), "{typed}");
        }
    }
}
