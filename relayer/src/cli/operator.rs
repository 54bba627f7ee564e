//! The relayer's own keys and database, for the commands that act in its name.

use anyhow::Result;
use parlor_client::alias::AliasKey;

use super::deployment;
use super::wallet::Wallet;
use crate::settings::Settings;
use crate::store::Store;

pub struct Operator {
    pub settings: Settings,
    pub wallet: Wallet,
    pub alias_key: AliasKey,
}

impl Operator {
    /// Refuses keys that are not the House's: under another alias key, points would go to nobody.
    pub async fn new(settings: Settings) -> Result<Self> {
        let (client, keypair, alias_key) = (settings.client()?, settings.relayer_key()?, settings.alias_key()?);
        let wallet = Wallet { client, keypair, max_priority_fee: settings.chain.max_priority_fee };
        let house = deployment::house(&wallet.client).await?;
        deployment::require_alias_key(&house, &alias_key)?;
        deployment::require_relayer(&house, &wallet.address())?;
        Ok(Self { settings, wallet, alias_key })
    }
}

pub async fn store(settings: &Settings) -> Result<Store> {
    Ok(Store::open(&settings.database_url()?, &settings.folder).await?)
}
