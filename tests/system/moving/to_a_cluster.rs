//! From the embedded ledger to another chain.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{ensure, Result};
use parlor_ledger::{Founders, Ledger};
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::{Conversation, Options, Sandbox};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use solana_signer::Signer;

use super::{moving, new_database, parlor, require_same, settings_with, start, views};
use crate::cli::shell::holds;

const KILLS: u32 = 8;

/// The old sandbox, stopped, and what its members saw last.
async fn played() -> Result<(Arc<Sandbox>, Vec<String>)> {
    let (old, mut conversation) = start(LedgerKind::Embedded, false).await?;
    conversation.run(include_str!("two_weeks.txt")).await?;
    let before = views(&mut conversation).await?;
    conversation.run("stop").await?;
    Ok((old, before))
}

async fn set_clock(old: &Sandbox, new: &Sandbox) -> Result<()> {
    new.wait(Duration::from_secs((old.chain.now().await - new.chain.now().await).try_into()?)).await
}

/// The new sandbox takes over the old one's Discord, and must show and do all that it did.
async fn carry_on(old: &Sandbox, new: &Arc<Sandbox>, before: &[String]) -> Result<()> {
    let world = serde_json::from_value(old.discord.read(|world| serde_json::to_value(world))?)?;
    new.discord.change(|own| *own = world);
    let mut conversation = Conversation::new(new.clone());
    conversation.run("start\nexpect because the bot moved to a new home").await?;
    require_same(before, &views(&mut conversation).await?)?;
    conversation.run(include_str!("afterwards.txt")).await?;
    new.close().await
}

pub async fn through_kills() -> Result<()> {
    let ((old, before), (new, _)) = (played().await?, start(LedgerKind::Validator, true).await?);
    set_clock(&old, &new).await?;
    let (to, accounts) = (&new.relayer().settings_file, old.balances("alpha").await?);
    let (mut random, mut cut_short) = (StdRng::seed_from_u64(0), 0);
    // Each run is killed a few transactions further on, and the later ones while the database is written.
    for _ in 0..KILLS {
        let (goal, mut run) = (new.chain.transactions().await? + random.random_range(1..6), moving(&old, to).start()?);
        while new.chain.transactions().await? < goal && run.child.try_wait()?.is_none() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        tokio::time::sleep(Duration::from_millis(random.random_range(0..60))).await;
        cut_short += u32::from(run.child.try_wait()?.is_none());
        run.child.kill().await?;
        parlor(&old, &[&"serve", &"--config", &old.relayer().settings_file]).fails("moved").await?;
    }
    ensure!(cut_short >= KILLS / 2, "only {cut_short} runs were cut short");
    holds(&moving(&old, to).succeeds().await?, &["Moved, and both sides compare equal"])?;
    let landed = new.chain.transactions().await?;
    moving(&old, to).succeeds().await?;
    ensure!(landed == new.chain.transactions().await?, "a finished move sent more");
    ensure!(
        serde_json::to_value(accounts)? == serde_json::to_value(old.balances("alpha").await?)?,
        "the old ledger changed"
    );
    carry_on(&old, &new, &before).await
}

/// A new ledger with the old one's keys gives out the addresses of finished matches again.
pub async fn with_the_same_key() -> Result<()> {
    let ((old, before), folder) = (played().await?, tempfile::tempdir()?);
    let first = Sandbox::start_on(
        LedgerKind::Embedded,
        Options { data: Some(folder.path().into()), mysql: None, ..Options::for_tests()? },
    )
    .await?;
    let (admin, relayer) = (first.house.admin.pubkey(), first.house.relayer.pubkey());
    drop(first);
    for file in std::fs::read_dir(folder.path())?
        .flatten()
        .filter(|it| it.file_name().to_string_lossy().starts_with("ledger.db"))
    {
        std::fs::remove_file(file.path())?;
    }
    let founders = Founders { admin, relayer, alias_fingerprint: old.house.alias_key.fingerprint() };
    Ledger::found(&folder.path().join("ledger.db"), &std::fs::read(&old.binaries.program)?, &founders)?;
    std::fs::copy(
        old.directory().join(parlor_sandbox::House::ALIAS_KEY_FILE),
        folder.path().join(parlor_sandbox::House::ALIAS_KEY_FILE),
    )?;
    let options = Options { data: Some(folder.path().into()), mysql: None, ..Options::for_tests()? };
    let new = Arc::new(Sandbox::start_on(LedgerKind::Embedded, options).await?);
    set_clock(&old, &new).await?;
    moving(&old, &new.relayer().settings_file).succeeds().await?;
    carry_on(&old, &new, &before).await
}

