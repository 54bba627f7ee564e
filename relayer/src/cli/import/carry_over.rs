//! The change that an import makes to Parlor's settings file and token file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::config::Config;
use super::merge::merge;
use crate::cli::files;
use crate::cli::init::TOKEN_FILE;
use crate::cli::terminal::{printable, say};
use crate::settings::Settings;

/// Each file's new content. It has no `Debug`, as one is a token.
#[derive(Default)]
pub struct Edit(Vec<(PathBuf, String)>);

impl Edit {
    /// Prints what will change, and refuses a result that the relayer would not start with.
    pub fn prepare(file: &Path, settings: &Settings, server: u64, config: &Config) -> Result<Self> {
        let name = file.display();
        let text = if file.exists() { std::fs::read_to_string(file)? } else { String::new() };
        let token_file = settings.folder.join(settings.discord.token_file.as_deref().unwrap_or(Path::new(TOKEN_FILE)));
        let is_vacant = !token_file.exists() || std::fs::read(&token_file).is_ok_and(|old| old.trim_ascii().is_empty());
        let token = config.bot_token.as_ref().filter(|_| settings.discord_token().is_err() && is_vacant);

        let merged = merge(text.trim_start_matches('\u{feff}'), server, config, token.map(|_| TOKEN_FILE));
        let Some(merged) = merged.with_context(|| format!("cannot add to {name}"))? else {
            say!("The bot's settings are already in {name}.");
            return Ok(Self::default());
        };
        Settings::parse(&merged.text, Default::default())
            .with_context(|| format!("the bot's settings do not go with those in {name}"))?;
        say!("For [servers.{server}] in {name}:");
        merged.report.iter().for_each(|line| say!("  {}", printable(line)));
        match (token, &config.bot_token) {
            (Some(_), _) => say!(
                "The bot's token goes in {}, so Parlor takes that bot's place and removes its slash commands.",
                token_file.display()
            ),
            (None, Some(theirs)) if settings.discord_token().is_ok_and(|ours| ours == *theirs) => {}
            (None, Some(_)) => say!("Parlor has a Discord token of its own, and keeps it."),
            (None, None) => {}
        }
        // The settings go last, because they record that this was done.
        let token = token.map(|token| (token_file, format!("{token}\n")));
        Ok(Self(token.into_iter().chain([(file.to_owned(), merged.text)]).collect()))
    }

    pub fn write(&self) -> Result<()> {
        self.0.iter().try_for_each(|(path, text)| files::replace(path, text.as_bytes()))?;
        if !self.0.is_empty() {
            say!("Saved the settings; `parlor serve` reads them when it next starts.");
        }
        Ok(())
    }
}
