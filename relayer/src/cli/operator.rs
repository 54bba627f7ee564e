//! The relayer's own keys and database, for the commands that act in its name.

use anyhow::Result;
use parlor_client::alias::AliasKey;

use super::wallet::Wallet;
use crate::db::Db;
use crate::settings::{Settings, WhenLost};
use crate::{deployment, pairing};

pub struct Operator {
    pub settings: Settings,
    pub wallet: Wallet,
    pub alias_key: AliasKey,
}

impl Operator {
    pub async fn new(settings: Settings) -> Result<Self> {
        let (client, keypair, alias_key) = (settings.client()?, settings.relayer_key()?, settings.alias_key()?);
        let wallet = Wallet { client, keypair, max_priority_fee: settings.chain.max_priority_fee };
        deployment::require_keys(&wallet.client, &wallet.address(), &alias_key).await?;
        Ok(Self { settings, wallet, alias_key })
    }
}

/// The database, for a command that writes to it. Only a start may put a mismatch right, since it refunds the games.
pub async fn db(settings: &Settings) -> Result<Db> {
    let db = pairing::open_database(settings).await?;
    pairing::require(settings, &db, WhenLost::Stop).await?;
    Ok(db)
}
