//! Asking Discord who can see a channel, and whether the bot can reach a channel or a role.

use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use serde::Deserialize;
use serenity::all::{ChannelType, GuildId};

use super::audience::{Audience, Overwrite, Role};
use crate::discord::{setup, Caller};
use crate::outbox::{ApiError, Outbox};
use crate::settings::Id;

/// Long enough to serve a member's keystrokes, or a crowd, with one request.
const TRUSTED_FOR: Duration = Duration::from_secs(5);

#[derive(Clone, Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: ChannelType,
    parent_id: Option<Id>,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<Id>,
}

pub struct Channels {
    outbox: Arc<Outbox>,
    channels: Cache<u64, Option<Channel>>,
    roles: Cache<GuildId, Arc<Vec<Role>>>,
}

type Result<T> = std::result::Result<T, ApiError>;

impl Channels {
    pub fn new(outbox: Arc<Outbox>) -> Self {
        let channels = Cache::builder().time_to_live(TRUSTED_FOR).build();
        Self { outbox, channels, roles: Cache::builder().time_to_live(TRUSTED_FOR).build() }
    }

    async fn get(&self, id: u64) -> Result<Option<Channel>> {
        self.channels.try_get_with(id, self.outbox.channel(id)).await.map_err(Arc::unwrap_or_clone)
    }

    async fn roles(&self, server: GuildId) -> Result<Arc<Vec<Role>>> {
        let read = async { self.outbox.of_server(server.get(), "roles").await.map(Arc::new) };
        self.roles.try_get_with(server, read).await.map_err(Arc::unwrap_or_clone)
    }

    /// A channel's own kind, and the overwrites that decide who sees it: for a thread, those of its parent.
    async fn look_up(&self, id: u64) -> Result<Option<(ChannelType, Vec<Overwrite>)>> {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        Ok(match self.get(id).await? {
            Some(Channel {
                kind: kind @ (PublicThread | NewsThread | PrivateThread), parent_id: Some(parent), ..
            }) => self.get(parent.0).await?.map(|parent| (kind, parent.permission_overwrites)),
            channel => channel.map(|channel| (channel.kind, channel.permission_overwrites)),
        })
    }

    /// Why the bot can't post cards in a channel at this moment, and what to do about it.
    pub async fn obstacle(&self, server: GuildId, channel: u64) -> Result<Option<String>> {
        let (outbox, server, bot) = (&self.outbox, server.get(), self.outbox.bot());
        let Some(channel) = outbox.channel::<Channel>(channel).await? else {
            return Ok(Some("it is gone, or I can't see it. Give me View Channel there, or choose another".into()));
        };
        if !matches!(channel.kind, ChannelType::Text | ChannelType::News) {
            return Ok(Some("it is not a text channel".into()));
        }
        let own = format!("members/{}", bot.unwrap_or_default());
        let (roles, member): (Vec<Role>, Member) =
            tokio::try_join!(outbox.of_server(server, "roles"), outbox.of_server(server, &own))?;
        let audience = Audience { server, roles: &roles, overwrites: &channel.permission_overwrites };
        let held: Vec<_> = member.roles.iter().map(|role| role.0).collect();
        let lacking = (setup::NEEDED - audience.permissions(bot, &held)).get_permission_names().join(" and ");
        Ok((!lacking.is_empty()).then(|| format!("I may not post there. Give me {lacking} in it")))
    }

    /// Why a mention of a role would notify nobody at this moment, and what to do about it.
    pub async fn silence(&self, server: GuildId, role: u64, caller: &Caller) -> Result<Option<&'static str>> {
        let roles: Vec<Role> = self.outbox.of_server(server.get(), "roles").await?;
        Ok(match roles.iter().find(|it| it.id.0 == role) {
            None => Some("that role is gone. Choose another"),
            Some(role) if role.mentionable || caller.bot_pings_any_role => None,
            Some(_) => Some(
                "a ping of that role notifies nobody. In the role's settings, switch on “Allow anyone to @mention this role”",
            ),
        })
    }

    /// Whether the caller can see a channel of their server. `None` if it is gone, or hidden from the bot.
    /// Only someone who is typing in a private thread is known to be in it.
    pub async fn is_seen_by(&self, channel: u64, caller: &Caller, server: GuildId) -> Result<Option<bool>> {
        if channel == caller.channel.get() || caller.is_administrator {
            return Ok(Some(true));
        }
        let Some((kind, overwrites)) = self.look_up(channel).await? else { return Ok(None) };
        let audience = Audience { server: server.get(), roles: &self.roles(server).await?, overwrites: &overwrites };
        let held: Vec<_> = caller.roles.iter().map(|role| role.get()).collect();
        Ok(Some(kind != ChannelType::PrivateThread && audience.has(Some(caller.user.get()), &held)))
    }

    /// Whether what was said in the channel `from` may be repeated in `to`, because all who read that can see both.
    pub async fn may_repeat(&self, server: GuildId, from: u64, to: u64) -> Result<bool> {
        if from == to {
            return Ok(true);
        }
        let Some((kind, source)) = self.look_up(from).await? else { return Ok(false) };
        // Where the bot can't look, anyone may be reading.
        let (roles, target) = (self.roles(server).await?, self.look_up(to).await?.map(|(_, overwrites)| overwrites));
        let target = target.unwrap_or_else(|| vec![Overwrite::showing_to_everyone(server.get())]);
        let [readers, allowed] =
            [&target, &source].map(|overwrites| Audience { server: server.get(), roles: &roles, overwrites });
        Ok(kind != ChannelType::PrivateThread && readers.is_within(&allowed, self.outbox.bot()))
    }
}
