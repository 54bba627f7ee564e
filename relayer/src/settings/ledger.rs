//! The embedded ledger that the settings name, and the program that this binary carries for it.

use std::path::{Path, PathBuf};

use parlor_ledger::{Error, Ledger};

use super::{Settings, SettingsError};

pub const PROGRAM: &[u8] = include_bytes!(env!("PARLOR_PROGRAM_FILE"));
/// The folder for daily backups, beside the ledger.
pub const BACKUPS: &str = "backups";

/// The daily backups in a data folder, oldest first.
pub fn daily_backups(folder: &Path) -> Vec<PathBuf> {
    let files = std::fs::read_dir(folder.join(BACKUPS)).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_daily = |file: &PathBuf| {
        let date = file.file_name().and_then(|name| name.to_str()?.strip_prefix("parlor-")?.strip_suffix(".tar"));
        date.is_some_and(|date| date.parse::<jiff::civil::Date>().is_ok())
    };
    let mut files: Vec<_> = files.filter(is_daily).collect();
    files.sort();
    files
}

/// Says what is wrong with a ledger, and how to get it back.
pub fn explain(file: &Path, error: Error) -> SettingsError {
    let folder = crate::files::directory_of(file);
    let remedy = match (&error, daily_backups(folder).pop()) {
        (Error::Missing | Error::Empty | Error::Damaged(_), Some(newest)) => format!(
            ". Nothing was changed. To go back to the newest backup, run: parlor restore {} --data {}",
            newest.display(),
            folder.display()
        ),
        (Error::Missing | Error::Empty | Error::Damaged(_), None) => format!(
            ". Nothing was changed. There is no backup in {}; if you have one elsewhere, give it to `parlor restore`",
            folder.join(BACKUPS).display()
        ),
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
        self.ledger_path().map(|file| Ledger::open(&file, PROGRAM).map_err(|error| explain(&file, error))).transpose()
    }
}
