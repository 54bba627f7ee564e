//! Asking Discord who can see a channel, and whether the bot can reach a channel or a role.

use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::Deserialize;
use serenity::all::{ChannelType, Permissions};

use super::audience::{Audience, Overwrite, Role};
use super::error::UNKNOWN_MEMBER;
use super::{Api, ApiError};
use crate::ids::{ChannelId, RoleId, ServerId, UserId};
use crate::text::{say, Text};

/// Without these a game cannot be shown.
pub const NEEDED: Permissions =
    Permissions::VIEW_CHANNEL.union(Permissions::SEND_MESSAGES).union(Permissions::EMBED_LINKS);
/// Without threads, rounds are played in the channel. History lets the bot see, after a long outage, that a
/// message it was posting got through. Without files, a card has no picture.
pub const WANTED: Permissions = Permissions::CREATE_PUBLIC_THREADS
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::READ_MESSAGE_HISTORY);
/// Long enough to serve a member's keystrokes, or a crowd, with one request.
const TRUSTED_FOR: Duration = Duration::from_secs(5);

#[derive(Clone, Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: ChannelType,
    parent_id: Option<ChannelId>,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<RoleId>,
}

#[derive(Deserialize)]
struct Owned {
    owner_id: UserId,
}

/// What an interaction would have said of a member.
pub struct Membership {
    pub roles: Vec<RoleId>,
    pub manages_server: bool,
    pub is_administrator: bool,
    pub is_owner: bool,
}

pub struct Channels {
    pub(super) api: Api,
    channels: Cache<ChannelId, Option<Channel>>,
    roles: Cache<ServerId, Arc<Vec<Role>>>,
}

type Result<T> = std::result::Result<T, ApiError>;

/// Inviting the bot again replaces its permissions, so a link for `more` asks for the usual ones too.
pub fn invitation_link(application: u64, more: Permissions) -> String {
    let permissions = (NEEDED | WANTED | more).bits();
    format!("https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}")
}

fn numbers(roles: &[RoleId]) -> Vec<u64> {
    roles.iter().map(|role| role.get()).collect()
}

impl Channels {
    pub fn new(api: Api) -> Self {
        let channels = Cache::builder().time_to_live(TRUSTED_FOR).build();
        Self { api, channels, roles: Cache::builder().time_to_live(TRUSTED_FOR).build() }
    }

    /// Reads something of a server's, such as its `roles` or `channels`.
    pub async fn of_server<T: DeserializeOwned>(&self, server: ServerId, what: &str) -> Result<T> {
        self.api.get(&format!("guilds/{server}/{what}")).await
    }

    /// Whether the bot can see a channel. It can't see a private thread that it has not been added to.
    pub async fn can_see(&self, channel: ChannelId) -> Result<bool> {
        Ok(self.api.channel::<IgnoredAny>(channel).await?.is_some())
    }

    pub async fn is_member(&self, server: ServerId, user: UserId) -> Result<bool> {
        Ok(self.member::<IgnoredAny>(server, user).await?.is_some())
    }

    /// Every server that the bot is in.
    pub async fn servers(&self) -> Result<Vec<ServerId>> {
        Ok(self.api.servers().await?.iter().map(|server| server.id.typed()).collect())
    }

    /// `None` if the user is not in the server.
    pub async fn membership(&self, server: ServerId, user: UserId) -> Result<Option<Membership>> {
        let Some(Member { roles }) = self.member(server, user).await? else { return Ok(None) };
        let Owned { owner_id } = self.api.get(&format!("guilds/{server}")).await?;
        let everywhere = Audience { server: server.get(), roles: &self.roles(server).await?, overwrites: &[] };
        let may = if owner_id == user { Permissions::all() } else { everywhere.permissions(None, &numbers(&roles)) };
        Ok(Some(Membership {
            roles,
            manages_server: may.manage_guild(),
            is_administrator: may.administrator(),
            is_owner: owner_id == user,
        }))
    }

    /// `None` if the user is not in the server.
    pub async fn roles_of(&self, server: ServerId, user: UserId) -> Result<Option<Vec<RoleId>>> {
        Ok(self.member(server, user).await?.map(|Member { roles }| roles))
    }

    async fn member<T: DeserializeOwned>(&self, server: ServerId, user: UserId) -> Result<Option<T>> {
        match self.of_server(server, &format!("members/{user}")).await {
            Err(error) if error.is(UNKNOWN_MEMBER) => Ok(None),
            found => found.map(Some),
        }
    }

