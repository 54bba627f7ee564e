//! The slash commands that the old bot left in its server.
//!
//! It registers them for that server, and Parlor registers its own for all. Under one token members would see each
//! twice, and the old ones would send options that Parlor does not know.

use anyhow::Result;
use serenity::all::{CreateCommand, GuildId};

use crate::cli::terminal::{counted, say};
use crate::discord::setup;
use crate::outbox::{Api, ApiError};
use crate::settings::Settings;

/// The old bot registers them again if it is ever started.
pub async fn remove(settings: &Settings, server: u64) -> Result<()> {
    let (api, server) = (Api::new(settings)?, GuildId::new(server));
    setup::application(&api).await?;
    let old = api.http.get_guild_commands(server).await.map_err(ApiError::from)?;
    if !old.is_empty() {
        api.http.create_guild_commands(server, &Vec::<CreateCommand>::new()).await.map_err(ApiError::from)?;
        say!("Removed the old bot's {} from the server.", counted(old.len(), "slash command"));
    }
    Ok(())
}
