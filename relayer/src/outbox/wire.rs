//! A message as Discord's JSON. Every body is whole, so that an edit leaves nothing of the old one, and
//! every body says whom it may ping.

use serde::Deserialize;
use serde_json::{json, Value};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed, MessageFlags, ReactionType,
};

use crate::message::{limits, Button, Rendered, Style, Target};
use crate::settings::Id;

/// A message's file is listed here, and must be uploaded with it.
pub fn body(message: &Rendered) -> Value {
    let Rendered { content, embed, buttons, pings, roles, file, .. } = message.within_limits();
    let embed = embed.map(|embed| CreateEmbed::new().title(embed.title).description(embed.body).colour(embed.colour));
    let embed = match file.as_ref().filter(|file| file.name.ends_with(".png")) {
        Some(picture) => embed.map(|embed| embed.attachment(&picture.name)),
        None => embed,
    };
    let file = file.map(|file| json!({"id": "0", "filename": file.name, "description": file.description}));
    let row = |buttons: &[Button<String>]| CreateActionRow::Buttons(buttons.iter().map(button).collect());
    let allowed = CreateAllowedMentions::new().users(pings.iter().map(|user| user.get()));
    json!({
        "content": content,
        "embeds": embed.as_slice(),
        "attachments": file.as_slice(),
        "components": buttons.chunks(limits::BUTTONS_IN_ROW).map(row).collect::<Vec<_>>(),
        "allowed_mentions": allowed.roles(roles.iter().map(|role| role.get())),
    })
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
