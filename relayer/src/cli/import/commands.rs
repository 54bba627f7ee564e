//! The slash commands that the old bot left in its server.
//!
//! It registers them for that server, and Parlor registers its own for all. Under one token members would see each
//! twice, and the old ones would send options that Parlor does not know.

use anyhow::Result;
use serde_json::{json, Value};

use crate::cli::terminal::{counted, say};
use crate::discord::setup;
use crate::outbox::Api;
use crate::settings::Settings;

/// The old bot registers them again if it is ever started.
pub async fn remove(settings: &Settings, server: u64) -> Result<()> {
    let api = Api::new(settings)?;
    let path = format!("applications/{}/guilds/{server}/commands", setup::application(&api).await?.id);
    let old: Vec<Value> = api.get(&path).await?;
    if !old.is_empty() {
        api.put(&path, &json!([])).await?;
        say!("Removed the old bot's {} from the server.", counted(old.len(), "slash command"));
    }
    Ok(())
}
