//! An interaction as Discord sends it. Only the fields that are used are read, so no other can make it unreadable.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{ChannelType, CommandDataOption, InteractionType, MessageFlags, Permissions};

use crate::db::Named;
use crate::engine::{Actor, Posting};
use crate::ids::{ChannelId, RequestId, RoleId, ServerId, UserId};
use crate::message::ReplyToken;
use crate::text::Language;

#[derive(Deserialize)]
pub(super) struct Interaction {
    pub id: RequestId,
    pub token: String,
    /// The bot's own.
    pub application_id: Option<UserId>,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub guild_id: Option<ServerId>,
    pub channel_id: ChannelId,
    pub channel: Option<Channel>,
    /// In a server.
    pub member: Option<Member>,
    /// In a DM.
    user: Option<User>,
    pub app_permissions: Option<Permissions>,
    #[serde(default)]
    locale: String,
    pub guild_locale: Option<String>,
    pub data: Data,
    /// The one whose button was pressed.
    message: Option<Pressed>,
}

/// A command has the first three, and a button or a form the rest.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Data {
    pub name: String,
    pub options: Vec<CommandDataOption>,
    pub resolved: Resolved,
    pub custom_id: String,
    components: Vec<Row>,
}

/// What a command's options mention.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    pub(super) users: HashMap<UserId, User>,
    pub(super) members: HashMap<UserId, Member>,
    pub(super) roles: HashMap<RoleId, Role>,
    pub(super) channels: HashMap<ChannelId, Channel>,
    /// Not from Discord's `resolved`: the bot's own id.
    #[serde(skip)]
    pub(super) bot: Option<UserId>,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: UserId,
    pub username: String,
    global_name: Option<String>,
    #[serde(default)]
    pub bot: bool,
}

#[derive(Deserialize)]
pub(super) struct Member {
    user: Option<User>,
    nick: Option<String>,
    joined_at: Option<String>,
    #[serde(default)]
    pub roles: Vec<RoleId>,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub(super) struct Role {
    pub name: String,
    pub tags: Option<RoleTags>,
}

#[derive(Deserialize)]
pub(super) struct RoleTags {
    /// Of the bot that Discord made the role for.
    pub bot_id: Option<UserId>,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    #[serde(rename = "type")]
    pub kind: ChannelType,
    pub name: Option<String>,
    parent_id: Option<ChannelId>,
    pub thread_metadata: Option<Thread>,
}

#[derive(Deserialize)]
pub(super) struct Thread {
    #[serde(default)]
    pub locked: bool,
}

#[derive(Deserialize)]
struct Pressed {
    flags: Option<MessageFlags>,
    #[serde(default)]
    components: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    #[serde(default)]
    components: Vec<Component>,
}

/// A button, or an input of a form.
#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    label: Option<String>,
    value: Option<String>,
}

impl User {
    /// As shown in the server that `member` is of, or with none, outside any.
    pub fn name<'a>(&'a self, member: Option<&'a Member>) -> &'a str {
        member.and_then(|member| member.nick.as_ref()).or(self.global_name.as_ref()).unwrap_or(&self.username)
    }
}

impl Interaction {
    pub fn user(&self) -> Option<&User> {
        self.member.as_ref().and_then(|member| member.user.as_ref()).or(self.user.as_ref())
    }

    /// `None` if it names no user.
    pub fn actor(&self) -> Option<Actor> {
        let (user, member, bot_may) = (self.user()?, self.member.as_ref(), self.app_permissions);
        let may = member.and_then(|member| member.permissions).unwrap_or_default();
        Some(Actor {
            request: self.id,
            token: Some(ReplyToken(self.token.clone())),
            name: user.name(member).into(),
            username: user.username.clone(),
            language: Language::of(&self.locale),
            manages_server: may.manage_guild() || may.administrator(),
            is_administrator: may.administrator(),
            roles: member.map(|member| member.roles.clone()).unwrap_or_default(),
            joined_at: member.and_then(|member| member.joined_at.as_ref()?.parse().ok()),
            bot_pings_any_role: bot_may.is_some_and(|may| may.mention_everyone() || may.administrator()),
            posting: self.posting(),
            parent: self.channel.as_ref().filter(|it| it.thread_metadata.is_some()).and_then(|it| it.parent_id),
            ..Actor::new(user.id, self.guild_id, self.channel_id)
        })
    }

    fn posting(&self) -> Posting {
        let (channel, mut needed) = (self.channel.as_ref(), Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS);
        let kind = channel.map(|channel| channel.kind);
        needed |= match kind {
            Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
                Permissions::SEND_MESSAGES_IN_THREADS
            }
            _ => Permissions::SEND_MESSAGES,
        };
        if channel.and_then(|channel| channel.thread_metadata.as_ref()).is_some_and(|thread| thread.locked) {
            needed |= Permissions::MANAGE_THREADS;
        }
        match self.app_permissions {
            Some(may) if !may.administrator() && !may.contains(needed) => Posting::Denied,
            _ if kind == Some(ChannelType::PrivateThread) => Posting::IfAdded,
            _ => Posting::Allowed,
        }
    }

    /// The names of its user and of everyone that it mentions.
    pub fn names(&self) -> Vec<Named> {
        let resolved = &self.data.resolved;
        let mentioned = resolved.users.values().map(|user| (user, resolved.members.get(&user.id)));
        let mut names = Vec::new();
        for (user, member) in self.user().map(|user| (user, self.member.as_ref())).into_iter().chain(mentioned) {
            names.push((None, user.id, user.name(None).to_owned()));
            let server = self.guild_id.filter(|_| member.is_some());
            names.extend(server.map(|server| (Some(server), user.id, user.name(member).to_owned())));
        }
        names
    }

    /// Whether only its user sees the message that they pressed.
    pub fn is_on_private_message(&self) -> bool {
        self.message.as_ref().and_then(|it| it.flags).is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }

    pub fn pressed_label(&self) -> Option<&str> {
        let mut buttons = self.message.iter().flat_map(|it| &it.components).flat_map(|row| &row.components);
        buttons.find(|button| button.custom_id.as_ref() == Some(&self.data.custom_id))?.label.as_deref()
    }

    /// What was typed into each input of a form.
    pub fn typed(&self) -> Vec<String> {
        let inputs = self.data.components.iter().flat_map(|row| &row.components);
        inputs.map(|input| input.value.clone().unwrap_or_default()).collect()
    }
}