pub async fn bad_targets() -> Result<()> {
    let ((old, mut conversation), (new, mut there)) =
        (start(LedgerKind::Embedded, false).await?, start(LedgerKind::Validator, true).await?);
    conversation.run("ann /daily\nann /question question:Rain?\nann [yes] amount:100").await?;
    let (to, relayer) = (&new.relayer().settings_file, new.house.relayer.pubkey());
    moving(&old, to).fails("stop the bot that uses").await?;
    conversation.run("stop").await?;
    let (landed, funds) = (new.chain.transactions().await?, new.chain.lamports(relayer).await?);
    let old_key = old.directory().join(parlor_sandbox::House::ALIAS_KEY_FILE).display().to_string();
    let nowhere = new_database().await? + "_not";
    for (change, cause) in [
        (("chain", "alias_key_file", &*old_key), "not the one this House was made with"),
        (("chain", "program_id", "11111111111111111111111111111112"), "there is no program at"),
        (("database", "url", &*nowhere), "cannot be opened"),
        (("database", "url", "sqlite://nowhere/new.db"), "does not exist"),
    ] {
        moving(&old, &settings_with(&new, &[change])?).fails(cause).await?;
    }
    moving(&old, &old.relayer().settings_file).fails("a database of its own").await?;
    let fresh = settings_with(&new, &[("database", "url", "sqlite://fresh.db")])?;
    new.chain.edit(relayer, |account| account.lamports = 51_000_000).await?;
    moving(&old, &fresh).fails("with its reserve needs").await?;
    let mut dry = moving(&old, &fresh);
    dry.0.arg("--dry-run");
    holds(
        &dry.succeeds().await?,
        &["1 member, and 1 open question with 1 bet", "Cost: 0.0", "Not enough SOL yet", "dry run"],
    )?;
    new.chain.edit(relayer, |account| account.lamports = funds).await?;
    ensure!(new.chain.transactions().await? == landed, "a refused move sent something");

    there.run("bob /daily\nstop").await?;
    moving(&old, to).fails("has been used; name an empty database").await?;
    moving(&old, &fresh).fails("the new chain has been used").await?;
    moving(&new, &settings_with(&old, &[("database", "url", "sqlite://fresh.db")])?)
        .fails("can change only its database")
        .await?;
    ensure!([&old, &new].iter().all(|it| !it.directory().join("fresh.db").exists()), "a refused move made a database");
    parlor(&old, &[&"move", &"--from", &old.relayer().settings_file, &"--abandon"]).fails("no move from there").await?;
    conversation.run("start\nann /balance\nexpect **10,400 points**, and 100 points in play\nstop").await?;

    // A node that takes nothing leaves a move unfinished, which can be given up.
    let (unused, _) = start(LedgerKind::Validator, false).await?;
    let proxy = parlor_sandbox::proxy::Proxy::start(&unused.chain).await?;
    proxy.tampering().quota = Some(1);
    let stuck = settings_with(&unused, &[("chain", "rpc_url", &proxy.url())])?;
    moving(&old, &stuck).fails("run it again to go on").await?;
    proxy.tampering().quota = None;
    parlor(&old, &[&"serve", &"--config", &stuck]).fails("a move to it is not finished").await?;
    moving(&old, &fresh).fails("a move to other settings is unfinished").await?;
    parlor(&old, &[&"move", &"--from", &old.relayer().settings_file, &"--abandon"]).succeeds().await?;
    conversation.run("start\nann /balance\nexpect **10,400 points**").await?;
    old.close().await.and(new.close().await)
}
