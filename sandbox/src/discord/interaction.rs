//! An interaction's life: its dispatch, its one acknowledgement, and the edits that its token allows.

use std::time::{Duration, Instant};

use serde_json::{json, Value};
use tokio::sync::oneshot;

use super::attachments::LARGEST_FILE;
use super::error::{ApiError, Response};
use super::ids::{Id, BOT};
use super::json::items;
use super::pending::{Interaction, Kind, Reply};
use super::wire::EPHEMERAL;
use super::world::{Attachment, Message, World};
use super::{limits, permissions};

pub const ACKNOWLEDGE_WITHIN: Duration = Duration::from_secs(3);
/// Every interaction token starts with this, as Discord's do.
pub const TOKEN_PREFIX: &str = "aW50ZXJhY3Rpb246";
const TOKEN_LIFE_MS: u64 = 15 * 60 * 1000;

impl World {
    /// Opens an interaction, and returns its gateway event and where its acknowledgement will arrive.
    pub(super) fn open_interaction(
        &mut self,
        user: Id,
        channel: Id,
        kind: Kind,
        data: Value,
    ) -> (Value, oneshot::Receiver<(Reply, Duration)>) {
        let now = self.now_ms();
        while let Some(oldest) = self.interactions.first_entry().filter(|oldest| oldest.get().expires_ms < now) {
            oldest.remove();
        }
        let id = self.next_id();
        let token = format!("{TOKEN_PREFIX}{id}x{}", hex::encode(rand::random::<[u8; 16]>()));
        let (number, message) = match kind {
            Kind::Command { .. } => (2, None),
            Kind::Button { message } => (3, Some(message)),
            Kind::Autocomplete { .. } => (4, None),
            Kind::Form { message } => (5, message),
        };
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": number, "token": token, "version": 1,
            "data": data, "channel_id": channel.to_string(), "channel": self.channel_json(channel),
            "locale": self.locale(user), "entitlements": [], "attachment_size_limit": LARGEST_FILE,
        });
        if let Some(message) = message.and_then(|id| self.messages.get(&id)) {
            event["message"] = self.message_json(message);
        }
        match self.server_of(channel) {
            Some(id) => {
                event["guild_id"] = id.to_string().into();
                event["guild_locale"] = self.locale(id).into();
                event["context"] = 0.into();
                event["app_permissions"] = self.bot_permissions_in(channel).to_string().into();
                event["member"] = self.member_json(id, user);
                event["member"]["user"] = self.user_json(user);
            }
            None => {
                event["context"] = 1.into();
                event["app_permissions"] = permissions::EMBED_LINKS.to_string().into();
                event["user"] = self.user_json(user);
            }
        }
        let (waiting, acknowledged) = oneshot::channel();
        let (sent, expires_ms, waiting) = (Instant::now(), now + TOKEN_LIFE_MS, Some(waiting));
        self.interactions
            .insert(id, Interaction { kind, user, channel, token, sent, expires_ms, original: None, waiting });
        (event, acknowledged)
    }

    pub(super) fn acknowledge(&mut self, id: Id, token: &str, body: &Value, arrived: Instant) -> Response {
        let unknown = |why: String| ApiError::violation(404, 10062, format!("Unknown interaction: {why}"));
        let interaction = self.interactions.get(&id).filter(|interaction| interaction.token == token);
        let interaction = interaction.ok_or_else(|| unknown("wrong id or token".into()))?;
        if interaction.waiting.is_none() {
            return Err(ApiError::violation(400, 40060, "Interaction has already been acknowledged"));
        }
        let took = arrived.saturating_duration_since(interaction.sent);
        if took > ACKNOWLEDGE_WITHIN {
            return Err(unknown(format!("acknowledged after {} ms", took.as_millis())));
        }

        let data = &body["data"];
        let reply = match (body["type"].as_u64(), &interaction.kind) {
            (Some(8), Kind::Autocomplete { option_type }) => {
                limits::choices(&data["choices"], *option_type).map_err(ApiError::invalid)?;
                Reply::Choices(items(&data["choices"]).to_vec())
            }
            (Some(kind @ (4 | 5)), Kind::Command { .. } | Kind::Button { .. } | Kind::Form { .. }) => {
                let mut message = Message { loading: kind == 5, ..interaction.response(data) };
                if kind == 4 {
                    self.write(&mut message, data, &[], true)?;
                }
                message.id = self.next_id();
                let reply = Reply::Message(message.id);
                self.publish(message);
                reply
            }
            (Some(kind @ (6 | 7)), &Kind::Button { message } | &Kind::Form { message: Some(message) }) => {
                if kind == 7 {
                    self.edit(message, data, &[], true)?;
                }
                Reply::Message(message)
            }
            (Some(9), Kind::Command { .. } | Kind::Button { .. }) => {
                limits::form(data).map_err(ApiError::invalid)?;
                Reply::Form(data.clone())
            }
            _ => {
                return Err(ApiError::invalid(format!(
                    "type {} does not answer this kind of interaction",
                    body["type"]
                )))
            }
        };
        if let Some(interaction) = self.interactions.get_mut(&id) {
            interaction.original = if let Reply::Message(id) = reply { Some(id) } else { None };
            // The member may have stopped waiting.
            let _ = interaction.waiting.take().map(|waiting| waiting.send((reply, took)));
        }
        Ok(Value::Null)
    }

    fn acknowledged(&self, token: &str) -> Result<&Interaction, ApiError> {
        let id = token.strip_prefix(TOKEN_PREFIX).and_then(|rest| rest.split_once('x')?.0.parse().ok());
        let interaction = id
            .and_then(|id| self.interactions.get(&id))
            .filter(|interaction| interaction.token == token && self.now_ms() <= interaction.expires_ms)
            .ok_or_else(|| ApiError::circumstance(401, 50027, "Invalid Webhook Token"))?;
        match interaction.waiting {
            // A bot that was killed can't know whether its acknowledgement arrived.
            Some(_) => Err(ApiError::circumstance(404, 10015, "Unknown Webhook")),
            None => Ok(interaction),
        }
    }

    pub(super) fn get_original(&self, token: &str) -> Response {
        let original = self.acknowledged(token)?.original.and_then(|id| self.messages.get(&id));
        Ok(self.message_json(original.ok_or_else(ApiError::unknown_message)?))
    }

    pub(super) fn edit_original(&mut self, token: &str, body: &Value, uploads: &[Attachment]) -> Response {
        let id = self.acknowledged(token)?.original.ok_or_else(ApiError::unknown_message)?;
        self.edit(id, body, uploads, true)
    }

    pub(super) fn delete_original(&mut self, token: &str) -> Response {
        let id = self.acknowledged(token)?.original;
        id.and_then(|id| self.delete(id)).map(|_| Value::Null).ok_or_else(ApiError::unknown_message)
    }

    pub(super) fn follow_up(&mut self, token: &str, body: &Value) -> Response {
        let interaction = self.acknowledged(token)?;
        // The first follow-up to a deferral replaces it, and so keeps its visibility whatever its own flags say.
        if let Some(id) = interaction.original.filter(|id| self.messages.get(id).is_some_and(|it| it.loading)) {
            return self.edit(id, body, &[], true);
        }
        let mut message = interaction.response(body);
        self.write(&mut message, body, &[], true)?;
        message.id = self.next_id();
        Ok(self.answer_with(message))
    }
}

impl Interaction {
    fn response(&self, body: &Value) -> Message {
        Message {
            channel: self.channel,
            only: (body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0).then_some(self.user),
            invocation: if let Kind::Command { name } = &self.kind { Some((self.user, name.clone())) } else { None },
            ..Message::default()
        }
    }
}
