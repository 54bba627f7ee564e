//! A database from another time than its chain, on both ledgers.

use std::path::Path;

use anyhow::{bail, ensure, Result};
use libtest_mimic::Trial;
use parlor_sandbox::chain::LedgerKind::{self, Embedded, Validator};
use parlor_sandbox::{Conversation, Options, Sandbox};

use crate::cli::shell::holds;
use crate::trial::trial;

const GO_ON: &str = "!set database.when_lost \"refund\"\nstart\n!set database.when_lost \"stop\"";

pub fn trials() -> Vec<Trial> {
    let on = |(name, kind)| {
        [
            trial(format!("faults::pairing::{name}::an_older_database_pays_nothing_twice"), an_older_database(kind)),
            trial(format!("faults::pairing::{name}::a_missing_database_is_noticed"), a_missing_database(kind)),
        ]
    };
    [("validator", Validator), ("embedded", Embedded)].into_iter().flat_map(on).collect()
}

async fn on_sqlite(kind: LedgerKind) -> Result<Conversation> {
    Conversation::start_on(kind, Options { mysql: None, ..Options::for_tests()? }).await
}

/// Copies a SQLite file with its log, as they are after a kill.
pub fn copy_database(from: &Path, to: &Path) -> Result<()> {
    for ending in ["", "-wal", "-shm"] {
        let [from, to] = [from, to].map(|file| format!("{}{ending}", file.display()));
        let _ = std::fs::remove_file(&to);
        if Path::new(&from).exists() {
            std::fs::copy(from, to)?;
        }
    }
    Ok(())
}

async fn refuses_to_start(sandbox: &Sandbox, cause: &str) -> Result<()> {
    let before = sandbox.chain.transactions().await?;
    // Twice, since the first try must not have put things right.
    for _ in 0..2 {
        let Err(refusal) = sandbox.start_relayer().await else { bail!("it started, though {cause}") };
        let said = refusal.to_string();
        holds(said.lines().last().unwrap_or_default(), &["parlor.db", cause, "restore", "WHEN_LOST=refund"])?;
    }
    ensure!(sandbox.chain.transactions().await? == before, "it sent something first");
    Ok(())
}

async fn an_older_database(kind: LedgerKind) -> Result<()> {
    let mut conversation = on_sqlite(kind).await?;
    let sandbox = conversation.sandbox.clone();
    let [database, copy] = ["parlor.db", "copy"].map(|name| sandbox.directory().join(name));
    let settled =
        "alice /question question:Twice?\nalice [yes] 1000\nbob [no] 1000\nmod /result prediction:1 outcome:yes
        mod [Confirm]\ncarol /rps new players:2 amount:500\nmod /exclude user:@dave\nstop";
    conversation.run(settled).await?;
    copy_database(&database, &copy)?;
    let correct = "mod /correct prediction:1 outcome:no";
    conversation.run(&format!("start\n{correct}\nmod [Confirm]\n!balance bob points 11000\nstop")).await?;
    copy_database(&copy, &database)?;
    refuses_to_start(&sandbox, "the database is older").await?;

    let after = "refute Confirm\n!balance bob points 11000\n!balance alice points 9000\n!balance carol points 10000
        dave /daily\nexpect excluded you\nalice /daily\nrestart\nalice /question question:Next?\nexpect #2";
    conversation.run(&format!("{GO_ON}\n{correct}\n{after}")).await?;
    sandbox.close().await
}

async fn a_missing_database(kind: LedgerKind) -> Result<()> {
    let mut conversation = on_sqlite(kind).await?;
    let sandbox = conversation.sandbox.clone();
    conversation.run("alice /daily\nmod /exclude user:@bob").await?;
    sandbox.wipe_database().await?;
    refuses_to_start(&sandbox, "the database is missing").await?;
    ensure!(!sandbox.directory().join("parlor.db").exists(), "it made a new one");
    conversation.run(&format!("{GO_ON}\ncarol /daily\nrestart\ncarol /daily\nexpect already claimed")).await?;
    sandbox.close().await
}
