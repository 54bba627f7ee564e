//! An amount written with its unit, such as `1,000 points` or `0.5 SOL`.

use core::fmt;

use crate::amount::{self, AmountError};

const POINTS: [&str; 4] = ["points", "point", "pts", "pt"];
const CURRENCY_SIGNS: &str = "$€£¥₹₽₩₿◎";

/// It holds the unit that was wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongUnit(pub String);

impl fmt::Display for WrongUnit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "wrong unit, or not an amount; write a number of {}", self.0)
    }
}

impl std::error::Error for WrongUnit {}

/// The text without `unit`, ready for [`amount::parse`]. `unit` is `points` or a token's symbol.
pub fn strip(text: &str, unit: &str) -> Result<String, WrongUnit> {
    let (text, symbol) = (amount::plain(text), amount::plain(unit));
    let ticker = format!("${symbol}");
    let names = if symbol == POINTS[0] { POINTS.to_vec() } else { vec![ticker.as_str(), &symbol] };
    let is_amount = |text: &str| amount::parse_or_zero(text, 0, None) != Err(AmountError::NotAnAmount);

    // A space tells a token called M from `5m`, and `5 mSOL` from five million SOL.
    let apart = |name: &&str| text.strip_suffix(&format!(" {name}")).or(text.strip_prefix(&format!("{name} ")));
    let joined = |name: &&str| {
        let rest = text.strip_suffix(name).filter(|_| !name.starts_with(|c: char| c.is_ascii_digit()))?;
        (!rest.ends_with(" k") && !rest.ends_with(" m")).then_some(rest)
    };
    let readings = names.iter().filter_map(apart).chain([text.as_str()]).chain(names.iter().filter_map(joined));
    if let Some(amount) = readings.map(str::trim).find(|reading| is_amount(reading)) {
        return Ok(amount.to_owned());
    }
    match is_amount(text.trim_matches(|c: char| c.is_alphabetic() || CURRENCY_SIGNS.contains(c))) {
        true => Err(WrongUnit(unit.to_owned())),
        false => Ok(text),
    }
}
