//! The safer values of the settings whose released defaults must stay as they are.

use super::{GameSettings, Settings, WhenLost};

/// For the `[games]` section of a new file.
pub const GAMES: &str = "\
# A member who would gain from their own question's result only proposes it, for others to agree.
self_settle = false
";

/// The same, for questions in tokens.
pub const TOKEN_GAMES: &str = r#"# A moderator may bet on a question in tokens only if it has another judge.
moderators_bet_tokens = false
# When betting in tokens ends, unless a question says; and how long its result waits before it is paid.
token_closes = "1h"
token_hold = "10m"
"#;

impl Settings {
    /// Each safer value that these settings lack, as it would be written, and its effect.
    pub(crate) fn safer_values(&self) -> Vec<(&'static str, &'static str)> {
        let any = |lacks: fn(&GameSettings) -> bool| lacks(&self.games) || self.servers.values().any(lacks);
        let tokens = !self.is_embedded();
        let values = [
            (
                any(|games| games.self_settle),
                "games.self_settle = false",
                "no member can declare themselves the winner",
            ),
            (
                tokens && any(|games| games.moderators_bet_tokens),
                "games.moderators_bet_tokens = false",
                "a moderator bets tokens only where someone else judges",
            ),
            (
                tokens && any(|games| games.token_closes.is_none()),
                r#"games.token_closes = "1h""#,
                "betting in tokens does not stay open after the event",
            ),
            (
                tokens && any(|games| games.token_hold.0.is_zero()),
                r#"games.token_hold = "10m""#,
                "a wrong result in tokens can be replaced before it is paid",
            ),
            (
                self.database.when_lost != WhenLost::Stop,
                r#"database.when_lost = "stop""#,
                "a wrong database does not refund every open game",
            ),
        ];
        values.into_iter().filter_map(|(lacking, value, effect)| lacking.then_some((value, effect))).collect()
    }
}
