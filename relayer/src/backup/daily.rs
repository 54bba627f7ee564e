//! The backups that a running server makes by itself.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::back_up;
use crate::settings::ledger::{daily_backups, BACKUPS};
use crate::settings::Settings;

const KEPT: usize = 7;
const CHECK_EVERY: Duration = Duration::from_secs(600);

/// Makes one for each UTC day on which the server runs, and keeps the newest seven.
pub async fn keep_daily(settings: Arc<Settings>) {
    loop {
        let settings = settings.clone();
        if let Ok(Err(error)) = tokio::task::spawn_blocking(move || back_up_today(&settings)).await {
            tracing::error!(error = format!("{error:#}"), "cannot make the daily backup");
        }
        tokio::time::sleep(CHECK_EVERY).await;
    }
}

fn back_up_today(settings: &Settings) -> Result<()> {
    let folder = settings.folder.join(BACKUPS);
    let archive = folder.join(format!("parlor-{}.tar", jiff::Timestamp::now().strftime("%F")));
    if archive.exists() {
        return Ok(());
    }
    // What a backup that was killed left behind.
    for entry in std::fs::read_dir(&folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(".tmp") {
            std::fs::remove_file(entry.path()).or_else(|_| std::fs::remove_dir_all(entry.path()))?;
        }
    }
    back_up(settings, &archive)?;
    daily_backups(&settings.folder).iter().rev().skip(KEPT).try_for_each(std::fs::remove_file)?;
    tracing::info!(file = %archive.display(), "made the daily backup");
    Ok(())
}
