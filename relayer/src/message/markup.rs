//! The markup that Discord's client puts into what members type: mentions, a server's emoji, and times.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use unicode_segmentation::UnicodeSegmentation;

use super::{clip, escape};
use crate::ids::UserId;
use crate::text::{say, Language, Voice};
use crate::typed_text::key;

static TAG: LazyLock<Regex> = LazyLock::new(|| {
    let emoji = "a?:(?<emoji>[A-Za-z0-9_]{1,32}):[1-9][0-9]{0,18}";
    let time = "t:(?<time>-?[0-9]{1,11})(?::[tTdDfFsSR])?";
    let mention = "(?<sign>@&|@!?|#)(?<id>[1-9][0-9]{0,18})";
    Regex::new(&format!("<(?:{emoji}|{time}|{mention})>")).expect("the pattern is valid")
});

/// Text that may mention members, roles and channels.
pub struct Mentioning {
    pub typed: String,
    /// By id, of those that are known.
    pub names: HashMap<u64, String>,
}

impl Mentioning {
    /// A part of it, with names in place of its mentions.
    pub fn with_names(&self, part: &str) -> String {
        name_mentions(part, |id| self.names.get(&id).cloned())
    }

    pub fn named(&self) -> String {
        self.with_names(&self.typed)
    }
}

pub fn mentioned_users(text: &str) -> Vec<UserId> {
    let user = |tag: Captures| {
        tag.name("sign").filter(|sign| ["@", "@!"].contains(&sign.as_str())).and_then(|_| tag["id"].parse().ok())
    };
    TAG.captures_iter(text).filter_map(user).collect()
}

/// The mentions, ids or names in a typed list. Mentions need nothing between them.
pub fn listed(typed: &str) -> impl Iterator<Item = &str> {
    static AND: LazyLock<Vec<String>> = LazyLock::new(|| {
        let words = Language::spoken().map(|language| Voice::from(language).render(&say!(typed_list_and)));
        words.flat_map(|words| Vec::from_iter(words.split(',').map(key))).chain(["&".into(), "".into()]).collect()
    });
    let parts = typed.split(|c: char| c.is_whitespace() || c == ',').flat_map(|part| part.split_inclusive('>'));
    parts.filter(|part| !AND.contains(&key(part)))
}

/// The users of a list that holds nothing but their mentions or ids, each once.
pub fn listed_users(typed: &str) -> Option<Vec<UserId>> {
    let mut users = Vec::new();
    for part in listed(typed) {
        let mention = part.strip_prefix("<@").and_then(|rest| rest.trim_start_matches('!').strip_suffix('>'));
        let user = parlor_rules::digits::in_ascii(mention.unwrap_or(part)).parse().ok()?;
        users.extend((!users.contains(&user)).then_some(user));
    }
    Some(users).filter(|users| !users.is_empty())
}

/// Replaces each mention that `name_of` has a name for, given its id.
pub fn name_mentions(text: &str, name_of: impl Fn(u64) -> Option<String>) -> String {
    let named = |tag: &Captures| {
        let name = name_of(tag.name("id")?.as_str().parse().ok()?)?;
        // A name must not become markup itself.
        Some(format!("{}{}", &tag["sign"][..1], name.replace('<', "‹")))
    };
    TAG.replace_all(text, |tag: &Captures| named(tag).unwrap_or_else(|| tag[0].to_owned())).into_owned()
}

/// As [`escape`], but Discord still draws the markup. A mention in it notifies nobody.
pub fn rich(text: &str) -> String {
    let (mut shown, mut done) = (String::new(), 0);
    for tag in TAG.find_iter(text) {
        shown += &(escape(&text[done..tag.start()]) + tag.as_str());
        done = tag.end();
    }
    shown + &escape(&text[done..])
}

/// [`rich`], or if that is longer than `limit`, as much of the text as fits without markup.
pub fn rich_within(text: &str, limit: usize) -> String {
    Some(rich(text)).filter(|rich| rich.encode_utf16().count() <= limit).unwrap_or_else(|| {
        // Escaping at most doubles it.
        escape(&clip(&plain(text), limit / 2))
    })
}

/// For where Discord draws no markup: labels, titles and choices.
pub fn plain(text: &str) -> String {
    TAG.replace_all(text, in_words).into_owned()
}

fn in_words(tag: &Captures) -> String {
    let time = moment(tag).and_then(|seconds| jiff::Timestamp::from_second(seconds).ok());
    match (tag.name("emoji"), time, tag.name("sign").map(|sign| sign.as_str())) {
        (Some(emoji), ..) => format!(":{}:", emoji.as_str()),
        (_, Some(time), _) => time.strftime("%-d %b %Y %H:%M UTC").to_string(),
        (.., Some("#")) => "#channel".into(),
        (.., Some("@&")) => "@role".into(),
        _ => "@member".into(),
    }
}

fn moment(tag: &Captures) -> Option<i64> {
    tag.name("time")?.as_str().parse().ok()
}

/// The seconds since 1970 of a text that is one Discord timestamp.
pub fn timestamp(text: &str) -> Option<i64> {
    TAG.captures(text).filter(|tag| tag[0] == *text).as_ref().and_then(moment)
}

/// How many characters a member sees. Any emoji is one.
pub fn seen_length(text: &str) -> usize {
    let seen = |tag: &Captures| if tag.name("emoji").is_some() { "x".to_owned() } else { in_words(tag) };
    TAG.replace_all(text, seen).graphemes(true).count()
}

/// A button's label and its emoji. It has room for one of a server's, and others go by their names.
pub fn label(text: &str) -> (String, Option<String>) {
    let Some(tag) = TAG.captures_iter(text).find(|tag| tag.name("emoji").is_some()) else { return (plain(text), None) };
    let words = plain(&text.replacen(&tag[0], "", 1)).split_whitespace().collect::<Vec<_>>().join(" ");
    (if words.is_empty() { tag["emoji"].to_owned() } else { words }, Some(tag[0].to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_kept_and_the_rest_is_text() {
        assert_eq!(rich(r"*<:a_b:12>* \<t:5:R> <@&7> <x>"), r"\*<:a_b:12>\* \\<t:5:R> <@&7> \<x\>");
        assert_eq!(plain("<a:wave:12> <t:1900000000:t> <#3>"), ":wave: 17 Mar 2030 17:46 UTC #channel");
        assert_eq!(rich_within("<:wave:123456789> hi", 12), ":wave…");
    }

    #[test]
    fn a_name_cannot_pose_as_markup() {
        let name_of = |id| (id == 1).then(|| "<@2>".to_owned());
        assert_eq!(name_mentions("<@!1> <@3>", name_of), "@‹@2> <@3>");
    }

    #[test]
    fn an_emoji_is_one_character_and_goes_on_its_button() {
        assert_eq!(seen_length("<:manchester_united:1122334455667788011>👨‍👩‍👧🇧🇷e\u{301}"), 4);
        assert_eq!(label("Go <:red:1> team <:up:2>"), ("Go team :up:".into(), Some("<:red:1>".into())));
        assert_eq!(label("<a:pog:1>"), ("pog".into(), Some("<a:pog:1>".into())));
    }
}
