//! What the bot says, as plain data. Rendered messages are stored, so fields may be added but not changed.

mod button_id;
mod escaping;
pub mod limits;
pub mod markup;
pub mod pages;

use base64::prelude::{Engine, BASE64_STANDARD};
pub(crate) use button_id::{button_ids, ButtonId};
pub use escaping::{clip, escape, excerpt};
use serde::{Deserialize, Serialize};
use serde_with::serde_conv;

use crate::ids::{ChannelId, RoleId, UserId};
use crate::text::{join, joined, say, Text, Voice};

/// The stripe beside a card.
pub mod colour {
    pub const OPEN: u32 = 0x5865f2;
    pub const PLAYING: u32 = 0xf0b232;
    pub const WON: u32 = 0x23a55a;
    pub const OVER: u32 = 0x80848e;
}

/// A message in its reader's language.
pub type Rendered = Message<String>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Message<T: Default = Text> {
    pub content: T,
    pub embed: Option<Embed<T>>,
    pub buttons: Vec<Button<T>>,
    /// The only users and roles that it may notify. Nothing else in it can ping anyone.
    pub pings: Vec<UserId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub roles: Vec<RoleId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<File>,
    /// For a public reply: the id under which the outbox keeps it, so that it can be revised.
    #[serde(skip)]
    pub kept_as: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Embed<T = Text> {
    pub title: T,
    pub body: T,
    pub colour: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button<T = Text> {
    pub label: T,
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

/// One whose name ends in `.png` is shown in its message's card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    #[serde(with = "AsBase64")]
    pub bytes: Vec<u8>,
    /// For those who can't see it.
    pub description: String,
}

serde_conv!(AsBase64, Vec<u8>, |bytes| BASE64_STANDARD.encode(bytes), |text: String| BASE64_STANDARD.decode(text));

/// Where a message goes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Channel(ChannelId),
    /// The thread under the outbox message `card`; the channel itself if there can be none.
    Thread {
        channel: ChannelId,
        card: String,
        name: String,
    },
    Direct(UserId),
}

impl Place {
    /// The number of its channel, or for a DM of its user.
    pub fn id(&self) -> u64 {
        match self {
            Self::Channel(channel) | Self::Thread { channel, .. } => channel.get(),
            Self::Direct(user) => user.get(),
        }
    }

    /// `None` for a DM.
    pub fn channel(&self) -> Option<ChannelId> {
        let (Self::Channel(channel) | Self::Thread { channel, .. }) = self else { return None };
        Some(*channel)
    }
}

/// Lets the bot reply to one interaction for 15 minutes.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplyToken(pub String);

impl From<Text> for Message {
    fn from(content: Text) -> Self {
        Self { content, ..Self::default() }
    }
}

impl Message {
    pub fn card(title: Text, body: Text, colour: u32) -> Self {
        Self { embed: Some(Embed { title, body, colour }), ..Self::default() }
    }

    /// Says what a change would do, and asks for a Confirm.
    pub fn confirmation(title: Text, body: Text, id: impl ToString) -> Self {
        Self::card(title, body, colour::PLAYING).with([Button::press(say!(confirm), Style::Danger, id)])
    }

    /// Mentions these users before its text, where a mention notifies.
    pub fn pinging(self, users: &[UserId]) -> Self {
        let pings: Vec<_> = users.iter().copied().filter(|user| *user != UserId::BOT).collect();
        Self { content: join!(" "; joined(&pings, ", "), self.content), pings, ..self }
    }

    pub fn with(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(buttons);
        self
    }

    pub fn render(&self, voice: &Voice) -> Rendered {
        let Self { content, embed, buttons, pings, roles, file, kept_as } = self.clone();
        let words = |text: Text| voice.render(&text);
        let embed = embed.map(|it| Embed {
            title: words(it.title),
            body: voice.render_within(&it.body, limits::BODY),
            colour: it.colour,
        });
        let button =
            |Button { label, emoji, target, disabled }| Button { label: words(label), emoji, target, disabled };
        let buttons = buttons.into_iter().map(button).collect();
        Message { content: voice.render_within(&content, limits::CONTENT), embed, buttons, pings, roles, file, kept_as }
    }
}

impl Button {
    /// `id` is what comes back when it is pressed.
    pub fn press(label: Text, style: Style, id: impl ToString) -> Self {
        Self { label, emoji: None, target: Target::Press { id: id.to_string(), style }, disabled: false }
    }

    pub fn link(label: Text, url: String) -> Self {
        Self { label, emoji: None, target: Target::Link(url), disabled: false }
    }

    pub fn emoji(self, emoji: &str) -> Self {
        Self { emoji: Some(emoji.to_owned()), ..self }
    }
}
