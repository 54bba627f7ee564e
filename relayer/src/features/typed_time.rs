//! A time as people write it: a duration, a Discord timestamp, or a time with its zone.

use std::sync::LazyLock;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use parlor_rules::digits;
use regex::Regex;

use crate::message::markup;
use crate::settings::{Span, Zone};
use crate::text::{say, Text};
use crate::typed_text::{pattern, spaced_key};
use crate::wall_clock::DAY;

const LONGEST: usize = 100;
/// `1h30`, which in much of the world is also how a clock is written.
static HOURS_AND_MINUTES: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(\d{1,3}) ?h ?([0-5]\d)\b"));
/// `Z`, `+01:00` or `UTC+2`. The date library also knows short names, but as fixed offsets, which are wrong in summer.
static OFFSET: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\d ?z|\d ?(utc|gmt)|[+-]\d\d?(:?\d\d)?)$"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeError {
    Unreadable,
    NoZone,
    NoClock,
    UnclearZone,
    DayOrMonth,
    LengthOrClock,
}

impl From<TimeError> for Text {
    fn from(error: TimeError) -> Self {
        match error {
            TimeError::Unreadable => say!(time_unreadable),
            TimeError::NoZone => say!(time_without_zone),
            TimeError::DayOrMonth => say!(time_day_or_month),
            TimeError::NoClock => say!(time_without_clock),
            TimeError::UnclearZone => say!(time_unclear_zone),
            TimeError::LengthOrClock => say!(time_length_or_clock),
        }
    }
}

/// Seconds from `now`, which are negative for a time that has passed. `local` is for a time that names no zone.
pub fn seconds_until(text: &str, now: i64, local: Option<&Zone>) -> Result<i64, TimeError> {
    let text = digits::in_ascii(text);
    let text = text.trim().trim_end_matches('.');
    if text.len() > LONGEST {
        return Err(TimeError::Unreadable);
    }
    let alone = HOURS_AND_MINUTES.captures(text).filter(|found| found[0] == *text);
    if alone.is_some_and(|found| found[1].parse().is_ok_and(|hours: u8| (7..24).contains(&hours))) {
        return Err(TimeError::LengthOrClock);
    }
    match duration(&HOURS_AND_MINUTES.replace(text, "${1}h ${2}m")) {
        Some(seconds) => Ok(seconds),
        None => Ok(markup::timestamp(text).map_or_else(|| moment(text, now, local), Ok)? - now),
    }
}

/// Whether a time of day, such as `20:00` or `8pm`, is somewhere in it.
pub fn has_clock(text: &str) -> bool {
    static CLOCK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b\d\d?([:h][0-5]\d| ?[ap]\.?m\b)"));
    CLOCK.is_match(&digits::in_ascii(text))
}

fn duration(text: &str) -> Option<i64> {
    let text = spaced_key(text).replace("half an hour", "30m").replace(", ", " ");
    let words = text.trim_start_matches('+').trim_end_matches(" from now").split(' ').filter_map(|word| match word {
        "in" | "after" | "and" | "&" => None,
        "a" | "an" | "one" => Some("1"),
        word => Some(word),
    });
    let span: Span = words.collect::<Vec<_>>().join(" ").parse().ok()?;
    Some(span.0.as_secs().try_into().unwrap_or(i64::MAX))
}

