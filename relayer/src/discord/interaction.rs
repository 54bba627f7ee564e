//! An interaction as Discord sends it. Only the fields that are used are read, so no other can make it unreadable.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{
    ChannelId, ChannelType, CommandDataOption, GuildId, InteractionId, InteractionType, MessageFlags, Permissions,
    RoleId, UserId,
};

use crate::store::{Named, ANYWHERE};

#[derive(Deserialize)]
pub(super) struct Interaction {
    pub id: InteractionId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub guild_id: Option<GuildId>,
    pub channel_id: ChannelId,
    pub channel: Option<Channel>,
    /// In a server.
    pub member: Option<Member>,
    /// In a DM.
    user: Option<User>,
    pub app_permissions: Option<Permissions>,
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
    #[serde(default)]
    pub roles: Vec<RoleId>,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub(super) struct Role {
    pub name: String,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    #[serde(rename = "type")]
    pub kind: ChannelType,
    pub name: Option<String>,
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

    /// The names of its user and of everyone that it mentions.
    pub fn names(&self) -> Vec<Named> {
        let resolved = &self.data.resolved;
        let mentioned = resolved.users.values().map(|user| (user, resolved.members.get(&user.id)));
        let mut names = Vec::new();
        for (user, member) in self.user().map(|user| (user, self.member.as_ref())).into_iter().chain(mentioned) {
            names.push((ANYWHERE, user.id.get(), user.name(None).to_owned()));
            let server = self.guild_id.filter(|_| member.is_some());
            names.extend(server.map(|server| (server.get(), user.id.get(), user.name(member).to_owned())));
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
    pub fn typed(&self) -> Vec<&str> {
        let inputs = self.data.components.iter().flat_map(|row| &row.components);
        inputs.map(|input| input.value.as_deref().unwrap_or_default()).collect()
    }
}
