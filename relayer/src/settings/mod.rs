//! The operator's settings: one TOML file, overridden by the environment.

pub(crate) mod ledger;
mod load;
mod overrides;
mod secrets;
mod sections;
mod values;
mod zone;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub use load::{SettingsError, DEFAULT_FILE};
pub use sections::*;
use serde::{Deserialize, Serialize};
pub use values::{AllowedServers, Id, Sol, Span};
pub use zone::Zone;

/// Has no `Debug`, as it holds secrets.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub chain: ChainSettings,
    pub discord: DiscordSettings,
    pub database: DatabaseSettings,
    pub web: WebSettings,
    pub limits: LimitSettings,
    pub games: GameSettings,
    /// Complete: keys that a server's section leaves out are filled in from `games`.
    pub servers: BTreeMap<Id, GameSettings>,
    pub privacy: PrivacySettings,
    pub log: LogSettings,
    /// The settings file's folder, which relative paths start from.
    #[serde(skip)]
    pub folder: PathBuf,
    #[serde(skip)]
    pub file_name: std::ffi::OsString,
    #[serde(skip)]
    environment: BTreeMap<String, String>,
}

impl Settings {
    pub fn games_in(&self, server: u64) -> &GameSettings {
        self.servers.get(&Id(server)).unwrap_or(&self.games)
    }

    /// False for a server that the operator's list leaves out. With no list, it may still not be the one that is served.
    pub fn may_serve(&self, server: u64) -> bool {
        let listed = self.limits.allowed_servers.listed();
        listed.is_empty() || listed.contains(&Id(server))
    }

    pub fn has_tokens(&self, server: u64) -> bool {
        !self.is_embedded() && self.limits.token_servers.contains(&Id(server))
    }

    /// Whether Discord sends this server's interactions to this relayer's shard.
    pub fn owns(&self, server: u64) -> bool {
        (server >> 22) % u64::from(self.discord.shards) == u64::from(self.discord.shard)
    }

    /// A page of the wallet app.
    pub(crate) fn app_url(&self, route: &str) -> String {
        format!("{}/#/{route}", self.public_url())
    }

    /// A page of the copy of the app that is hosted elsewhere, if there is one.
    pub(crate) fn backup_app_url(&self, route: &str) -> Option<String> {
        self.web.backup_url.as_ref().map(|url| format!("{}/#/{route}", url.trim_end_matches('/')))
    }

    /// The page that checks a finished game: on the other host if there is one, since it must work with the bot down.
    /// `None` on the embedded ledger, which no browser can read.
    pub(crate) fn check_url(&self, game: impl std::fmt::Display) -> Option<String> {
        let route = format!("check/{game}");
        (!self.is_embedded()).then(|| self.backup_app_url(&route).unwrap_or_else(|| self.app_url(&route)))
    }

    /// Where players reach the app, without a closing slash.
    pub fn public_url(&self) -> String {
        match &self.web.public_url {
            Some(url) => url.trim_end_matches('/').to_owned(),
            None => format!("http://{}", self.web.listen),
        }
    }
}
