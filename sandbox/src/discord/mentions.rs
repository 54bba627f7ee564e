//! Who a message pings, and how mentions are typed and read.

use serde_json::Value;

use super::ids::{Id, BOT, BOT_NAME};
use super::json::{items, snowflake};
use super::permissions::MENTION_EVERYONE;
use super::world::{Message, World};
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

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The id and length of the longest name that `text` starts with, in any case. A name may have spaces and hyphens.
fn longest_name<'a>(text: &str, names: impl IntoIterator<Item = (Id, &'a str)>) -> Option<(Id, usize)> {
    let is_typed = |name: &str| {
        text.split_at_checked(name.len())
            .is_some_and(|(head, rest)| head.to_lowercase() == name.to_lowercase() && !rest.starts_with(is_in_word))
    };
    names.into_iter().filter(|(_, name)| is_typed(name)).map(|(id, name)| (id, name.len())).max_by_key(|it| it.1)
}

pub fn users_in(text: &str) -> impl Iterator<Item = Id> + '_ {
    find(text).filter_map(|(_, mention)| if let Mention::User(id) = mention { Some(id) } else { None })
}

impl World {
    /// Only content pings, never an embed. Without `allowed_mentions`, a response to an interaction pings users
    /// and any other message pings everything. Nothing in a server pings someone who has left it.
    pub(super) fn pings(&self, message: &Message, allowed: &Value, is_response: bool) -> Vec<String> {
        let (content, server) = (&message.content, self.server_of(message.channel));
        let parses = |kind: &str| match allowed {
            Value::Null => kind == "users" || !is_response,
            _ => items(&allowed["parse"]).iter().any(|parsed| parsed == kind),
        };
        let allows = |kind: &str, id| parses(kind) || items(&allowed[kind]).iter().any(|it| snowflake(it) == Some(id));
        let may_ping = |role| {
            self.bot_permissions_in(message.channel) & MENTION_EVERYONE != 0
                || server.is_some_and(|server| self.is_mentionable(server, role))
        };
        let crowds =
            ["everyone", "here"].into_iter().filter(|c| parses("everyone") && content.contains(&format!("@{c}")));
        let mut pings: Vec<_> = crowds.map(String::from).collect();
        for (_, mention) in find(content) {
            let ping = match mention {
                Mention::User(id) if allows("users", id) && self.can_reach(message.channel, id) => {
                    self.name(id).to_owned()
                }
                Mention::Role(id) if allows("roles", id) && may_ping(id) => {
                    let name = server.and_then(|server| self.role_name(server, id));
                    name.map_or_else(|| format!("role:{id}"), |name| name.trim_start_matches('@').into())
                }
                _ => continue,
            };
            if !pings.contains(&ping) {
                pings.push(ping);
            }
        }
        pings
    }

    /// Turns `<@id>` into `@name`, and role, channel and command mentions likewise. In an embed, a reader in a large
    /// server sees a user's raw id.
    pub(super) fn read_mentions(&self, text: &str, in_embed: bool) -> String {
        let (mut shown, mut done) = (String::new(), 0);
        for (span, mention) in find(text) {
            let name = match mention {
                Mention::User(_) if in_embed => None,
                Mention::User(id) => self.users.get(&id).map(|user| format!("@{}", user.name)),
                Mention::Channel(id) => self.channels.get(&id).map(|channel| format!("#{}", channel.name)),
                Mention::Command(name) => Some(format!("/{name}")),
                Mention::Role(id) => {
                    let name = self.servers.keys().find_map(|server| self.role_name(*server, id));
                    name.map(|name| format!("@{}", name.trim_start_matches('@')))
                }
            };
            if let Some(name) = name {
                shown += &text[done..span.start];
                shown += &name;
                done = span.end;
            }
        }
        shown + &text[done..]
    }

    /// Turns `@name` and `#name` into mentions, as Discord's client does while one types in a channel.
    pub(super) fn type_mentions(&mut self, channel: Id, text: &str) -> String {
        let (mut typed, mut done) = (String::new(), 0);
        for (at, sign) in text.match_indices(['@', '#']) {
            if at < done || text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '<') {
                continue;
            }
            if let Some((length, mention)) = self.mention(self.server_of(channel), sign, &text[at + 1..]) {
                typed += &text[done..at];
                typed += &mention;
                done = at + 1 + length;
            }
        }
        typed + &text[done..]
    }

    /// The length of the name that `text` starts with, and its mention. An `@name` that is neither a user's nor a
    /// role's makes a member.
    fn mention(&mut self, server: Option<Id>, sign: &str, text: &str) -> Option<(usize, String)> {
        if sign == "#" {
            let (id, length) = longest_name(text, self.text_channels(server?))?;
            return Some((length, format!("<#{id}>")));
        }
        let word = text.split(|c| !is_in_word(c)).next().unwrap_or_default();
        if word.eq_ignore_ascii_case(BOT_NAME) {
            return Some((word.len(), format!("<@{BOT}>")));
        }
        let roles = server.into_iter().flat_map(|server| self.roles(server)).map(|(id, role)| (id, role.name.as_str()));
        match longest_name(text, roles) {
            Some((id, length)) if length > word.len() || !self.users.contains_key(&self.user_id(word)) => {
                Some((length, format!("<@&{id}>")))
            }
            _ if matches!(word, "everyone" | "here") || !members::is_name(word) => None,
            _ => Some((word.len(), format!("<@{}>", self.member(word)))),
        }
    }

    /// The users, members, roles and channels that a text mentions, as a command's `resolved`.
    pub(super) fn resolve_mentions(&self, channel: Id, text: &str) -> Value {
        let (server, mut resolved) = (self.server_of(channel), Value::Null);
        for (_, mention) in find(text) {
            match (mention, server) {
                (Mention::User(id), _) if self.users.contains_key(&id) => {
                    resolved["users"][id.to_string()] = self.user_json(id);
                    if let Some(server) = server.filter(|server| self.is_in(*server, id)) {
                        resolved["members"][id.to_string()] = self.member_json(server, id);
                    }
                }
                (Mention::Role(id), Some(server)) if self.role_name(server, id).is_some() => {
                    resolved["roles"][id.to_string()] = self.role_json(server, id);
                }
                (Mention::Channel(id), _) if self.channels.contains_key(&id) => {
                    resolved["channels"][id.to_string()] = self.channel_json(id);
                }
                _ => {}
            }
        }
        resolved
    }
}
