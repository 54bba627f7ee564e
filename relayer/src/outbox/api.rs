//! The calls that Parlor makes to Discord's REST API.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use reqwest::Method;
use serde::de::DeserializeOwned;
use serde::Deserialize;
use serde_json::{json, Value};
use serenity::all::{AutoArchiveDuration, CreateThread, EditThread, Permissions};

use super::rest::Rest;
use super::rows::Delivery;
use super::wire::{self, Posted};
use super::ApiError;
use crate::ids::{ChannelId, RequestId, UserId, EPOCH_MILLIS};
use crate::message::{Rendered, ReplyToken};
use crate::settings::{Id, Settings, SettingsError};

const TIMEOUT: Duration = Duration::from_secs(20);
const SERVERS_IN_PAGE: usize = 200;
const UNKNOWN_EMOJI: isize = 10_014;
const INVALID_BODY: isize = 50_035;
const CLOCK_SKEW_MILLIS: i64 = 5_000;

#[derive(Clone)]
pub struct Api {
    /// The application's id, which is its bot's too. It is known once the token has been checked.
    pub(crate) application: Arc<OnceLock<u64>>,
    pub(super) rest: Arc<Rest>,
}

/// All that is read of a new message or channel.
#[derive(Deserialize)]
pub(super) struct Created {
    pub id: Id,
}

/// An application or a server.
#[derive(Deserialize)]
pub struct Described {
    pub id: Id,
    pub name: String,
    #[serde(default)]
    pub permissions: Permissions,
}

fn message_path(delivery: Delivery) -> String {
    format!("channels/{}/messages/{}", delivery.channel, delivery.message)
}

impl Api {
    pub fn new(settings: &Settings) -> Result<Self, SettingsError> {
        // Discord asks for this form, with an address that tells whose bot it is.
        let agent = format!("DiscordBot ({}, {})", settings.public_url(), env!("CARGO_PKG_VERSION"));
        let client = reqwest::Client::builder().use_rustls_tls().user_agent(agent).timeout(TIMEOUT).build();
        let client = client.map_err(|error| SettingsError::Wrong(format!("no HTTP client: {error}")))?;
        let rest = Rest::new(client, settings.discord.api_url.as_deref(), &settings.discord_token()?);
        Ok(Self { application: Arc::default(), rest: Arc::new(rest) })
    }

    pub(crate) fn application(&self) -> Result<u64, ApiError> {
        self.application.get().copied().ok_or(ApiError::Unreachable)
    }

    fn answer_path(&self, token: &ReplyToken) -> Result<String, ApiError> {
        Ok(format!("webhooks/{}/{}/messages/@original", self.application()?, token.0))
    }

    async fn read<T: DeserializeOwned>(&self, method: Method, path: &str, body: Option<&Value>) -> Result<T, ApiError> {
        serde_json::from_slice(&self.rest.call(method, path, body).await?).map_err(|_| ApiError::Unreachable)
    }

    async fn send(&self, method: Method, path: &str, body: &Value) -> Result<(), ApiError> {
        self.rest.call(method, path, Some(body)).await.map(drop)
    }

    pub(crate) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, ApiError> {
        self.read(Method::GET, path, None).await
    }

    pub(crate) async fn put(&self, path: &str, body: &Value) -> Result<Value, ApiError> {
        self.read(Method::PUT, path, Some(body)).await
    }

    /// Every server that the bot is in.
    pub(crate) async fn servers(&self) -> Result<Vec<Described>, ApiError> {
        let mut all: Vec<Described> = Vec::new();
        loop {
            let after = all.last().map_or(0, |last| last.id.0);
            let page: Vec<_> = self.get(&format!("users/@me/guilds?after={after}&limit={SERVERS_IN_PAGE}")).await?;
            let is_last = page.len() < SERVERS_IN_PAGE;
            all.extend(page);
            if is_last {
                return Ok(all);
            }
        }
    }

    /// The first response to an interaction.
    pub(crate) async fn acknowledge(&self, id: RequestId, token: &str, body: &Value) -> Result<(), ApiError> {
        self.send(Method::POST, &format!("interactions/{id}/{token}/callback"), body).await
    }

    /// Returns Discord's description of the message.
    pub(super) async fn reply(&self, token: &ReplyToken, message: &Rendered) -> Result<Vec<u8>, ApiError> {
        self.send_message(Method::PATCH, &self.answer_path(token)?, message, &[]).await
    }

