//! The flags that every command takes, laid over the settings.

use std::path::PathBuf;

use anyhow::{anyhow, ensure, Context, Result};
use clap::Args;
use parlor_client::{Client, Commitment, Pubkey};
use solana_keypair::Keypair;

use super::text_file;
use super::units::parse_address;
use super::wallet::Wallet;
use crate::settings::{Settings, DEFAULT_FILE};

/// Where Solana's own tools keep theirs, under the home directory.
const DEFAULT_KEYPAIR: &str = ".config/solana/id.json";

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Options {
    /// The settings [default: parlor.toml, if there is one]
    #[arg(long, global = true, env = "PARLOR_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
    /// The folder of a points server on the embedded ledger; its settings are parlor.toml there
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The Solana RPC node [default: PARLOR_CHAIN_RPC_URL, or chain.rpc_url in the settings]
    #[arg(long, global = true)]
    url: Option<String>,
    /// The program's address [default: chain.program_id in the settings]
    #[arg(long, global = true, value_name = "ADDRESS", value_parser = parse_address)]
    program_id: Option<Pubkey>,
    /// When a transaction counts as final: finalized or confirmed [default: chain.commitment in the settings]
    #[arg(long, global = true)]
    commitment: Option<Commitment>,
    /// The player's or admin's wallet [default: ~/.config/solana/id.json]
    #[arg(long, global = true, env = "PARLOR_KEYPAIR", value_name = "FILE", hide_env_values = true)]
    keypair: Option<PathBuf>,
}

impl Options {
    /// Where the settings are, or would be.
    pub fn settings_file(&self) -> PathBuf {
        self.named_settings().unwrap_or_else(|| DEFAULT_FILE.into())
    }

    fn named_settings(&self) -> Option<PathBuf> {
        self.data.as_ref().map(|folder| folder.join(DEFAULT_FILE)).or_else(|| self.config.clone())
    }

    pub fn settings(&self) -> Result<Settings> {
        Ok(self.laid_over(Settings::load(self.named_settings().as_deref())?))
    }

    pub fn laid_over(&self, mut settings: Settings) -> Settings {
        let chain = &mut settings.chain;
        chain.ledger_file.take_if(|_| self.url.is_some());
        chain.rpc_url = self.url.clone().or(chain.rpc_url.take());
        chain.program_id = self.program_id.unwrap_or(chain.program_id);
        chain.commitment = self.commitment.unwrap_or(chain.commitment);
        settings
    }

    pub fn names_a_node(&self) -> bool {
        self.url.is_some() || self.program_id.is_some() || self.commitment.is_some()
    }

    pub fn client(&self) -> Result<Client> {
        client(&self.settings()?)
    }

    pub fn wallet(&self) -> Result<Wallet> {
        let settings = self.settings()?;
        let (client, max_priority_fee) = (client(&settings)?, settings.chain.max_priority_fee);
        Ok(Wallet { client, keypair: self.keypair()?, max_priority_fee })
    }

    fn keypair(&self) -> Result<Keypair> {
        let path = self.keypair.clone().or_else(|| Some(dirs::home_dir()?.join(DEFAULT_KEYPAIR)));
        let path = path.context("there is no home directory; name a wallet with --keypair")?;
        let name = path.to_string_lossy();
        // The message below would print it.
        ensure!(
            !name.starts_with('[') && name.parse::<solana_signature::Signature>().is_err(),
            "--keypair takes a file's name, not the key itself"
        );
        let text = text_file::read(&path).context("this needs a wallet, named with --keypair")?;
        solana_keypair::read_keypair(&mut text.as_bytes())
            .map_err(|_| anyhow!("{name} is not a Solana keypair: a JSON list of 64 numbers"))
    }
}

fn client(settings: &Settings) -> Result<Client> {
    ensure!(
        settings.chain.rpc_url.is_some() || settings.is_embedded(),
        "name a Solana RPC node with --url, PARLOR_CHAIN_RPC_URL or chain.rpc_url"
    );
    Ok(settings.client()?)
}
