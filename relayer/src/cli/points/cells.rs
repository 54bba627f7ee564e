//! Ids, names and points, as they are written in a cell and read from one.

use parlor_rules::amount::{self, AmountError};

/// A spreadsheet keeps this many digits of a number, and a Discord id has 17 to 20.
const SPREADSHEET_DIGITS: usize = 15;
/// A cell that starts with one of these may be run as a formula. The quotes are here so that guarding can be undone.
const FORMULA_STARTS: &str = "=+-@＝＋－＠'\"";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id {
    pub value: u64,
    /// Written in a form that no spreadsheet takes for a number.
    pub is_text: bool,
}

impl Id {
    pub fn parse(cell: &str) -> Result<Self, &'static str> {
        let forms = [("<@!", ">"), ("<@", ">"), ("=\"", "\""), ("'", "")];
        let text = forms.iter().find_map(|(start, end)| cell.strip_prefix(start)?.strip_suffix(end));
        let digits = parlor_rules::digits::in_ascii(text.unwrap_or(cell));
        let numeric = digits.starts_with(|c: char| c.is_ascii_digit())
            && digits.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || ".,'eE+".contains(c));
        match digits.parse() {
            Ok(value @ 1..) if numeric => Ok(Self { value, is_text: text.is_some() }),
            _ if numeric && digits.contains(|c: char| !c.is_ascii_digit()) => Err(ROUNDED),
            _ => Err("is not a Discord id"),
        }
    }

    pub fn looks_rounded(self) -> bool {
        self.lost_places().is_some_and(|places| self.value.is_multiple_of(10u64.pow(places)))
    }

    /// Whether it is what JavaScript, or any reader of floats, would have made of an id.
    pub fn fits_a_float(self) -> bool {
        let float = self.value as f64;
        !self.is_text
            && self.value > 1 << f64::MANTISSA_DIGITS
            && (float as u64 == self.value || float.to_string() == self.value.to_string())
    }

    fn lost_places(self) -> Option<u32> {
        let places = (self.value.checked_ilog10()? + 1).saturating_sub(SPREADSHEET_DIGITS as u32);
        (places > 0 && !self.is_text).then_some(places)
    }

    /// Plain digits, unless the id is to be text or would be refused as rounded when read back.
    pub fn cell(self) -> String {
        if self.is_text || self.looks_rounded() {
            format!("<@{}>", self.value)
        } else {
            self.value.to_string()
        }
    }
}

pub const ROUNDED: &str = "was rounded by a spreadsheet";

fn starts_formula(text: &str) -> bool {
    text.trim_start().starts_with(|c| FORMULA_STARTS.contains(c))
}

/// Where the list separator is a semicolon, a spreadsheet starts a new cell at each, so each part is guarded.
pub fn guard_name(name: &str) -> String {
    let name = name.replace(char::is_control, " ");
    let guard = |part: &str| if starts_formula(part) { format!("'{part}") } else { part.to_owned() };
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}

pub fn unguard_name(cell: &str) -> String {
    if matches!(cell, "NULL" | "\\N") {
        return String::new();
    }
    let parts = cell.split(';').map(|part| part.strip_prefix('\'').filter(|rest| starts_formula(rest)).unwrap_or(part));
    parts.collect::<Vec<_>>().join(";").replace(char::is_control, " ")
}

/// Whether a column of points groups thousands with dots, which `1.000` alone does not show.
///
/// It does if a cell can be read no other way, or the file has semicolons, as where the decimal mark is a comma;
/// and no cell has a dot that can't be grouping.
pub fn dots_group_thousands<'a>(cells: impl Iterator<Item = &'a str> + Clone, delimiter: u8) -> bool {
    let grouping = |cell: &str| {
        let mut groups = cell.split(',').next().unwrap_or(cell).split('.');
        groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
            && groups.all(|group| group.len() == 3)
            && cell.rfind('.') < cell.find(',').or(Some(cell.len()))
    };
    let mut dotted = cells.filter(|cell| cell.contains('.'));
    let proven = dotted.clone().any(|cell| cell.matches(['.', ',']).count() > 1);
    (proven || delimiter == b';') && dotted.all(grouping)
}

