//! Merging the prediction bot's settings into `[servers.ID]`, keeping all that the file already says.

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::config::Config;

pub struct Merged {
    pub text: String,
    /// One line for each setting.
    pub report: Vec<String>,
}

/// Stays in the file, so that a later run does not bring back a moderator who has been removed since.
fn mark(server: u64) -> String {
    format!(
        "# The prediction bot's settings were imported for server {server}. While this line stays, they are not again."
    )
}

/// An id as the settings may hold it, a string or an integer.
fn id_of(value: &Value) -> Option<u64> {
    value.as_str().and_then(|text| text.trim().parse().ok()).or_else(|| value.as_integer()?.try_into().ok())
}

fn shown(item: &Item) -> String {
    item.as_value().cloned().map_or_else(|| item.to_string(), |value| value.decorated("", "").to_string())
}

fn own_table(document: &mut DocumentMut, server: u64) -> Option<&mut dyn TableLike> {
    let mut parent = Table::new();
    parent.set_implicit(true);
    let servers = document.entry("servers").or_insert(Item::Table(parent));
    let empty = if servers.is_inline_table() { toml_edit::value(InlineTable::new()) } else { toml_edit::table() };
    servers.as_table_like_mut()?.entry(&server.to_string()).or_insert(empty).as_table_like_mut()
}

/// `None` if this server's settings were imported before. `token_file` is set only if none is.
pub fn merge(text: &str, server: u64, config: &Config, token_file: Option<&str>) -> Result<Option<Merged>> {
    if text.contains(&mark(server)) {
        return Ok(None);
    }
    let mut document: DocumentMut = text.parse()?;
    if let Some(file) = token_file {
        let discord = document.entry("discord").or_insert(toml_edit::table()).as_table_like_mut();
        discord.context("discord must be a table")?.entry("token_file").or_insert(toml_edit::value(file));
    }
    // A server's list replaces the one under [games], so it starts from that.
    let inherited =
        |key| document.get("games")?.get(key)?.clone().into_value().ok().map(|value| value.decorated(" ", ""));
    let (all_moderators, all_names) = (inherited("moderators"), inherited("names"));
    let own = own_table(&mut document, server).context("servers must be a table of tables")?;
    let mut report = Vec::new();

    let points = |points: Option<u64>| Some(Value::from(i64::try_from(points?).ok()?));
    let single = [
        ("initial_balance", points(config.initial_balance)),
        ("min_bet", points(config.min_bet)),
        ("max_bet", points(config.max_bet)),
        ("blame_name", config.blame_name.as_ref().map(Value::from)),
    ];
    for (key, value) in single.into_iter().filter_map(|(key, value)| Some((key, Item::Value(value?)))) {
        let theirs = shown(&value);
        let ours = shown(own.entry(key).or_insert(value));
        let kept = if ours == theirs { String::new() } else { format!(", as it was; the bot had {theirs}") };
        report.push(format!("{key} = {ours}{kept}"));
    }
    if !config.moderators.is_empty() {
        let list = own.entry("moderators").or_insert(Item::Value(all_moderators.unwrap_or(Array::new().into())));
        let ids = list.as_array_mut().context("moderators must be a list")?;
        for moderator in &config.moderators {
            if !ids.iter().any(|id| id_of(id) == Some(*moderator)) {
                ids.push(moderator.to_string());
            }
        }
        report.push(format!("moderators = {}", shown(list)));
    }
    if !config.names.is_empty() {
        let map = own.entry("names").or_insert(Item::Value(all_names.unwrap_or(InlineTable::new().into())));
        let names = map.as_table_like_mut().context("names must be a table")?;
        for (id, name) in &config.names {
            names.entry(&id.to_string()).or_insert(toml_edit::value(name));
        }
        report.push(format!("names: {} in all", names.len()));
        map.as_inline_table_mut().map(InlineTable::fmt);
    }
    Ok(Some(Merged { text: format!("{}\n\n{}\n", document.to_string().trim_end(), mark(server)), report }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config() -> Config {
        Config {
            initial_balance: Some(500),
            min_bet: Some(5),
            moderators: vec![2, u64::MAX],
            names: [(1, "Theirs".into()), (2, "Bo \"B\"".into())].into(),
            blame_name: Some("Cy".into()),
            ..Config::default()
        }
    }

    fn merged(text: &str) -> (String, toml::Value) {
        let merged = merge(text, 7, &config(), None).unwrap().unwrap().text;
        let server = merged.parse::<toml::Table>().unwrap()["servers"]["7"].clone();
        (merged, server)
    }

    #[test]
    fn what_the_file_says_stays_however_it_is_written() {
        let wanted = toml::toml! {
            initial_balance = 500
            min_bet = 50
            blame_name = "Cy"
            moderators = [1, 2, "18446744073709551615"]
            names = { "1" = "Ours", "2" = "Bo \"B\"" }
        };
        for text in [
            "# Mine\n[games]\nmoderators = [1, 2] # staff\n[games.names]\n1 = 'Ours'\n[servers.7]\nmin_bet = 50",
            "# Mine\n[servers.\"7\"]\nmin_bet = 50\nmoderators = [1, 2]\n[servers.7.names]\n1 = 'Ours'\n[log]\n",
            "# Mine\nservers = { 7 = { min_bet = 50, moderators = [1, 2], names = { 1 = 'Ours' } } }\n",
        ] {
            let (merged, server) = merged(text);
            assert_eq!(server.as_table(), Some(&wanted), "{merged}");
            assert!(merged.starts_with("# Mine\n"), "{merged}");
        }
    }

    #[test]
    fn a_file_only_grows_and_only_once() {
        let text = "[chain]\nrpc_url = 'http://127.0.0.1:1'   # ours\n\n[servers.8]\nmin_bet = 1\n";
        let (merged, server) = merged(text);
        assert!(merged.starts_with(text) && server["min_bet"].as_integer() == Some(5), "{merged}");
        assert!(merge(&merged.replace("\"2\", ", ""), 7, &config(), None).unwrap().is_none());
        assert!(merge(&merged, 8, &config(), None).unwrap().is_some());
    }
}