    async fn get(&self, id: ChannelId) -> Result<Option<Channel>> {
        self.channels.try_get_with(id, self.api.channel(id)).await.map_err(Arc::unwrap_or_clone)
    }

    async fn roles(&self, server: ServerId) -> Result<Arc<Vec<Role>>> {
        let read = async { self.of_server(server, "roles").await.map(Arc::new) };
        self.roles.try_get_with(server, read).await.map_err(Arc::unwrap_or_clone)
    }

    /// A channel's own kind, and the overwrites that decide who sees it: for a thread, those of its parent.
    async fn look_up(&self, id: ChannelId) -> Result<Option<(ChannelType, Vec<Overwrite>)>> {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        Ok(match self.get(id).await? {
            Some(Channel {
                kind: kind @ (PublicThread | NewsThread | PrivateThread), parent_id: Some(parent), ..
            }) => self.get(parent).await?.map(|parent| (kind, parent.permission_overwrites)),
            channel => channel.map(|channel| (channel.kind, channel.permission_overwrites)),
        })
    }

    /// Why the bot can't post cards in a channel at this moment, and what to do about it.
    pub async fn obstacle(&self, server: ServerId, channel: ChannelId) -> Result<Option<Text>> {
        let Some(channel) = self.api.channel::<Channel>(channel).await? else { return Ok(Some(say!(channel_gone))) };
        if !matches!(channel.kind, ChannelType::Text | ChannelType::News) {
            return Ok(Some(say!(channel_not_text)));
        }
        let bot = self.api.application()?;
        let own = format!("members/{bot}");
        let (roles, member): (Vec<Role>, Member) =
            tokio::try_join!(self.of_server(server, "roles"), self.of_server(server, &own))?;
        let audience = Audience { server: server.get(), roles: &roles, overwrites: &channel.permission_overwrites };
        let lacking = NEEDED - audience.permissions(Some(bot), &numbers(&member.roles));
        let names = [
            (Permissions::EMBED_LINKS, say!(permission_embed)),
            (Permissions::SEND_MESSAGES, say!(permission_send)),
            (Permissions::VIEW_CHANNEL, say!(permission_view)),
        ];
        let lacking = names
            .into_iter()
            .filter(|(it, _)| lacking.contains(*it))
            .map(|(_, name)| name)
            .reduce(|one, other| say!(both, one, other));
        Ok(lacking.map(|permissions| say!(channel_forbidden, permissions)))
    }

    /// Why a mention of a role would notify nobody at this moment, and what to do about it.
    pub async fn silence(&self, server: ServerId, role: RoleId, bot_pings_any_role: bool) -> Result<Option<Text>> {
        let roles: Vec<Role> = self.of_server(server, "roles").await?;
        Ok(match roles.iter().find(|it| it.id.0 == role.get()) {
            None => Some(say!(role_gone)),
            Some(role) if role.mentionable || bot_pings_any_role => None,
            Some(_) => Some(say!(role_silent)),
        })
    }

    /// Whether a member with these roles is sure to see a channel. `None` if it is gone, or hidden from the bot.
    pub async fn is_seen_by(
        &self,
        (server, channel): (ServerId, ChannelId),
        user: UserId,
        roles: &[RoleId],
    ) -> Result<Option<bool>> {
        let Some((kind, overwrites)) = self.look_up(channel).await? else { return Ok(None) };
        let audience = Audience { server: server.get(), roles: &self.roles(server).await?, overwrites: &overwrites };
        Ok(Some(kind != ChannelType::PrivateThread && audience.has(Some(user.get()), &numbers(roles))))
    }

    /// Whether what was said in the channel `from` may be repeated in `to`, because all who read that can see both.
    /// With no `to`, any member may be reading.
    pub async fn may_repeat(&self, server: ServerId, from: ChannelId, to: Option<ChannelId>) -> Result<bool> {
        if Some(from) == to {
            return Ok(true);
        }
        let Some((kind, source)) = self.look_up(from).await? else { return Ok(false) };
        let target = if let Some(to) = to { self.look_up(to).await? } else { None };
        // Where the bot can't look, anyone may be reading.
        let target =
            target.map_or_else(|| vec![Overwrite::showing_to_everyone(server.get())], |(_, overwrites)| overwrites);
        let roles = self.roles(server).await?;
        let [readers, allowed] =
            [&target, &source].map(|overwrites| Audience { server: server.get(), roles: &roles, overwrites });
        Ok(kind != ChannelType::PrivateThread && readers.is_within(&allowed, self.api.application().ok()))
    }
}
