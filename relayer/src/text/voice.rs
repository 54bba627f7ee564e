//! Putting a [`Text`] into words.

use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{isolated, say, Currency, Language, Text};

/// Fluent holds a number as a float, which is exact up to here.
const LARGEST_EXACT: u128 = 1 << f64::MANTISSA_DIGITS;

/// How the bot speaks to someone: in a language, and with a server's own name for its points.
#[derive(Clone, Debug, Default)]
pub struct Voice {
    pub language: Language,
    pub currency: Option<Arc<Currency>>,
}

impl From<Language> for Voice {
    fn from(language: Language) -> Self {
        Self { language, currency: None }
    }
}

/// A number of points, by the name that its reader's server has for them.
pub fn points(count: u64) -> Text {
    say!(points, count, one = Text::Currency { is_one: true }, many = Text::Currency { is_one: false })
}

impl Voice {
    /// A long list of amounts does without the server's own name for them, if it would not fit with it.
    pub fn render_within(&self, text: &Text, limit: usize) -> String {
        match self.render(text) {
            long if self.currency.is_some() && long.encode_utf16().count() > limit => {
                Self::from(self.language).render(text)
            }
            fitting => fitting,
        }
    }

    pub fn render(&self, text: &Text) -> String {
        let currency = self.currency.as_ref().map_or_else(|| self.language.word("usual_points"), |it| it.name().into());
        let capital = currency.chars().take(1).flat_map(char::to_uppercase).chain(currency.chars().skip(1)).collect();
        Rendering { voice: self, currency, capital }.whole(text)
    }
}

struct Rendering<'a> {
    voice: &'a Voice,
    currency: String,
    capital: String,
}

impl Rendering<'_> {
    /// For a text that shares its line with others.
    fn part(&self, text: &Text) -> String {
        match text {
            Text::Plain(_) | Text::Currency { .. } => isolated(self.whole(text)),
            _ => self.whole(text),
        }
    }

    fn whole(&self, text: &Text) -> String {
        let Voice { language, currency } = self.voice;
        match text {
            Text::Nothing => String::new(),
            Text::Plain(text) => text.clone(),
            Text::Number(number) => language.number(*number),
            Text::Decimal(digits) => digits.replace('.', language.decimal_mark()),
            Text::Currency { is_one } => match currency {
                Some(currency) => currency.after_number(*is_one),
                None if *is_one => language.word("usual_point"),
                None => self.currency.clone(),
            },
            Text::Joined(parts, gap) => parts.iter().map(|part| self.part(part)).collect::<Vec<_>>().join(gap),
            Text::FirstWithin(texts, limit) => {
                let mut all = texts.iter().map(|text| self.whole(text)).enumerate();
                let fitting = all.find(|(at, text)| text.encode_utf16().count() <= *limit || at + 1 == texts.len());
                fitting.unwrap_or_default().1
            }
            Text::Sentence(key, arguments) => {
                let value = |text: &Text| match text {
                    Text::Number(number) if number.unsigned_abs() <= LARGEST_EXACT => FluentValue::from(*number as i64),
                    text => self.part(text).into(),
                };
                let always = [("currency", self.currency.as_str().into()), ("Currency", self.capital.as_str().into())];
                let arguments = arguments.iter().map(|(name, text)| (*name, value(text))).chain(always);
                language.sentence(key, &FluentArgs::from_iter(arguments))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn voice(locale: &str) -> Voice {
        Language::of(locale).into()
    }

    #[test]
    fn numbers_are_exact_grouped_and_choose_their_plural() {
        assert_eq!(
            [0, 1, 999, 1_000, (1 << 53) + 1].map(|count| voice("tlh").render(&points(count))),
            ["0 points", "1 point", "999 points", "1,000 points", "9,007,199,254,740,993 points"]
        );
        assert_eq!(voice("en-GB").render(&Text::from(-1_234_567)), "−1,234,567");
        assert_eq!(voice("en-GB").render(&say!(page_of, page = 1_000, pages = 2_000)), "Page 1000 of 2000");
    }

    #[test]
    fn a_locale_has_its_own_marks_only_in_its_own_language() {
        let shown = |locale| [points(12_500), Text::Decimal("1.125".into())].map(|text| voice(locale).render(&text));
        assert_eq!(shown("pt-BR"), ["12.500 pontos", "1,125"]);
        assert_eq!(shown("es-ES"), ["12.500 puntos", "1,125"]);
        assert_eq!(shown("es-419"), ["12,500 puntos", "1.125"]);
        assert_eq!(shown("de"), ["12,500 points", "1.125"]);
    }

    #[test]
    fn a_server_has_its_own_name_for_points() {
        let voice = Voice { currency: "🪙 coin/coins".parse().ok().map(Arc::new), ..Voice::default() };
        assert_eq!([1, 2].map(|count| voice.render(&points(count))), ["1 🪙 coin", "2 🪙 coins"]);
        assert_eq!(voice.render(&say!(nothing_to_stake)), "Not enough coins: you have nothing to stake.");
        assert_eq!(voice.render(&say!(settings_points)), "Coins");
    }
}
