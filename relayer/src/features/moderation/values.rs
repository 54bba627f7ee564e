//! A setting's value: as an owner types it, and as it is shown to them.

use std::collections::BTreeSet;

use parlor_rules::amount;
use serde::Deserialize;
use serde_json::{json, Value};

use super::keys::{Key, Kind};
use crate::engine::{without_unit, Unit};
use crate::ids::ServerId;
use crate::message::{clip, escape, excerpt};
use crate::outbox::Channels;
use crate::refusal::{refuse, Refusal};
use crate::settings::{Id, Span, Zone};
use crate::text::{say, Text};
use crate::typed_text;

const MOST_LISTED: usize = 25;
const LONGEST_TEXT: usize = 100;
/// The kind of channel that only groups others.
const CATEGORY: u8 = 4;
const CHANNEL: (&str, &str, char) = ("channel", "<#", '#');

/// A role or a channel, as Discord lists it.
#[derive(Clone, Deserialize)]
struct Listed {
    id: Id,
    name: String,
    #[serde(rename = "type")]
    kind: Option<u8>,
}

pub fn show(key: &Key, value: &Value) -> Text {
    let text = value.as_str().unwrap_or_default();
    Text::from(match (key.kind, value) {
        (_, Value::Null) => return say!(setting_none),
        (_, Value::Array(ids)) if ids.is_empty() => return say!(setting_none),
        (_, Value::Number(count)) => return count.as_u64().into(),
        (_, Value::Array(ids)) => {
            let sign = if key.kind == Kind::Channels { '#' } else { '@' };
            Vec::from_iter(ids.iter().filter_map(Value::as_str).map(|id| format!("<{sign}{id}>"))).join(", ")
        }
        (_, Value::Bool(on)) => on.to_string(),
        (Kind::Zone, _) => text.into(),
        (Kind::Role, _) => format!("<@&{text}>"),
        (Kind::Channel, _) => format!("<#{text}>"),
        _ => escape(&clip(text, LONGEST_TEXT)),
    })
}

/// The value as it is stored. Its range is left to the settings' own rules.
pub async fn read(
    key: &Key,
    typed: &str,
    (server, points): (ServerId, &Unit),
    channels: &Channels,
) -> Result<Value, Refusal> {
    let typed = typed.trim().trim_matches(['"', '“', '”', '`']).trim();
    let word = typed_text::spaced_key(typed);
    let none = ["none", "off", "no", "nobody", "never"].contains(&&*word);
    let wrong = |cause: Text| Refusal::from(say!(value_wrong, typed = excerpt(typed), name = key.name, cause));
    Ok(match key.kind {
        Kind::SpanOrNone | Kind::Text | Kind::Role | Kind::Channel | Kind::Zone if none => Value::Null,
        Kind::Members | Kind::Channels if none => json!([]),
        Kind::Span if none => json!("0s"),
        Kind::Points | Kind::Cap => {
            let bare = without_unit(if word == "off" { "0" } else { typed }, points).map_err(wrong)?;
            json!(amount::parse_or_zero(&bare, 0, None).map_err(|_| wrong(say!(value_number)))?)
        }
        Kind::Switch => match &*word {
            "true" | "on" | "yes" | "1" => json!(true),
            "false" | "off" | "no" | "0" => json!(false),
            _ => return Err(wrong(say!(value_switch))),
        },
        Kind::Span | Kind::SpanOrNone => {
            let span: Span = word.parse().map_err(|_| wrong(say!(value_span)))?;
            json!(span)
        }
        Kind::Zone => json!(typed.parse::<Zone>().map_err(|_| wrong(say!(value_zone)))?),
        Kind::Payout if ["capped", "pool"].contains(&&*word) => json!(word),
        Kind::Payout => return Err(wrong(say!(value_payout))),
        Kind::Text if word.is_empty() || typed.chars().count() > LONGEST_TEXT => {
            return Err(wrong(say!(value_text, most = LONGEST_TEXT)))
        }
        Kind::Text => json!(typed),
        Kind::Members => json!(members(typed).ok_or_else(|| wrong(say!(value_members, most = MOST_LISTED)))?),
        Kind::Role => {
            let role = among(channels.of_server(server, "roles").await?, typed, ("role", "<@&", '@'))?;
            if role.id.0 == server.get() {
                return Err(wrong(say!(value_everyone)));
            }
            json!(role.id)
        }
        Kind::Channel => json!(among(channels.of_server(server, "channels").await?, typed, CHANNEL)?.id),
        Kind::Channels => {
            let mut listed: Vec<Listed> = channels.of_server(server, "channels").await?;
            listed.retain(|it| it.kind != Some(CATEGORY));
            let found = parts(typed).map(|part| among(listed.clone(), part, CHANNEL).map(|it| it.id));
            let ids = found.collect::<Result<BTreeSet<_>, _>>()?;
            if !(1..=MOST_LISTED).contains(&ids.len()) {
                return Err(wrong(say!(value_channels, most = MOST_LISTED)));
            }
            json!(ids)
        }
    })
}

/// The mentions, ids or names in a list. Mentions need nothing between them.
fn parts(typed: &str) -> impl Iterator<Item = &str> {
    typed.split([' ', ',', '>']).filter(|part| !["", "and"].contains(part))
}

fn members(typed: &str) -> Option<Vec<Id>> {
    let mut ids =
        parts(typed).map(|part| part.trim_start_matches(['<', '@', '!']).parse().ok()).collect::<Option<Vec<Id>>>()?;
    ids.sort();
    ids.dedup();
    (1..=MOST_LISTED).contains(&ids.len()).then_some(ids)
}

/// The one that is mentioned, or whose id or name is typed. A mention starts with `opening`, and a name may with `sign`.
fn among(mut listed: Vec<Listed>, typed: &str, (option, opening, sign): (&str, &str, char)) -> Result<Listed, Refusal> {
    let id = typed.trim_start_matches(opening).trim_end_matches('>').parse::<Id>().ok();
    let name = |name: &str| typed_text::key(name.trim_start_matches(sign));
    match listed.iter().any(|it| Some(it.id) == id) {
        true => listed.retain(|it| Some(it.id) == id),
        false => listed.retain(|it| name(&it.name) == name(typed)),
    }
    match (listed.pop(), listed.is_empty()) {
        (Some(one), true) => Ok(one),
        (Some(_), false) => refuse!(value_ambiguous, option, typed = excerpt(typed)),
        (None, _) => refuse!(value_not_found, option, typed = excerpt(typed)),
    }
}
