//! The relayer on a machine that runs short of disk or of connections, or that has the wrong database.

use std::io::Read;
use std::net::TcpStream;

use anyhow::{bail, ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::{Conversation, Options, Sandbox};
use rustix::process::{prlimit, Pid, Resource, Rlimit};
use serde_json::Value;

use crate::trial::{trial, PATIENCE};

pub fn trials() -> Vec<Trial> {
    vec![
        trial("faults::machine::a_full_disk::on_a_validator", a_full_disk(LedgerKind::Validator)),
        trial("faults::machine::a_full_disk::on_the_embedded_ledger", a_full_disk(LedgerKind::Embedded)),
        trial("faults::machine::silent_connections_keep_nobody_out", silent_connections_keep_nobody_out()),
        trial("faults::machine::a_wrong_database_stops_the_start", a_wrong_database_stops_the_start()),
    ]
}

/// Changes a limit of the running relayer; `None` lifts it.
pub fn limit(sandbox: &Sandbox, resource: Resource, current: Option<u64>) -> Result<()> {
    let pid = sandbox.relayer().process_id().and_then(Pid::from_raw).context("the relayer is not running")?;
    let maximum = rustix::process::getrlimit(resource).maximum;
    Ok(prlimit(Some(pid), resource, Rlimit { current: current.or(maximum), maximum }).map(drop)?)
}

pub async fn health(sandbox: &Sandbox) -> Result<(u16, Value)> {
    let http = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build()?;
    let answer = http.get(format!("{}/healthz", sandbox.relayer().url())).send().await?;
    Ok((answer.status().as_u16(), answer.json().await?))
}

/// A limit of nothing on the size of files makes every write fail, the log's too, and needs no special rights.
async fn a_full_disk(kind: LedgerKind) -> Result<()> {
    let mut conversation = Conversation::start_on(kind, Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    let playing = "alice /register\nbob /register\nalice /question question:Room?
        alice /rps new players:2 amount:100 rounds:1\nbob [Join]\nbob [Rock]";
    conversation.run(playing).await?;

    limit(&sandbox, Resource::Fsize, Some(0))?;
    conversation.run("alice [yes] 300\nexpect did not count\nalice [Paper]\nexpect did not count").await?;
    let (status, report) = health(&sandbox).await?;
    ensure!(status == 503 && report["database"] == false, "{report}");
    // The round's time passes meanwhile, and must not count against Alice.
    sandbox.wait(std::time::Duration::from_secs(300)).await?;
    tokio::time::sleep(std::time::Duration::from_millis(500)).await;

    limit(&sandbox, Resource::Fsize, None)?;
    conversation.run("wait 1s\nrefute End of Round\n!balance alice points 9900").await?;
    ensure!(health(&sandbox).await?.0 == 200, "it did not recover");
    let script = "alice [Paper]\nexpect Game Over\nalice [yes] 300\nrestart\n!balance alice points 9800
        alice /balance\nexpect Room?";
    conversation.run(script).await?;
    sandbox.close().await
}

async fn silent_connections_keep_nobody_out() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    conversation.run("start").await?;
    limit(&sandbox, Resource::Nofile, Some(1_024))?;
    let files = rustix::process::getrlimit(Resource::Nofile);
    rustix::process::setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files })?;

    let address = sandbox.relayer().url().replace("http://", "");
    let connect = move || (0..1_100).map(|_| TcpStream::connect(&address)).collect::<Result<Vec<_>, _>>();
    let mut silent = tokio::task::spawn_blocking(connect).await??;
    ensure!(health(&sandbox).await?.0 == 200);
    conversation.run("alice /register\nexpect Welcome").await?;

    // The newest was not pushed out, so only its silence closes it.
    let mut newest = silent.pop().context("no connection")?;
    newest.set_read_timeout(Some(PATIENCE))?;
    tokio::task::spawn_blocking(move || newest.read_to_end(&mut Vec::new())).await?.context("it was left open")?;
    sandbox.close().await
}

async fn a_wrong_database_stops_the_start() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    conversation.run("!set database.when_lost \"stop\"\nalice /register").await?;
    for game in ["alice /rps new players:2 amount:300", "alice /question question:Kept?\nalice [yes] 300"] {
        conversation.run(&format!("{game}\nrestart\n!balance alice points 9700")).await?;
        sandbox.wipe_database().await?;
        let before = sandbox.chain.transactions().await?;
        let Err(refusal) = sandbox.start_relayer().await else { bail!("it started without its games") };
        for words in ["the database is missing", "restore", "PARLOR_DATABASE_WHEN_LOST=refund"] {
            ensure!(refusal.to_string().contains(words), "{refusal}");
        }
        ensure!(sandbox.chain.transactions().await? == before, "it sent something first");
        let refund = "!set database.when_lost \"refund\"\nstart\n!balance alice points 10000";
        conversation.run(&format!("{refund}\n!set database.when_lost \"stop\"")).await?;
    }
    sandbox.close().await
}
