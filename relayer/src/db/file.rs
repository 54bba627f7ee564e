//! A SQLite database's file: where it is, making it, and checking it.

use std::fs::{File, OpenOptions};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::{DbError, Result};
use crate::files;

/// The file that a database URL names; `None` unless it is SQLite's.
pub fn sqlite_file(url: &str, folder: &Path) -> Option<PathBuf> {
    let rest = url.strip_prefix("sqlite:")?;
    std::path::absolute(folder.join(rest.strip_prefix("//").unwrap_or(rest).split('?').next()?)).ok()
}

/// A database's name for people, which has no password in it.
pub fn describe(url: &str, folder: &Path) -> String {
    let on_server =
        || url::Url::parse(url).map(|url| url[url::Position::BeforeHost..url::Position::AfterPath].to_owned());
    sqlite_file(url, folder)
        .map_or_else(|| format!("MySQL at {}", on_server().unwrap_or_default()), |file| file.display().to_string())
}

fn unusable(file: &Path, cause: impl ToString) -> DbError {
    DbError::Unusable { file: file.into(), cause: cause.to_string() }
}

/// The database holds hidden moves and Discord's reply tokens, so only its owner may read it.
pub(super) fn create_private(path: &Path) -> Result<File> {
    let is_new = !path.exists();
    let file = OpenOptions::new().mode(0o600).append(true).create(true).open(path);
    if is_new {
        files::give_to_owner_of(files::directory_of(path), path);
    }
    file.map_err(|error| unusable(path, error))
}

/// Reads every page and index, and changes nothing. A file that is not there yet passes.
pub(super) fn check(file: &Path) -> Result<()> {
    let damaged = |cause: &str| DbError::Damaged { file: file.into(), cause: cause.into() };
    let has_bytes = |file: &Path| file.metadata().is_ok_and(|it| it.len() > 0);
    if !has_bytes(file) {
        // SQLite would take it for a new database, and delete the log.
        let has_log = has_bytes(Path::new(&format!("{}-wal", file.display())));
        return if has_log { Err(damaged("it is missing or empty, and only its log is left")) } else { Ok(()) };
    }
    let verdict = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .and_then(|database| database.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0)));
    match verdict {
        Ok(verdict) if verdict == "ok" => Ok(()),
        Ok(verdict) => Err(damaged(verdict.lines().last().unwrap_or_default())),
        Err(error) => Err(match error.sqlite_error_code() {
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                damaged(&error.to_string())
            }
            Some(_) => unusable(file, error),
        }),
    }
}
