//! Reading the file, applying the environment, and checking the result.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use parlor_client::state::MAX_POINTS;
use parlor_rules::prediction::MAX_QUESTION_SECONDS;
use toml::{Table, Value};

use super::{GameSettings, Settings, Sol, Span};

pub const DEFAULT_FILE: &str = "parlor.toml";
const SECTIONS: [&str; 8] = ["chain", "discord", "database", "web", "limits", "games", "privacy", "log"];
/// Leaves a day for the relayer's view of the chain's clock to be off.
const MAX_REFUND_SECONDS: u64 = MAX_QUESTION_SECONDS as u64 - 86_400;

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: std::io::Error },
    #[error("the settings file is not valid TOML at line {line}: {cause}")]
    Syntax { line: usize, cause: String },
    #[error("wrong setting: {0}")]
    Wrong(String),
    #[error("missing setting: {0}")]
    Missing(String),
    #[error("{0}")]
    Ledger(String),
}

fn require(holds: bool, otherwise: impl Into<String>) -> Result<(), SettingsError> {
    holds.then_some(()).ok_or_else(|| SettingsError::Wrong(otherwise.into()))
}

pub(super) fn read(path: &Path) -> Result<String, SettingsError> {
    let text = std::fs::read_to_string(path).map_err(|cause| SettingsError::Unreadable { path: path.into(), cause })?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

impl Settings {
    /// Reads `file`, or else `./parlor.toml` if there is one, under this process's environment.
    pub fn load(file: Option<&Path>) -> Result<Self, SettingsError> {
        let file = file.or(Some(Path::new(DEFAULT_FILE)).filter(|default| default.exists()));
        let environment =
            std::env::vars_os().filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
        Self::load_with(file, environment.collect())
    }

    /// [`Settings::load`], with these variables in place of the process's own.
    pub fn load_with(file: Option<&Path>, environment: BTreeMap<String, String>) -> Result<Self, SettingsError> {
        let settings = Self::parse(&file.map(read).transpose()?.unwrap_or_default(), environment)?;
        let file_name = file.and_then(Path::file_name).unwrap_or_default().into();
        Ok(Self { file_name, folder: file.and_then(Path::parent).map(Path::to_owned).unwrap_or_default(), ..settings })
    }

    pub fn parse(text: &str, mut environment: BTreeMap<String, String>) -> Result<Self, SettingsError> {
        environment.retain(|_, value| !value.is_empty());
        // The parser's own message quotes the line, which may hold a password.
        let mut table: Table = text.parse().map_err(|error: toml::de::Error| SettingsError::Syntax {
            line: 1 + text
                .bytes()
                .take(error.span().map_or(0, |span| span.start))
                .filter(|byte| *byte == b'\n')
                .count(),
            cause: error.message().to_owned(),
        })?;
        for section in SECTIONS {
            let is_section = table.get(section).is_none_or(Value::is_table);
            require(is_section, format!("`{section}` is a section: write its keys under [{section}]"))?;
        }
        for (name, value) in &environment {
            apply_override(&mut table, name, value)?;
        }
        inherit_games(&mut table);
        let has_budget = table.get("limits").is_some_and(|limits| limits.get("daily_budget_sol").is_some());
        let mut settings = Self { environment, ..decode(table).map_err(SettingsError::Wrong)? };
        // The embedded ledger's lamports are free.
        if settings.is_embedded() && !has_budget {
            settings.limits.daily_budget_sol = Sol(u64::MAX);
        }
        settings.check()?;
        Ok(settings)
    }

    fn check(&self) -> Result<(), SettingsError> {
        require(self.discord.shard < self.discord.shards, "`discord.shard` must be below `discord.shards`")?;
        require(
            !self.is_embedded() || self.discord.shards == 1,
            "the embedded ledger serves one shard: `discord.shards` must be 1",
        )?;
        require(self.chain.poll_ms >= 10, "`chain.poll_ms` must be at least 10")?;
        require(self.chain.queue > 0, "`chain.queue` must be above zero")?;
        require(self.limits.actions_per_minute > 0, "`limits.actions_per_minute` must be above zero")?;
        for (key, url) in [
            ("chain.rpc_url", &self.chain.rpc_url),
            ("discord.api_url", &self.discord.api_url),
            ("web.public_url", &self.web.public_url),
            ("web.public_rpc_url", &self.web.public_rpc_url),
            ("web.backup_url", &self.web.backup_url),
            ("privacy.policy_url", &self.privacy.policy_url),
        ] {
            let is_http = |url: &String| url::Url::parse(url).is_ok_and(|url| matches!(url.scheme(), "http" | "https"));
            require(url.as_ref().is_none_or(is_http), format!("`{key}` must be an http or https URL"))?;
        }
        let is_websocket = |url: &String| url::Url::parse(url).is_ok_and(|url| matches!(url.scheme(), "ws" | "wss"));
        require(self.chain.ws_url.as_ref().is_none_or(is_websocket), "`chain.ws_url` must be a ws or wss URL")?;
        require(self.public_url().len() <= 300, "`web.public_url` must be at most 300 characters, to fit a button")?;
        for (key, text) in [
            ("web.backup_url", &self.web.backup_url),
            ("privacy.policy_url", &self.privacy.policy_url),
            ("privacy.contact", &self.privacy.contact),
        ] {
            let fits = text.as_ref().is_none_or(|text| text.len() <= 300);
            require(fits, format!("`{key}` must be at most 300 characters, to fit a message"))?;
        }
        self.games.check("games")?;
        self.servers.iter().try_for_each(|(server, games)| games.check(&format!("servers.{server}")))
    }
}

impl GameSettings {
    fn check(&self, section: &str) -> Result<(), SettingsError> {
        self.fault()
            .map_or(Ok(()), |(key, rule)| Err(SettingsError::Wrong(format!("`{section}.{key}` must be {rule}"))))
    }

    /// The first key that is out of range, and what it must be.
    pub(crate) fn fault(&self) -> Option<(&'static str, &'static str)> {
        let seconds = |span: Span| span.0.as_secs();
        let is_spoken = |name| crate::text::Language::named(name).is_some();
        let closes_in_range = |span| (1..=MAX_REFUND_SECONDS).contains(&seconds(span));
        let rules = [
            (self.initial_balance <= MAX_POINTS, "initial_balance", "at most 10^15"),
            ((1..=self.max_bet).contains(&self.min_bet), "min_bet", "from 1 to `max_bet`"),
            ((60..=MAX_REFUND_SECONDS).contains(&seconds(self.refund_after)), "refund_after", "from 1m to 365d"),
            (self.token_closes.is_none_or(closes_in_range), "token_closes", "from 1s to 365d"),
            (seconds(self.token_hold) <= 7 * 86_400, "token_hold", "at most 7d"),
            (self.daily_points <= MAX_POINTS / 1_000, "daily_points", "at most 10^12"),
            (self.solo_daily_win <= MAX_POINTS / 1_000, "solo_daily_win", "at most 10^12"),
            (seconds(self.min_account_age) <= 3_650 * 86_400, "min_account_age", "at most 3650d"),
            (self.language.as_deref().is_none_or(is_spoken), "language", "one that the bot speaks, such as pt-BR"),
        ];
        rules.into_iter().find(|(holds, ..)| !holds).map(|(_, key, rule)| (key, rule))
    }
}

fn decode(table: Table) -> Result<Settings, String> {
    table.try_into().map_err(|error: toml::de::Error| error.to_string().trim().replace('\n', " "))
}

/// Applies `PARLOR_<SECTION>_<KEY>`. The key's default tells how to read the text.
fn apply_override(table: &mut Table, name: &str, text: &str) -> Result<(), SettingsError> {
    let Some(path) = name.strip_prefix("PARLOR_").map(str::to_lowercase) else { return Ok(()) };
    let Some((section, key)) = path.split_once('_').filter(|(section, _)| SECTIONS.contains(section)) else {
        return Ok(());
    };
    let defaults = Value::try_from(Settings::default()).map_err(|error| SettingsError::Wrong(error.to_string()))?;
    let value = match defaults[section].get(key) {
        None | Some(Value::String(_)) => text.into(),
        Some(Value::Array(_)) if !text.starts_with('[') => text.split(',').collect::<Vec<_>>().into(),
        Some(_) => text.parse().unwrap_or_else(|_| text.into()),
    };
    let alone = Table::from_iter([(key.to_owned(), value)]);
    decode(Table::from_iter([(section.to_owned(), alone.clone().into())]))
        .map_err(|cause| SettingsError::Wrong(format!("{name}: {cause}")))?;
    if let Value::Table(keys) = table.entry(section).or_insert_with(|| Table::new().into()) {
        keys.extend(alone);
    }
    Ok(())
}

fn inherit_games(table: &mut Table) {
    let games = table.get("games").and_then(Value::as_table).cloned().unwrap_or_default();
    let servers = table.get_mut("servers").and_then(Value::as_table_mut);
    for server in
        servers.into_iter().flat_map(|servers| servers.iter_mut()).filter_map(|(_, server)| server.as_table_mut())
    {
        for (key, value) in &games {
            server.entry(key).or_insert_with(|| value.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{AllowedServers, Id};

    fn parse(text: &str, environment: &[(&str, &str)]) -> Result<Settings, String> {
        let environment = environment.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
        Settings::parse(text, environment).map_err(|error| error.to_string())
    }

    #[test]
    fn the_environment_beats_the_file_and_a_server_beats_both() {
        let text =
            "[games]\nmin_bet = 5\nmax_bet = 50\nmoderators = [1, \"18446744073709551615\"]\n[servers.7]\nmin_bet = 9";
        let environment = [
            ("PARLOR_GAMES_MAX_BET", "70"),
            ("PARLOR_GAMES_BLAME_NAME", "42"),
            ("PARLOR_LIMITS_TOKEN_SERVERS", "7, 8"),
            ("PARLOR_LIMITS_RESERVE_SOL", "0.25"),
            ("PARLOR_HOME", "not a setting"),
        ];
        let settings = parse(text, &environment).unwrap();
        assert_eq!(
            [7, 8].map(|server| (settings.games_in(server).min_bet, settings.games_in(server).max_bet)),
            [(9, 70), (5, 70)]
        );
        assert_eq!(settings.games_in(7).moderators, [Id(1), Id(u64::MAX)]);
        assert_eq!(settings.games.blame_name.as_deref(), Some("42"));
        assert_eq!([7, 8, 9].map(|server| settings.has_tokens(server)), [true, true, false]);
        assert_eq!(settings.limits.reserve_sol, Sol(250_000_000));
    }

    #[test]
    fn allowed_servers_are_a_list_or_a_star() {
        let listed = AllowedServers::Listed(vec![Id(7), Id(8)]);
        for (written, expected) in [
            ("[]", AllowedServers::AlreadyServed),
            (r#""*""#, AllowedServers::All),
            (r#"["*"]"#, AllowedServers::All),
            (r#"[7, "8"]"#, listed.clone()),
        ] {
            let settings = parse(&format!("[limits]\nallowed_servers = {written}"), &[]).unwrap();
            assert_eq!(settings.limits.allowed_servers, expected, "{written}");
        }
        for (written, expected) in [("*", AllowedServers::All), ("7,8", listed)] {
            let settings = parse("", &[("PARLOR_LIMITS_ALLOWED_SERVERS", written)]).unwrap();
            assert_eq!(settings.limits.allowed_servers, expected, "{written}");
        }
    }

    #[test]
    fn a_wrong_or_unknown_setting_is_named() {
        for (text, named) in [
            ("[games]\nmax_bets = 1", "max_bets"),
            ("[game]\nmax_bet = 1", "`game`"),
            ("[games]\nmax_bet = \"many\"", "games.max_bet"),
            ("[games]\nmax_bet = 1", "games.min_bet"),
            ("[games]\nmoderators = [\"dave\"]", "games.moderators"),
            ("[servers.7]\nrefund_after = \"2y\"", "servers.7.refund_after"),
            ("[servers.7]\ncolour = 1", "colour"),
            ("[chain]\ncommitment = \"processed\"", "chain.commitment"),
            ("[chain]\nrpc_url = \"node\"", "chain.rpc_url"),
            ("[limits]\nreserve_sol = 0.1", "in quotes"),
            ("[limits]\nallowed_servers = [\"all\"]", "limits.allowed_servers"),
            ("[discord]\nshard = 1", "discord.shard"),
        ] {
            let error = parse(text, &[]).err().unwrap();
            assert!(error.contains(named), "{error}");
        }
        for name in ["PARLOR_GAMES_MAXBET", "PARLOR_CHAIN_POLL_MS"] {
            assert!(parse("", &[(name, "soon")]).err().unwrap().contains(name));
        }
    }

    #[test]
    fn a_syntax_error_gives_its_line_but_not_its_text() {
        let error = parse("[database]\nurl = \"mysql://root:hunter2@db", &[]).err().unwrap();
        assert!(error.contains("line 2") && !error.contains("hunter2"), "{error}");
    }
}
