//! Discord's rules for registering slash commands.

use std::collections::HashSet;

use serde_json::Value;

use super::json::{items, text};
use super::limits::{self, length, list, Checked};

const COMMANDS: usize = 100;
const COMMAND_NAME: usize = 32;
const COMMAND_TOTAL: usize = 8000;
const OPTIONS: usize = 25;
const STRING_LENGTH: u64 = 6000;

/// The rules hold in each locale.
pub fn check(commands: &Value) -> Checked {
    let translations = items(commands).iter().filter_map(|command| command["name_localizations"].as_object());
    for locale in translations.flat_map(|all| all.keys()).collect::<HashSet<_>>() {
        check_one(&localised(commands, locale)).map_err(|reason| format!("in {locale}, {reason}"))?;
    }
    check_one(commands)
}

/// With the names and descriptions that a member with this locale sees.
fn localised(value: &Value, locale: &str) -> Value {
    match value {
        Value::Array(items) => items.iter().map(|item| localised(item, locale)).collect(),
        Value::Object(fields) => {
            let own = |key: &String| fields.get(&format!("{key}_localizations"))?.get(locale).cloned();
            fields.iter().map(|(key, value)| (key, own(key).unwrap_or_else(|| localised(value, locale)))).collect()
        }
        plain => plain.clone(),
    }
}

fn check_one(commands: &Value) -> Checked {
    let commands = list("the commands", commands, 0..=COMMANDS)?;
    distinct(commands)?;
    for command in commands {
        let name = text(&command["name"]);
        let total = entry(command, 0).map_err(|reason| format!("/{name}: {reason}"))?;
        if total > COMMAND_TOTAL {
            return Err(format!("/{name} has {total} characters in all; the most is {COMMAND_TOTAL}"));
        }
        let permissions = &command["default_member_permissions"];
        if !permissions.is_null() && super::json::snowflake(permissions).is_none() {
            return Err(format!("/{name}: default_member_permissions must be a bit set"));
        }
    }
    Ok(())
}

pub fn without_defaults(value: &Value, with_translations: bool) -> Value {
    let is_set =
        |value: &Value| !value.is_null() && *value != false && value.as_array().is_none_or(|it| !it.is_empty());
    match value {
        Value::Array(items) => items.iter().map(|it| without_defaults(it, with_translations)).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(key, value)| is_set(value) && (with_translations || !key.ends_with("_localizations")))
            .map(|(key, value)| (key, without_defaults(value, with_translations)))
            .collect(),
        plain => plain.clone(),
    }
}

pub fn is_subcommand(option: &Value) -> bool {
    option["type"] == 1 || option["type"] == 2
}

/// Checks a command, subcommand or option, and returns how many characters it holds.
fn entry(entry: &Value, depth: usize) -> Checked<usize> {
    let name = text(&entry["name"]);
    let mut total = length("a name", &entry["name"], 1..=COMMAND_NAME)?;
    if name.chars().any(|c| c.is_uppercase() || !(c.is_alphanumeric() || c == '-' || c == '_')) {
        return Err(format!("the name `{name}` must be lower-case letters, digits, - and _"));
    }
    total += length(&format!("the description of `{name}`"), &entry["description"], 1..=limits::NAME)?;
    let options = list(&format!("the options of `{name}`"), &entry["options"], 0..=OPTIONS)?;
    if depth > 0 && !is_subcommand(entry) {
        return if options.is_empty() {
            Ok(total + value(entry)?)
        } else {
            Err(format!("`{name}` can't have options"))
        };
    }
    distinct(options)?;
    let subcommands = options.iter().filter(|option| is_subcommand(option)).count();
    let nests_rightly = match entry["type"].as_u64() {
        _ if depth == 0 => subcommands == 0 || subcommands == options.len(),
        Some(2) => options.iter().all(|option| option["type"] == 1),
        _ => subcommands == 0,
    };
    if !nests_rightly {
        return Err(format!("`{name}` mixes or nests subcommands wrongly"));
    }
    if options.windows(2).any(|pair| pair[0]["required"] != true && pair[1]["required"] == true) {
        return Err(format!("the required options of `{name}` must come first"));
    }
    Ok(total + options.iter().map(|option| self::entry(option, depth + 1)).sum::<Checked<usize>>()?)
}

fn value(option: &Value) -> Checked<usize> {
    let name = text(&option["name"]);
    let Some(kind @ 3..=11) = option["type"].as_u64() else {
        return Err(format!("`{name}` has an unknown type"));
    };
    if option["autocomplete"] == true && (!matches!(kind, 3 | 4 | 10) || !items(&option["choices"]).is_empty()) {
        return Err(format!("`{name}` can autocomplete only as a string or number without choices"));
    }
    if ["min_value", "max_value"].iter().any(|key| option[key].as_f64().is_some_and(|n| n.abs() > 2f64.powi(53))) {
        return Err(format!("a bound of `{name}` is beyond 2^53"));
    }
    if option["max_length"].as_u64().is_some_and(|most| !(1..=STRING_LENGTH).contains(&most)) {
        return Err(format!("the max_length of `{name}` must be 1 to {STRING_LENGTH}"));
    }
    limits::choices(&option["choices"], kind)
}

fn distinct(entries: &[Value]) -> Checked {
    let mut names = HashSet::new();
    match entries.iter().map(|entry| text(&entry["name"])).find(|name| !names.insert(*name)) {
        Some(name) => Err(format!("the name `{name}` is used twice")),
        None => Ok(()),
    }
}
