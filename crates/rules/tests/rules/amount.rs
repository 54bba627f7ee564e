use parlor_rules::amount::{format, parse, parse_or_zero, AmountError};
use proptest::prelude::*;

#[test]
fn every_vector_is_read_or_refused_with_its_cause() {
    let rows: Vec<_> = include_str!("../../../../tests/vectors/amounts.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 46);
    for row in rows {
        let [input, decimals, balance, expected] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let result = parse(input, decimals.parse().unwrap(), Some(balance.parse().unwrap()));
        match expected.strip_prefix("refuse: ") {
            Some(cause) => assert!(result.expect_err(row).to_string().contains(cause), "{row}"),
            None => assert_eq!(result, Ok(expected.parse().unwrap()), "{row}"),
        }
    }
}

#[test]
fn every_vector_with_a_unit_is_read_or_refused() {
    for row in include_str!("../../../../tests/vectors/units.tsv").lines().skip(1) {
        let [typed, unit, decimals, balance, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let read = |text: String| parse(&text, decimals.parse().unwrap(), balance.parse().ok());
        let found = match parlor_rules::unit::strip(typed, unit).map(read) {
            Ok(Ok(amount)) => amount.to_string(),
            Ok(Err(AmountError::NotAnAmount)) => "not an amount".into(),
            Ok(Err(AmountError::Negative)) => "negative".into(),
            Ok(Err(AmountError::Ambiguous(..))) => "ambiguous".into(),
            Ok(Err(other)) => other.to_string(),
            Err(_) => "wrong unit".into(),
        };
        assert_eq!(found, expected, "{row}");
    }
}

#[test]
fn other_separators_and_suffixes() {
    for (input, decimals, expected) in [
        ("1.000.000", 0, 1_000_000),
        ("1\u{202f}000", 0, 1_000),
        ("1’000", 0, 1_000),
        ("1 000,5", 1, 10_005),
        ("1,5 k", 0, 1_500),
        ("1.250k", 0, 1_250),
        ("12.5 %", 0, 125),
        ("18446744073709551615", 0, u64::MAX),
    ] {
        assert_eq!(parse(input, decimals, Some(1_000)), Ok(expected), "{input}");
    }
    for input in ["1,00,0", "1 0", "1,000 000", ".", "k", "%", "1e3", "0x10", "1kk", "--1", "1.2.3", &"9".repeat(300)] {
        assert_eq!(parse(input, 0, Some(1)), Err(AmountError::NotAnAmount), "{input}");
    }
    assert_eq!(parse("1,250k", 0, None), Err(AmountError::Ambiguous("1.25k".into(), "1250k".into())));
    assert_eq!(parse("1000,000", 0, None), Err(AmountError::Ambiguous("1000".into(), "1000000".into())));
    assert_eq!(parse("250,0000", 0, None), Err(AmountError::Ambiguous("250".into(), "2500000".into())));
    assert_eq!([parse("1000,00", 0, None), parse("1000,500", 1, None)], [Ok(1_000), Ok(10_005)]);
    assert_eq!(parse("half", 0, None), Err(AmountError::NoBalance));
    assert_eq!(parse("half", 0, Some(1)), Err(AmountError::Zero));
    assert_eq!(parse_or_zero("0", 0, None), Ok(0));
    assert_eq!(parse_or_zero("-1", 0, None), Err(AmountError::Negative));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn what_is_written_reads_back(amount in any::<u64>(), shift in 0..64u32, decimals in 0..=18u8) {
        let amount = amount >> shift;
        prop_assert_eq!(parse_or_zero(&format(amount, decimals), decimals, None), Ok(amount));
    }

    #[test]
    fn any_text_is_refused_or_above_zero(text in "[0-9.,_ km%é１-]{0,12}", decimals in 0..=18u8) {
        prop_assert_ne!(parse(&text, decimals, Some(u64::MAX)), Ok(0));
    }
}
