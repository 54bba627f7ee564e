//! Putting a backup in place. What it replaces is moved aside, never deleted.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use flate2::read::GzDecoder;

use super::check::{check_files, check_keys};
use super::{save_dump, COMPANIONS, DUMP};
use crate::db::{self, Db, ShardLock};
use crate::files;
use crate::settings::Settings;

/// How the name of a folder of replaced files begins.
pub const REPLACED: &str = "replaced-";

/// Restores into the folder of the settings in `file`. Returns where what it replaced now is, if there was anything.
pub async fn restore(archive: &Path, file: &Path) -> Result<Option<PathBuf>> {
    let (folder, settings) = (files::directory_of(file), file.file_name().unwrap_or_default());
    let contents = open(archive).with_context(|| format!("cannot read {}", archive.display()))?;
    files::make_directory(folder)?;
    let _locks = hold_locks(folder)?;
    let unpacked = tempfile::tempdir_in(folder)?;
    let (settings, dump) = unpack(contents, &unpacked.path().join(settings)).await.with_context(|| {
        format!(
            "{} is not a sound backup, so nothing was changed; give `parlor restore` an earlier one",
            archive.display()
        )
    })?;

    let aside = folder.join(format!("{REPLACED}{}", jiff::Timestamp::now().strftime("%F-%H%M%S%.3f")));
    let (url, ledger) = (settings.database_url()?, settings.chain.ledger_file.as_deref().and_then(Path::file_name));
    // The files beside the settings are swapped below. Any other database has its rows replaced.
    let beside = db::sqlite_file(&url, folder)
        .filter(|file| std::path::absolute(folder).is_ok_and(|it| file.parent() == Some(&it)));
    let _lock = match (dump, beside.as_deref().and_then(Path::file_name)) {
        (Some(dump), Some(name)) => fs::rename(dump, unpacked.path().join(name)).map(|()| None)?,
        (Some(dump), None) => Some(replace_rows(&dump, (&url, folder), &aside).await?),
        (None, _) => None,
    };
    // The ledger leaves first and arrives last, so a folder that is half restored refuses to start.
    let mut names = fs::read_dir(&unpacked)?.map(|entry| Ok(entry?.file_name())).collect::<Result<Vec<_>>>()?;
    names.retain(|name| !COMPANIONS.iter().any(|ending| name.to_string_lossy().ends_with(ending)));
    names.sort_by_key(|name| Some(name.as_os_str()) != ledger);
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

/// Saves what a database holds into `aside`, and replaces that with the rows of `dump`, which it then deletes. No relayer
/// can start until the lock is dropped.
async fn replace_rows(dump: &Path, (url, folder): (&str, &Path), aside: &Path) -> Result<ShardLock> {
    let (was_there, db) = (Db::exists(url, folder).await?, Db::open(url, folder).await?);
    let lock = db.lock(0, 1).await.context("stop the bot first")?;
    if was_there {
        files::make_directory(aside)?;
        files::give_to_owner_of(folder, aside);
        save_dump(db.dump().await?, &aside.join(DUMP)).await?;
    }
    let saved = Db::open_file(dump).await?;
    db.load(saved.dump().await?, |_, _| true).await?;
    tokio::join!(saved.close(), db.close());
    fs::remove_file(dump)?;
    Ok(lock)
}

/// Returns its settings, which are to be in `file`, and its database unless that is a file in its right place.
async fn unpack(mut contents: impl Read, file: &Path) -> Result<(Settings, Option<PathBuf>)> {
    let folder = files::directory_of(file);
    tar::Archive::new(&mut contents).unpack(folder)?;
    // gzip's checksum is at the very end.
    io::copy(&mut contents, &mut io::sink())?;
    ensure!(file.exists(), "it has no settings named {}", file.file_name().unwrap_or_default().display());
    let settings = Settings::load_with(Some(file), Default::default())?;
    let own = db::sqlite_file(&settings.database.url, folder).and_then(|file| Some(folder.join(file.file_name()?)));
    // Version 2 left a MySQL database out. The start checks that one.
    let database = [Some(folder.join(DUMP)), own].into_iter().flatten().find(|file| file.exists());
    match (settings.chain.ledger_file.as_deref().and_then(Path::file_name), &database) {
        (Some(ledger), _) => {
            check_files(&folder.join(ledger), database.as_deref()).await?;
            check_keys(&settings, &folder.join(ledger))?;
        }
        (None, Some(database)) => Db::open_file(database).await?.close().await,
        (None, None) => bail!("it has no ledger and no database"),
    }
    // The environment may name another database than the file does.
    let in_use = Settings::load(Some(file))?;
    let is_on_server = db::sqlite_file(&in_use.database_url()?, folder).is_none();
    Ok((in_use, database.filter(|file| file.ends_with(DUMP) || is_on_server)))
}
