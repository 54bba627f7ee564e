//! The saved secrets, each with the key of its session if the seat has one.
//!
//! A file is named after the commitment that it opens, so a second try at the same table gets a file of its own,
//! and whichever try landed, its secret is there. Nothing here overwrites or deletes one.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure, Context, Result};
use parlor_client::secret::Secret;
use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};
use solana_keypair::Keypair;

use crate::cli::files;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    table: String,
    wallet: String,
    #[serde(with = "hex")]
    secret: [u8; 32],
    /// A version that knows no sessions skips this, and plays the seat from the wallet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    session_key: Option<Seed>,
}

#[derive(Serialize, Deserialize)]
struct Seed(#[serde(with = "hex")] [u8; 32]);

/// What this device keeps for one seat.
pub struct Keys {
    pub secret: Secret,
    pub session_key: Option<Keypair>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

fn path(home: &Path, table: &Pubkey, commitment: &[u8; 32]) -> PathBuf {
    home.join("secrets").join(format!("{table}-{}.json", hex::encode(&commitment[..8])))
}

/// Makes a secret, and returns its commitment once it is safely on disk.
pub fn commit(
    home: &Path,
    table: &Pubkey,
    wallet: &Pubkey,
    word: &str,
    session_key: Option<&Keypair>,
) -> Result<[u8; 32]> {
    let secret = Secret::generate(word);
    let commitment = secret.commitment(table, wallet);
    let session_key = session_key.map(|key| Seed(*key.secret_bytes()));
    let saved =
        Saved { version: VERSION, table: table.to_string(), wallet: wallet.to_string(), secret: secret.0, session_key };
    files::create(&path(home, table, &commitment), &serde_json::to_vec(&saved)?)
        .context("nothing was staked, because the secret could not be saved")?;
    Ok(commitment)
}

pub fn load(home: &Path, table: &Pubkey, wallet: &Pubkey, commitment: &[u8; 32]) -> Result<Keys> {
    let path = path(home, table, commitment);
    let name = path.display();
    let bytes = fs::read(&path).with_context(|| {
        format!("this table needs its secret, from the device where the stake was sent; cannot read {name}")
    })?;
    // The parser's own message could quote the secret.
    let damaged = |_| anyhow!("the secret in {name} is damaged");
    let Versioned { version } = serde_json::from_slice(&bytes).map_err(damaged)?;
    ensure!(version == VERSION, "{name} has format version {version}, which needs a newer parlor");
    let saved: Saved = serde_json::from_slice(&bytes).map_err(damaged)?;
    let secret = Secret(saved.secret);
    ensure!(secret.commitment(table, wallet) == *commitment, "the secret in {name} is not the one this table expects");
    Ok(Keys { secret, session_key: saved.session_key.map(|Seed(seed)| Keypair::new_from_array(seed)) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_try_at_a_table_keeps_its_own_secret() {
        let (home, table, wallet) = (tempfile::tempdir().unwrap(), Pubkey::new_unique(), Pubkey::new_unique());
        let tries = [(); 2].map(|()| commit(home.path(), &table, &wallet, "same word", None).unwrap());
        assert_ne!(tries[0], tries[1]);
        for commitment in tries {
            let secret = load(home.path(), &table, &wallet, &commitment).unwrap().secret;
            assert_eq!(secret.commitment(&table, &wallet), commitment);
        }
    }

    #[test]
    fn a_session_key_is_kept_with_its_secret() {
        let (home, table, wallet) = (tempfile::tempdir().unwrap(), Pubkey::new_unique(), Pubkey::new_unique());
        for key in [None, Some(Keypair::new())] {
            let commitment = commit(home.path(), &table, &wallet, "", key.as_ref()).unwrap();
            assert_eq!(load(home.path(), &table, &wallet, &commitment).unwrap().session_key, key);
        }
    }

    #[test]
    fn a_file_that_cannot_be_used_says_why() {
        let (home, table, wallet) = (tempfile::tempdir().unwrap(), Pubkey::new_unique(), Pubkey::new_unique());
        let commitment = commit(home.path(), &table, &wallet, "", None).unwrap();
        let other = format!(r#"{{"version":1,"table":"","wallet":"","secret":"{}"}}"#, "07".repeat(32));
        for (content, cause) in [(r#"{"version":2}"#, "newer parlor"), ("{", "damaged"), (&other, "not the one")] {
            fs::write(path(home.path(), &table, &commitment), content).unwrap();
            let error = load(home.path(), &table, &wallet, &commitment).err().unwrap().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
