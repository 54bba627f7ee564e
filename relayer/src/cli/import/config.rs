//! The prediction bot's `config.json`.

use std::collections::BTreeMap;

use anyhow::{anyhow, bail, ensure, Result};
use jsonc_parser::{parse_to_value, JsonObject, JsonValue};
use parlor_client::state::MAX_POINTS;
use parlor_rules::amount;

use crate::cli::terminal::quoted;

/// The parser recurses, and a real file nests twice.
const MOST_BRACKETS: usize = 200;

/// No `Debug`, because it holds a token and a password.
#[derive(Default)]
pub struct Config {
    pub bot_token: Option<String>,
    pub client_id: Option<u64>,
    pub guild_id: Option<u64>,
    pub db_password: Option<String>,
    pub initial_balance: Option<u64>,
    pub min_bet: Option<u64>,
    pub max_bet: Option<u64>,
    pub moderators: Vec<u64>,
    pub names: BTreeMap<u64, String>,
    pub blame_name: Option<String>,
    /// Keys that the bot does not have.
    pub unknown: Vec<String>,
}

/// A string's text or a number's digits, which never pass through a float.
fn scalar(value: JsonValue) -> Result<Option<String>> {
    let text = match value {
        JsonValue::String(text) => text.into_owned(),
        JsonValue::Number(digits) => digits.to_owned(),
        JsonValue::Null => String::new(),
        _ => bail!("it must be a string or a number"),
    };
    Ok((!text.is_empty()).then_some(text))
}

/// `None` for the template's own filler, a run of Xs.
fn filled(value: JsonValue) -> Result<Option<String>> {
    let text = scalar(value)?.map(|text| text.trim().to_owned());
    let is_filler = |text: &str| text.starts_with("XXXX") && text.trim_matches('X').is_empty();
    Ok(text.filter(|text| !text.is_empty() && !is_filler(text)))
}

fn id(value: JsonValue) -> Result<Option<u64>> {
    let parse = |text: String| match text.parse() {
        Ok(id @ 1..) => Ok(id),
        _ => Err(anyhow!("{} is not a Discord id; write all its digits", quoted(&text))),
    };
    filled(value)?.map(parse).transpose()
}

fn points(value: JsonValue) -> Result<Option<u64>> {
    let parse = |text: String| match amount::parse_or_zero(&text, 0, None) {
        Ok(points) if points <= MAX_POINTS => Ok(points),
        Ok(_) => Err(anyhow!("{} is more than the limit of 10^15", quoted(&text))),
        Err(cause) => Err(anyhow!("{}: {cause}", quoted(&text))),
    };
    filled(value)?.map(parse).transpose()
}

fn ids(value: JsonValue) -> Result<Vec<u64>> {
    let values = match value {
        JsonValue::Array(values) => values.take_inner(),
        lone => vec![lone],
    };
    values.into_iter().filter_map(|value| id(value).transpose()).collect()
}

fn names(value: JsonValue) -> Result<BTreeMap<u64, String>> {
    let entries = match value {
        JsonValue::Object(entries) => entries,
        JsonValue::Null => JsonObject::new(Default::default()),
        _ => bail!("it must map ids to names"),
    };
    let entry = |(user, name)| Ok(id(JsonValue::String(user))?.zip(filled(name)?));
    entries.into_iter().map(entry).filter_map(Result::transpose).collect()
}

