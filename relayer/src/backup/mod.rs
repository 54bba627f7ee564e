//! Backups of a data folder: one gzipped tar archive with its ledger, database, keys and settings.

mod check;
mod daily;
mod restore;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use check::{check_files, check_keys};
pub use daily::keep_daily;
use flate2::write::GzEncoder;
use flate2::Compression;
use parlor_ledger::Ledger;
pub use restore::{restore, REPLACED};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use crate::settings::ledger::{explain, BACKUPS};
use crate::settings::Settings;
use crate::{db, files};

const BUSY_TIME: Duration = Duration::from_secs(20);
/// What SQLite and the relayer keep beside a database while it is open.
const COMPANIONS: [&str; 4] = ["-wal", "-shm", "-journal", ".lock"];

/// Writes a new archive of the folder that `settings` are in. The relayer may be running.
pub async fn back_up(settings: &Settings, archive: &Path) -> Result<()> {
    let ledger = settings.ledger_path().context("only a server on the embedded ledger is backed up this way")?;
    let (folder, ledger) =
        (files::directory_of(&settings.folder.join("file")).canonicalize()?, std::path::absolute(ledger)?);
    Ledger::check(&ledger).map_err(|error| explain(&ledger, error))?;
    let database = db::sqlite_file(&settings.database_url()?, &folder);
    let existing = [&ledger].into_iter().chain(&database).filter(|file| file.exists());
    let databases = existing.map(|file| file.canonicalize()).collect::<Result<Vec<_>, _>>()?;
    for file in &databases {
        ensure!(file.parent() == Some(&folder), "{} is not in the folder of the settings", file.display());
    }
    ensure!(!archive.exists(), "{} exists, and is left alone", archive.display());

    let beside = files::directory_of(archive);
    files::make_directory(beside)?;
    let copies = tempfile::tempdir_in(beside)?;
    copy_at_one_moment(&databases, copies.path())?;
    // The copies are what is kept, so it is they that are checked.
    let copy_of = |file: &PathBuf| copies.path().join(file.file_name().unwrap_or_default());
    check_files(&copy_of(&ledger), database.as_ref().map(copy_of).as_deref()).await?;
    check_keys(settings, &copy_of(&ledger))?;

    let mut tar = tar::Builder::new(GzEncoder::new(NamedTempFile::new_in(beside)?, Compression::fast()));
    tar.follow_symlinks(true);
    for entry in std::fs::read_dir(&folder)? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        if databases.contains(&path) {
            // Never the file itself: closing that would release this process's locks on it.
            tar.append_path_with_name(copies.path().join(&name), &name)?;
        } else if is_kept(&name.to_string_lossy()) && path.is_dir() && !beside.canonicalize()?.starts_with(&path) {
            tar.append_dir_all(&name, &path)?;
        } else if is_kept(&name.to_string_lossy()) && path.is_file() {
            tar.append_path_with_name(&path, &name)?;
        }
    }
    let written = tar.into_inner()?.finish()?;
    written.as_file().sync_all()?;
    written.persist_noclobber(archive)?;
    Ok(files::sync_directory(beside)?)
}

/// Leaves out earlier backups, logs, and what belongs to a running process.
fn is_kept(name: &str) -> bool {
    let passing = COMPANIONS.iter().chain(&[".log", ".tar", ".tar.gz", ".tgz"]).any(|ending| name.ends_with(ending));
    !(passing || name.starts_with(".tmp") || name.starts_with(REPLACED) || name == BACKUPS)
}

/// The copies are what a crash at one instant would leave, which is a state that the relayer always recovers from.
/// Writers wait only while that instant is fixed, not while it is copied.
fn copy_at_one_moment(databases: &[PathBuf], folder: &Path) -> Result<()> {
    let begin = |statement: &str| {
        let open = |file: &PathBuf| -> rusqlite::Result<_> {
            let connection = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            connection.busy_timeout(BUSY_TIME)?;
            connection.execute_batch(statement)?;
            connection.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))?;
            Ok(connection)
        };
        let named = |file: &PathBuf| open(file).with_context(|| format!("cannot read {}", file.display()));
        databases.iter().map(named).collect::<Result<Vec<_>>>()
    };
    let writers_held = begin("BEGIN IMMEDIATE")?;
    let snapshots = begin("BEGIN")?;
    drop(writers_held);
    for (file, snapshot) in databases.iter().zip(&snapshots) {
        let copy = folder.join(file.file_name().context("a database has no name")?);
        files::create(&copy, b"")?;
        let mut copy = Connection::open(copy)?;
        let step = Backup::new(snapshot, &mut copy)?.step(-1);
        let step = step.with_context(|| format!("cannot copy {}", file.display()))?;
        ensure!(step == StepResult::Done, "{} is locked", file.display());
    }
    Ok(())
}
