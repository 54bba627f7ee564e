//! Backups: one gzipped tar archive with a bot's database, keys and settings, and its ledger if it has one.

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

use crate::db::{self, Db, Dump};
use crate::files;
use crate::settings::ledger::{explain, BACKUPS};
use crate::settings::Settings;

const BUSY_TIME: Duration = Duration::from_secs(20);
/// What SQLite and the relayer keep beside a database while it is open.
const COMPANIONS: [&str; 4] = ["-wal", "-shm", "-journal", ".lock"];

/// The name in an archive of a database that was dumped. It is a SQLite file, so that every later version can read it.
const DUMP: &str = "dump.db";

/// Writes a new archive. The relayer may be running.
pub async fn back_up(settings: &Settings, archive: &Path) -> Result<()> {
    ensure!(!archive.exists(), "{} exists, and is left alone", archive.display());
    let (folder, url) = (files::directory_of(&settings.folder.join("file")).canonicalize()?, settings.database_url()?);
    let ledger = settings.ledger_path().map(std::path::absolute).transpose()?;
    ledger.iter().try_for_each(|ledger| Ledger::check(ledger).map_err(|error| explain(ledger, error)))?;
    // Beside a ledger, a SQLite database is copied as the file that it is, which is quicker.
    let database = db::sqlite_file(&url, &folder).filter(|_| ledger.is_some());
    let existing = ledger.iter().chain(&database).filter(|file| file.exists());
    let databases = existing.map(|file| file.canonicalize()).collect::<Result<Vec<_>, _>>()?;
    for file in &databases {
        ensure!(file.parent() == Some(&folder), "{} is not in the folder of the settings", file.display());
    }

    let beside = files::directory_of(archive);
    files::make_directory(beside)?;
    let copies = tempfile::tempdir_in(beside)?;
    let copy_of = |file: &PathBuf| copies.path().join(file.file_name().unwrap_or_default());
    let (dump, to_dump) = (copies.path().join(DUMP), database.is_none());
    ensure!(!to_dump || Db::exists(&url, &folder).await?, "{} has not been made yet", db::describe(&url, &folder));
    let dumped = if to_dump { Some(Db::open(&url, &folder).await?) } else { None };
    let copied = copy_at_one_moment(&databases, dumped.as_ref(), copies.path()).await;
    futures::future::OptionFuture::from(dumped.as_ref().map(Db::close)).await;
    copied?;
    // The copies are what is kept, so it is they that are checked.
    if let Some(ledger) = ledger.as_ref().map(copy_of) {
        check_files(&ledger, Some(&database.as_ref().map_or(dump.clone(), copy_of))).await?;
        check_keys(settings, &ledger)?;
    }

    let mut tar = tar::Builder::new(GzEncoder::new(NamedTempFile::new_in(beside)?, Compression::fast()));
    tar.follow_symlinks(true);
    if to_dump {
        tar.append_path_with_name(&dump, DUMP)?;
    }
    let is_kept = |name: &str| if ledger.is_some() { is_kept(name) } else { is_named(settings, name) };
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

/// A cluster's settings may share their folder with anything, so only they and the secrets that they name there are kept.
fn is_named(settings: &Settings, name: &str) -> bool {
    let secrets = [&settings.chain.relayer_key_file, &settings.chain.alias_key_file, &settings.discord.token_file];
    let mut secrets = secrets.into_iter().flatten().map(|file| file.strip_prefix(".").unwrap_or(file));
    settings.file_name == name || secrets.any(|file| file.starts_with(name))
}

/// Leaves out earlier backups, logs, and what belongs to a running process.
fn is_kept(name: &str) -> bool {
    let passing = COMPANIONS.iter().chain(&[".log", ".tar", ".tar.gz", ".tgz"]).any(|ending| name.ends_with(ending));
    !(passing || name.starts_with(".tmp") || name.starts_with(REPLACED) || name == BACKUPS || name == DUMP)
}

fn begin(file: &Path, statement: &str) -> Result<Connection> {
    let open = || -> rusqlite::Result<_> {
        let connection = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(BUSY_TIME)?;
        connection.execute_batch(statement)?;
        connection.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))?;
        Ok(connection)
    };
    open().with_context(|| format!("cannot read {}", file.display()))
}

fn copy_file(snapshot: &Connection, copy: &Path) -> Result<()> {
    files::create(copy, b"")?;
    let step = Backup::new(snapshot, &mut Connection::open(copy)?)?.step(-1)?;
    ensure!(step == StepResult::Done, "it is locked");
    Ok(())
}

/// Makes a whole copy, or none.
pub fn copy_ledger(from: &Path, to: &Path) -> Result<()> {
    let folder = tempfile::tempdir_in(files::directory_of(to))?;
    copy_file(&begin(from, "BEGIN")?, &folder.path().join("copy"))?;
    std::fs::rename(folder.path().join("copy"), to)?;
    Ok(files::sync_directory(files::directory_of(to))?)
}

async fn save_dump(dump: Dump, file: &Path) -> Result<()> {
    let copy = Db::open_file(file).await?;
    let loaded = copy.load(dump, |_, _| true).await;
    copy.close().await;
    Ok(loaded.map(drop)?)
}

/// The copies are what a crash at one instant would leave, which is a state that the relayer always recovers from.
/// Writers wait only while that instant is fixed, not while it is copied.
async fn copy_at_one_moment(databases: &[PathBuf], dumped: Option<&Db>, folder: &Path) -> Result<()> {
    let begin_all = |statement| databases.iter().map(|file| begin(file, statement)).collect::<Result<Vec<_>>>();
    let writers_held = begin_all("BEGIN IMMEDIATE")?;
    let snapshots = begin_all("BEGIN")?;
    let dump = if let Some(db) = dumped { Some(db.dump().await?) } else { None };
    drop(writers_held);
    for (file, snapshot) in databases.iter().zip(snapshots) {
        let copy = folder.join(file.file_name().context("a database has no name")?);
        copy_file(&snapshot, &copy).with_context(|| format!("cannot copy {}", file.display()))?;
    }
    match dump {
        Some(dump) => save_dump(dump, &folder.join(DUMP)).await,
        None => Ok(()),
    }
}
