//! A message as Discord's JSON. Every body is whole, so that an edit leaves nothing of the old one, and
//! every body says whom it may ping.

use serde_json::{json, Value};

use crate::message::{limits, Button, Message, Style, Target};

pub fn body(message: &Message) -> Value {
    let message = message.within_limits();
    let embeds: Vec<_> = message
        .embed
        .iter()
        .map(|embed| json!({"title": embed.title, "description": embed.body, "color": embed.colour}))
        .collect();
    let row = |buttons: &[Button]| json!({"type": 1, "components": buttons.iter().map(button).collect::<Vec<_>>()});
    json!({
        "content": message.content,
        "embeds": embeds,
        "components": message.buttons.chunks(limits::BUTTONS_IN_ROW).map(row).collect::<Vec<_>>(),
        "allowed_mentions": {"parse": [], "users": message.pings.iter().map(u64::to_string).collect::<Vec<_>>()},
    })
}

fn button(button: &Button) -> Value {
    let mut json = match &button.target {
        Target::Link(url) => json!({"type": 2, "style": 5, "url": url}),
        Target::Press { id, style } => {
            let style = match style {
                Style::Primary => 1,
                Style::Secondary => 2,
                Style::Success => 3,
                Style::Danger => 4,
            };
            json!({"type": 2, "style": style, "custom_id": id})
        }
    };
    json["label"] = json!(button.label);
    if let Some(emoji) = &button.emoji {
        json["emoji"] = json!({"name": emoji});
    }
    json
}

/// Whether a posted message has this one's text. Discord trims what it stores.
pub fn says(posted: &serenity::model::channel::Message, message: &Message) -> bool {
    let embed = posted.embeds.first().and_then(|embed| embed.title.as_deref().zip(embed.description.as_deref()));
    posted.content.trim() == message.content.trim()
        && embed.map(|(title, body)| (title.trim(), body.trim()))
            == message.embed.as_ref().map(|embed| (embed.title.trim(), embed.body.trim()))
}
