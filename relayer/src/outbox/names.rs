//! Members' names in cards. Discord draws a mention in an embed as a raw id unless the reader has seen that member lately.

use std::collections::HashMap;

use moka::future::Cache;
use serde::Deserialize;

use super::{Api, ApiError};
use crate::message::{clip, escape, markup, Message};
use crate::settings::Id;
use crate::store::{self, Store, ANYWHERE};

const CHANNELS_KEPT: u64 = 50_000;
/// The longest that Discord allows.
const NAME: usize = 32;

#[derive(Deserialize)]
struct Channel {
    guild_id: Option<Id>,
}

#[derive(Clone)]
pub struct Names {
    api: Api,
    store: Store,
    /// The server of each channel.
    servers: Cache<u64, u64>,
}

impl Names {
    pub fn new(api: Api, store: Store) -> Self {
        Self { api, store, servers: Cache::new(CHANNELS_KEPT) }
    }

    /// Saves asking Discord later.
    pub async fn note_channel(&self, channel: u64, server: u64) {
        self.servers.insert(channel, server).await;
    }

    async fn server_of(&self, channel: Option<u64>) -> u64 {
        let Some(channel) = channel else { return ANYWHERE };
        let ask = async {
            let found: Channel = self.api.get(&format!("channels/{channel}")).await?;
            Ok::<_, ApiError>(found.guild_id.map_or(ANYWHERE, |server| server.0))
        };
        self.servers.try_get_with(channel, ask).await.unwrap_or(ANYWHERE)
    }

    /// The message, with the names that members go by in `channel`'s server for the mentions in its card.
    pub async fn written_into(&self, message: &Message, channel: Option<u64>) -> store::Result<Message> {
        let mut message = message.clone();
        let Some(card) = &mut message.embed else { return Ok(message) };
        let mut unnamed = markup::mentioned_users(&card.body);
        if unnamed.is_empty() {
            return Ok(message);
        }
        let mut names = HashMap::new();
        for server in [self.server_of(channel).await, ANYWHERE] {
            unnamed.retain(|user| !names.contains_key(user));
            names.extend(self.store.names_of(server, &unnamed).await?);
        }
        // Replaced first, or `escape` would leave a backslash before it.
        let shown = |name: &String| escape(&clip(name, NAME).replace('<', "‹"));
        card.body = markup::name_mentions(&card.body, |user| names.get(&user).map(shown));
        Ok(message)
    }
}
