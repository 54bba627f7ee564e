//! What the local Discord remembers: users, servers, channels and messages.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ids::{named_id, server_id, user_id, Id, BOT, BOT_NAME, EPOCH_MS};
use super::json::items;
use super::pending::Interaction;
use super::permissions;
use super::posted::Posted;

pub(super) const MODERATOR: &str = "mod";
const FIRST_CHANNEL: &str = "general";

#[derive(Default, Serialize, Deserialize)]
pub struct World {
    pub users: BTreeMap<Id, User>,
    pub servers: BTreeMap<Id, Server>,
    pub channels: BTreeMap<Id, Channel>,
    pub messages: BTreeMap<Id, Message>,
    pub commands: Vec<Value>,
    /// How far `wait` has moved time, which ages interaction tokens and nonces.
    pub skipped: Duration,
    pub(super) last_id: Id,
    /// The threads that are private, and whether the bot has been added to each.
    #[serde(default)]
    pub(super) private_threads: BTreeMap<Id, bool>,
    /// The text channels that are private, and the role that can see each.
    #[serde(default)]
    pub(super) private_channels: BTreeMap<Id, Id>,
    /// The users whose ids come from an age, and not from their names alone.
    #[serde(default)]
    pub(super) aged_users: BTreeMap<String, Id>,
    /// By user or server, where it is not `en-US`.
    #[serde(default)]
    pub(super) locales: BTreeMap<Id, String>,
    /// By message.
    #[serde(default)]
    pub(super) attachments: BTreeMap<Id, Vec<Attachment>>,
    /// How long each quiet thread stays in the sidebar, where that is not a day.
    #[serde(skip)]
    pub thread_minutes: BTreeMap<Id, u64>,
    /// How often the bot has given a member a role that they did not have.
    #[serde(skip)]
    pub roles_given: u32,
    /// How often the bot has sent its commands.
    #[serde(skip)]
    pub registrations: u32,
    #[serde(skip)]
    pub(super) interactions: BTreeMap<Id, Interaction>,
    #[serde(skip)]
    pub(super) posted: VecDeque<Posted>,
    #[serde(skip)]
    pub(super) violations: Vec<String>,
    /// Made, edited or deleted since the last save.
    #[serde(skip)]
    pub(super) touched_messages: Vec<Id>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct User {
    pub name: String,
    pub display_name: Option<String>,
    pub accepts_dms: bool,
}

impl User {
    pub fn manages_server(&self) -> bool {
        self.name == MODERATOR
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Server {
    pub name: String,
    pub bot_permissions: u64,
    /// By channel: the permissions that the bot is denied there.
    #[serde(default)]
    pub bot_denied: BTreeMap<Id, u64>,
    #[serde(default)]
    pub roles: BTreeMap<Id, Role>,
    /// Every other user is a member.
    #[serde(default)]
    pub left: BTreeSet<Id>,
    /// When each member who has come back did so, in Unix milliseconds.
    #[serde(default)]
    pub rejoined: BTreeMap<Id, u64>,
    #[serde(default)]
    pub has_removed_bot: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Attachment {
    /// Until it is on a message, the n of its part `files[n]`.
    pub id: Id,
    pub filename: String,
    pub description: Option<String>,
    /// Zero, as is the height, unless it is a picture.
    pub width: u32,
    pub height: u32,
    pub size: usize,
    pub data_url: String,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Role {
    pub name: String,
    pub members: BTreeSet<Id>,
    #[serde(default)]
    pub unmentionable: bool,
    /// In the order of roles, counted from where a new one is.
    #[serde(default)]
    pub height: u8,
    #[serde(default)]
    pub permissions: u64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Channel {
    pub name: String,
    pub kind: ChannelKind,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ChannelKind {
    Text { server: Id },
    Thread { server: Id, parent: Id, archived: bool },
    Dm { user: Id },
}

impl ChannelKind {
    pub fn server(self) -> Option<Id> {
        match self {
            Self::Text { server } | Self::Thread { server, .. } => Some(server),
            Self::Dm { .. } => None,
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub content: String,
    pub embeds: Vec<Value>,
    pub components: Vec<Value>,
    pub pings: Vec<String>,
    /// The one user who sees an ephemeral message.
    pub only: Option<Id>,
    /// Who typed which command to cause this message.
    pub invocation: Option<(Id, String)>,
    /// A deferred response that still shows "thinking".
    pub loading: bool,
    /// Shown by Discord's client itself, not sent by the bot.
    pub notice: bool,
    pub edited_ms: Option<u64>,
    pub nonce: Option<(String, u64)>,
    /// Every button this message has had, for a press from a client that missed an edit.
    pub past_buttons: Vec<Value>,
}

impl Message {
    pub fn buttons(&self) -> impl Iterator<Item = &Value> {
        self.components.iter().flat_map(|row| items(&row["components"])).filter(|part| part["type"] == 2)
    }

    pub fn created_ms(&self) -> u64 {
        (self.id >> 22) + EPOCH_MS
    }
}

impl World {
    pub(super) fn new() -> Self {
        let mut world = Self::default();
        let bot = User { name: BOT_NAME.into(), display_name: Some("Parlor".into()), accepts_dms: false };
        world.users.insert(BOT, bot);
        world
    }

    /// Takes a message out of its channel.
    pub fn delete(&mut self, id: Id) -> Option<Message> {
        self.touched_messages.push(id);
        self.attachments.remove(&id);
        self.messages.remove(&id)
    }

    /// The id of the user with this name, who is from now on a member of every server.
    pub fn member(&mut self, name: &str) -> Id {
        self.user(name);
        self.user_id(name)
    }

    pub fn user_id(&self, name: &str) -> Id {
        self.aged_users.get(name).copied().unwrap_or_else(|| user_id(name))
    }

    pub fn user(&mut self, name: &str) -> &mut User {
        self.users.entry(self.user_id(name)).or_insert_with(|| User {
            name: name.into(),
            display_name: None,
            accepts_dms: true,
        })
    }

    /// Gives the bot a permission in a server, or takes it away.
    pub fn permit(&mut self, server: Id, permission: u64, allowed: bool) {
        if let Some(Server { bot_permissions, .. }) = self.servers.get_mut(&server) {
            *bot_permissions = if allowed { *bot_permissions | permission } else { *bot_permissions & !permission };
        }
    }

    /// Denies the bot a permission in one channel, or stops doing so.
    pub fn permit_in(&mut self, channel: Id, permission: u64, allowed: bool) {
        if let Some(server) = self.server_of(channel).and_then(|server| self.servers.get_mut(&server)) {
            let denied = server.bot_denied.entry(channel).or_default();
            *denied = if allowed { *denied & !permission } else { *denied | permission };
        }
    }

    pub(super) fn bot_permissions_in(&self, channel: Id) -> u64 {
        let Some(server) = self.server_of(channel).and_then(|id| self.servers.get(&id)) else { return u64::MAX };
        let parent = if let Some(ChannelKind::Thread { parent, .. }) = self.kind(channel) { parent } else { channel };
        server.bot_permissions & !server.bot_denied.get(&parent).copied().unwrap_or(0)
    }

    /// The id of the server with this name, made if it is new. Its first text channel has the same id.
    pub fn server(&mut self, name: &str) -> Id {
        let id = server_id(name);
        self.servers.entry(id).or_insert_with(|| Server {
            name: name.into(),
            bot_permissions: permissions::USUAL | permissions::MANAGE_ROLES,
            ..Server::default()
        });
        self.text_channel(id, FIRST_CHANNEL)
    }

    /// The id of the server's text channel with this name, made if it is new.
    pub fn text_channel(&mut self, server: Id, name: &str) -> Id {
        let id = if name == FIRST_CHANNEL { server } else { named_id("channel", &format!("{server}:{name}")) };
        self.channels.entry(id).or_insert_with(|| Channel { name: name.into(), kind: ChannelKind::Text { server } });
        id
    }

    /// A server's text channels, starting with its first.
    pub fn text_channels(&self, server: Id) -> Vec<(Id, &str)> {
        let of_server = self.channels.iter().filter(|(_, channel)| channel.kind == ChannelKind::Text { server });
        let mut channels: Vec<_> = of_server.map(|(id, channel)| (*id, channel.name.as_str())).collect();
        channels.sort_by_key(|(id, name)| (*id != server, *name));
        channels
    }

    pub fn find_text_channel(&self, server: Id, name: &str) -> Option<Id> {
        self.text_channels(server).into_iter().find(|(_, known)| *known == name).map(|(id, _)| id)
    }

    /// The id of a server's one private thread, made if it is new.
    pub fn private_thread(&mut self, server: Id, has_bot: bool) -> Id {
        let id = named_id("private thread", &server.to_string());
        let kind = ChannelKind::Thread { server, parent: server, archived: false };
        self.channels.entry(id).or_insert_with(|| Channel { name: "private".into(), kind });
        self.private_threads.insert(id, has_bot);
        id
    }

    pub fn dm_channel(&mut self, user: Id) -> Id {
        let id = named_id("dm", self.name(user));
        self.channels.entry(id).or_insert_with(|| Channel { name: "Parlor".into(), kind: ChannelKind::Dm { user } });
        id
    }

    pub fn name(&self, user: Id) -> &str {
        self.users.get(&user).map_or("unknown-user", |user| &user.name)
    }

    /// The names of all users but the bot, in order.
    pub fn members(&self) -> Vec<String> {
        let mut names: Vec<_> = self.users.iter().filter(|(id, _)| **id != BOT).map(|(_, u)| u.name.clone()).collect();
        names.sort();
        names
    }

    pub(super) fn kind(&self, channel: Id) -> Option<ChannelKind> {
        self.channels.get(&channel).map(|channel| channel.kind)
    }

    pub(super) fn server_of(&self, channel: Id) -> Option<Id> {
        self.kind(channel)?.server()
    }

    /// What a user sees in one server and in their DMs, oldest first.
    pub fn visible(&self, user: Id, server: Id) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.values().filter(move |message| {
            message.only.is_none_or(|only| only == user)
                && match self.kind(message.channel) {
                    Some(ChannelKind::Dm { user: recipient }) => recipient == user,
                    kind => {
                        kind.and_then(ChannelKind::server) == Some(server)
                            && (message.notice || self.can_reach(message.channel, user))
                    }
                }
        })
    }

    /// Archives every thread of a server, and returns how many it has.
    pub fn archive_threads(&mut self, of: Id) -> usize {
        let mut count = 0;
        for channel in self.channels.values_mut() {
            if let ChannelKind::Thread { server, archived, .. } = &mut channel.kind {
                *archived |= *server == of;
                count += usize::from(*server == of);
            }
        }
        count
    }

    pub(super) fn next_id(&mut self) -> Id {
        self.last_id = (self.last_id + 1).max(wall_ms().saturating_sub(EPOCH_MS) << 22);
        self.last_id
    }

    /// The time by which tokens and nonces expire.
    pub(super) fn now_ms(&self) -> u64 {
        wall_ms() + self.skipped.as_millis() as u64
    }
}

pub(super) fn wall_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
