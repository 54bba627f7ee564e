//! The settings that a server may set for itself.

use std::sync::Arc;

use super::Moderation;
use crate::discord::option::{about, About, Suggestion, Typing};
use crate::message::{clip, escape};
use crate::refusal::{refuse, Refusal};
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
}

pub struct Key {
    /// As in the `[games]` section of the operator's file.
    pub name: &'static str,
    pub kind: Kind,
    pub meaning: &'static str,
}

const fn key(name: &'static str, kind: Kind, meaning: &'static str) -> Key {
    Key { name, kind, meaning }
}

pub const TOKENS: &str = "Tokens";

/// Under their headings.
pub static GROUPS: [(&str, &[Key]); 5] = [
    (
        "Moderating",
        &[
            key("moderator_role", Kind::Role, "its members are moderators"),
            key("moderators", Kind::Members, "so are these"),
            key("log_channel", Kind::Channel, "where moderators' actions are posted"),
            key("min_account_age", Kind::Span, "how old a Discord account must be to play"),
        ],
    ),
    (
        "Points",
        &[
            key("initial_balance", Kind::Points, "what a member starts with"),
            key("daily_points", Kind::Points, "what `/daily` gives; 0 turns it off"),
            key("gifts", Kind::Switch, "whether `/give` works"),
        ],
    ),
    (
        "Predictions",
        &[
            key("asker_role", Kind::Role, "who may ask, besides moderators; with none, everyone"),
            key("ping_role", Kind::Role, "who hears of a new question"),
            key("self_settle", Kind::Switch, "whether a creator's result is paid at once, with no hour to dispute it"),
            key("payout", Kind::Payout, "how winners are paid, unless a question says"),
            key("min_bet", Kind::Points, "the smallest bet"),
            key("max_bet", Kind::Points, "the most that one member may bet on a question"),
            key("refund_after", Kind::Span, "when a question with no result is refunded"),
            key("blame_name", Kind::Text, "who is teased when a bet is too large"),
        ],
    ),
    (
        "Open games",
        &[
            key("open_questions_per_user", Kind::Cap, "questions, for each member"),
            key("open_questions_per_server", Kind::Cap, "questions, in all"),
            key("open_matches_per_user", Kind::Cap, "matches and games of dice, for each host"),
            key("open_matches_per_server", Kind::Cap, "matches and games of dice, in all"),
        ],
    ),
    (
        TOKENS,
        &[
            key("moderators_bet_tokens", Kind::Switch, "whether moderators may bet where there is no judge"),
            key("token_closes", Kind::SpanOrNone, "when betting ends, unless a question says"),
            key("token_hold", Kind::Span, "how long a result or a refund waits before it is paid"),
        ],
    ),
];

fn all() -> impl Iterator<Item = &'static Key> {
    GROUPS.iter().flat_map(|(_, keys)| keys.iter())
}

/// The same for `min_bet`, `Min Bet` and `games.min-bet`.
fn letters(name: &str) -> String {
    typed_text::key(name).trim_matches('\'').trim_start_matches("games.").replace(['_', '-'], "")
}

pub fn find(typed: &str) -> Result<&'static Key, Refusal> {
    let (letters_typed, shown) = (letters(typed), escape(&clip(typed, 40)));
    match all().find(|key| letters(key.name) == letters_typed) {
        Some(key) => Ok(key),
        None if ["tokens", "tokenservers", "limits.tokenservers"].contains(&&*letters_typed) => {
            refuse!("Only the bot's operator can switch tokens on or off.")
        }
        None => refuse!("There is no setting “{shown}” for a server. `/settings show` lists them."),
    }
}

/// For an option named `key`.
pub fn about_key() -> About<Moderation> {
    about("The setting's name").suggesting(async |_: Arc<Moderation>, typing: Typing| {
        let suggest = |key: &Key| Suggestion {
            shown: format!("{}: {}", key.name, key.meaning.replace('`', "")),
            value: key.name.into(),
        };
        all().filter(|key| letters(key.name).contains(&letters(&typing.text))).map(suggest).collect()
    })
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
