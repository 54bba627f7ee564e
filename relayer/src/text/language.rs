//! The languages in `locales/`, and which of them serves each of Discord's locales.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::memoizer::MemoizerKind;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use num_format::{Locale, ToFormattedString};
use unic_langid::LanguageIdentifier;

use super::FILES;
use crate::typed_text::loose_key;

const ENGLISH: &str = "en";
/// All that Discord has.
const LOCALES: [&str; 32] = [
    "en-US", "en-GB", "bg", "cs", "da", "de", "el", "es-ES", "es-419", "fi", "fr", "hi", "hr", "hu", "id", "it", "ja",
    "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
];

/// One of Discord's locales, which reads English unless it has a translation. English by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

/// The sentences that a locale reads, and how it writes the numbers in them.
struct Translation {
    bundle: FluentBundle<FluentResource>,
    digits: Digits,
}

struct Digits(Locale);

/// The `pt` of `pt-BR`.
fn without_region(locale: &str) -> &str {
    locale.split(['-', '_']).next().unwrap_or_default()
}

impl Digits {
    fn of(locale: &str) -> Self {
        Self(Locale::from_name(locale).or_else(|_| Locale::from_name(without_region(locale))).unwrap_or(Locale::en))
    }

    fn grouped(&self, number: i128) -> String {
        format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs().to_formatted_string(&self.0))
    }
}

impl intl_memoizer::Memoizable for Digits {
    type Args = ();
    type Error = ();

    fn construct(locale: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Ok(Self::of(&locale.to_string()))
    }
}

fn format_number(value: &FluentValue, memory: &impl MemoizerKind) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let write = |digits: &Digits| digits.grouped(number.value as i128);
    memory.with_try_get_threadsafe((), write).ok().filter(|_| number.options.use_grouping)
}

impl Language {
    /// The one for a locale such as `pt-BR`, or for a language such as `es`.
    pub fn of(locale: &str) -> Self {
        Self::find(locale).unwrap_or_default()
    }

    fn find(locale: &str) -> Option<Self> {
        let position = |is_it: &dyn Fn(&str) -> bool| LOCALES.iter().position(|known| is_it(known));
        position(&|known| known.eq_ignore_ascii_case(&locale.replace('_', "-")))
            .or_else(|| position(&|known| without_region(known).eq_ignore_ascii_case(without_region(locale))))
            .map(Self)
    }

    /// One that the bot speaks, by its locale or its name.
    pub fn named(typed: &str) -> Option<Self> {
        let is_named = |it: &Self| it.word("language_names").split(',').any(|name| loose_key(name) == loose_key(typed));
        Self::find(typed).filter(|it| it.folder().is_some()).or_else(|| Self::spoken().find(is_named))
    }

    /// Those that have a folder in `locales/`, from English on.
    pub fn spoken() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self).filter(|it| it.folder().is_some())
    }

    /// As Discord writes it.
    pub fn locale(self) -> &'static str {
        LOCALES[self.0]
    }

    /// The folder that is named for its locale, or else for its language.
    pub fn folder(self) -> Option<&'static str> {
        let names = [self.locale(), without_region(self.locale())];
        names.into_iter().find(|name| FILES.iter().any(|(folder, _)| folder == name))
    }

    pub fn is_translated(self) -> bool {
        self.folder().is_some_and(|folder| folder != ENGLISH)
    }

    /// Whether its members write a thousand as `1.000`. That needs no translation.
    pub fn groups_with_point(self) -> bool {
        Digits::of(self.locale()).0.separator() == "."
    }

    fn translation(self) -> &'static Translation {
        static ALL: [OnceLock<Translation>; LOCALES.len()] = [const { OnceLock::new() }; LOCALES.len()];
        ALL[self.0].get_or_init(|| {
            let (folder, locale) = self.folder().map_or((ENGLISH, ENGLISH), |folder| (folder, self.locale()));
            let mut bundle = FluentBundle::new_concurrent(vec![locale.parse().expect("Discord's locales are valid")]);
            // English comes first, and fills any gaps.
            for (_, file) in [ENGLISH, folder].iter().flat_map(|name| FILES.iter().filter(move |file| file.0 == *name))
            {
                bundle
                    .add_resource_overriding(FluentResource::try_new((*file).into()).expect("the build has parsed it"));
            }
            // Discord would keep the marks that Fluent puts around an argument, and so not draw a mention.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(format_number));
            bundle.add_builtins().expect("they are added once");
            Translation { bundle, digits: Digits::of(locale) }
        })
    }

    pub(super) fn number(self, number: i128) -> String {
        self.translation().digits.grouped(number)
    }

    pub(super) fn decimal_mark(self) -> &'static str {
        self.translation().digits.0.decimal()
    }

    pub(super) fn sentence(self, key: &str, arguments: &FluentArgs) -> String {
        let bundle = &self.translation().bundle;
        let pattern = bundle.get_message(key).and_then(|it| it.value()).unwrap_or_else(|| panic!("no key {key}"));
        bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
    }

    /// A sentence that has no arguments.
    pub fn word(self, key: &str) -> String {
        self.sentence(key, &FluentArgs::new())
    }

    /// What its members' Discord calls a command, an option or a choice.
    pub fn name_of(self, name: &str) -> String {
        self.word(&format!("name_{}", name.replace('-', "_")))
    }

    /// Whether `5/3` is the fifth of March.
    pub fn puts_day_first(self) -> bool {
        self.word("habit_day_first") == "yes"
    }

    /// Whether `20h` is a time of day.
    pub fn writes_clock_with_h(self) -> bool {
        self.word("habit_clock_with_h") == "yes"
    }
}
