//! For how long a question takes bets.

use crate::engine::Unit;
use crate::features::typed_time::{seconds_until, TimeError};
use crate::message::excerpt;
use crate::settings::GameSettings;
use crate::text::{say, Text, Typist};

/// In seconds. With no `closes`, it is up to the server's settings.
pub fn betting_time(closes: Option<(&str, &Typist)>, unit: &Unit, games: &GameSettings, now: i64) -> Result<i64, Text> {
    let longest = games.refund_after.0.as_secs() as i64;
    let Some((closes, typist)) = closes else {
        let usual = games.token_closes.filter(|_| !unit.is_points());
        return Ok(usual.map_or(longest, |usual| longest.min(usual.0.as_secs() as i64)));
    };
    let (span, typed) = (games.refund_after.to_string(), excerpt(closes));
    Err(match seconds_until(closes, now, games.time_zone.as_ref(), typist) {
        Ok(..0) => say!(closes_passed, span),
        Ok(seconds) if (1..=longest).contains(&seconds) => return Ok(seconds),
        Ok(_) => say!(closes_out_of_range, span),
        Err(TimeError::DayOrMonth) => say!(closes_day_or_month, typed),
        Err(fault) => say!(closes_wrong, typed, fault),
    })
}
