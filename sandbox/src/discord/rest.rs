//! The REST routes for servers, channels, messages and commands.

use serde_json::Value;

use super::attachments;
use super::error::{ApiError, Response};
use super::ids::{Id, BOT};
use super::json::{items, snowflake, text};
use super::permissions::{
    ATTACH_FILES, CREATE_PUBLIC_THREADS, EMBED_LINKS, READ_MESSAGE_HISTORY, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS,
    VIEW_CHANNEL,
};
use super::world::{wall_ms, Attachment, Channel, ChannelKind, Message, World};
use super::{commands, limits};

/// Discord promises "a few minutes".
const NONCE_LIFE_MS: u64 = 3 * 60 * 1000;

#[derive(Default, serde::Deserialize)]
pub struct Page {
    limit: Option<usize>,
    before: Option<Id>,
    after: Option<Id>,
}

impl World {
    pub(super) fn register_commands(&mut self, body: &Value) -> Response {
        commands::check(body).map_err(ApiError::invalid)?;
        let mut registered = items(body).to_vec();
        for command in &mut registered {
            let earlier = self.commands.iter().find(|earlier| earlier["name"] == command["name"]);
            let id = earlier.map(|earlier| earlier["id"].clone()).unwrap_or_else(|| self.next_id().to_string().into());
            command["version"] = id.clone();
            command["id"] = id;
            command["type"] = 1.into();
            command["application_id"] = BOT.to_string().into();
        }
        self.commands = registered;
        self.registrations += 1;
        Ok(self.commands_json(true))
    }

    /// Discord lists them in an order of its own, and without the fields that have their default.
    pub(super) fn commands_json(&self, with_translations: bool) -> Value {
        self.commands.iter().rev().map(|it| commands::without_defaults(it, with_translations)).collect()
    }

    pub(super) fn open_dm(&mut self, body: &Value) -> Response {
        let user =
            snowflake(&body["recipient_id"]).ok_or_else(|| ApiError::invalid("recipient_id is missing".into()))?;
        if !self.users.contains_key(&user) {
            return Err(ApiError::circumstance(400, 50033, "Invalid Recipient(s)"));
        }
        let channel = self.dm_channel(user);
        Ok(self.channel_json(channel))
    }

    fn require_server(&self, server: Id) -> Result<(), ApiError> {
        let joined = self.servers.get(&server).filter(|it| !it.has_removed_bot);
        joined.map(drop).ok_or_else(|| ApiError::circumstance(404, 10004, "Unknown Guild"))
    }

    pub(super) fn list_roles(&self, server: Id) -> Response {
        self.require_server(server)?;
        let roles = [server].into_iter().chain(self.roles(server).map(|(id, _)| id));
        Ok(roles.map(|id| self.role_json(server, id)).chain([self.bots_role_json(server)]).collect())
    }

    /// Discord leaves out threads, and the channels that the bot can't see.
    pub(super) fn list_channels(&self, server: Id) -> Response {
        self.require_server(server)?;
        let seen = self.text_channels(server).into_iter().filter(|(id, _)| self.access(*id).is_ok());
        Ok(seen.map(|(id, _)| self.channel_json(id)).collect())
    }

    /// The moderator has Manage Server without a role, as only an owner does.
    pub(super) fn get_server(&self, server: Id) -> Response {
        self.require_server(server)?;
        Ok(serde_json::json!({"id": server.to_string(), "owner_id": self.user_id(super::world::MODERATOR).to_string()}))
    }

    pub(super) fn get_member(&self, server: Id, user: Id) -> Response {
        self.require_server(server)?;
        if !self.users.contains_key(&user) {
            return Err(ApiError::circumstance(404, 10013, "Unknown User"));
        }
        if !self.is_in(server, user) {
            return Err(ApiError::circumstance(404, 10007, "Unknown Member"));
        }
        let mut member = self.member_json(server, user);
        member["user"] = self.user_json(user);
        Ok(member)
    }

    /// The bot's permissions in a channel that it can see.
    fn access(&self, channel: Id) -> Result<(ChannelKind, u64), ApiError> {
        let kind = self.kind(channel).ok_or_else(ApiError::unknown_channel)?;
        let permissions = self.bot_permissions_in(channel);
        let is_removed = kind.server().is_some_and(|server| self.require_server(server).is_err());
        if is_removed || permissions & VIEW_CHANNEL == 0 || self.private_threads.get(&channel) == Some(&false) {
            return Err(ApiError::circumstance(403, 50001, "Missing Access"));
        }
        Ok((kind, permissions))
    }

