//! Match days that are too large for a conversation's file, or that depend on the time of day.

mod crowd;
mod times;

use libtest_mimic::Trial;

use crate::trial::trial;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("conversations::match_day::25_matches_for_200_members", crowd::play()),
        trial("conversations::match_day::short_zone_names", times::short_names_follow_summer_time()),
        trial("conversations::match_day::time_zone", times::a_zone_gives_midnight_and_monday()),
    ]
}
