//! Reading the words that members type in their own language, by putting them into English.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use regex::Regex;

use super::{Language, Voice, KEYS};
use crate::typed_text::{loose_key, pattern};

const LONGEST_PHRASE: usize = 3;
/// Longer text is no amount or time, and is left as it is.
const LONGEST_TEXT: usize = 200;
/// With `/` and `_`, so that no part of a zone such as `America/La_Paz` is a word.
static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{L}[\p{L}\p{M}/_]*"));

/// Whose typing is being read. Their own language, their server's and English are all understood.
#[derive(Clone, Default)]
pub struct Typist {
    pub own: Language,
    pub server: Voice,
}

/// From a word's [`loose_key`] to its English.
type Vocabulary = HashMap<String, String>;

/// The keys of `typing.ftl` that start with `typed_GROUP_`.
fn vocabulary(language: Language, group: &'static str) -> &'static Vocabulary {
    static ALL: LazyLock<Mutex<HashMap<[&str; 2], &Vocabulary>>> = LazyLock::new(Mutex::default);
    ALL.lock().unwrap().entry([language.locale(), group]).or_insert_with(|| {
        let (prefix, mut all) = (format!("typed_{group}_"), Vocabulary::new());
        for (key, english) in KEYS.iter().filter_map(|key| Some((key, key.strip_prefix(&prefix)?))) {
            all.extend(language.word(key).split(',').map(|word| (loose_key(word), english.replace('_', " "))));
        }
        Box::leak(all.into())
    })
}

/// Replaces each word or phrase that `english` knows, the longest first.
fn replace(text: &str, english: impl Fn(&str) -> Option<String>) -> String {
    let words = Vec::from_iter(WORD.find_iter(text).filter(|_| text.len() <= LONGEST_TEXT));
    let (mut replaced, mut done) = (String::new(), 0);
    for (at, first) in words.iter().enumerate() {
        let mut lasts = words[at..].iter().take(LONGEST_PHRASE).rev().filter(|_| first.start() >= done);
        let found = lasts.find_map(|last| Some((last.end(), english(&loose_key(&text[first.start()..last.end()]))?)));
        if let Some((end, english)) = found {
            replaced.extend([&text[done..first.start()], &english]);
            done = end;
        }
    }
    replaced + &text[done..]
}

impl Typist {
    /// With English last.
    pub fn languages(&self) -> [Language; 3] {
        [self.own, self.server.language, Language::default()]
    }

    /// The text, with English for the words of one group of `typing.ftl`.
    pub fn in_english(&self, group: &'static str, text: &str) -> String {
        let translated = || self.languages().into_iter().filter(|language| language.is_translated());
        replace(text, |word| translated().find_map(|language| vocabulary(language, group).get(word).cloned()))
    }

    /// The text, with `points` for any name that they have here.
    pub fn with_points(&self, text: &str) -> String {
        let currency = self.server.currency.as_deref();
        let is_name = |word: &str| {
            let usual = self.languages().into_iter().flat_map(|it| [it.word("usual_point"), it.word("usual_points")]);
            let own = currency.into_iter().flat_map(|it| it.words().map(String::from));
            own.chain(usual).any(|name| loose_key(&name) == word)
        };
        let bare = currency.map_or(text.into(), |it| it.without_emoji(text));
        let named = replace(&bare, |word| is_name(word).then(|| "points".into()));
        // The emoji alone is a name too.
        match bare.trim() != text.trim() && !named.contains("points") {
            true => format!("{} points", named.trim()).trim().into(),
            false => named.trim().into(),
        }
    }
}
