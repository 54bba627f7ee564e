//! Putting a backup in place. What it replaces is moved aside, never deleted.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use parlor_ledger::Ledger;

use super::COMPANIONS;
use crate::files;
use crate::settings::{Settings, DEFAULT_FILE};

/// How the name of a folder of replaced files begins.
pub const REPLACED: &str = "replaced-";

/// Returns where the files that it replaced now are, if there were any.
pub fn restore(archive: &Path, folder: &Path) -> Result<Option<PathBuf>> {
    let file = File::open(archive).with_context(|| format!("cannot read {}", archive.display()))?;
    files::make_directory(folder)?;
    let _locks = hold_locks(folder)?;
    let unpacked = tempfile::tempdir_in(folder)?;
    let ledger = unpack(file, unpacked.path())
        .with_context(|| format!("{} is not a sound backup; nothing was changed", archive.display()))?;

    // The ledger leaves first and arrives last, so a folder that is half restored refuses to start.
    let mut names = fs::read_dir(&unpacked)?.map(|entry| Ok(entry?.file_name())).collect::<Result<Vec<_>>>()?;
    names.retain(|name| !COMPANIONS.iter().any(|ending| name.to_string_lossy().ends_with(ending)));
    names.sort_by_key(|name| *name != ledger);
    let aside = folder.join(format!("{REPLACED}{}", jiff::Timestamp::now().strftime("%F-%H%M%S%.3f")));
    for name in &names {
        for ending in ["", "-wal", "-shm", "-journal"] {
            let mut old = name.clone();
            old.push(ending);
            if folder.join(&old).exists() {
                files::make_directory(&aside)?;
                fs::rename(folder.join(&old), aside.join(&old))?;
            }
        }
    }
    for name in names.iter().rev() {
        File::open(unpacked.path().join(name))?.sync_all()?;
        fs::rename(unpacked.path().join(name), folder.join(name))?;
    }
    files::sync_directory(folder)?;
    Ok(aside.exists().then_some(aside))
}

/// Fails if a relayer is serving from the folder, and keeps one from starting.
fn hold_locks(folder: &Path) -> Result<Vec<File>> {
    let mut locks = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "lock") {
            let lock = File::open(path)?;
            ensure!(lock.try_lock().is_ok(), "a relayer is serving from {}; stop it first", folder.display());
            locks.push(lock);
        }
    }
    Ok(locks)
}

/// Returns the name of its ledger.
fn unpack(archive: File, folder: &Path) -> Result<OsString> {
    tar::Archive::new(archive).unpack(folder)?;
    let text = fs::read_to_string(folder.join(DEFAULT_FILE)).context("it has no settings")?;
    let ledger = Settings::parse(text.trim_start_matches('\u{feff}'), Default::default())?.chain.ledger_file;
    let name = ledger.as_deref().and_then(Path::file_name).context("it has no ledger")?;
    Ledger::check_whole(&folder.join(name))?;
    Ok(name.to_owned())
}
