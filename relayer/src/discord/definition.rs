//! Commands and options as Discord registers them, in every language.

use serde_json::{json, Value};
use serenity::all::CommandOptionType;

use crate::text::{Language, Text, Voice};

/// Sets a field to its English, and gives it beside that for each locale with a translation.
fn localise(entry: &mut Value, field: &str, words: impl Fn(Language) -> String) {
    let translated = Language::spoken().filter(|language| language.is_translated());
    entry[field] = words(Language::default()).into();
    entry[format!("{field}_localizations")] = translated.map(|language| (language.locale(), words(language))).collect();
}

/// A command, a subcommand or an option, with its other `fields`.
pub fn entry(name: &str, description: &Text, mut fields: Value) -> Value {
    localise(&mut fields, "name", |language| language.name_of(name));
    localise(&mut fields, "description", |language| Voice::from(language).render(description));
    fields
}

pub fn choice(name: &str) -> Value {
    let mut choice = json!({"value": name});
    localise(&mut choice, "name", |language| language.name_of(name));
    choice
}

pub fn subcommand(name: &str, description: &Text, options: &[Value]) -> Value {
    entry(name, description, json!({"type": CommandOptionType::SubCommand, "options": options}))
}
