//! A time as people write it: a duration, a Discord timestamp, or a time with its zone.

use std::sync::LazyLock;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use parlor_rules::digits;
use regex::{Captures, Regex};

use crate::message::markup;
use crate::settings::{Span, Zone};
use crate::text::{say, Text, Typist};
use crate::typed_text::{pattern, spaced_key};
use crate::wall_clock::DAY;

const LONGEST: usize = 100;
/// `1h30`, which in much of the world is also how a clock is written.
static HOURS_AND_MINUTES: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(\d{1,3}) ?h ?([0-5]\d)\b"));
static WHOLE_HOURS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(\d\d?)(?::00)? ?(h|hs|hrs?|hours)\b"));
static DAY_FIRST: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(\d\d?)/(\d\d?)(?:/(?:20)?(\d\d))?\b"));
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
    HoursOrClock,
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
            TimeError::HoursOrClock => say!(time_hours_or_clock),
        }
    }
}

/// Seconds from `now`, which are negative for a time that has passed. `local` is for a time that names no zone.
pub fn seconds_until(text: &str, now: i64, local: Option<&Zone>, typist: &Typist) -> Result<i64, TimeError> {
    let text = digits::in_ascii(text);
    let alone = WHOLE_HOURS.captures(&text).filter(|found| found[0] == *text.trim() && found[2].len() == 1);
    if alone.is_some_and(|found| could_be_a_clock(&found[1])) && typist.own.writes_clock_with_h() {
        return Err(TimeError::HoursOrClock);
    }
    match in_english(&text, typist).map(|english| read(&english, now, local)) {
        None | Some(Err(TimeError::Unreadable)) => read(&text, now, local),
        Some(read) => read,
    }
}

/// The seconds of a length of time. A time of day or a date is none.
pub fn length(text: &str, typist: &Typist) -> Option<i64> {
    duration(&HOURS_AND_MINUTES.replace(&typist.in_english("time", &digits::in_ascii(text)), "${1}h ${2}m"))
}

fn could_be_a_clock(hours: &str) -> bool {
    hours.parse().is_ok_and(|hours: u8| (7..24).contains(&hours))
}

/// `None` if it has nothing of another language.
fn in_english(text: &str, typist: &Typist) -> Option<String> {
    let date = |found: &Captures| {
        let month = Date::new(2000, found[2].parse().unwrap_or(0), 1).map(|date| date.strftime("%B").to_string());
        let year = found.get(3).map_or(String::new(), |year| format!(" 20{}", year.as_str()));
        month.map_or(found[0].into(), |month| format!("{} {month}{year}", &found[1]))
    };
    let english = typist.in_english("time", text);
    let english = if typist.own.puts_day_first() { DAY_FIRST.replace(&english, date).into_owned() } else { english };
    // Beside a day or a zone, `20h` is a time of day.
    let has_hour = (english != text || typist.own.writes_clock_with_h()) && length(text, typist).is_none();
    Some(if has_hour { WHOLE_HOURS.replace(&english, "$1:00").into_owned() } else { english }).filter(|it| it != text)
}

fn read(text: &str, now: i64, local: Option<&Zone>) -> Result<i64, TimeError> {
    let text = text.trim().trim_end_matches('.');
    if text.len() > LONGEST {
        return Err(TimeError::Unreadable);
    }
    let alone = HOURS_AND_MINUTES.captures(text).filter(|found| found[0] == *text);
    if alone.is_some_and(|found| could_be_a_clock(&found[1])) {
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

    fn seconds_until(text: &str, now: i64, local: Option<&Zone>) -> Result<i64, TimeError> {
        super::seconds_until(text, now, local, &Typist::default())
    }

    #[test]
    fn a_time_is_read_in_its_typists_language_and_in_english() {
        let read = |locale, text| {
            let typist = Typist { own: crate::text::Language::of(locale), ..Typist::default() };
            super::seconds_until(text, NOW, Some(&Zone::default()), &typist)
        };
        for (locale, spellings, hours) in [
            ("pt-BR", &["2 horas", "daqui a 2 HORAS", "2h", "2 hours", "em 1 hora e 60 minutos"][..], 2),
            (
                "pt-BR",
                &["às 20h", "hoje as 20 horas", "20:00", "17h BRT", "17/3 20h", "17 de março de 2030 às 20:00"],
                18,
            ),
            (
                "pt-BR",
                &["amanhã 20h", "amanha às 20:00", "segunda-feira 20h00", "seg, 18/03/2030 20h", "tomorrow 8pm"],
                42,
            ),
            ("pt-BR", &["2/4 02:00"], 16 * 24),
            ("pt-BR", &["uma semana", "7 dias"], 7 * 24),
            ("es-ES", &["2 horas", "dentro de 2 horas"], 2),
            ("es-419", &["mañana a las 20:00", "el lunes 20:00", "18/3 20:00", "lunes 16:00 America/La_Paz"], 42),
            ("es-ES", &["12h"], 12),
        ] {
            spellings.iter().for_each(|text| assert_eq!(read(locale, text), Ok(hours * HOUR), "{text}"));
        }
        assert_eq!(read("pt-BR", "16h"), Err(TimeError::HoursOrClock));
        assert_eq!(read("en-US", "2 horas"), Err(TimeError::Unreadable));
    }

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
