//! A large server moves without being held in memory. `PARLOR_TEST_MEMBERS=100000` tries one of full size.

use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::discord::server_id;

use super::{moving, parlor, start};
use crate::cli::shell::holds;

const MOST_KILOBYTES: u64 = 300_000;

pub async fn in_bounded_memory() -> Result<()> {
    let members: u64 = std::env::var("PARLOR_TEST_MEMBERS").map_or(Ok(3_000), |it| it.parse())?;
    let ((old, _), (new, mut conversation)) =
        (start(LedgerKind::Embedded, false).await?, start(LedgerKind::Embedded, true).await?);
    let (file, server) = (old.directory().join("points.csv"), server_id("alpha").to_string());
    let rows = (0..members).map(|n| format!("<@{}>,member {n},{}\n", 1_200_000_000_000_000_001 + n, 1_000 + n));
    std::fs::write(&file, rows.fold("id,username,points\n".to_owned(), |all, row| all + &row))?;
    let import =
        parlor(&old, &[&"points", &"import", &file, &"--server", &server, &"--config", &old.relayer().settings_file]);
    ensure!({ import.0 }.output().await?.status.success(), "the import failed");
    let lines = "INSERT INTO history SELECT server_id, user_id, n.value, made_at, cause, 0, balance, 0 \
                 FROM history, json_each('[2,3,4,5,6,7,8,9,10]') n";
    rusqlite::Connection::open(old.directory().join("parlor.db"))?.execute(lines, [])?;

    let (mut run, began, mut peak) = (moving(&old, &new.relayer().settings_file).start()?, Instant::now(), 0);
    while let Some(status) = run.child.id().and_then(|id| std::fs::read_to_string(format!("/proc/{id}/status")).ok()) {
        let kilobytes =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse().ok());
        peak = peak.max(kilobytes.unwrap_or(0));
        tokio::time::sleep(Duration::from_millis(50)).await;
        run.child.try_wait()?;
    }
    eprintln!(
        "{members} members and {} lines moved in {:.0?}, with {} MB",
        10 * members,
        began.elapsed(),
        peak / 1_000
    );
    run.until("Moved").await?;
    ensure!((1..MOST_KILOBYTES).contains(&peak), "it took {peak} kB");
    holds(&conversation.run("mod /leaderboard").await?.json_lines(), &[&format!("member {}", members - 1)])?;
    old.close().await.and(new.close().await)
}
