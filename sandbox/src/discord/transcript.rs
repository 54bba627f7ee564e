//! The record of every message that was made or edited.

use serde_json::Value;

use super::ids::Id;
use super::json::{items, text};
use super::posted::Posted;
use super::world::{ChannelKind, Message, World};

/// Nobody need be reading the transcript of a sandbox that runs for weeks.
const TRANSCRIPT_LENGTH: usize = 50_000;

impl World {
    /// Stores a new or edited message and adds it to the transcript.
    pub(super) fn publish(&mut self, mut message: Message) {
        let fresh: Vec<_> = message.buttons().filter(|b| !message.past_buttons.contains(b)).cloned().collect();
        message.past_buttons.extend(fresh);
        if !message.loading {
            if self.posted.len() == TRANSCRIPT_LENGTH {
                self.posted.pop_front();
            }
            self.posted.push_back(self.transcribe(&message));
        }
        self.touched_messages.push(message.id);
        self.messages.insert(message.id, message);
    }

    /// Shows a user something that Discord's own client would say.
    pub(super) fn notify(&mut self, user: Id, channel: Id, content: String) {
        let id = self.next_id();
        self.publish(Message { id, channel, content, only: Some(user), notice: true, ..Message::default() });
    }

    pub fn transcribe(&self, message: &Message) -> Posted {
        let kind = self.kind(message.channel);
        let to = match (message.only, kind) {
            (Some(user), _) => format!("only:{}", self.name(user)),
            (None, Some(ChannelKind::Dm { user })) => format!("dm:{}", self.name(user)),
            (None, Some(ChannelKind::Thread { .. })) => "thread".into(),
            (None, Some(ChannelKind::Text { server })) if server != message.channel => {
                format!("channel:{}", self.channels[&message.channel].name)
            }
            (None, _) => "channel".into(),
        };
        let content = self.read_mentions(&message.content, false);
        let mut parts = vec![content.as_str()];
        for embed in &message.embeds {
            parts.extend([&embed["author"]["name"], &embed["title"], &embed["description"]].map(text));
            parts
                .extend(items(&embed["fields"]).iter().flat_map(|field| [text(&field["name"]), text(&field["value"])]));
            parts.push(text(&embed["footer"]["text"]));
        }
        let files = Vec::from_iter(self.attachments_of(message.id).iter().map(|it| match it.json() {
            Some(json) => format!("[file {}] {json}", it.filename),
            None => format!("[picture {}, {}×{}]", it.filename, it.width, it.height),
        }));
        parts.extend(files.iter().map(String::as_str));
        parts.retain(|part| !part.is_empty());
        let enabled = || message.buttons().filter(|button| button["disabled"] != true);
        Posted {
            to,
            text: self.read_mentions(&parts.join("\n"), true),
            buttons: enabled().map(label).collect(),
            pings: message.pings.clone(),
            links: enabled().filter_map(|button| button["url"].as_str()).map(String::from).collect(),
            edited: message.edited_ms.is_some(),
            server: kind.and_then(ChannelKind::server).and_then(|id| self.servers.get(&id)).map(|s| s.name.clone()),
            id: message.id,
        }
    }

    /// Removes a message from its channel and from the transcript.
    pub fn retract(&mut self, id: Id) -> Option<Posted> {
        self.posted.retain(|posted| posted.id != id);
        self.delete(id).map(|message| self.transcribe(&message))
    }

    /// Every message as it stands now, oldest first.
    pub fn transcript(&self) -> Vec<Posted> {
        self.messages.values().filter(|message| !message.loading).map(|message| self.transcribe(message)).collect()
    }
}

pub fn label(button: &Value) -> String {
    without_emoji(button["label"].as_str().unwrap_or(text(&button["emoji"]["name"])))
}

/// A label without its emoji, unless it has nothing else.
pub fn without_emoji(label: &str) -> String {
    let is_emoji =
        |c: char| matches!(c as u32, 0x200D | 0x20E3 | 0x2190..=0x21FF | 0x2300..=0x2BFF | 0xFE0F | 0x1F000..=0x1FAFF);
    let words = label.replace(is_emoji, "");
    if words.trim().is_empty() { label } else { &words }.trim().to_owned()
}