/// `2.505E+3` as `2505`. `None` unless every digit is there: `2.5E+3` may have been rounded.
fn written_out(cell: &str) -> Option<String> {
    let (mantissa, exponent) = cell.split_once(['e', 'E'])?;
    let (first, digits) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let (rest, fraction) = digits.split_at_checked(exponent.parse().ok()?)?;
    (first.len() == 1 && fraction.bytes().all(|digit| digit == b'0')).then(|| format!("{first}{rest}"))
}

/// Fractions are read to this many decimals.
const DECIMALS: u8 = 3;
pub const ONE: i128 = 10i128.pow(DECIMALS as u32);

/// What a dot in a number can be.
#[derive(Clone, Copy, PartialEq)]
pub enum Dots {
    Unknown,
    Thousands,
    Decimal,
}

/// In parts of which [`ONE`] makes a point. It may be below zero.
pub fn parse_points(cell: &str, dots: Dots) -> Result<i128, String> {
    let cell = cell.trim_start_matches(['\'', '+']);
    let (sign, cell) = cell.strip_prefix(['-', '−']).map_or((1, cell), |rest| (-1, rest));
    let text = written_out(cell).unwrap_or_else(|| {
        if dots == Dots::Thousands {
            cell.replace('.', "_")
        } else {
            cell.to_owned()
        }
    });
    let with_fraction = || {
        let (whole, fraction) = text.rsplit_once(['.', ',']).ok_or(AmountError::NotAnAmount)?;
        let digits = Some(format!("{fraction:0<3.3}")).filter(|_| fraction.bytes().all(|digit| digit.is_ascii_digit()));
        let fraction = digits.and_then(|digits| digits.parse::<i128>().ok()).ok_or(AmountError::NotAnAmount)?;
        Ok(i128::from(amount::parse_or_zero(if whole.is_empty() { "0" } else { whole }, 0, None)?) * ONE + fraction)
    };
    let read = match amount::parse_or_zero(&text, 0, None) {
        Err(AmountError::TooPrecise(_)) => with_fraction(),
        Err(AmountError::Ambiguous(..)) if dots == Dots::Decimal => with_fraction(),
        read => read.map(|whole| i128::from(whole) * ONE),
    };
    match read {
        Ok(points) => Ok(sign * points),
        Err(AmountError::TooLarge) => Err(TOO_MANY.into()),
        Err(ambiguous @ AmountError::Ambiguous(..)) => Err(ambiguous.to_string()),
        Err(_) => Err("are not a number written out in full".into()),
    }
}

pub const TOO_MANY: &str = "are more than the limit of 10^15";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_read_in_each_form_that_keeps_its_digits() {
        let value = 18_446_744_073_709_551_615;
        assert_eq!(Id::parse("18446744073709551615"), Ok(Id { value, is_text: false }));
        for form in ["<@ID>", "<@!ID>", "=\"ID\"", "'ID"] {
            assert_eq!(Id::parse(&form.replace("ID", &value.to_string())), Ok(Id { value, is_text: true }), "{form}");
        }
        for cell in
            ["1.23457E+17", "1,23457E+17", "1.2345678901234568e17", "123456789012345678.0", "123,456,789,012,346,000"]
        {
            assert_eq!(Id::parse(cell), Err(ROUNDED), "{cell}");
        }
        for cell in ["", "0", "-5", "+5", "alice", "<@&5>", "18446744073709551616"] {
            assert_eq!(Id::parse(cell), Err("is not a Discord id"), "{cell}");
        }
    }

    #[test]
    fn no_part_of_a_name_starts_a_formula_and_each_reads_back() {
        for name in ["=1+1", "+a", "-a", "@a", " =a", "＝a", "a;=b", "a;\"=b", "'=a", "'a", "''", "plain", "a-b", ""] {
            let cell = guard_name(name);
            assert!(cell.split(';').all(|part| part.starts_with('\'') || !starts_formula(part)), "{cell}");
            assert_eq!(unguard_name(&cell), name);
        }
        assert_eq!([guard_name("=1+1"), guard_name("\t=a"), guard_name("a\n=b")], ["'=1+1", "' =a", "a =b"]);
    }
}
