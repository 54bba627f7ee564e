//! Secrets come from a variable, from a file that `<VARIABLE>_FILE` names, or from a file that the settings name.
//! No error quotes them.

use std::path::{Path, PathBuf};

use parlor_client::alias::AliasKey;
use parlor_client::{Client, Rpc};
use solana_keypair::Keypair;

use super::load::read;
use super::{Settings, SettingsError};

/// Tokens and keys are longer than this.
const LONGEST_SHOWN_NAME: usize = 40;

fn may_be_a_secret(path: &Path) -> bool {
    path.iter().any(|part| part.len() > LONGEST_SHOWN_NAME) || path.to_string_lossy().contains("://")
}

impl Settings {
    fn secret(&self, variable: &str, file: Option<&PathBuf>) -> Result<Option<String>, SettingsError> {
        if let Some(value) = self.environment.get(variable) {
            return Ok(Some(value.trim().to_owned()));
        }
        let named = self.environment.get(&format!("{variable}_FILE")).map(PathBuf::from);
        let path = named.or_else(|| file.map(|file| self.folder.join(file)));
        let Some(path) = path else { return Ok(None) };
        match read(&path) {
            Err(SettingsError::Unreadable { cause, .. }) if may_be_a_secret(&path) => {
                Err(SettingsError::Wrong(format!(
                    "cannot read the file named for {variable}; give its path there, not the secret itself: {cause}"
                )))
            }
            text => Ok(Some(text?.trim().to_owned())),
        }
    }

    fn required(&self, variable: &str, key: &str, file: &Option<PathBuf>) -> Result<String, SettingsError> {
        let secret = self.secret(variable, file.as_ref())?.filter(|secret| !secret.is_empty());
        secret
            .ok_or_else(|| SettingsError::Missing(format!("set {variable}, or put it in the file that `{key}` names")))
    }

    pub fn discord_token(&self) -> Result<String, SettingsError> {
        self.required("DISCORD_TOKEN", "discord.token_file", &self.discord.token_file)
    }

    pub fn relayer_key(&self) -> Result<Keypair, SettingsError> {
        let text = self.required("PARLOR_RELAYER_KEY", "chain.relayer_key_file", &self.chain.relayer_key_file)?;
        solana_keypair::read_keypair(&mut text.as_bytes()).map_err(|_| {
            SettingsError::Wrong("the relayer key is not a Solana keypair: a JSON list of 64 numbers".into())
        })
    }

    pub fn alias_key(&self) -> Result<AliasKey, SettingsError> {
        let text = self.required("PARLOR_ALIAS_KEY", "chain.alias_key_file", &self.chain.alias_key_file)?;
        text.parse().map_err(|error| SettingsError::Wrong(format!("{error}")))
    }

    pub fn database_url(&self) -> Result<String, SettingsError> {
        Ok(self.secret("DATABASE_URL", None)?.unwrap_or_else(|| self.database.url.clone()))
    }

    pub fn client(&self) -> Result<Client, SettingsError> {
        if let Some(ledger) = self.ledger()? {
            return Ok(ledger.client());
        }
        let missing = || {
            SettingsError::Missing("set `chain.rpc_url` or PARLOR_CHAIN_RPC_URL to a Solana RPC node, or use `--data DIR` for a points server that needs none".into())
        };
        let rpc = Rpc::new(self.chain.rpc_url.as_ref().ok_or_else(missing)?, self.chain.commitment);
        Ok(Client::new(rpc.map_err(|error| SettingsError::Wrong(error.to_string()))?, self.chain.program_id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_in_place_of_its_file_or_section_is_not_quoted() {
        let secret = "ab".repeat(32);
        let variables =
            [("PARLOR_RELAYER_KEY_FILE", format!("[{secret}]")), ("DATABASE_URL_FILE", "mysql://a:abab@b/c".into())];
        let text = format!("discord.token_file = 'MTIz.{secret}'\nchain.alias_key_file = '{secret}'");
        let settings = Settings::parse(&text, variables.map(|(name, value)| (name.into(), value)).into()).unwrap();
        for error in [
            settings.discord_token().err(),
            settings.alias_key().err(),
            settings.relayer_key().err(),
            settings.database_url().err(),
            Settings::parse("database = 'mysql://a:abab@b/c'", Default::default()).err(),
        ] {
            let error = error.unwrap().to_string();
            assert!(!error.contains("abab") && (error.contains("its path") || error.contains("[database]")), "{error}");
        }
        let absent = Settings::parse("discord.token_file = 'absent'", Default::default()).unwrap();
        assert!(absent.discord_token().unwrap_err().to_string().contains("cannot read absent"));
    }
}
