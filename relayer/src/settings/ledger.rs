//! The embedded ledger that the settings name, and the program that this binary carries for it.

use std::path::{Path, PathBuf};

use parlor_ledger::{Error, Ledger};

use super::{Settings, SettingsError};
use crate::{files, wall_clock};

pub const PROGRAM: &[u8] = include_bytes!(env!("PARLOR_PROGRAM_FILE"));
/// The folder for daily backups, beside the ledger.
pub const BACKUPS: &str = "backups";

/// The daily backups in a data folder, oldest first.
pub fn daily_backups(folder: &Path) -> Vec<PathBuf> {
    let files = std::fs::read_dir(folder.join(BACKUPS)).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_daily = |file: &PathBuf| {
        let name = file.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let date = name.trim_end_matches(".gz").strip_suffix(".tar").and_then(|name| name.strip_prefix("parlor-"));
        date.is_some_and(|date| date.parse::<jiff::civil::Date>().is_ok())
    };
    let mut files: Vec<_> = files.filter(is_daily).collect();
    // One that a wrong clock dated ahead would otherwise pass for the newest.
    let tomorrow =
        jiff::Timestamp::from_second(wall_clock::seconds() + wall_clock::DAY).unwrap_or(jiff::Timestamp::MAX);
    let future = folder.join(BACKUPS).join(format!("parlor-{}", tomorrow.strftime("%F")));
    files.sort_by_cached_key(|file| (*file < future, file.clone()));
    files
}

/// A sentence, without its full stop, that names the backup to restore.
pub fn way_back(folder: &Path) -> String {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let (backups, shown) = (folder.join(BACKUPS), folder.display());
    match daily_backups(folder).pop() {
        Some(newest) => {
            format!("To go back to the newest backup, run `parlor restore {} --data {shown}`", newest.display())
        }
        None => format!(
            "There is no backup in {}; if you have one elsewhere, give it to `parlor restore`",
            backups.display()
        ),
    }
}

/// Says what is wrong with a ledger, and what to do.
pub fn explain(file: &Path, error: Error) -> SettingsError {
    let remedy = match error {
        Error::Missing | Error::Empty | Error::Damaged(_) => {
            format!(". Nothing was changed. {}", way_back(files::directory_of(file)))
        }
        Error::Storage(_) => ". Check its owner and its disk, then run `parlor doctor`".into(),
        _ => String::new(),
    };
    SettingsError::Ledger(format!("{}: {error}{remedy}", file.display()))
}

impl Settings {
    pub fn is_embedded(&self) -> bool {
        self.chain.ledger_file.is_some()
    }

    pub(crate) fn ledger_path(&self) -> Option<PathBuf> {
        self.chain.ledger_file.as_ref().map(|file| self.folder.join(file))
    }

    /// `None` on a cluster.
    pub(crate) fn ledger(&self) -> Result<Option<Ledger>, SettingsError> {
        let open = |file: PathBuf| {
            Ledger::open_with_clock(&file, PROGRAM, wall_clock::checked_millis).map_err(|error| explain(&file, error))
        };
        self.ledger_path().map(open).transpose()
    }
}
