//! The settings that a server may set for itself.

use std::sync::LazyLock;

use crate::message::excerpt;
use crate::refusal::{refuse, Refusal};
use crate::text::{say, Text};
use crate::typed_text;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Points,
    /// A count that a server may lower from the operator's, and not raise.
    Cap,
    Switch,
    Span,
    SpanOrNone,
    Payout,
    Text,
    Members,
    Role,
    Channel,
    Channels,
    Zone,
    Language,
    Currency,
}

pub struct Key {
    /// As in the `[games]` section of the operator's file.
    pub name: &'static str,
    pub kind: Kind,
    pub meaning: Text,
}

fn key(name: &'static str, kind: Kind, meaning: Text) -> Key {
    Key { name, kind, meaning }
}

/// Under their headings.
static GROUPS: LazyLock<[(Text, Vec<Key>); 5]> = LazyLock::new(|| {
    [
        (
            say!(settings_moderating),
            vec![
                key("moderator_role", Kind::Role, say!(means_moderator_role)),
                key("moderators", Kind::Members, say!(means_moderators)),
                key("log_channel", Kind::Channel, say!(means_log_channel)),
                key("game_channels", Kind::Channels, say!(means_game_channels)),
                key("min_account_age", Kind::Span, say!(means_min_account_age)),
                key("time_zone", Kind::Zone, say!(means_time_zone)),
                key("language", Kind::Language, say!(means_language)),
            ],
        ),
        (
            say!(settings_points),
            vec![
                key("currency", Kind::Currency, say!(means_currency)),
                key("initial_balance", Kind::Points, say!(means_initial_balance)),
                key("daily_points", Kind::Points, say!(means_daily_points)),
                key("solo_daily_win", Kind::Points, say!(means_solo_daily_win)),
                key("gifts", Kind::Switch, say!(means_gifts)),
            ],
        ),
        (
            say!(settings_predictions),
            vec![
                key("asker_role", Kind::Role, say!(means_asker_role)),
                key("ping_role", Kind::Role, say!(means_ping_role)),
                key("self_settle", Kind::Switch, say!(means_self_settle)),
                key("payout", Kind::Payout, say!(means_payout)),
                key("min_bet", Kind::Points, say!(means_min_bet)),
                key("max_bet", Kind::Points, say!(means_max_bet)),
                key("refund_after", Kind::Span, say!(means_refund_after)),
                key("blame_name", Kind::Text, say!(means_blame_name)),
            ],
        ),
        (
            say!(settings_open_games),
            vec![
                key("open_questions_per_user", Kind::Cap, say!(means_open_questions_per_user)),
                key("open_questions_per_server", Kind::Cap, say!(means_open_questions_per_server)),
                key("open_matches_per_user", Kind::Cap, say!(means_open_matches_per_user)),
                key("open_matches_per_server", Kind::Cap, say!(means_open_matches_per_server)),
            ],
        ),
        (
            say!(settings_tokens),
            vec![
                key("moderators_bet_tokens", Kind::Switch, say!(means_moderators_bet_tokens)),
                key("token_closes", Kind::SpanOrNone, say!(means_token_closes)),
                key("token_hold", Kind::Span, say!(means_token_hold)),
            ],
        ),
    ]
});

/// The last group is for servers that have tokens.
pub fn groups(has_tokens: bool) -> &'static [(Text, Vec<Key>)] {
    &GROUPS[..GROUPS.len() - usize::from(!has_tokens)]
}

fn all() -> impl Iterator<Item = &'static Key> {
    GROUPS.iter().flat_map(|(_, keys)| keys.iter())
}

/// The same for `min_bet`, `Min Bet` and `games.min-bet`.
fn letters(name: &str) -> String {
    typed_text::key(name).trim_matches('\'').trim_start_matches("games.").replace(['_', '-'], "")
}

pub fn find(typed: &str) -> Result<&'static Key, Refusal> {
    let letters_typed = letters(typed);
    match all().find(|key| letters(key.name) == letters_typed) {
        Some(key) => Ok(key),
        None if ["tokens", "tokenservers", "limits.tokenservers"].contains(&&*letters_typed) => {
            refuse!(setting_tokens_are_operators)
        }
        None => refuse!(setting_unknown, typed = excerpt(typed)),
    }
}

pub fn containing(typed: &str) -> impl Iterator<Item = &'static Key> + '_ {
    all().filter(|key| letters(key.name).contains(&letters(typed)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::GameSettings;

    #[test]
    fn every_setting_of_the_games_is_offered() {
        let file = serde_json::to_value(GameSettings::default()).unwrap();
        let mut expected: Vec<_> = file.as_object().unwrap().keys().filter(|name| *name != "names").collect();
        let mut offered: Vec<_> = all().map(|key| key.name).collect();
        expected.sort();
        offered.sort();
        assert_eq!(offered, expected);
    }
}
