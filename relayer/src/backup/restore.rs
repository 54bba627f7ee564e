//! Putting a backup in place. What it replaces is moved aside, never deleted.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use flate2::read::GzDecoder;

use super::check::{check_files, check_keys};
use super::COMPANIONS;
use crate::settings::{Settings, DEFAULT_FILE};
use crate::{db, files};

/// How the name of a folder of replaced files begins.
pub const REPLACED: &str = "replaced-";

/// Returns where the files that it replaced now are, if there were any.
pub async fn restore(archive: &Path, folder: &Path) -> Result<Option<PathBuf>> {
    let contents = open(archive).with_context(|| format!("cannot read {}", archive.display()))?;
    files::make_directory(folder)?;
    let _locks = hold_locks(folder)?;
    let unpacked = tempfile::tempdir_in(folder)?;
    let ledger = unpack(contents, unpacked.path()).await.with_context(|| {
        format!(
            "{} is not a sound backup, so nothing was changed; give `parlor restore` an earlier one",
            archive.display()
        )
    })?;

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
                files::give_to_owner_of(folder, &aside);
                fs::rename(folder.join(&old), aside.join(&old))?;
            }
        }
    }
    for name in names.iter().rev() {
        files::give_to_owner_of(folder, &unpacked.path().join(name));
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

/// Its tar, which version 2 did not compress.
fn open(archive: &Path) -> io::Result<Box<dyn Read>> {
    let unzipped = GzDecoder::new(File::open(archive)?);
    Ok(if unzipped.header().is_some() { Box::new(unzipped) } else { Box::new(File::open(archive)?) })
}

/// Returns the name of its ledger.
async fn unpack(mut contents: impl Read, folder: &Path) -> Result<OsString> {
    tar::Archive::new(&mut contents).unpack(folder)?;
    // gzip's checksum is at the very end.
    io::copy(&mut contents, &mut io::sink())?;
    let text = fs::read_to_string(folder.join(DEFAULT_FILE)).context("it has no settings")?;
    let mut settings = Settings::parse(text.trim_start_matches('\u{feff}'), Default::default())?;
    settings.folder = folder.into();
    let name = settings.chain.ledger_file.as_deref().and_then(Path::file_name).context("it has no ledger")?;
    let database = db::sqlite_file(&settings.database.url, folder);
    let database = database.and_then(|file| Some(folder.join(file.file_name()?)));
    // It has no database if that was in MySQL, which the environment may have named. The start checks that one.
    check_files(&folder.join(name), database.as_deref().filter(|file| file.exists())).await?;
    check_keys(&settings, &folder.join(name))?;
    Ok(name.to_owned())
}
