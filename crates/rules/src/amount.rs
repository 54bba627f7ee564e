//! Amounts as people type and read them.

use core::fmt;

/// Longer input is refused unread.
const MAX_BYTES: usize = 200;
/// Percentages are read to this many decimals.
const PERCENT_DECIMALS: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AmountError {
    NotAnAmount,
    /// The reading with a decimal mark, and the one with a thousands separator.
    Ambiguous(String, String),
    TooPrecise(u8),
    Zero,
    Negative,
    TooLarge,
    EmptyBalance,
    OverWholeBalance,
    NoBalance,
}

impl fmt::Display for AmountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAnAmount => write!(f, "not an amount; write it like 250, 1.5k, 25%, half or all"),
            Self::Ambiguous(small, large) => write!(f, "could be {small} or {large}; write the one you mean"),
            Self::TooPrecise(0) => write!(f, "whole numbers only"),
            Self::TooPrecise(decimals) => write!(f, "at most {decimals} decimals"),
            Self::Zero | Self::Negative => write!(f, "must be above zero"),
            Self::TooLarge => write!(f, "too large"),
            Self::EmptyBalance => write!(f, "nothing to stake: the balance is zero"),
            Self::OverWholeBalance => write!(f, "at most 100%"),
            Self::NoBalance => write!(f, "not an amount here, with no balance to take a part of; write a number"),
        }
    }
}

impl std::error::Error for AmountError {}

/// Reads an amount above zero, in base units. `all`, `half` and percentages are parts of `balance`.
pub fn parse(text: &str, decimals: u8, balance: Option<u64>) -> Result<u64, AmountError> {
    match parse_or_zero(text, decimals, balance)? {
        0 => Err(AmountError::Zero),
        amount => Ok(amount),
    }
}

/// As [`parse`], where zero makes sense: a balance to set, a limit.
pub fn parse_or_zero(text: &str, decimals: u8, balance: Option<u64>) -> Result<u64, AmountError> {
    if text.len() > MAX_BYTES {
        return Err(AmountError::NotAnAmount);
    }
    let plain = plain(text);
    let text = match plain.as_str() {
        all if is_all(all) => "100%",
        "half" => "50%",
        other => other,
    };
    let numeric = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    if let Some(rest) = text.strip_prefix('-') {
        return Err(if numeric(rest) { AmountError::Negative } else { AmountError::NotAnAmount });
    }
    let text = text.strip_prefix('+').map(str::trim_start).filter(|rest| numeric(rest)).unwrap_or(text);
    if let Some(percent) = text.strip_suffix('%') {
        return part_of(balance, number(percent.trim_end(), PERCENT_DECIMALS, "%", 0)?);
    }
    for (suffix, zeros) in [("k", 3), ("m", 6)] {
        if let Some(digits) = text.strip_suffix(suffix) {
            return number(digits.trim_end(), decimals, suffix, zeros);
        }
    }
    number(text, decimals, "", 0)
}

/// For an amount from someone who writes a thousand as `1.000`. Where there are no fractions, `1,000` is one too.
pub fn with_english_marks(text: &str, decimals: u8) -> String {
    let is_english = decimals == 0 && !text.contains('.') && text.ends_with(|c: char| c.is_ascii_digit());
    let swap = |c| match c {
        '.' => ',',
        ',' if !is_english => '.',
        c => c,
    };
    text.chars().map(swap).collect()
}

/// Whether this asks for as much as possible.
pub fn is_all(text: &str) -> bool {
    matches!(plain(text).replace([' ', '-'], "").as_str(), "all" | "allin" | "max")
}

/// Writes base units with no separators and no trailing zeros, so that [`parse`] reads them back.
pub fn format(amount: u64, decimals: u8) -> String {
    let decimals = usize::from(decimals);
    let digits = format!("{amount:0>width$}", width = decimals + 1);
    let (whole, fraction) = digits.split_at(digits.len() - decimals);
    with_point(whole, fraction)
}

fn with_point(whole: &str, fraction: &str) -> String {
    match fraction.trim_end_matches('0') {
        "" => whole.to_owned(),
        fraction => format!("{whole}.{fraction}"),
    }
}

