//! Amounts as members type them.

use parlor_rules::amount::AmountError;
use parlor_rules::unit;

use super::unit::Unit;
use crate::message::excerpt;
use crate::refusal::Refusal;
use crate::text::{say, Text};

pub fn bad_amount(typed: &str, cause: impl Into<Text>) -> Refusal {
    say!(bad_amount, typed = excerpt(typed), cause = cause.into()).into()
}

/// What is typed without the name of its unit, or why that is the wrong one.
pub fn without_unit(typed: &str, unit: &Unit) -> Result<String, Text> {
    unit::strip(typed, unit.name()).map_err(|_| say!(amount_wrong_unit, unit = unit.label()))
}

impl From<AmountError> for Text {
    fn from(error: AmountError) -> Self {
        match error {
            AmountError::NotAnAmount => say!(amount_unreadable),
            AmountError::Ambiguous(small, large) => say!(amount_ambiguous, small, large),
            AmountError::TooPrecise(decimals) => say!(amount_too_precise, decimals),
            AmountError::Zero | AmountError::Negative => say!(amount_not_positive),
            AmountError::TooLarge => say!(amount_too_large),
            AmountError::EmptyBalance => say!(amount_of_nothing),
            AmountError::OverWholeBalance => say!(amount_over_all),
            AmountError::NoBalance => say!(amount_without_balance),
        }
    }
}
