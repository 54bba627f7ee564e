//! Starting a server, working on it from the command line, and moving a sandbox to it.

use std::os::unix::fs::PermissionsExt;

use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use parlor_client::state::Question;
use parlor_client::Program;
use parlor_ledger::Ledger;
use parlor_sandbox::discord::{user_id, Discord};
use parlor_sandbox::Binaries;
use rustix::process::Signal;

use super::host::{contents, Host};
use crate::cli::shell::holds;
use crate::released;
use crate::trial::trial;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("hosting::a_first_start_plays_a_match", a_first_start_plays_a_match()),
        trial("hosting::commands_work_whether_or_not_it_runs", commands_work_whether_or_not_it_runs()),
        trial("hosting::a_released_sandbox_moves_over", a_released_sandbox_moves_over()),
    ]
}

async fn a_first_start_plays_a_match() -> Result<()> {
    let host = Host::new().await?;
    host.parlor("serve --data data")?.without("DISCORD_TOKEN").fails("set DISCORD_TOKEN").await?;
    ensure!(!host.file("ledger.db").exists(), "a ledger was made without a token");
    let mut running = host.serve().await?;
    running.until("oauth2/authorize").await?;
    for name in ["", "ledger.db", "alias.key", "relayer.json"] {
        ensure!(host.file(name).metadata()?.permissions().mode() & 0o077 == 0, "others can read `{name}`");
    }

    for member in ["alice", "bob"] {
        host.types(member, "/register").await?;
    }
    holds(&host.types("alice", "/rps new players:2 amount:1 token:sol").await?, &["points"])?;
    host.types("alice", "/rps new players:2 amount:250 rounds:1").await?;
    for (member, label) in [("bob", "Join"), ("alice", "Rock"), ("bob", "Paper")] {
        host.presses(member, label).await?;
    }
    for text in [host.posted("Game Over").await?, host.types("bob", "/help").await?] {
        ensure!(!["Solana", "on chain", "wallet"].iter().any(|claim| text.contains(claim)), "{text}");
    }
    host.stop(running, Signal::KILL).await?;
    let _running = host.serve().await?;
    holds(&host.types("bob", "/balance").await?, &["10,250"])?;
    ensure!(host.points().await?[&user_id("alice")] == 9_750);
    Ok(())
}

async fn commands_work_whether_or_not_it_runs() -> Result<()> {
    let host = Host::new().await?;
    let mut running = Some(host.serve().await?);
    host.parlor("serve --data data")?.fails("another relayer").await?;
    host.types("alice", "/register").await?;
    host.types("alice", "/question question:Rain?").await?;
    host.types("alice", "/predict prediction:1 outcome:yes amount:300").await?;
    let ledger = Ledger::open(&host.file("ledger.db"), &std::fs::read(Binaries::find(None, None)?.program)?)?;
    let questions = Program::new(parlor::ID).decode_all::<Question>(ledger.reader().matching(&[])?)?;
    host.types("mod", "/result prediction:1 outcome:yes").await?;
    host.presses("mod", "Confirm").await?;
    host.posted("is settled").await?;

    for (member, points) in [("bob", 77), ("carol", 88)] {
        std::fs::write(host.home.path().join("points.csv"), format!("id,points\n{},{points}\n", user_id(member)))?;
        host.parlor("points import points.csv --config data/parlor.toml")?.succeeds().await?;
        ensure!(host.points().await?[&user_id(member)] == points);
        let working = host.parlor(&format!("verify {} --config data/parlor.toml", questions[0].0))?.succeeds().await?;
        holds(&working, &["300"])?;
        let report = host.parlor("doctor --config data/parlor.toml")?.succeeds().await?;
        ensure!(report.contains("it is sound") && !report.contains("SOL"), "{report}");
        ensure!(report.contains("hint  Privacy") && report.matches("hint").count() == 1, "{report}");
        if let Some(running) = running.take() {
            holds(&host.types("bob", "/balance").await?, &["77"])?;
            host.stop(running, Signal::TERM).await?;
        }
    }
    Ok(())
}

async fn a_released_sandbox_moves_over() -> Result<()> {
    let (old, messages) = (released::validator_folder("v1")?, released::validator_folder("v1")?);
    std::fs::write(old.path().join("overrides.toml"), "[games]\ninitial_balance = 4321\n")?;
    let host = Host::with(Discord::start(None, Some(messages.path().join("discord.json"))).await?)?;
    let (before, import) = (contents(old.path())?, format!("import sandbox {} --data data", old.path().display()));
    host.parlor(&format!("serve --data {}", old.path().display()))?.fails("parlor import sandbox").await?;
    holds(&host.parlor(&import)?.succeeds().await?, &["3 members with 30000 points", "4 open games"])?;
    host.parlor(&import)?.fails("is not empty").await?;
    ensure!(contents(old.path())? == before, "the old folder was changed");

    let _running = host.serve().await?;
    holds(&host.types("bob", "/leaderboard").await?, &["Carol C."])?;
    host.presses("bob", "Rock").await?;
    host.posted("@alice chose PAPER").await?;
    host.presses("carol", "Cancel").await?;
    host.types("carol", "/predict prediction:1 outcome:Blue amount:100").await?;
    host.types("carol", "/result prediction:1 outcome:Red").await?;
    host.presses("carol", "Confirm").await?;
    host.presses("bob", "Agree").await?;
    holds(&host.posted("is settled").await?, &["Who wins the final?"])?;
    host.types("dave", "/register").await?;
    let points = host.points().await?;
    let found = ["alice", "bob", "carol", "dave"].map(|member| points[&user_id(member)]);
    ensure!(found == [10_900, 9_200, 9_900, 4_321], "{found:?}");
    Ok(())
}
