//! Backups of a data folder: one tar archive with its ledger, database, keys and settings.

mod daily;
mod restore;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{ensure, Context, Result};
pub use daily::keep_daily;
use parlor_ledger::Ledger;
pub use restore::{restore, REPLACED};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use crate::settings::ledger::{explain, BACKUPS};
use crate::settings::Settings;
use crate::{files, store};

const BUSY_TIME: Duration = Duration::from_secs(20);
/// What SQLite and the relayer keep beside a database while it is open.
const COMPANIONS: [&str; 4] = ["-wal", "-shm", "-journal", ".lock"];

/// Writes a new archive of the folder that `settings` are in. The relayer may be running.
pub fn back_up(settings: &Settings, archive: &Path) -> Result<()> {
    let ledger = settings.ledger_path().context("only a server on the embedded ledger is backed up this way")?;
    let (folder, ledger) =
        (files::directory_of(&settings.folder.join("file")).canonicalize()?, std::path::absolute(ledger)?);
    Ledger::check(&ledger).map_err(|error| explain(&ledger, error))?;
    let database = store::sqlite_file(&settings.database_url()?, &folder).filter(|file| file.exists());
    let databases =
        [ledger].into_iter().chain(database).map(|file| file.canonicalize()).collect::<Result<Vec<_>, _>>()?;
    for file in &databases {
        ensure!(file.parent() == Some(&folder), "{} is not in the folder of the settings", file.display());
    }
    ensure!(!archive.exists(), "{} exists, and is left alone", archive.display());

    let beside = files::directory_of(archive);
    files::make_directory(beside)?;
    let copies = tempfile::tempdir_in(beside)?;
    copy_at_one_moment(&databases, copies.path())?;
    // A damaged copy must not take the place of a sound one among the daily backups.
    Ledger::check_whole(&copies.path().join(databases[0].strip_prefix(&folder)?))?;

    let mut tar = tar::Builder::new(NamedTempFile::new_in(beside)?);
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
    let written = tar.into_inner()?;
    written.as_file().sync_all()?;
    written.persist_noclobber(archive)?;
    Ok(files::sync_directory(beside)?)
}

/// Leaves out earlier backups, logs, and what belongs to a running process.
fn is_kept(name: &str) -> bool {
    let passing = COMPANIONS.iter().chain(&[".log", ".tar"]).any(|ending| name.ends_with(ending));
    !(passing || name.starts_with(".tmp") || name.starts_with(REPLACED) || name == BACKUPS)
}

/// The copies are what a crash at one instant would leave, which is a state that the relayer always recovers from.
/// Writers wait only while that instant is fixed, not while it is copied.
fn copy_at_one_moment(databases: &[PathBuf], folder: &Path) -> Result<()> {
    let begin = |statement: &str| {
        let open = |file: &PathBuf| {
            let connection = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            connection.busy_timeout(BUSY_TIME)?;
            connection.execute_batch(statement)?;
            connection.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))?;
            Ok(connection)
        };
        databases.iter().map(open).collect::<rusqlite::Result<Vec<_>>>()
    };
    let writers_held = begin("BEGIN IMMEDIATE")?;
    let snapshots = begin("BEGIN")?;
    drop(writers_held);
    for (file, snapshot) in databases.iter().zip(&snapshots) {
        let copy = folder.join(file.file_name().context("a database has no name")?);
        files::create(&copy, b"")?;
        let step = Backup::new(snapshot, &mut Connection::open(copy)?)?.step(-1)?;
        ensure!(step == StepResult::Done, "{} is locked", file.display());
    }
    Ok(())
}