pub(crate) fn plain(text: &str) -> String {
    crate::digits::in_ascii(text).trim().chars().map(plain_char).collect()
}

/// Folds full-width forms, Arabic signs, case, and the spaces and marks that group digits.
fn plain_char(c: char) -> char {
    let c = match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        other => other,
    };
    match c {
        '\u{2212}' => '-',
        '\u{2019}' | '٬' => '\'',
        '٫' => '.',
        '،' => ',',
        '٪' => '%',
        c if c.is_whitespace() => ' ',
        c => c.to_ascii_lowercase(),
    }
}

fn part_of(balance: Option<u64>, percent: u64) -> Result<u64, AmountError> {
    let whole = 100 * 10u64.pow(PERCENT_DECIMALS.into());
    match balance {
        _ if percent > whole => Err(AmountError::OverWholeBalance),
        None => Err(AmountError::NoBalance),
        Some(0) => Err(AmountError::EmptyBalance),
        Some(balance) => crate::money::share(balance, whole, 0, percent).ok_or(AmountError::OverWholeBalance),
    }
}

/// Reads digits and separators, times `10^(decimals + zeros)`.
fn number(text: &str, decimals: u8, suffix: &str, zeros: usize) -> Result<u64, AmountError> {
    let places = usize::from(decimals) + zeros;
    let (whole, fraction) = at_decimal_mark(text, places > 0, suffix)?;
    let whole = ungroup(whole).ok_or(AmountError::NotAnAmount)?;
    if !is_digits(fraction) || whole.len() + fraction.len() == 0 {
        return Err(AmountError::NotAnAmount);
    }
    let fraction = fraction.trim_end_matches('0');
    if fraction.len() > places {
        return Err(AmountError::TooPrecise(decimals));
    }
    format!("0{whole}{fraction:0<places$}").parse().map_err(|_| AmountError::TooLarge)
}

/// Splits at the decimal mark: the last `.` or `,`, unless it repeats and so groups thousands.
///
/// `1.000` and `1,000` fit both uses. Each is taken in its English sense where that is the natural
/// one (a point where fractions exist, a comma where they don't), and refused otherwise. Where there
/// are no fractions, `1000,000` is more likely a misplaced separator than 1000, and is refused too.
fn at_decimal_mark<'a>(text: &'a str, fractions: bool, suffix: &str) -> Result<(&'a str, &'a str), AmountError> {
    let Some(at) = text.rfind(['.', ',']) else { return Ok((text, "")) };
    let (whole, mark, fraction) = (&text[..at], &text[at..=at], &text[at + 1..]);
    if whole.contains(mark) {
        return Ok((text, ""));
    }
    let fits_both = is_leading_group(whole) && fraction.len() == 3 && is_digits(fraction);
    let misplaced = whole.starts_with(|c| c != '0') && fraction.len() >= 3 && is_digits(whole) && is_digits(fraction);
    let ambiguous =
        || AmountError::Ambiguous(with_point(whole, fraction) + suffix, format!("{whole}{fraction}{suffix}"));
    match (fits_both, mark, fractions) {
        (false, ",", false) if misplaced => Err(ambiguous()),
        (false, ..) | (true, ".", true) => Ok((whole, fraction)),
        (true, ",", false) => Ok((text, "")),
        _ => Err(ambiguous()),
    }
}

/// The digits of a whole number, if its thousands are grouped by one separator or not at all.
fn ungroup(text: &str) -> Option<String> {
    let Some(separator) = text.chars().find(|c| !c.is_ascii_digit()) else { return Some(text.to_owned()) };
    let mut groups = text.split(separator);
    let grouped = " ,._'".contains(separator)
        && groups.next().is_some_and(is_leading_group)
        && groups.all(|group| group.len() == 3 && is_digits(group));
    grouped.then(|| text.replace(separator, ""))
}

fn is_leading_group(text: &str) -> bool {
    (1..=3).contains(&text.len()) && is_digits(text) && !text.starts_with('0')
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