    fn access_with(&self, channel: Id, uploads: &[Attachment]) -> Result<(ChannelKind, u64), ApiError> {
        match self.access(channel)? {
            (_, permissions) if !uploads.is_empty() && permissions & ATTACH_FILES == 0 => {
                Err(ApiError::missing_permissions())
            }
            access => Ok(access),
        }
    }

    fn may_dm(&self, user: Id) -> Result<(), ApiError> {
        if !self.users.get(&user).is_some_and(|user| user.accepts_dms) {
            return Err(ApiError::circumstance(403, 50007, "Cannot send messages to this user"));
        }
        if !self.servers.keys().any(|server| self.is_in(*server, user)) {
            return Err(ApiError::circumstance(403, 50278, "Cannot send messages to this user: no mutual guilds"));
        }
        Ok(())
    }

    fn public_message(&self, channel: Id, id: Id) -> Result<&Message, ApiError> {
        let found = self.messages.get(&id).filter(|message| message.channel == channel && message.only.is_none());
        found.ok_or_else(ApiError::unknown_message)
    }

    pub(super) fn create_message(&mut self, channel: Id, body: &Value, uploads: &[Attachment]) -> Response {
        let (kind, permissions) = self.access_with(channel, uploads)?;
        let mut message = Message { channel, ..Message::default() };
        let attached = self.attachments_after(message.id, body, uploads).map_err(ApiError::invalid)?;
        self.write(&mut message, body, &attached, false)?;
        let needed = if matches!(kind, ChannelKind::Thread { .. }) { SEND_MESSAGES_IN_THREADS } else { SEND_MESSAGES };
        if permissions & EMBED_LINKS == 0 {
            message.embeds.clear();
        }
        if permissions & needed == 0
            || (message.content.is_empty() && message.embeds.len() < items(&body["embeds"]).len())
        {
            return Err(ApiError::missing_permissions());
        }
        if let ChannelKind::Dm { user } = kind {
            self.may_dm(user)?;
        }

        let now = self.now_ms();
        let nonce = Some(&body["nonce"]).filter(|nonce| !nonce.is_null()).map(Value::to_string);
        let repeats = |earlier: &&Message| {
            earlier.nonce.as_ref().is_some_and(|(used, at)| Some(used) == nonce.as_ref() && now < at + NONCE_LIFE_MS)
        };
        let earlier = if body["enforce_nonce"] == true { self.messages.values().rfind(repeats) } else { None };
        let mut answer = match earlier {
            Some(earlier) => self.message_json(earlier),
            None => {
                message.id = self.next_id();
                self.attachments.extend((!attached.is_empty()).then_some((message.id, attached)));
                message.nonce = nonce.map(|nonce| (nonce, now));
                if let Some(Channel { kind: ChannelKind::Thread { archived, .. }, .. }) =
                    self.channels.get_mut(&channel)
                {
                    *archived = false;
                }
                self.answer_with(message)
            }
        };
        if !body["nonce"].is_null() {
            answer["nonce"] = body["nonce"].clone();
        }
        Ok(answer)
    }

    pub(super) fn edit_message(&mut self, channel: Id, id: Id, body: &Value, uploads: &[Attachment]) -> Response {
        self.access_with(channel, uploads)?;
        self.public_message(channel, id)?;
        self.edit(id, body, uploads, false)
    }

    /// Edits a message by whichever route.
    pub(super) fn edit(&mut self, id: Id, body: &Value, uploads: &[Attachment], is_response: bool) -> Response {
        let mut message = self.messages.get(&id).ok_or_else(ApiError::unknown_message)?.clone();
        let attached = self.attachments_after(id, body, uploads).map_err(ApiError::invalid)?;
        self.write(&mut message, body, &attached, is_response)?;
        let archived = matches!(self.kind(message.channel), Some(ChannelKind::Thread { archived: true, .. }));
        if archived && message.only.is_none() {
            return Err(ApiError::circumstance(400, 50083, "Thread is archived"));
        }
        message.edited_ms = (!message.loading).then(wall_ms);
        message.loading = false;
        if attached.is_empty() {
            self.attachments.remove(&id);
        } else {
            self.attachments.insert(id, attached);
        }
        Ok(self.answer_with(message))
    }

