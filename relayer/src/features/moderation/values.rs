//! A setting's value: as an owner types it, and as it is shown to them.

use parlor_rules::{amount, unit};
use serde::Deserialize;
use serde_json::{json, Value};
use serenity::all::GuildId;

use super::keys::{Key, Kind};
use crate::message::{clip, escape, number};
use crate::outbox::Outbox;
use crate::refusal::{refuse, Refusal};
use crate::settings::{Id, Span};
use crate::typed_text;

const MOST_MODERATORS: usize = 25;
const LONGEST_TEXT: usize = 100;

/// A role or a channel, as Discord lists it.
#[derive(Deserialize)]
struct Listed {
    id: Id,
    name: String,
}

pub fn show(key: &Key, value: &Value) -> String {
    let text = value.as_str().unwrap_or_default();
    match (key.kind, value) {
        (_, Value::Null) => "none".into(),
        (_, Value::Array(ids)) if ids.is_empty() => "none".into(),
        (_, Value::Array(ids)) => {
            ids.iter().filter_map(Value::as_str).map(|id| format!("<@{id}>")).collect::<Vec<_>>().join(", ")
        }
        (_, Value::Number(count)) => number(count.as_u64().unwrap_or_default()),
        (_, Value::Bool(on)) => on.to_string(),
        (Kind::Role, _) => format!("<@&{text}>"),
        (Kind::Channel, _) => format!("<#{text}>"),
        _ => escape(&clip(text, LONGEST_TEXT)),
    }
}

/// The value as it is stored. Its range is left to the settings' own rules.
pub async fn read(key: &Key, typed: &str, server: GuildId, outbox: &Outbox) -> Result<Value, Refusal> {
    let typed = typed.trim().trim_matches(['"', '“', '”', '`']).trim();
    let word = typed_text::spaced_key(typed);
    let none = ["none", "off", "no", "nobody", "never"].contains(&&*word);
    let wrong =
        |cause: &str| Refusal::said(format!("I can't use “{}” for `{}`: {cause}.", escape(&clip(typed, 40)), key.name));
    Ok(match key.kind {
        Kind::SpanOrNone | Kind::Text | Kind::Role | Kind::Channel if none => Value::Null,
        Kind::Members if none => json!([]),
        Kind::Span if none => json!("0s"),
        Kind::Points | Kind::Cap => {
            let bare = unit::strip(if word == "off" { "0" } else { typed }, "points")
                .map_err(|error| wrong(&error.to_string()))?;
            json!(amount::parse_or_zero(&bare, 0, None)
                .map_err(|_| wrong("write a whole number, such as 0, 250 or 10k"))?)
        }
        Kind::Switch => match &*word {
            "true" | "on" | "yes" | "1" => json!(true),
            "false" | "off" | "no" | "0" => json!(false),
            _ => return Err(wrong("write true or false")),
        },
        Kind::Span | Kind::SpanOrNone => {
            let span: Span =
                word.parse().map_err(|_| wrong("write a length of time with its unit, such as 10m, 2h or 7 days"))?;
            json!(span)
        }
        Kind::Payout if ["capped", "pool"].contains(&&*word) => json!(word),
        Kind::Payout => return Err(wrong("write capped or pool")),
        Kind::Text if word.is_empty() || typed.chars().count() > LONGEST_TEXT => {
            return Err(wrong(&format!("write 1 to {LONGEST_TEXT} characters, or none")))
        }
        Kind::Text => json!(typed),
        Kind::Members => json!(members(typed).ok_or_else(|| {
            wrong(&format!("mention up to {MOST_MODERATORS} members, or write none. For a role, set `moderator_role`"))
        })?),
        Kind::Role => {
            let role = among(outbox.of_server(server.get(), "roles").await?, typed, ("role", "<@&", '@'))?;
            if role.id.0 == server.get() {
                return Err(wrong("every member has that role. Choose another, or write none"));
            }
            json!(role.id)
        }
        Kind::Channel => {
            json!(among(outbox.of_server(server.get(), "channels").await?, typed, ("channel", "<#", '#'))?.id)
        }
    })
}

/// Mentions or ids, with or without anything between them.
fn members(typed: &str) -> Option<Vec<Id>> {
    let parts = typed.split([' ', ',', '>']).filter(|part| !["", "and"].contains(part));
    let mut ids =
        parts.map(|part| part.trim_start_matches(['<', '@', '!']).parse().ok()).collect::<Option<Vec<Id>>>()?;
    ids.sort();
    ids.dedup();
    (1..=MOST_MODERATORS).contains(&ids.len()).then_some(ids)
}

/// The one that is mentioned, or whose id or name is typed. A mention starts with `opening`, and a name may with `sign`.
fn among(mut listed: Vec<Listed>, typed: &str, (noun, opening, sign): (&str, &str, char)) -> Result<Listed, Refusal> {
    let id = typed.trim_start_matches(opening).trim_end_matches('>').parse::<Id>().ok();
    let name = |name: &str| typed_text::key(name.trim_start_matches(sign));
    match listed.iter().any(|it| Some(it.id) == id) {
        true => listed.retain(|it| Some(it.id) == id),
        false => listed.retain(|it| name(&it.name) == name(typed)),
    }
    let shown = escape(&clip(typed, 40));
    match (listed.pop(), listed.is_empty()) {
        (Some(one), true) => Ok(one),
        (Some(_), false) => refuse!("More than one {noun} is called “{shown}”. Type {sign} and pick it from the list."),
        (None, _) => {
            refuse!(
                "This server has no {noun} “{shown}” that I can see. Pick one in the `{noun}` option, or write none."
            )
        }
    }
}
