//! Which leaderboards there are, and what each ranks by.

use std::fmt;
use std::ops::AddAssign;

use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};

use crate::settings::Zone;
use crate::wall_clock::DAY;

/// 1970 began on a Thursday, and weeks begin on Mondays.
const MONDAY_OFFSET: i64 = 3 * DAY;
/// Scores are exact up to this many bits.
const SCORE_BITS: u32 = 55;
/// A band is under 1% wide.
const BAND_BITS: u32 = 8;
/// How many bits of a gain break a tie in the number of right answers.
const TIE_BITS: u32 = 32;
/// Standard deviations, for a confidence of 95%.
const Z: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Period {
    All,
    Week(i64),
    Season(u32),
}

impl Period {
    pub fn week_of(time: i64, utc_offset: i32) -> Self {
        Self::Week((time + i64::from(utc_offset) + MONDAY_OFFSET).div_euclid(7 * DAY))
    }

    /// When a week began.
    pub fn start(self, zone: &Zone) -> Option<i64> {
        let Self::Week(week) = self else { return None };
        let monday = week * 7 * DAY - MONDAY_OFFSET;
        Some(monday - i64::from(zone.offset(monday)))
    }
}

/// What wins a season.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RankedBy {
    #[default]
    Points,
    Gain,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Board {
    /// Points, with those in play.
    Points,
    /// The same rows, of those who have finished a game for this asset in this season.
    Players(Pubkey, u32),
    /// Of one asset.
    Gain(Pubkey, Period),
    Accuracy(Pubkey, Period),
    /// The most right answers in a season, and then the most gain from questions.
    Right(Pubkey, u32),
    /// As it stood when this season ended.
    Final(u32, RankedBy),
}

/// The name that its rows are stored under.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (by, asset, period) = match *self {
            Self::Points | Self::Players(..) => return f.write_str("points"),
            Self::Final(season, RankedBy::Points) => return write!(f, "final:{season}"),
            Self::Final(season, RankedBy::Gain) => return write!(f, "final:{season}:gain"),
            Self::Final(season, RankedBy::Right) => return write!(f, "final:{season}:right"),
            Self::Gain(asset, period) => ("gain", asset, period),
            Self::Accuracy(asset, period) => ("record", asset, period),
            Self::Right(asset, season) => ("right", asset, Period::Season(season)),
        };
        // The start of an address tells a server's assets apart, and keeps the rows short.
        write!(f, "{by}:{}:", hex::encode(&asset.as_array()[..8]))?;
        match period {
            Period::All => f.write_str("all"),
            Period::Week(week) => write!(f, "week:{week}"),
            Period::Season(season) => write!(f, "season:{season}"),
        }
    }
}

/// A member's figures on one board, or a change to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub amount: i128,
    pub hits: i64,
    pub guesses: i64,
}

impl AddAssign for Figures {
    fn add_assign(&mut self, change: Self) {
        self.amount += change.amount;
        self.hits += change.hits;
        self.guesses += change.guesses;
    }
}

/// Keeps the order of numbers, and their `bits` highest bits.
fn shorten(number: i128, bits: u32) -> i64 {
    let size = number.unsigned_abs();
    let dropped = (u128::BITS - size.leading_zeros()).saturating_sub(bits);
    ((i64::from(dropped) << (bits - 1)) + (size >> dropped) as i64) * number.signum() as i64
}

pub(super) fn band(score: i64) -> i64 {
    shorten(score.into(), BAND_BITS)
}

/// The lower bound of Wilson's interval, in billionths: the accuracy that a record all but proves. So 9 of 10 beats 1 of 1.
fn proven_accuracy(hits: i64, guesses: i64) -> i64 {
    let (hits, guesses) = (hits as f64, guesses as f64);
    let margin = Z * (hits * (guesses - hits) / guesses + Z * Z / 4.0).sqrt();
    ((hits + Z * Z / 2.0 - margin) / (guesses + Z * Z) * 1e9).round() as i64
}

impl Board {
    /// Whether it ranks points as they stand, and so must agree with the purses before it is read.
    pub fn follows_purses(self) -> bool {
        matches!(self, Self::Points | Self::Players(..))
    }

    /// `None` for a member who is not on it.
    pub fn score(self, Figures { amount, hits, guesses }: Figures) -> Option<i64> {
        match self {
            Self::Accuracy(..) | Self::Right(..) if guesses < 1 => None,
            Self::Accuracy(..) => Some(proven_accuracy(hits, guesses)),
            Self::Right(..) => Some((hits << (TIE_BITS + 8)) + shorten(amount, TIE_BITS)),
            _ => Some(shorten(amount, SCORE_BITS)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortening_keeps_order_and_small_numbers() {
        let sizes = (0..100).flat_map(|bits| [(1i128 << bits) - 1, 1 << bits, (1 << bits) + 1]);
        let mut numbers: Vec<_> = sizes.flat_map(|size| [size, -size]).collect();
        numbers.sort();
        for bits in [BAND_BITS, SCORE_BITS] {
            assert!(numbers.iter().map(|number| shorten(*number, bits)).is_sorted());
        }
        assert_eq!(shorten(-1_000_000_000_000_000, SCORE_BITS), -1_000_000_000_000_000);
    }

    #[test]
    fn weeks_begin_on_monday() {
        // 2024 began on one.
        let monday = 1_704_067_200;
        assert_ne!(Period::week_of(monday - 1, 0), Period::week_of(monday, 0));
        assert_eq!(Period::week_of(monday, 0), Period::week_of(monday + 7 * DAY - 1, 0));
        assert_eq!(Period::week_of(monday + DAY, 0).start(&Zone::default()), Some(monday));
        assert_eq!(Period::week_of(monday - 3_600, 3_600).start(&"CET".parse().unwrap()), Some(monday - 3_600));
    }

    #[test]
    fn a_long_record_beats_a_lucky_one() {
        let scores =
            [(90, 100), (9, 10), (2, 2), (1, 1), (1, 2), (0, 1), (0, 10)].map(|(hits, of)| proven_accuracy(hits, of));
        assert_eq!(scores.map(|score| score / 1_000_000), [825, 595, 342, 206, 94, 0, 0]);
    }

    #[test]
    fn one_more_right_answer_beats_any_gain() {
        let score = |hits, amount| Board::Right(Pubkey::default(), 1).score(Figures { amount, hits, guesses: 9 });
        assert!([score(1, -5), score(1, 5), score(1, u64::MAX.into()), score(2, -i128::from(u64::MAX))].is_sorted());
    }
}
