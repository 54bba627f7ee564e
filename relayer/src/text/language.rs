//! The languages in `locales/`, and putting a [`Text`] into one.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::memoizer::MemoizerKind;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use num_format::{Locale, ToFormattedString};
use unic_langid::LanguageIdentifier;

use super::{isolated, Text, FILES};

const ENGLISH: &str = "en";
/// Fluent holds a number as a float, which is exact up to here.
const LARGEST_EXACT: u128 = 1 << f64::MANTISSA_DIGITS;

/// English comes first, and fills the gaps in the others.
static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> = LazyLock::new(|| {
    let mut names: Vec<_> = FILES.iter().map(|(name, _)| *name).filter(|name| *name != ENGLISH).collect();
    names.dedup();
    let bundle = |name: &str| {
        let mut bundle = FluentBundle::new_concurrent(vec![name.parse().expect("a folder is named for its locale")]);
        for (_, file) in [ENGLISH, name].iter().flat_map(|name| FILES.iter().filter(move |file| file.0 == *name)) {
            bundle.add_resource_overriding(FluentResource::try_new((*file).into()).expect("the build has parsed it"));
        }
        // Discord would keep the marks that Fluent puts around an argument, and so not draw a mention.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(format_number));
        bundle.add_builtins().expect("they are added once");
        bundle
    };
    [ENGLISH].into_iter().chain(names).map(bundle).collect()
});

/// English by default.
#[derive(Clone, Copy, Default)]
pub struct Language(usize);

/// How a language writes its digits.
struct Digits(Locale);

impl intl_memoizer::Memoizable for Digits {
    type Args = ();
    type Error = num_format::Error;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Self::Error> {
        Locale::from_name(language.language.as_str()).map(Self)
    }
}

fn grouped(number: i128, Digits(locale): &Digits) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs().to_formatted_string(locale))
}

fn format_number(value: &FluentValue, memory: &impl MemoizerKind) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let write = |digits: &Digits| grouped(number.value as i128, digits);
    memory.with_try_get_threadsafe((), write).ok().filter(|_| number.options.use_grouping)
}

impl Language {
    /// The one for a locale such as `pt-BR`.
    pub fn of(locale: &str) -> Self {
        let wanted = locale.parse::<LanguageIdentifier>().unwrap_or_default().language;
        Self(BUNDLES.iter().position(|bundle| bundle.locales[0].language == wanted).unwrap_or_default())
    }

    /// For a text that shares its line with others.
    fn render_part(self, text: &Text) -> String {
        match text {
            Text::Plain(text) => isolated(text.clone()),
            _ => self.render(text),
        }
    }

    pub fn render(self, text: &Text) -> String {
        let bundle = &BUNDLES[self.0];
        match text {
            Text::Nothing => String::new(),
            Text::Plain(text) => text.clone(),
            Text::Number(number) => {
                let locale = Locale::from_name(bundle.locales[0].language.as_str());
                grouped(*number, &Digits(locale.unwrap_or(Locale::en)))
            }
            Text::Joined(parts, gap) => parts.iter().map(|part| self.render_part(part)).collect::<Vec<_>>().join(gap),
            Text::Sentence(key, arguments) => {
                let value = |text: &Text| match text {
                    Text::Number(number) if number.unsigned_abs() <= LARGEST_EXACT => FluentValue::from(*number as i64),
                    text => self.render_part(text).into(),
                };
                let arguments: FluentArgs = arguments.iter().map(|(name, text)| (*name, value(text))).collect();
                let pattern = bundle.get_message(key).and_then(|it| it.value()).expect("the build has checked the key");
                bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::say;

    #[test]
    fn numbers_are_exact_grouped_and_choose_their_plural() {
        let counts = [0, 1, 999, 1_000, -1_234_567, (1 << 53) + 1];
        assert_eq!(
            counts.map(|count: i128| Language::of("tlh").render(&say!(points, count))),
            ["0 points", "1 point", "999 points", "1,000 points", "−1,234,567 points", "9,007,199,254,740,993 points"]
        );
        assert_eq!(Language::of("en-GB").render(&say!(page_of, page = 1_000, pages = 2_000)), "Page 1000 of 2000");
    }
}
