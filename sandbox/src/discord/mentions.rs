//! Who a message pings, and how mentions are typed and read.

use serde_json::Value;

use super::ids::Id;
use super::json::{items, snowflake};
use super::world::World;
use crate::members;

enum Mention<'a> {
    User(Id),
    Role(Id),
    Channel(Id),
    Command(&'a str),
}

/// Each mention in a text, with the bytes that it spans.
fn find(text: &str) -> impl Iterator<Item = (std::ops::Range<usize>, Mention<'_>)> {
    text.match_indices('<').filter_map(|(start, _)| {
        let (inside, _) = text[start + 1..].split_once('>')?;
        let id = |prefix| inside.strip_prefix(prefix)?.parse().ok();
        let command = || {
            let (name, id) = inside.strip_prefix('/')?.rsplit_once(':')?;
            (id.parse::<Id>().is_ok() && !name.contains('<')).then_some(Mention::Command(name))
        };
        let mention = (id("@").or_else(|| id("@!")).map(Mention::User))
            .or_else(|| id("@&").map(Mention::Role))
            .or_else(|| id("#").map(Mention::Channel))
            .or_else(command)?;
        Some((start..start + inside.len() + 2, mention))
    })
}

pub fn users(text: &str) -> impl Iterator<Item = Id> + '_ {
    find(text).filter_map(|(_, mention)| if let Mention::User(id) = mention { Some(id) } else { None })
}

pub fn channels(text: &str) -> impl Iterator<Item = Id> + '_ {
    find(text).filter_map(|(_, mention)| if let Mention::Channel(id) = mention { Some(id) } else { None })
}

impl World {
    /// Only content pings, never an embed. Without `allowed_mentions`, a response to an interaction pings users
    /// and any other message pings everything.
    pub(super) fn pings(&self, content: &str, allowed: &Value, is_response: bool) -> Vec<String> {
        let parses = |kind: &str| match allowed {
            Value::Null => kind == "users" || !is_response,
            _ => items(&allowed["parse"]).iter().any(|parsed| parsed == kind),
        };
        let allows = |kind: &str, id| parses(kind) || items(&allowed[kind]).iter().any(|it| snowflake(it) == Some(id));
        let crowds =
            ["everyone", "here"].into_iter().filter(|c| parses("everyone") && content.contains(&format!("@{c}")));
        let mut pings: Vec<_> = crowds.map(String::from).collect();
        for (_, mention) in find(content) {
            let ping = match mention {
                Mention::User(id) if allows("users", id) => self.name(id).to_owned(),
                Mention::Role(id) if allows("roles", id) => format!("role:{id}"),
                _ => continue,
            };
            if !pings.contains(&ping) {
                pings.push(ping);
            }
        }
        pings
    }

    /// Turns `<@id>` into `@name`, and channel and command mentions likewise.
    pub(super) fn read_mentions(&self, text: &str) -> String {
        let (mut shown, mut done) = (String::new(), 0);
        for (span, mention) in find(text) {
            let name = match mention {
                Mention::User(id) => self.users.get(&id).map(|user| format!("@{}", user.name)),
                Mention::Channel(id) => self.channels.get(&id).map(|channel| format!("#{}", channel.name)),
                Mention::Command(name) => Some(format!("/{name}")),
                Mention::Role(_) => None,
            };
            if let Some(name) = name {
                shown += &text[done..span.start];
                shown += &name;
                done = span.end;
            }
        }
        shown + &text[done..]
    }

    /// Turns `@name` into `<@id>`, as Discord's client does while one types.
    pub(super) fn type_mentions(&mut self, text: &str) -> String {
        let mut parts = text.split('@');
        let mut typed = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, rest) =
                part.split_at(part.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(part.len()));
            let starts_word = !typed.ends_with(|c: char| c.is_alphanumeric() || c == '<');
            if starts_word && members::is_name(name) && !matches!(name, "everyone" | "here") {
                typed += &format!("<@{}>{rest}", self.member(name));
            } else {
                typed += &format!("@{part}");
            }
        }
        typed
    }
}