fn moment(text: &str, now: i64, local: Option<&Zone>) -> Result<i64, TimeError> {
    let text = HOURS_AND_MINUTES.replace(text, "$1:$2");
    let words = text.split_whitespace().map(|word| word.trim_matches(['(', ')', ',']));
    let words = words.filter(|word| !["at", "on"].contains(&&*word.to_lowercase()));
    let (zones, words): (Vec<_>, Vec<_>) = words.partition(|word| word.parse::<Zone>().is_ok());
    let text = words.join(" ");
    // The library knows a zone for nearly every letter, and would read `5x` as five o'clock somewhere.
    if text.is_empty()
        || text.rsplit(|c: char| !c.is_alphabetic()).next().is_some_and(|end| end.len() == 1 && end != "Z")
    {
        return Err(TimeError::Unreadable);
    }
    let could_be_a_month = |part: &&str| part.parse::<u8>().is_ok_and(|number| number <= 12);
    if words.iter().any(|word| word.split('/').take(2).filter(could_be_a_month).count() == 2) {
        return Err(TimeError::DayOrMonth);
    }
    let read = |now: i64, zone: &TimeZone| -> Result<ZonedDateTime, TimeError> {
        let base = Timestamp::from_second(now).map_err(|_| TimeError::Unreadable)?.to_zoned_datetime(zone.clone());
        parse_datetime::parse_datetime_at_date(base, &text)
            .ok()
            .and_then(|it| it.into_zoned())
            .ok_or(TimeError::Unreadable)
    };
    // Unless the text has an offset, it stays in the zone that it is read in.
    let offset = Some(read(now, &TimeZone::unknown())?.time_zone().clone()).filter(|zone| !zone.is_unknown());
    let zone = match (offset, &zones[..]) {
        (None, []) => match local {
            Some(_) if !has_clock(&text) => return Err(TimeError::NoClock),
            local => local.cloned().ok_or(TimeError::NoZone)?.0,
        },
        (None, [name]) => name.parse::<Zone>().map_err(|_| TimeError::UnclearZone)?.0,
        (Some(offset), [] | ["UTC" | "GMT"]) if OFFSET.is_match(&text) => offset,
        _ => return Err(TimeError::UnclearZone),
    };
    // A clock time that has passed today is tomorrow's, and January, written in December, is next year's.
    let (today, later) = (read(now, &zone)?.timestamp().as_second(), [DAY, 60 * DAY]);
    let is_relative = ["today", "yesterday", "ago"].iter().any(|word| text.to_lowercase().contains(word));
    let later = later.into_iter().filter_map(|ahead| Some(read(now + ahead, &zone).ok()?.timestamp().as_second()));
    Ok([today].into_iter().chain(later).find(|time| is_relative || *time > now).unwrap_or(today))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 17 March 2030, 02:00 UTC.
    const NOW: i64 = 1_899_943_200;
    const HOUR: i64 = 3_600;

    #[test]
    fn what_has_one_meaning_is_read() {
        for (text, seconds) in [
            ("10M", 600),
            ("In 2 Hours", 2 * HOUR),
            ("1 hour and 30 minutes", 5_400),
            ("1 day, 2 hrs", 26 * HOUR),
            ("an hour from now", HOUR),
            ("in half an hour.", 1_800),
            ("1.5h", 5_400),
            ("१h३०", 5_400),
            ("\u{200f}٢٠:٠٠ UTC+٢", 16 * HOUR),
            ("<t:1899946800:R>", HOUR),
            ("20:00 UTC", 18 * HOUR),
            ("1am utc", 23 * HOUR),
            ("1h30", 5_400),
            ("in 20h30", 20 * HOUR + 1_800),
            // America is on summer time by then, and Europe is not.
            ("11pm EST", HOUR),
            ("8pm ET", 22 * HOUR),
            ("6pm pt", 23 * HOUR),
            ("20h30 (CET)", 17 * HOUR + 1_800),
            ("Mon, 18 Mar 15:00 GMT", 37 * HOUR),
            ("20:00 UTC +2", 16 * HOUR),
            ("1 July 2030 20:00 CET", 106 * DAY + 16 * HOUR),
            ("at 8pm Europe/Berlin", 17 * HOUR),
            ("tomorrow at 9:00 UTC+2", 29 * HOUR),
            ("2030-03-18T02:00:00Z", 24 * HOUR),
            ("18 March 2030 03:00 +01:00", 24 * HOUR),
            ("2030-03-16 02:00 UTC", -24 * HOUR),
        ] {
            assert_eq!(seconds_until(text, NOW, None), Ok(seconds), "{text}");
        }
    }

    #[test]
    fn what_has_several_or_none_is_refused() {
        for text in ["8pm", "20:00", "10", "2030-03-18", "tomorrow", "friday 18:00"] {
            assert_eq!(seconds_until(text, NOW, None), Err(TimeError::NoZone), "{text}");
        }
        for text in ["soon", "5x", "8pm Mars/Base", "2 hours and a half"] {
            assert_eq!(seconds_until(text, NOW, None), Err(TimeError::Unreadable), "{text}");
        }
        for text in ["8pm CST", "20:00 IST", "8pm ET PT", "20:00 +01:00 CET"] {
            assert_eq!(seconds_until(text, NOW, None), Err(TimeError::UnclearZone), "{text}");
        }
        assert_eq!(seconds_until("3/4/2030 20:00 UTC", NOW, None), Err(TimeError::DayOrMonth));
        assert_eq!(seconds_until("20h30", NOW, None), Err(TimeError::LengthOrClock));
    }

    #[test]
    fn a_servers_zone_reads_a_time_that_has_none() {
        let (tokyo, new_years_eve) = ("Asia/Tokyo".parse().unwrap(), 1_924_905_600);
        let read = |text, now| seconds_until(text, now, Some(&tokyo));
        assert_eq!(
            ["20:00", "9am", "20:00 UTC"].map(|text| read(text, NOW)),
            [9, 22, 18].map(|hours| Ok(hours * HOUR))
        );
        assert_eq!(read("2 Jan 9:00", new_years_eve), Ok(2 * DAY));
        for text in ["10", "tomorrow", "2030-03-18", "saturday"] {
            assert_eq!(read(text, NOW), Err(TimeError::NoClock), "{text}");
        }
    }
}
