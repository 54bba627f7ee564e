//! A setting's value: as an owner types it, and as it is shown to them.

use std::collections::BTreeSet;

use parlor_rules::amount;
use serde::Deserialize;
use serde_json::{json, Value};

use super::keys::{Key, Kind};
use crate::engine::{bare_amount, Assets, Unit};
use crate::ids::ServerId;
use crate::message::markup::{self, listed_users};
use crate::message::{clip, escape, excerpt};
use crate::outbox::Channels;
use crate::refusal::{refuse, Refusal};
use crate::settings::{Id, Span, Zone};
use crate::text::{joined, say, Currency, Language, Text, Typist};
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
        (_, Value::Bool(on)) => return say!(setting_switch, on = *on),
        (Kind::Payout, _) => return if text == "pool" { say!(name_pool) } else { say!(name_capped) },
        (Kind::Zone | Kind::Currency, _) => text.into(),
        (Kind::Role, _) => format!("<@&{text}>"),
        (Kind::Channel, _) => format!("<#{text}>"),
        _ => escape(&clip(text, LONGEST_TEXT)),
    })
}

/// The value as it is stored. Its range is left to the settings' own rules.
pub async fn read(
    key: &Key,
    typed: &str,
    (server, typist): (ServerId, &Typist),
    (assets, channels): (&Assets, &Channels),
) -> Result<Value, Refusal> {
    let typed = typed.trim().trim_matches(['"', '“', '”', '`']).trim();
    let word = typed_text::spaced_key(&typist.in_english("setting", typed));
    let none = ["none", "off", "no", "false", "nobody", "never"].contains(&&*word);
    let wrong = |cause: Text| Refusal::from(say!(value_wrong, typed = excerpt(typed), name = key.name, cause));
    Ok(match key.kind {
        Kind::SpanOrNone | Kind::Text | Kind::Role | Kind::Channel | Kind::Zone if none => Value::Null,
        Kind::Language | Kind::Currency if none => Value::Null,
        Kind::Members | Kind::Channels if none => json!([]),
        Kind::Span if none => json!("0s"),
        Kind::Points | Kind::Cap => {
            let bare = bare_amount(if none { "0" } else { typed }, &assets.points(server), typist).map_err(wrong)?;
            json!(amount::parse_or_zero(&bare, 0, None).map_err(|_| wrong(say!(value_number)))?)
        }
        Kind::Switch => match &*word {
            "true" | "on" | "yes" | "1" => json!(true),
            "false" | "off" | "no" | "0" => json!(false),
            _ => return Err(wrong(say!(value_switch))),
        },
        Kind::Span | Kind::SpanOrNone => {
            let span: Span =
                typist.in_english("time", typed).replace(" and ", " ").parse().map_err(|_| wrong(say!(value_span)))?;
            json!(span)
        }
        Kind::Zone => json!(typed.parse::<Zone>().map_err(|_| wrong(say!(value_zone)))?),
        Kind::Language => {
            let languages = joined(Language::spoken().map(|it| format!("`{}`", it.locale())), ", ");
            json!(Language::named(typed).ok_or_else(|| wrong(say!(value_language, languages)))?.locale())
        }
        Kind::Currency => {
            let currency: Currency =
                typed.parse().map_err(|_| wrong(say!(value_currency, most = Currency::LONGEST)))?;
            let tokens = assets.offered(server).await;
            if currency.words().any(|word| is_taken(word, &tokens)) {
                return Err(wrong(say!(value_currency_taken)));
            }
            json!(currency)
        }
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
            let found = markup::listed(typed).map(|part| among(listed.clone(), part, CHANNEL).map(|it| it.id));
            let ids = found.collect::<Result<BTreeSet<_>, _>>()?;
            if !(1..=MOST_LISTED).contains(&ids.len()) {
                return Err(wrong(say!(value_channels, most = MOST_LISTED)));
            }
            json!(ids)
        }
    })
}

fn members(typed: &str) -> Option<BTreeSet<Id>> {
    listed_users(typed)
        .filter(|users| users.len() <= MOST_LISTED)
        .map(|users| users.iter().map(|it| Id(it.get())).collect())
}

/// A currency's name must not be mistaken for a part of an amount, or for real money.
fn is_taken(word: &str, tokens: &[Unit]) -> bool {
    let is_amount = |own| {
        let english = Typist { own, ..Typist::default() }.in_english("amount", word);
        english != word
            || [english.clone(), format!("1{english}")].iter().any(|it| amount::parse(it, 0, Some(2)).is_ok())
    };
    let symbols = tokens.iter().filter(|unit| !unit.is_points()).map(Unit::name).chain(["SOL"]);
    Language::spoken().any(is_amount) || symbols.into_iter().any(|symbol| symbol.eq_ignore_ascii_case(word))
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
