//! Discord's limits on messages, forms and autocomplete results. Each check returns the first broken one.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::json::{items, text};

pub type Checked<T = ()> = Result<T, String>;

const CONTENT: usize = 2000;
const EMBEDS: usize = 10;
const EMBED_TOTAL: usize = 6000;
const EMBED_TITLE: usize = 256;
const EMBED_DESCRIPTION: usize = 4096;
const EMBED_FIELDS: usize = 25;
const FIELD_VALUE: usize = 1024;
const EMBED_FOOTER: usize = 2048;
const ROWS: usize = 5;
const BUTTONS_IN_ROW: usize = 5;
const BUTTON_LABEL: usize = 80;
const BUTTON_URL: usize = 512;
const CUSTOM_ID: usize = 100;
const NONCE: usize = 25;
const MENTION_LIST: usize = 100;
const FORM_LABEL: usize = 45;
const FORM_INPUT: usize = 4000;
pub const CHOICES: usize = 25;
pub const NAME: usize = 100;

/// Checks the length of a string, which may be absent if it may be empty, and returns it.
pub fn length(what: &str, value: &Value, allowed: RangeInclusive<usize>) -> Checked<usize> {
    if !value.is_string() && !value.is_null() {
        return Err(format!("{what} must be a string"));
    }
    let length = text(value).chars().count();
    if !allowed.contains(&length) {
        return Err(format!("{what} has {length} characters; it must have {} to {}", allowed.start(), allowed.end()));
    }
    Ok(length)
}

/// Checks the length of a list, which may be absent if it may be empty, and returns it.
pub fn list<'a>(what: &str, value: &'a Value, allowed: RangeInclusive<usize>) -> Checked<&'a [Value]> {
    if !value.is_array() && !value.is_null() {
        return Err(format!("{what} must be a list"));
    }
    let count = items(value).len();
    if !allowed.contains(&count) {
        return Err(format!("{what} has {count} entries; it must have {} to {}", allowed.start(), allowed.end()));
    }
    Ok(items(value))
}

pub fn message(body: &Value) -> Checked {
    length("content", &body["content"], 0..=CONTENT)?;
    let total = list("embeds", &body["embeds"], 0..=EMBEDS)?.iter().map(embed).sum::<Checked<usize>>()?;
    if total > EMBED_TOTAL {
        return Err(format!("embeds have {total} characters in all; the most is {EMBED_TOTAL}"));
    }
    if !body["nonce"].is_number() {
        length("nonce", &body["nonce"], 0..=NONCE)?;
    }
    allowed_mentions(&body["allowed_mentions"])?;
    let mut ids = HashSet::new();
    list("components", &body["components"], 0..=ROWS)?.iter().try_for_each(|row| action_row(row, &mut ids))
}

fn embed(embed: &Value) -> Checked<usize> {
    let mut total = length("an embed's title", &embed["title"], 0..=EMBED_TITLE)?
        + length("an embed's description", &embed["description"], 0..=EMBED_DESCRIPTION)?
        + length("an embed's footer", &embed["footer"]["text"], 0..=EMBED_FOOTER)?
        + length("an embed's author", &embed["author"]["name"], 0..=EMBED_TITLE)?;
    for field in list("an embed's fields", &embed["fields"], 0..=EMBED_FIELDS)? {
        total += length("a field's name", &field["name"], 1..=EMBED_TITLE)?;
        total += length("a field's value", &field["value"], 1..=FIELD_VALUE)?;
    }
    if total == 0 && embed["image"].is_null() && embed["thumbnail"].is_null() {
        return Err("an embed is empty".into());
    }
    Ok(total)
}

fn allowed_mentions(allowed: &Value) -> Checked {
    let parse = list("allowed_mentions.parse", &allowed["parse"], 0..=3)?;
    for kind in ["users", "roles"] {
        let listed = list(&format!("allowed_mentions.{kind}"), &allowed[kind], 0..=MENTION_LIST)?;
        if !listed.is_empty() && parse.iter().any(|parsed| parsed == kind) {
            return Err(format!("allowed_mentions both parses and lists {kind}"));
        }
    }
    Ok(())
}

fn action_row<'a>(row: &'a Value, ids: &mut HashSet<&'a str>) -> Checked {
    if row["type"] != 1 {
        return Err("a top-level component must be an action row".into());
    }
    let parts = list("an action row", &row["components"], 1..=BUTTONS_IN_ROW)?;
    for part in parts {
        match part["type"].as_u64() {
            Some(2) => button(part, ids)?,
            Some(3) if parts.len() == 1 => {
                list("a select menu's options", &part["options"], 1..=CHOICES)?;
                custom_id(part, ids)?;
            }
            _ => return Err("an action row holds buttons or one select menu".into()),
        }
    }
    Ok(())
}

fn button<'a>(button: &'a Value, ids: &mut HashSet<&'a str>) -> Checked {
    let shortest = usize::from(button["emoji"].is_null());
    length("a button's label", &button["label"], shortest..=BUTTON_LABEL)?;
    match button["style"].as_u64() {
        Some(1..=4) if button["url"].is_null() => custom_id(button, ids),
        Some(5) if button["custom_id"].is_null() => {
            length("a button's url", &button["url"], 1..=BUTTON_URL)?;
            if !["http://", "https://", "discord://"].iter().any(|scheme| text(&button["url"]).starts_with(scheme)) {
                return Err("a button's url must be http, https or discord".into());
            }
            Ok(())
        }
        _ => Err("a button has style 1 to 4 and a custom_id, or style 5 and a url".into()),
    }
}

fn custom_id<'a>(part: &'a Value, ids: &mut HashSet<&'a str>) -> Checked {
    length("custom_id", &part["custom_id"], 1..=CUSTOM_ID)?;
    if !ids.insert(text(&part["custom_id"])) {
        return Err(format!("custom_id {} is used twice", part["custom_id"]));
    }
    Ok(())
}

pub fn form(form: &Value) -> Checked {
    length("a form's title", &form["title"], 1..=FORM_LABEL)?;
    length("a form's custom_id", &form["custom_id"], 1..=CUSTOM_ID)?;
    let mut ids = HashSet::new();
    for row in list("a form's components", &form["components"], 1..=ROWS)? {
        let input = &list("a form's row", &row["components"], 1..=1)?[0];
        if input["type"] != 4 {
            return Err("a form's row must hold a text input".into());
        }
        custom_id(input, &mut ids)?;
        length("an input's label", &input["label"], 1..=FORM_LABEL)?;
        length("an input's placeholder", &input["placeholder"], 0..=NAME)?;
        length("an input's value", &input["value"], 0..=FORM_INPUT)?;
        if input["max_length"].as_u64().is_some_and(|most| most > FORM_INPUT as u64) {
            return Err(format!("an input's max_length is over {FORM_INPUT}"));
        }
    }
    Ok(())
}

/// Checks choices for an option of the given type, and returns how many characters they hold.
pub fn choices(choices: &Value, option_type: u64) -> Checked<usize> {
    let check = |choice: &Value| {
        let name = length("a choice's name", &choice["name"], 1..=NAME)?;
        match option_type {
            3 => Ok(name + length("a choice's value", &choice["value"], 1..=NAME)?),
            4 if choice["value"].is_i64() => Ok(name),
            10 if choice["value"].is_number() => Ok(name),
            _ => Err(format!("the choice {} does not have its option's type", choice["name"])),
        }
    };
    list("choices", choices, 0..=CHOICES)?.iter().map(check).sum()
}
