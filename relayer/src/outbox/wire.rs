//! A message as Discord's JSON. Every body is whole, so that an edit leaves nothing of the old one, and
//! every body says whom it may ping.

use serde::Deserialize;
use serde_json::{json, Value};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed, MessageFlags, ReactionType,
};

use crate::message::{limits, Button, Picture, Rendered, Style, Target};
use crate::settings::Id;

pub fn body(message: &Rendered) -> Value {
    let Rendered { content, embed, buttons, pings, roles, .. } = message.within_limits();
    let embed = embed.map(|embed| CreateEmbed::new().title(embed.title).description(embed.body).colour(embed.colour));
    let row = |buttons: &[Button<String>]| CreateActionRow::Buttons(buttons.iter().map(button).collect());
    let allowed = CreateAllowedMentions::new().users(pings.iter().map(|user| user.get()));
    json!({
        "content": content,
        "embeds": embed.as_slice(),
        "components": buttons.chunks(limits::BUTTONS_IN_ROW).map(row).collect::<Vec<_>>(),
        "allowed_mentions": allowed.roles(roles.iter().map(|role| role.get())),
    })
}

/// The name under which a message's picture is uploaded.
pub const PICTURE_FILE: &str = "picture.png";

/// For a card with a picture under its text.
pub fn body_with(message: &Rendered, picture: &Picture) -> Value {
    let mut body = body(message);
    body["attachments"] = json!([{"id": "0", "filename": PICTURE_FILE, "description": picture.description}]);
    if let Some(embed) = body["embeds"].get_mut(0) {
        embed["image"] = json!({"url": format!("attachment://{PICTURE_FILE}")});
    }
    body
}

fn button(button: &Button<String>) -> CreateButton {
    let made = match &button.target {
        Target::Link(url) => CreateButton::new_link(url),
        Target::Press { id, style } => CreateButton::new(id).style(match style {
            Style::Primary => ButtonStyle::Primary,
            Style::Secondary => ButtonStyle::Secondary,
            Style::Success => ButtonStyle::Success,
            Style::Danger => ButtonStyle::Danger,
        }),
    };
    match button.emoji.as_deref().and_then(|emoji| ReactionType::try_from(emoji).ok()) {
        Some(emoji) => made.emoji(emoji),
        None => made,
    }
    .label(&button.label)
    .disabled(button.disabled)
}

/// All that is read of a message on Discord, which anyone may have written.
#[derive(Deserialize)]
pub(super) struct Posted {
    pub id: Id,
    pub author: Author,
    #[serde(default)]
    content: String,
    #[serde(default)]
    embeds: Vec<PostedEmbed>,
    flags: Option<MessageFlags>,
    edited_timestamp: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Author {
    pub id: Id,
}

#[derive(Deserialize)]
struct PostedEmbed {
    title: Option<String>,
    description: Option<String>,
}

impl Posted {
    /// Whether it has this one's text. Discord trims what it stores.
    pub fn says(&self, message: &Rendered) -> bool {
        let embed = self.embeds.first().and_then(|embed| embed.title.as_deref().zip(embed.description.as_deref()));
        self.content.trim() == message.content.trim()
            && embed.map(|(title, body)| (title.trim(), body.trim()))
                == message.embed.as_ref().map(|embed| (embed.title.trim(), embed.body.trim()))
    }

    pub fn is_thinking(&self) -> bool {
        self.flags.is_some_and(|flags| flags.contains(MessageFlags::LOADING))
    }

    pub fn was_edited_since(&self, millis: i64) -> bool {
        let edited = self.edited_timestamp.as_ref().and_then(|time| time.parse::<jiff::Timestamp>().ok());
        edited.is_some_and(|edited| edited.as_millisecond() >= millis)
    }
}
