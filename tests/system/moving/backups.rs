//! Backups of a database that is not a file beside a ledger.

use anyhow::{ensure, Result};
use parlor_sandbox::chain::LedgerKind;

use super::{parlor, start};
use crate::cli::shell::holds;

pub async fn restore_what_was_there(kind: LedgerKind, on_mysql: bool) -> Result<()> {
    let ((sandbox, mut conversation), folder) = (start(kind, on_mysql).await?, tempfile::tempdir()?);
    let (archive, settings) = (folder.path().join("backup.tar.gz"), &sandbox.relayer().settings_file);
    let run = |command: &str| parlor(&sandbox, &[&command, &archive, &"--config", settings]);
    conversation
        .run("ann /daily\nmod /settings set key:min_bet value:7\nann /question question:Rain? 🎲\nann [yes] amount:7")
        .await?;
    run("backup").succeeds().await?;
    run("restore").fails("stop").await?;
    conversation.run("mod /settings set key:min_bet value:8\nstop").await?;
    if kind == LedgerKind::Embedded {
        // The sandbox has the ledger open, and would not see it replaced.
        let elsewhere = folder.path().join("restored").join(settings.file_name().unwrap_or_default());
        parlor(&sandbox, &[&"restore", &archive, &"--config", &elsewhere]).succeeds().await?;
        holds(&parlor(&sandbox, &[&"points", &"export", &"--config", &elsewhere]).succeeds().await?, &[",ann,10500"])?;
        let mut restored = std::fs::read_dir(folder.path().join("restored"))?.flatten();
        ensure!(restored.any(|it| it.path().join("dump.db").exists()), "the rows that it replaced were not kept");
        // That checks the database against the ledger.
        return parlor(&sandbox, &[&"forget", &"1", &"--config", &elsewhere])
            .succeeds()
            .await
            .and(sandbox.close().await);
    }
    sandbox.wipe_database().await?;
    run("restore").succeeds().await?;
    let play = "start
        mod /settings show
        expect `min_bet` **7**
        ann /daily
        expect already claimed
        bob [no] amount:7
        mod /result prediction:1 outcome:yes
        mod [Confirm]
        expect Rain? 🎲
        !balance ann points 10507";
    conversation.run(play).await?;
    sandbox.close().await
}
