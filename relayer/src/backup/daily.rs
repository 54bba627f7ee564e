//! The backups that a running server makes by itself.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::runtime::Handle;

use super::back_up;
use crate::health::Health;
use crate::settings::ledger::{daily_backups, BACKUPS};
use crate::settings::Settings;
use crate::wall_clock;

const KEPT: usize = 7;
const CHECK_EVERY: Duration = Duration::from_secs(600);
const RETRY_AFTER: Duration = Duration::from_secs(60);

/// Makes one for each UTC day on which the server runs, and keeps the newest seven.
pub async fn keep_daily(settings: Arc<Settings>, health: Arc<Health>) {
    loop {
        let settings = settings.clone();
        // It reads and writes whole files, so it gets a thread of its own.
        let made = tokio::task::spawn_blocking(move || Handle::current().block_on(back_up_today(&settings))).await;
        let made = made.unwrap_or_else(|panic| Err(panic.into()));
        health.set_backups(made.is_ok());
        if let Err(error) = &made {
            tracing::error!(error = format!("{error:#}"), "cannot make the daily backup; run `parlor doctor`");
        }
        tokio::time::sleep(if made.is_ok() { CHECK_EVERY } else { RETRY_AFTER }).await;
    }
}

async fn back_up_today(settings: &Settings) -> Result<()> {
    let (folder, today) = (settings.folder.join(BACKUPS), jiff::Timestamp::from_second(wall_clock::seconds())?);
    let archive = folder.join(format!("parlor-{}.tar.gz", today.strftime("%F")));
    if archive.exists() {
        return Ok(());
    }
    // What a backup that was killed left behind.
    for entry in std::fs::read_dir(&folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(".tmp") {
            std::fs::remove_file(entry.path()).or_else(|_| std::fs::remove_dir_all(entry.path()))?;
        }
    }
    back_up(settings, &archive).await?;
    daily_backups(&settings.folder).iter().rev().skip(KEPT).try_for_each(std::fs::remove_file)?;
    tracing::info!(file = %archive.display(), "made the daily backup");
    Ok(())
}