pub fn parse(text: &str) -> Result<Config> {
    ensure!(text.matches(['[', '{']).count() <= MOST_BRACKETS, "it has more than {MOST_BRACKETS} lists and objects");
    let parsed = parse_to_value(text, &Default::default()).map_err(|error| anyhow!("it is not JSON: {error}"))?;
    let Some(JsonValue::Object(settings)) = parsed else { bail!("it is not a JSON object") };
    let (mut config, count) = (Config::default(), settings.len());
    for (key, value) in settings {
        let read = match key.trim().to_ascii_uppercase().as_str() {
            "BOT_TOKEN" => filled(value).map(|token| config.bot_token = token),
            "CLIENT_ID" => id(value).map(|id| config.client_id = id),
            "GUILD_ID" => id(value).map(|id| config.guild_id = id),
            "DB_PASSWORD" => scalar(value).map(|password| config.db_password = password),
            "INITIAL_BALANCE" => points(value).map(|points| config.initial_balance = points),
            // The bot takes a limit of zero for none.
            "MIN_BET" => points(value).map(|points| config.min_bet = points.map(|points| points.max(1))),
            "MAX_BET" => {
                points(value).map(|most| config.max_bet = most.map(|most| if most == 0 { MAX_POINTS } else { most }))
            }
            "MOD_LIST" => ids(value).map(|ids| config.moderators = ids),
            "NAME_MAPPING" => names(value).map(|names| config.names = names),
            "BLAME_NAME" => filled(value).map(|name| config.blame_name = name),
            _ => {
                config.unknown.push(key.into_owned());
                continue;
            }
        };
        read.map_err(|cause| anyhow!("{key}: {cause}"))?;
    }
    ensure!(config.unknown.len() < count, "it has none of the prediction bot's settings");
    if let Some((least, most)) = config.min_bet.zip(config.max_bet) {
        ensure!(least <= most, "MIN_BET, {least}, is above MAX_BET, {most}");
    }
    config.unknown.sort();
    Ok(config)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_ten_settings_are_read_with_comments_and_every_digit() {
        let config = parse(
            r#"{ // the bot
              "BOT_TOKEN": "a.b//c", "CLIENT_ID": "1234567890123456789", "GUILD_ID": 9007199254740993,
              "DB_PASSWORD": " p@ss ", /* limits */ "INITIAL_BALANCE": 0, "MAX_BET": "250,000", "MIN_BET": 100.0,
              "MOD_LIST": ["11", 18446744073709551615, "XXXXXXXX"],
              "NAME_MAPPING": {"11": "Zo\u00eb \ud83c\udfb2", "XXXXXXXX": "XXXXXXXX"}, "BLAME_NAME": "X", "PREFIX": "!",
            }"#,
        )
        .unwrap();
        assert_eq!(
            [config.bot_token, config.db_password, config.blame_name],
            ["a.b//c", " p@ss ", "X"].map(|text| Some(text.into()))
        );
        assert_eq!([config.client_id, config.guild_id], [Some(1_234_567_890_123_456_789), Some(9_007_199_254_740_993)]);
        assert_eq!([config.initial_balance, config.min_bet, config.max_bet], [Some(0), Some(100), Some(250_000)]);
        assert_eq!((config.moderators, config.unknown), (vec![11, u64::MAX], vec!["PREFIX".to_owned()]));
        assert_eq!(config.names, [(11, "Zoë 🎲".to_owned())].into());
    }

    #[test]
    fn unfilled_settings_are_absent_and_zero_limits_are_none() {
        let config =
            parse(r#"{"BOT_TOKEN": "XXXXXXXX", "GUILD_ID": "", "NAME_MAPPING": null, "MIN_BET": 0, "MAX_BET": 0}"#);
        let config = config.unwrap();
        assert_eq!((config.bot_token, config.guild_id), (None, None));
        assert_eq!([config.min_bet, config.max_bet], [Some(1), Some(MAX_POINTS)]);
    }

    #[test]
    fn a_wrong_setting_is_named() {
        for (text, cause) in [
            (r#"{"GUILD_ID": 1.2345678901234568e17}"#, "GUILD_ID: \"1.2345678901234568e17\" is not a Discord id"),
            (r#"{"MOD_LIST": ["ana"]}"#, "MOD_LIST: \"ana\""),
            (r#"{"NAME_MAPPING": ["ana"]}"#, "NAME_MAPPING: it must map"),
            (r#"{"MAX_BET": -1}"#, "MAX_BET"),
            (r#"{"BOT_TOKEN": true}"#, "BOT_TOKEN: it must be"),
            (r#"{"MIN_BET": 9, "MAX_BET": 5}"#, "above MAX_BET"),
            (r#"{"name": "package"}"#, "none of"),
            ("{\n\"MIN_BET\": ", "line 2"),
            ("", "not a JSON object"),
            (&"[".repeat(100_000), "more than 200"),
        ] {
            let error = parse(text).err().unwrap().to_string();
            assert!(error.contains(cause), "{cause}: {error}");
        }
    }
}
