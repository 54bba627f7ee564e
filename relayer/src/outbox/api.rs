//! Discord's REST calls, through serenity.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{json, Value};
use serenity::http::{Http, HttpBuilder, HttpError, LightMethod, Request, Route};
use serenity::model::id::{ChannelId, InteractionId, MessageId};

use super::wire;
use crate::message::{Message, ReplyToken};
use crate::settings::{Settings, SettingsError};
use crate::store::Delivery;

const TIMEOUT: Duration = Duration::from_secs(20);
pub(super) const DIRECT_MESSAGES_TOO_FAST: isize = 40_003;
/// Discord's ids count milliseconds from the start of 2015.
const ID_EPOCH_MILLIS: i64 = 1_420_070_400_000;
const CLOCK_SKEW_MILLIS: i64 = 5_000;

/// Unlike serenity's errors, this never holds a URL, which may have a reply token in it.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Discord answered {status}: {message} (code {code})")]
    Refused { status: u16, code: isize, message: String },
    #[error("Discord cannot be reached, or its answer cannot be read")]
    Unreachable,
}

impl From<serenity::Error> for ApiError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(answer)) => Self::Refused {
                status: answer.status_code.as_u16(),
                code: answer.error.code,
                message: answer.error.message,
            },
            _ => Self::Unreachable,
        }
    }
}

impl ApiError {
    pub fn is(&self, expected: isize) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == expected)
    }

    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable | Self::Refused { status: 408 | 429 | 500.., .. })
            || self.is(DIRECT_MESSAGES_TOO_FAST)
    }

    /// Whether a stored message should stay waiting. One refused for a reset token is sent with the new one.
    pub(super) fn may_yet_be_sent(&self) -> bool {
        self.is_passing() || matches!(self, Self::Refused { status: 401, .. })
    }

    /// Does without something that Discord refuses for good.
    pub fn unless_passing<T>(self) -> Result<Option<T>, Self> {
        if self.is_passing() {
            Err(self)
        } else {
            Ok(None)
        }
    }
}

#[derive(Clone)]
pub struct Api {
    pub http: Arc<Http>,
    /// For answering interactions. Discord limits those for each token, but serenity's limiter would queue all
    /// users' answers in one bucket, and hold acknowledgements past their 3 s behind a global limit.
    unlimited: Arc<Http>,
}

impl Api {
    pub fn new(settings: &Settings) -> Result<Self, SettingsError> {
        let unlimited = Arc::new(Self::connection(settings, false)?);
        Ok(Self { http: Arc::new(Self::connection(settings, true)?), unlimited })
    }

    pub fn connection(settings: &Settings, limited: bool) -> Result<Http, SettingsError> {
        let client = reqwest::Client::builder().use_rustls_tls().timeout(TIMEOUT).build();
        let client = client.map_err(|error| SettingsError::Wrong(format!("no HTTP client: {error}")))?;
        let builder = HttpBuilder::new(settings.discord_token()?).client(client);
        Ok(match &settings.discord.api_url {
            // With its rate limiter on, serenity ignores the proxy and calls Discord itself.
            Some(url) => builder.proxy(url.trim_end_matches('/')).ratelimiter_disabled(true).build(),
            None => builder.ratelimiter_disabled(!limited).build(),
        })
    }

    /// The first response to an interaction.
    pub(crate) async fn acknowledge(&self, id: u64, token: &str, body: &Value) -> Result<(), ApiError> {
        Ok(self.unlimited.create_interaction_response(InteractionId::new(id), token, body, Vec::new()).await?)
    }

    /// The busiest call, so the message that Discord sends back is not parsed.
    pub(super) async fn reply(&self, token: &ReplyToken, message: &Message) -> Result<(), ApiError> {
        let application_id = self.http.application_id().ok_or(ApiError::Unreachable)?;
        let route = Route::WebhookOriginalInteractionResponse { application_id, token: &token.0 };
        let request = Request::new(route, LightMethod::Patch).body(Some(wire::body(message).to_string().into_bytes()));
        // Reading it to the end lets the connection be used again.
        let _ = self.unlimited.request(request).await?.bytes().await;
        Ok(())
    }

    pub(super) async fn post(&self, channel: u64, message: &Message, nonce: &str) -> Result<Delivery, ApiError> {
        let mut body = wire::body(message);
        body["nonce"] = json!(nonce);
        body["enforce_nonce"] = json!(true);
        let posted = self.http.send_message(ChannelId::new(channel), Vec::new(), &body).await?;
        Ok(Delivery { channel, message: posted.id.get() })
    }

    pub(super) async fn edit(&self, delivery: Delivery, message: &Message) -> Result<(), ApiError> {
        let (channel, id) = (ChannelId::new(delivery.channel), MessageId::new(delivery.message));
        self.http.edit_message(channel, id, &wire::body(message), Vec::new()).await?;
        Ok(())
    }

    /// A bot's message with this text, among the first hundred posted since `millis`.
    pub(super) async fn find(
        &self,
        channel: u64,
        message: &Message,
        millis: i64,
    ) -> Result<Option<Delivery>, ApiError> {
        let since = MessageId::new(((millis - CLOCK_SKEW_MILLIS - ID_EPOCH_MILLIS).max(1) as u64) << 22);
        let after = Some(serenity::http::MessagePagination::After(since));
        let posted = self.http.get_messages(ChannelId::new(channel), after, Some(100)).await?;
        let found = posted.iter().find(|posted| posted.author.bot && wire::says(posted, message));
        Ok(found.map(|posted| Delivery { channel, message: posted.id.get() }))
    }

    pub(super) async fn start_thread(&self, card: Delivery, name: &str) -> Result<(), ApiError> {
        let (channel, message) = (ChannelId::new(card.channel), MessageId::new(card.message));
        self.http.create_thread_from_message(channel, message, &json!({"name": name}), None).await?;
        Ok(())
    }

    pub(super) async fn unarchive(&self, thread: u64) -> Result<(), ApiError> {
        self.http.edit_thread(ChannelId::new(thread), &json!({"archived": false}), None).await?;
        Ok(())
    }

    pub(super) async fn direct_channel(&self, user: u64) -> Result<u64, ApiError> {
        Ok(self.http.create_private_channel(&json!({"recipient_id": user.to_string()})).await?.id.get())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_outlasts_a_reset_token_but_not_a_refusal_of_its_own() {
        let refused = |status, code| ApiError::Refused { status, code, message: String::new() };
        assert!(refused(401, 0).may_yet_be_sent() && !refused(401, 0).is_passing());
        assert!(refused(400, DIRECT_MESSAGES_TOO_FAST).may_yet_be_sent());
        assert!(!refused(403, 50_007).may_yet_be_sent());
    }
}
