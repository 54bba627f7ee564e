//! What must hold of a backup before it is kept or restored.

use std::path::Path;

use anyhow::{bail, Context, Result};
use parlor_ledger::Ledger;
use solana_signer::Signer;

use crate::db::{Db, DbError};
use crate::deployment;
use crate::pairing::{house_in, Source};
use crate::settings::Settings;

fn name(file: &Path) -> std::ffi::os_str::Display<'_> {
    file.file_name().unwrap_or_default().display()
}

/// Checks copies of a ledger and its database, and that they are of one moment. `database` is `None` for MySQL.
pub async fn check_files(ledger: &Path, database: Option<&Path>) -> Result<()> {
    Ledger::check_whole(ledger).with_context(|| name(ledger).to_string())?;
    let Some(database) = database else { return Ok(()) };
    let db = match database.exists() {
        false => None,
        true => match Db::open_file(database).await {
            Err(DbError::Damaged { cause, .. }) => bail!("{}: the database is damaged: {cause}", name(database)),
            db => Some(db?),
        },
    };
    let mismatch = Source::Ledger(ledger.into()).mismatch(db.as_ref()).await;
    if let Some(db) = db {
        db.close().await;
    }
    match mismatch? {
        Some(mismatch) => bail!("{} does not match {}: {mismatch}", name(database), name(ledger)),
        None => Ok(()),
    }
}

/// Checks the key files in the settings' folder against a ledger. A key that is kept elsewhere is in no backup.
pub fn check_keys(settings: &Settings, ledger: &Path) -> Result<()> {
    let house = house_in(ledger)?;
    if let Some(file) = settings.chain.alias_key_file.as_ref().filter(|file| file.is_relative()) {
        let check = || deployment::require_alias_key(&house, &settings.alias_key()?);
        check().with_context(|| file.display().to_string())?;
    }
    if let Some(file) = settings.chain.relayer_key_file.as_ref().filter(|file| file.is_relative()) {
        let check = || deployment::require_relayer(&house, &settings.relayer_key()?.pubkey());
        check().with_context(|| file.display().to_string())?;
    }
    Ok(())
}
