//! The JSON in which Discord describes its objects.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::{json, Value};

use super::ids::{Id, BOT, BOTS_ROLE};
use super::world::{Attachment, ChannelKind, Message, World};
use super::{mentions, permissions};

pub const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;
const JOINED: &str = "2024-01-01T00:00:00.000Z";

fn timestamp(ms: u64) -> String {
    humantime::format_rfc3339_millis(UNIX_EPOCH + Duration::from_millis(ms)).to_string()
}

pub fn application() -> Value {
    json!({
        "id": BOT.to_string(), "name": "Parlor", "icon": null, "description": "", "flags": 0,
        "bot_public": true, "bot_require_code_grant": false, "verify_key": "0".repeat(64), "team": null,
    })
}

/// Nothing is served at its address.
fn attachment_json(it: &Attachment) -> Value {
    let url = format!("https://cdn.invalid/attachments/{}/{}", it.id, it.filename);
    let kind = if it.width == 0 { "application/json" } else { "image/png" };
    json!({
        "id": it.id.to_string(), "filename": it.filename, "description": it.description, "content_type": kind,
        "size": it.size, "width": it.width, "height": it.height, "url": url, "proxy_url": url,
    })
}

impl World {
    pub(super) fn user_json(&self, id: Id) -> Value {
        json!({
            "id": id.to_string(), "username": self.name(id), "discriminator": "0", "avatar": null, "bot": id == BOT,
            "global_name": self.users.get(&id).and_then(|user| user.display_name.as_ref()),
            // Discord allows this null, and a strict reader fails on it.
            "avatar_decoration_data": (id != BOT).then(|| json!({"asset": "0".repeat(32), "sku_id": null})),
        })
    }

    pub(super) fn permissions_of(&self, user: Id) -> u64 {
        let manages = self.users.get(&user).is_some_and(|user| user.manages_server());
        permissions::USUAL | if manages { permissions::MANAGE_GUILD } else { 0 }
    }

    /// A member without the `user` key, as `resolved` has it.
    pub(super) fn member_json(&self, server: Id, id: Id) -> Value {
        let held = self.roles(server).filter(|(_, role)| role.members.contains(&id));
        let (roles, powers): (Vec<_>, Vec<_>) = held.map(|(id, role)| (id, role.permissions)).unzip();
        let roles = Vec::from_iter(roles.into_iter().chain((id == BOT).then_some(BOTS_ROLE)).map(|id| id.to_string()));
        let permissions = powers.into_iter().fold(self.permissions_of(id), |all, more| all | more);
        let joined =
            self.servers.get(&server).and_then(|it| it.rejoined.get(&id)).map_or(JOINED.into(), |ms| timestamp(*ms));
        json!({
            "nick": null, "avatar": null, "roles": roles, "joined_at": joined, "deaf": false, "mute": false,
            "flags": 0, "pending": false, "permissions": permissions.to_string(),
        })
    }

    pub(super) fn role_json(&self, server: Id, id: Id) -> Value {
        let (is_everyone, role) = (id == server, self.roles(server).find(|(it, _)| *it == id));
        let (height, powers) = role.map_or((0, 0), |(_, role)| (role.height, role.permissions));
        json!({
            "id": id.to_string(), "name": self.role_name(server, id), "position": u8::from(!is_everyone) + height,
            "permissions": if is_everyone { permissions::USUAL } else { powers }.to_string(),
            "color": 0, "colors": {"primary_color": 0, "secondary_color": null, "tertiary_color": null},
            "hoist": false, "managed": false, "mentionable": self.is_mentionable(server, id), "icon": null, "unicode_emoji": null, "flags": 0,
        })
    }

    pub(super) fn servers_json(&self) -> Value {
        let describe = |(id, server): (&Id, &super::world::Server)| {
            json!({
                "id": id.to_string(), "name": server.name, "icon": null, "owner": false, "features": [],
                "permissions": server.bot_permissions.to_string(),
            })
        };
        self.servers.iter().filter(|(_, server)| !server.has_removed_bot).map(describe).collect()
    }

    fn overwrites_json(&self, server: Id, channel: Id) -> Vec<Value> {
        const ROLE: u8 = 0;
        const MEMBER: u8 = 1;
        const VIEW: u64 = permissions::VIEW_CHANNEL;
        let mut overwrites = Vec::new();
        if let Some(&role) = self.private_channels.get(&channel) {
            overwrites.extend([(server, ROLE, 0, VIEW), (role, ROLE, VIEW, 0)]);
            overwrites.extend(self.admitted_everywhere().map(|user| (user, MEMBER, VIEW, 0)));
        }
        let (granted, denied) =
            (self.bot_permissions_in(channel), permissions::USUAL & !self.bot_permissions_in(channel));
        if denied != 0 {
            overwrites.retain(|(id, ..)| *id != BOT);
            overwrites.push((BOT, MEMBER, granted & VIEW, denied));
        }
        let describe = |(id, kind, allow, deny): (Id, u8, u64, u64)| json!({"id": id.to_string(), "type": kind, "allow": allow.to_string(), "deny": deny.to_string()});
        overwrites.into_iter().map(describe).collect()
    }

    pub(super) fn channel_json(&self, id: Id) -> Value {
        let Some(channel) = self.channels.get(&id) else { return Value::Null };
        match channel.kind {
            ChannelKind::Text { server } => json!({
                "id": id.to_string(), "type": 0, "guild_id": server.to_string(), "name": channel.name,
                "position": 0, "permission_overwrites": self.overwrites_json(server, id), "nsfw": false, "flags": 0,
            }),
            ChannelKind::Thread { server, parent, archived } => json!({
                "id": id.to_string(), "type": if self.private_threads.contains_key(&id) { 12 } else { 11 },
                "guild_id": server.to_string(), "name": channel.name,
                "parent_id": parent.to_string(), "owner_id": BOT.to_string(), "flags": 0,
                "thread_metadata": {
                    "archived": archived, "locked": false, "archive_timestamp": JOINED,
                    "auto_archive_duration": self.thread_minutes.get(&id).unwrap_or(&1440),
                },
            }),
            ChannelKind::Dm { user } => json!({"id": id.to_string(), "type": 1, "recipients": [self.user_json(user)]}),
        }
    }

    /// Discord does not keep nonces: only the answer to Create Message has one.
    pub(super) fn message_json(&self, message: &Message) -> Value {
        let flags = if message.only.is_some() { EPHEMERAL } else { 0 } | if message.loading { LOADING } else { 0 };
        let attachments: Vec<_> = self.attachments_of(message.id).iter().map(attachment_json).collect();
        let mentioned = mentions::users_in(&message.content);
        let mentioned: Vec<_> = mentioned.map(|user| self.user_json(user)).collect();
        json!({
            "id": message.id.to_string(), "channel_id": message.channel.to_string(), "author": self.user_json(BOT),
            "type": if message.invocation.is_some() { 20 } else { 0 }, "flags": flags,
            "content": message.content, "embeds": message.embeds, "components": message.components,
            "timestamp": timestamp(message.created_ms()), "edited_timestamp": message.edited_ms.map(timestamp),
            "tts": false, "pinned": false, "attachments": attachments,
            "mention_everyone": false, "mentions": mentioned, "mention_roles": [],
        })
    }
}
