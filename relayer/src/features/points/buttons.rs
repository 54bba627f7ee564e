//! The ids of this feature's buttons.

use std::fmt;
use std::str::FromStr;

use parlor_client::Pubkey;

use crate::engine::Period;
use crate::message::button_ids;

button_ids! {
    /// `max` is how many members the whole list has.
    pub struct LeaderboardPage("leaderboard") { max: usize, page: usize, period: PeriodCode }
    /// A page of the leaderboard by gain, or else by accuracy.
    pub struct ResultsPage("standings") { by_gain: bool, asset: Pubkey, period: PeriodCode, max: usize, page: usize }
}

/// It names its week or season, so that a list's later pages are of the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PeriodCode(pub Period);

impl fmt::Display for PeriodCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Period::All => f.write_str("all"),
            Period::Week(week) => write!(f, "w{week}"),
            Period::Season(season) => write!(f, "s{season}"),
        }
    }
}

impl FromStr for PeriodCode {
    type Err = ();

    fn from_str(code: &str) -> Result<Self, ()> {
        Ok(Self(match code.split_at_checked(1) {
            None | Some(("a", "ll")) => Period::All,
            Some(("w", week)) => Period::Week(week.parse::<u32>().map_err(drop)?.into()),
            Some(("s", season)) => Period::Season(season.parse().map_err(drop)?),
            _ => return Err(()),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::ButtonId;

    #[test]
    fn the_longest_ids_fit_and_parse_back() {
        for period in [Period::All, Period::Week(99_999), Period::Season(99_999)] {
            let (asset, max) = (Pubkey::new_from_array([255; 32]), i32::MAX as usize);
            let button = ResultsPage { by_gain: false, asset, period: PeriodCode(period), max, page: max };
            assert!(button.to_string().len() <= 100);
            assert_eq!(ResultsPage::parse(&button.to_string()), Some(button));
        }
    }
}
