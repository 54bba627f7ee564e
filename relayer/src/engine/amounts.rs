//! Amounts as members type them.

use parlor_rules::amount::{self, AmountError};
use parlor_rules::unit;

use super::unit::Unit;
use crate::message::excerpt;
use crate::refusal::Refusal;
use crate::text::{say, Text, Typist};

pub fn bad_amount(typed: &str, cause: impl Into<Text>) -> Refusal {
    say!(bad_amount, typed = excerpt(typed), cause = cause.into()).into()
}

/// What is typed, as English would write it, and without the name of its unit. An error says why that is the wrong one.
pub fn bare_amount(typed: &str, unit: &Unit, typist: &Typist) -> Result<String, Text> {
    let named = typist.with_points(typed);
    // A token may be called MIL.
    let named =
        unit::strip(&named, unit.name()).ok().filter(|bare| !bare.contains(char::is_alphabetic)).unwrap_or(named);
    let english = match typist.in_english("amount", &named) {
        same if same == named => same,
        // `mil pontos` and `2 milhões de pontos`.
        changed if changed.starts_with(['k', 'm']) => format!("1{}", changed.replace(" of ", " ")),
        changed => changed.replace(" of ", " "),
    };
    let bare = unit::strip(&english, unit.name()).map_err(|_| say!(amount_wrong_unit, unit = unit.label()))?;
    Ok(if typist.own.groups_with_point() { amount::with_english_marks(&bare, unit.decimals()) } else { bare })
}

/// An amount above zero. With a `balance`, it may be a part of that.
pub fn read_amount(typed: &str, unit: &Unit, typist: &Typist, balance: Option<u64>) -> Result<u64, Refusal> {
    let bare = bare_amount(typed, unit, typist).map_err(|cause| bad_amount(typed, cause))?;
    amount::parse(&bare, unit.decimals(), balance).map_err(|error| bad_amount(typed, error))
}

impl From<AmountError> for Text {
    fn from(error: AmountError) -> Self {
        match error {
            AmountError::NotAnAmount => say!(amount_unreadable),
            AmountError::Ambiguous(small, large) => say!(amount_ambiguous, small = Text::Decimal(small), large),
            AmountError::TooPrecise(decimals) => say!(amount_too_precise, decimals),
            AmountError::Zero | AmountError::Negative => say!(amount_not_positive),
            AmountError::TooLarge => say!(amount_too_large),
            AmountError::EmptyBalance => say!(amount_of_nothing),
            AmountError::OverWholeBalance => say!(amount_over_all),
            AmountError::NoBalance => say!(amount_without_balance),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Language, Voice};

    fn read(locale: &str, symbol: Option<&str>, typed: &str) -> Option<u64> {
        let asset = Default::default();
        let token = |symbol: &str| Unit::Token { asset, symbol: symbol.into(), decimals: 3, min_stake: 1 };
        let server =
            Voice { currency: "<:gem:1> gema/gemas".parse().ok().map(std::sync::Arc::new), ..Voice::default() };
        let typist = Typist { own: Language::of(locale), server };
        read_amount(typed, &symbol.map_or(Unit::Points { asset }, token), &typist, Some(800)).ok()
    }

    #[test]
    fn an_amount_is_read_in_its_typists_words_and_marks() {
        for (locale, spellings, amount) in [
            (
                "pt-BR",
                &["tudo", "TUDO", "all", "800 pontos", "800 points", "800 gemas", "800 <:gem:1>", "800 :gem: Gemas"][..],
                800,
            ),
            ("pt-BR", &["1.000", "1,000", "mil", "1 mil", "1mil pontos", "1k", "1.000,00", "1 000"], 1_000),
            ("pt-BR", &["1,5 mil", "1.5k", "1,500 mil"], 1_500),
            ("pt-BR", &["2 milhões de pontos", "2 milhoes", "2.000.000"], 2_000_000),
            ("es-ES", &["mitad", "la mitad", "400 puntos"], 400),
            ("es-419", &["2 mil", "2,000"], 2_000),
            ("de", &["1.000"], 1_000),
        ] {
            spellings.iter().for_each(|typed| assert_eq!(read(locale, None, typed), Some(amount), "{locale} {typed}"));
        }
        for typed in ["1,5", "1.5", "1,500", "1,5 ICY"] {
            assert_eq!(read("pt-BR", Some("ICY"), typed), Some(1_500), "{typed}");
        }
        assert_eq!(read("pt-BR", Some("MIL"), "2 mil"), Some(2_000));
    }

    #[test]
    fn what_could_mean_two_amounts_is_refused() {
        // In English, `2 mil` is two million.
        for (locale, symbol, typed) in [
            ("en-US", None, "1.000"),
            ("en-US", None, "2 mil"),
            ("es-419", None, "1.000"),
            ("pt-BR", Some("ICY"), "1.500"),
            ("pt-BR", Some("ICY"), "5 pontos"),
            ("pt-BR", Some("ICY"), "5 <:gem:1>"),
        ] {
            assert_eq!(read(locale, symbol, typed), None, "{locale} {typed}");
        }
    }
}
