//! A message as Discord's JSON. Every body is whole, so that an edit leaves nothing of the old one, and
//! every body says whom it may ping.

use serde_json::{json, Value};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed, ReactionType, RoleId, UserId,
};

use crate::message::{limits, Button, Message, Picture, Style, Target};

pub fn body(message: &Message) -> Value {
    let Message { content, embed, buttons, pings } = message.within_limits();
    let embed = embed.map(|embed| CreateEmbed::new().title(embed.title).description(embed.body).colour(embed.colour));
    let row = |buttons: &[Button]| CreateActionRow::Buttons(buttons.iter().map(button).collect());
    let (roles, users): (Vec<_>, Vec<_>) = pings.into_iter().partition(|id| content.contains(&format!("<@&{id}>")));
    let allowed = CreateAllowedMentions::new().users(users.into_iter().map(UserId::new));
    json!({
        "content": content,
        "embeds": embed.as_slice(),
        "components": buttons.chunks(limits::BUTTONS_IN_ROW).map(row).collect::<Vec<_>>(),
        "allowed_mentions": allowed.roles(roles.into_iter().map(RoleId::new)),
    })
}

/// The name under which a message's picture is uploaded.
pub const PICTURE_FILE: &str = "picture.png";

/// For a card with a picture under its text.
pub fn body_with(message: &Message, picture: &Picture) -> Value {
    let mut body = body(message);
    body["attachments"] = json!([{"id": "0", "filename": PICTURE_FILE, "description": picture.description}]);
    if let Some(embed) = body["embeds"].get_mut(0) {
        embed["image"] = json!({"url": format!("attachment://{PICTURE_FILE}")});
    }
    body
}

fn button(button: &Button) -> CreateButton {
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

/// Whether a posted message has this one's text. Discord trims what it stores.
pub fn says(posted: &serenity::model::channel::Message, message: &Message) -> bool {
    let embed = posted.embeds.first().and_then(|embed| embed.title.as_deref().zip(embed.description.as_deref()));
    posted.content.trim() == message.content.trim()
        && embed.map(|(title, body)| (title.trim(), body.trim()))
            == message.embed.as_ref().map(|embed| (embed.title.trim(), embed.body.trim()))
}
