//! A time zone, by the name of its region.

use std::fmt;
use std::str::FromStr;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Each stands for its region's clock, summer time included: who writes `20:00 CET` in July means 20:00 in Berlin.
/// Names that mean different clocks to different people, such as CST, MST, IST and AEST, are left out.
const SHORT_NAMES: [(&str, &str); 16] = [
    ("UTC GMT", "UTC"),
    ("ET EST EDT", "America/New_York"),
    ("CT CDT", "America/Chicago"),
    ("MT MDT", "America/Denver"),
    ("PT PST PDT", "America/Los_Angeles"),
    ("BRT", "America/Sao_Paulo"),
    ("UK BST", "Europe/London"),
    ("WET WEST", "Europe/Lisbon"),
    ("CET CEST", "Europe/Berlin"),
    ("EET EEST", "Europe/Athens"),
    ("MSK", "Europe/Moscow"),
    ("SGT", "Asia/Singapore"),
    ("KST", "Asia/Seoul"),
    ("JST", "Asia/Tokyo"),
    ("AET AEDT", "Australia/Sydney"),
    ("NZT NZST NZDT", "Pacific/Auckland"),
];

#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Zone(pub TimeZone);

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl FromStr for Zone {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let short = SHORT_NAMES.iter().find(|(names, _)| names.split(' ').any(|name| name.eq_ignore_ascii_case(text)));
        let name = short.map(|(_, name)| *name).or(text.contains('/').then_some(text));
        let zone = name.and_then(|name| TimeZone::get(&name.replace(' ', "_")).ok());
        zone.map(Self).ok_or_else(|| format!("`{text}` is not a time zone, such as Europe/Berlin"))
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.iana_name().unwrap_or("UTC"))
    }
}

impl Zone {
    fn at(&self, time: i64) -> ZonedDateTime {
        Timestamp::from_second(time).unwrap_or_default().to_zoned_datetime(self.0.clone())
    }

    /// How many seconds its clock is ahead of UTC.
    pub fn offset(&self, time: i64) -> i32 {
        self.at(time).offset().seconds()
    }

    pub fn start_of_day(&self, time: i64) -> i64 {
        self.at(time).start_of_day().map_or(time, |start| start.timestamp().as_second())
    }

    pub fn next_midnight(&self, time: i64) -> i64 {
        self.at(time).tomorrow().map_or(i64::MAX, |tomorrow| self.start_of_day(tomorrow.timestamp().as_second()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_name_is_a_region_and_a_day_follows_its_clock() {
        for (names, region) in SHORT_NAMES {
            names
                .split(' ')
                .for_each(|name| assert_eq!(name.to_lowercase().parse::<Zone>().unwrap().to_string(), region));
        }
        assert_eq!("america/new york".parse::<Zone>().unwrap().to_string(), "America/New_York");
        assert!(["CST", "Mars/Base", "", "+01:00"].iter().all(|name| name.parse::<Zone>().is_err()));
        // 31 March 2030 has 23 hours in Berlin.
        let (berlin, noon) = ("CET".parse::<Zone>().unwrap(), 1_901_188_800);
        assert_eq!([berlin.start_of_day(noon), berlin.next_midnight(noon)], [noon - 13 * 3_600, noon + 10 * 3_600]);
    }
}
