//! A time as people write it: a duration, a Discord timestamp, or a time with its zone.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use crate::message::markup;
use crate::settings::Span;
use crate::text::{say, Text};
use crate::wall_clock::DAY;

const LONGEST: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeError {
    Unreadable,
    NoZone,
    DayOrMonth,
}

impl From<TimeError> for Text {
    fn from(error: TimeError) -> Self {
        match error {
            TimeError::Unreadable => say!(time_unreadable),
            TimeError::NoZone => say!(time_without_zone),
            TimeError::DayOrMonth => say!(time_day_or_month),
        }
    }
}

/// Seconds from `now`, which are negative for a time that has passed.
pub fn seconds_until(text: &str, now: i64) -> Result<i64, TimeError> {
    let text = text.trim().trim_end_matches('.');
    if text.len() > LONGEST {
        return Err(TimeError::Unreadable);
    }
    match duration(text) {
        Some(seconds) => Ok(seconds),
        None => Ok(markup::timestamp(text).map_or_else(|| moment(text, now), Ok)? - now),
    }
}

fn duration(text: &str) -> Option<i64> {
    let text = crate::typed_text::spaced_key(text).replace("half an hour", "30m").replace(", ", " ");
    let words = text.trim_start_matches('+').trim_end_matches(" from now").split(' ').filter_map(|word| match word {
        "in" | "after" | "and" | "&" => None,
        "a" | "an" | "one" => Some("1"),
        word => Some(word),
    });
    let span: Span = words.collect::<Vec<_>>().join(" ").parse().ok()?;
    Some(span.0.as_secs().try_into().unwrap_or(i64::MAX))
}

fn moment(text: &str, now: i64) -> Result<i64, TimeError> {
    let mut words: Vec<_> =
        text.split_whitespace().filter(|word| !["at", "on"].contains(&&*word.to_lowercase())).collect();
    let named = words.last().filter(|word| word.contains('/')).and_then(|word| TimeZone::get(word).ok());
    words.truncate(words.len() - usize::from(named.is_some()));
    let text = words.join(" ");
    // The library knows a zone for nearly every letter, and would read `5x` as five o'clock somewhere.
    if text.rsplit(|c: char| !c.is_alphabetic()).next().is_some_and(|end| end.len() == 1 && end != "Z") {
        return Err(TimeError::Unreadable);
    }
    let could_be_a_month = |part: &&str| part.parse::<u8>().is_ok_and(|number| number <= 12);
    if words.iter().any(|word| word.split('/').take(2).filter(could_be_a_month).count() == 2) {
        return Err(TimeError::DayOrMonth);
    }
    let read = |now: i64, zone: TimeZone| -> Result<ZonedDateTime, TimeError> {
        let base = Timestamp::from_second(now).map_err(|_| TimeError::Unreadable)?.to_zoned_datetime(zone);
        parse_datetime::parse_datetime_at_date(base, &text)
            .ok()
            .and_then(|it| it.into_zoned())
            .ok_or(TimeError::Unreadable)
    };
    // Unless the text names a zone, it stays in the one that it is read in.
    let zone = named.unwrap_or_else(TimeZone::unknown);
    let zone = Some(read(now, zone)?.time_zone().clone()).filter(|zone| !zone.is_unknown()).ok_or(TimeError::NoZone)?;
    // A clock time that has passed today is tomorrow's. A date is the same from either day.
    let today = read(now, zone.clone())?.timestamp().as_second();
    let is_relative = ["today", "yesterday", "ago"].iter().any(|word| text.to_lowercase().contains(word));
    Ok(if today > now || is_relative { today } else { read(now + DAY, zone)?.timestamp().as_second() })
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
            ("<t:1899946800:R>", HOUR),
            ("20:00 UTC", 18 * HOUR),
            ("1am utc", 23 * HOUR),
            ("10pm EST", HOUR),
            ("at 8pm Europe/Berlin", 17 * HOUR),
            ("tomorrow at 9:00 UTC+2", 29 * HOUR),
            ("2030-03-18T02:00:00Z", 24 * HOUR),
            ("18 March 2030 03:00 +01:00", 24 * HOUR),
            ("2030-03-16 02:00 UTC", -24 * HOUR),
        ] {
            assert_eq!(seconds_until(text, NOW), Ok(seconds), "{text}");
        }
    }

    #[test]
    fn what_has_several_or_none_is_refused() {
        for text in ["8pm", "20:00", "10", "2030-03-18", "tomorrow", "friday 18:00"] {
            assert_eq!(seconds_until(text, NOW), Err(TimeError::NoZone), "{text}");
        }
        for text in ["soon", "5x", "8pm Mars/Base", "2 hours and a half"] {
            assert_eq!(seconds_until(text, NOW), Err(TimeError::Unreadable), "{text}");
        }
        assert_eq!(seconds_until("3/4/2030 20:00 UTC", NOW), Err(TimeError::DayOrMonth));
    }
}
