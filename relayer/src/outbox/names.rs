//! Members' names in cards. Discord draws a mention in an embed as a raw id unless the reader has seen that member lately.

use std::collections::HashMap;

use moka::future::Cache;
use serde::Deserialize;

use super::{Api, ApiError};
use crate::db::{self, Db};
use crate::ids::{ChannelId, ServerId, UserId};
use crate::message::{clip, escape, markup, Rendered};
use crate::text::isolated;

const CHANNELS_KEPT: u64 = 50_000;
/// The longest that Discord allows.
const NAME: usize = 32;

#[derive(Deserialize)]
struct Channel {
    guild_id: Option<ServerId>,
}

#[derive(Clone)]
pub struct Names {
    api: Api,
    db: Db,
    /// The server of each channel.
    servers: Cache<ChannelId, Option<ServerId>>,
}

impl Names {
    pub fn new(api: Api, db: Db) -> Self {
        Self { api, db, servers: Cache::new(CHANNELS_KEPT) }
    }

    /// Saves asking Discord later.
    pub async fn note_channel(&self, channel: ChannelId, server: ServerId) {
        if self.servers.get(&channel).await != Some(Some(server)) {
            self.servers.insert(channel, Some(server)).await;
        }
    }

    /// `None` too if Discord can't say.
    pub async fn server_of(&self, channel: Option<ChannelId>) -> Option<ServerId> {
        let channel = channel?;
        let ask = async {
            let found: Channel = self.api.get(&format!("channels/{channel}")).await?;
            Ok::<_, ApiError>(found.guild_id)
        };
        self.servers.try_get_with(channel, ask).await.unwrap_or_default()
    }

    /// The message, with the names that members go by in `channel`'s server for the mentions in its card.
    pub async fn written_into(&self, message: &Rendered, channel: Option<ChannelId>) -> db::Result<Rendered> {
        let mut message = message.clone();
        let Some(card) = &mut message.embed else { return Ok(message) };
        let mut unnamed = markup::mentioned_users(&card.body);
        if unnamed.is_empty() {
            return Ok(message);
        }
        let mut names = HashMap::new();
        for server in [self.server_of(channel).await, None] {
            unnamed.retain(|user| !names.contains_key(user));
            names.extend(self.db.names_of(server, &unnamed).await?);
        }
        // Replaced first, or `escape` would leave a backslash before it.
        let shown = |name: &String| isolated(escape(&clip(name, NAME).replace('<', "‹")));
        card.body = markup::name_mentions(&card.body, |user| names.get(&UserId::of(user)).map(shown));
        Ok(message)
    }
}