    /// Copies into a message the parts that a request gives.
    pub(super) fn write(
        &self,
        message: &mut Message,
        body: &Value,
        attached: &[Attachment],
        is_response: bool,
    ) -> Result<(), ApiError> {
        limits::message(body).map_err(ApiError::invalid)?;
        if let Some(content) = body.get("content") {
            message.content = text(content).trim().to_owned();
        }
        if let Some(embeds) = body.get("embeds") {
            message.embeds = items(embeds).to_vec();
        }
        if let Some(components) = body.get("components") {
            message.components = items(components).to_vec();
        }
        attachments::check_embeds(&message.embeds, attached).map_err(ApiError::invalid)?;
        if message.content.is_empty()
            && message.embeds.is_empty()
            && message.components.is_empty()
            && attached.is_empty()
        {
            return Err(ApiError::violation(400, 50006, "Cannot send an empty message"));
        }
        message.pings = self.pings(message, &body["allowed_mentions"], is_response);
        Ok(())
    }

    pub(super) fn answer_with(&mut self, message: Message) -> Value {
        let answer = self.message_json(&message);
        self.publish(message);
        answer
    }

    pub(super) fn list_messages(&self, channel: Id, page: &Page) -> Response {
        let (_, permissions) = self.access(channel)?;
        let limit = page.limit.unwrap_or(50);
        if !(1..=100).contains(&limit) {
            return Err(ApiError::invalid("limit must be 1 to 100".into()));
        }
        let listed = self.messages.values().filter(|message| {
            message.channel == channel
                && message.only.is_none()
                && permissions & READ_MESSAGE_HISTORY != 0
                && page.before.is_none_or(|before| message.id < before)
                && page.after.is_none_or(|after| message.id > after)
        });
        let mut found: Vec<_> =
            if page.after.is_some() { listed.take(limit).collect() } else { listed.rev().take(limit).collect() };
        found.sort_by_key(|message| std::cmp::Reverse(message.id));
        Ok(found.into_iter().map(|message| self.message_json(message)).collect())
    }

    pub(super) fn get_message(&self, channel: Id, id: Id) -> Response {
        if self.access(channel)?.1 & READ_MESSAGE_HISTORY == 0 {
            return Err(ApiError::missing_permissions());
        }
        Ok(self.message_json(self.public_message(channel, id)?))
    }

    pub(super) fn get_channel(&self, channel: Id) -> Response {
        self.access(channel)?;
        Ok(self.channel_json(channel))
    }

    /// Of all that can be changed in a channel, only a thread's `archived`.
    pub(super) fn edit_thread(&mut self, thread: Id, body: &Value) -> Response {
        self.access(thread)?;
        match (self.channels.get_mut(&thread), body["archived"].as_bool()) {
            (Some(Channel { kind: ChannelKind::Thread { archived, .. }, .. }), Some(wanted)) => *archived = wanted,
            _ => return Err(ApiError::invalid("the local Discord changes only a thread's `archived`".into())),
        }
        Ok(self.channel_json(thread))
    }

    pub(super) fn start_thread(&mut self, parent: Id, id: Id, body: &Value) -> Response {
        limits::length("a thread's name", &body["name"], 1..=limits::NAME).map_err(ApiError::invalid)?;
        let (ChannelKind::Text { server }, permissions) = self.access(parent)? else {
            return Err(ApiError::circumstance(400, 50024, "Cannot execute action on this channel type"));
        };
        self.public_message(parent, id)?;
        if permissions & CREATE_PUBLIC_THREADS == 0 {
            return Err(ApiError::missing_permissions());
        }
        if self.channels.contains_key(&id) {
            return Err(ApiError::circumstance(400, 160004, "A thread has already been created for this message"));
        }
        let kind = ChannelKind::Thread { server, parent, archived: false };
        self.thread_minutes.extend(body["auto_archive_duration"].as_u64().map(|minutes| (id, minutes)));
        self.channels.insert(id, Channel { name: text(&body["name"]).into(), kind });
        Ok(self.channel_json(id))
    }
}
