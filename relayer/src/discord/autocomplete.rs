//! Suggestions while a user types.

use std::time::Duration;

use serde_json::{json, Value};
use serenity::all::CommandInteraction;

use super::options::Options;
use crate::games::prediction::key;
use crate::games::Games;
use crate::message::{clip, limits};

/// Autocomplete cannot be deferred, so a slow lookup gives no suggestions instead of a late answer.
const PATIENCE: Duration = Duration::from_millis(1_500);

pub async fn choices(games: &Games, interaction: &CommandInteraction) -> Vec<Value> {
    let server = interaction.guild_id.map(|server| server.get()).filter(|server| games.settings.serves(*server));
    let (Some(server), Some(focused)) = (server, interaction.data.autocomplete()) else { return Vec::new() };
    let candidates = candidates(games, server, focused.name, Options::of(&interaction.data));
    let candidates = tokio::time::timeout(PATIENCE, candidates).await.unwrap_or_default();
    let typed = key(focused.value);
    let matching = candidates.into_iter().filter(|(name, _)| key(name).contains(&typed));
    matching
        .take(limits::CHOICES)
        .map(|(name, value)| json!({"name": clip(&name, limits::CHOICE), "value": value}))
        .collect()
}

async fn candidates(games: &Games, server: u64, option: &str, options: Options<'_>) -> Vec<(String, Value)> {
    let plain = |names: Vec<String>| names.into_iter().map(|name| (name.clone(), name.into())).collect();
    if option == "token" {
        return plain(games.token_names(server).await);
    }
    let mut newest_first = games.live_questions(server).await.unwrap_or_default().into_iter().rev();
    match option {
        "prediction" => newest_first.map(|row| (format!("#{} {}", row.number, row.text), row.number.into())).collect(),
        _ => plain(
            newest_first
                .find(|row| Some(row.number.into()) == options.integer("prediction"))
                .map(|row| row.answers)
                .unwrap_or_default(),
        ),
    }
}