    /// Whether Discord shows an answer to an interaction: a message of its own, or an edit of the one that was pressed.
    pub(super) async fn is_answered(&self, interaction: RequestId, token: &ReplyToken) -> Result<bool, ApiError> {
        let shown: Posted = self.get(&self.answer_path(token)?).await?;
        Ok(!shown.is_thinking() && (shown.id.0 > interaction.get() || shown.was_edited_since(interaction.made_at())))
    }

    pub(super) async fn post(&self, channel: ChannelId, message: &Rendered, nonce: &str) -> Result<Delivery, ApiError> {
        let path = format!("channels/{channel}/messages");
        let extra = [("nonce", json!(nonce)), ("enforce_nonce", json!(true))];
        let posted = self.send_message(Method::POST, &path, message, &extra).await?;
        let posted: Created = serde_json::from_slice(&posted).map_err(|_| ApiError::Unreachable)?;
        Ok(Delivery { channel, message: posted.id.0 })
    }

    pub(super) async fn edit(&self, delivery: Delivery, message: &Rendered) -> Result<(), ApiError> {
        self.send_message(Method::PATCH, &message_path(delivery), message, &[]).await.map(drop)
    }

    /// A message that Discord refuses goes again without what it can spare: a server may forbid files, and one button's
    /// emoji that was deleted or made up fails a whole card.
    async fn send_message(
        &self,
        method: Method,
        path: &str,
        message: &Rendered,
        extra: &[(&str, Value)],
    ) -> Result<Vec<u8>, ApiError> {
        let mut message = message.clone();
        loop {
            let mut body = wire::body(&message);
            extra.iter().for_each(|(key, value)| body[key] = value.clone());
            let has_emoji = message.buttons.iter().any(|button| button.emoji.is_some());
            match self.rest.call_with(method.clone(), path, Some(&body), message.file.as_ref()).await {
                Err(error) if (error.is(INVALID_BODY) || error.is(UNKNOWN_EMOJI)) && has_emoji => {
                    message.buttons.iter_mut().for_each(|button| button.emoji = None)
                }
                Err(error) if !error.is_transient() && message.file.is_some() => message.file = None,
                sent => return sent,
            }
        }
    }

    /// Fails if the message is not there.
    pub(super) async fn look_up(&self, delivery: Delivery) -> Result<(), ApiError> {
        self.rest.call(Method::GET, &message_path(delivery), None).await.map(drop)
    }

    pub(super) async fn channel<T: DeserializeOwned>(&self, channel: ChannelId) -> Result<Option<T>, ApiError> {
        match self.get(&format!("channels/{channel}")).await {
            Err(error) if error.is_lack_of_permission() || error.is_deletion() => Ok(None),
            seen => seen.map(Some),
        }
    }

    /// A bot's message with this text, among the first hundred posted since `millis`.
    pub(super) async fn find(
        &self,
        channel: ChannelId,
        message: &Rendered,
        millis: i64,
    ) -> Result<Option<Delivery>, ApiError> {
        let since = ((millis - CLOCK_SKEW_MILLIS - EPOCH_MILLIS).max(1) as u64) << 22;
        let posted: Vec<Posted> = self.get(&format!("channels/{channel}/messages?after={since}&limit=100")).await?;
        let found =
            posted.iter().find(|posted| Some(&posted.author.id.0) == self.application.get() && posted.says(message));
        Ok(found.map(|posted| Delivery { channel, message: posted.id.0 }))
    }

    pub(super) async fn start_thread(&self, card: Delivery, name: &str) -> Result<(), ApiError> {
        // The least that Discord allows. A thread leaves the sidebar when it has been quiet for this long.
        let thread = CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneHour);
        self.send(Method::POST, &format!("{}/threads", message_path(card)), &json!(thread)).await
    }

    pub(super) async fn unarchive(&self, thread: ChannelId) -> Result<(), ApiError> {
        self.send(Method::PATCH, &format!("channels/{thread}"), &json!(EditThread::new().archived(false))).await
    }

    pub(super) async fn direct_channel(&self, user: UserId) -> Result<ChannelId, ApiError> {
        let body = json!({"recipient_id": user.to_string()});
        Ok(self.read::<Created>(Method::POST, "users/@me/channels", Some(&body)).await?.id.typed())
    }
}
