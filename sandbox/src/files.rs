//! Files that a kill must not leave half written.

use std::io::Write;
use std::path::Path;

use anyhow::{anyhow, Context, Result};
use solana_keypair::Keypair;

/// Replaces a file in one step, readable by its owner only.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        let directory = path.parent().context("it has no directory")?;
        std::fs::create_dir_all(directory)?;
        let mut file = tempfile::NamedTempFile::new_in(directory)?;
        file.write_all(contents)?;
        file.as_file().sync_data()?;
        file.persist(path)?;
        anyhow::Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Reads a file, first writing it if it is missing.
pub fn read_or_make(path: &Path, make: impl FnOnce() -> String) -> Result<String> {
    if !path.exists() {
        replace(path, make().as_bytes())?;
    }
    std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The keypair in a file of Solana's format, made if it is missing.
pub fn keypair(path: &Path) -> Result<Keypair> {
    let json = read_or_make(path, || format!("{:?}", Keypair::new().to_bytes()))?;
    solana_keypair::read_keypair(&mut json.as_bytes()).map_err(|_| anyhow!("{} is not a keypair", path.display()))
}
