//! What the bot says, as plain data. The outbox stores these, so fields may be added but not changed.

mod action;
pub mod limits;
pub(crate) mod markup;
pub(crate) mod pages;
mod text;

pub use action::{Action, Listing};
use serde::{Deserialize, Serialize};
use serenity::all::UserId;
pub use text::{clip, escape, mention, mentions, when};
pub(crate) use text::{count, list, number, signed_number, sol};

/// The stripe beside a card.
pub(crate) mod colour {
    pub const OPEN: u32 = 0x5865f2;
    pub const PLAYING: u32 = 0xf0b232;
    pub const WON: u32 = 0x23a55a;
    pub const OVER: u32 = 0x80848e;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Message {
    pub content: String,
    pub embed: Option<Embed>,
    pub buttons: Vec<Button>,
    /// The only users and roles that it may notify. Nothing else in it can ping anyone.
    pub pings: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Embed {
    pub title: String,
    pub body: String,
    pub colour: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    pub emoji: Option<String>,
    pub target: Target,
    /// Greyed out, so that it can't be pressed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Press { id: String, style: Style },
    Link(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
}

/// An image for an answer's card. It is never stored.
pub(crate) struct Picture {
    pub png: Vec<u8>,
    /// For those who can't see it.
    pub description: String,
}

/// Where a message goes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Channel(u64),
    /// The thread under the outbox message `card`; the channel itself if there can be none.
    Thread {
        channel: u64,
        card: String,
        name: String,
    },
    Direct(u64),
}

impl Place {
    /// Its channel, or for a DM its user.
    pub fn id(&self) -> u64 {
        let (Self::Channel(id) | Self::Thread { channel: id, .. } | Self::Direct(id)) = self;
        *id
    }

    /// `None` for a DM.
    pub fn channel(&self) -> Option<u64> {
        (!matches!(self, Self::Direct(_))).then(|| self.id())
    }
}

/// Lets the bot answer one interaction for 15 minutes.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplyToken(pub String);

impl ReplyToken {
    /// For work that is saved as an interaction is, but that nobody asked for.
    pub(crate) fn none() -> Self {
        Self(String::new())
    }
}

impl Message {
    pub fn text(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    pub fn card(title: impl Into<String>, body: impl Into<String>, colour: u32) -> Self {
        Self { embed: Some(Embed { title: title.into(), body: body.into(), colour }), ..Self::default() }
    }

    /// Mentions these users above the embed, where a mention notifies.
    pub fn pinging(self, users: &[u64]) -> Self {
        Self { content: mentions(users), pings: users.to_vec(), ..self }
    }

    /// [`Message::pinging`], for typed ids.
    pub(crate) fn notifying(self, users: &[UserId]) -> Self {
        self.pinging(&users.iter().map(|user| user.get()).collect::<Vec<_>>())
    }

    pub fn with(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(buttons);
        self
    }
}

impl Button {
    pub fn new(label: impl Into<String>, style: Style, action: Action) -> Self {
        Self::press(label, style, action)
    }

    /// `id` is what comes back when it is pressed.
    pub(crate) fn press(label: impl Into<String>, style: Style, id: impl ToString) -> Self {
        Self { label: label.into(), emoji: None, target: Target::Press { id: id.to_string(), style }, disabled: false }
    }

    pub fn link(label: impl Into<String>, url: String) -> Self {
        Self { label: label.into(), emoji: None, target: Target::Link(url), disabled: false }
    }

    pub fn emoji(self, emoji: &str) -> Self {
        Self { emoji: Some(emoji.to_owned()), ..self }
    }
}
