//! Backups, and ledgers that need one.

use std::fs;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

use anyhow::{ensure, Context, Result};
use futures::future::try_join_all;
use libtest_mimic::Trial;
use parlor_sandbox::discord::user_id;
use rustix::process::Signal;

use super::host::{contents, Host};
use crate::cli::shell::holds;
use crate::trial::{trial, until};

pub fn trials() -> Vec<Trial> {
    vec![
        trial("hosting::a_backup_under_load_restores", a_backup_under_load_restores()),
        trial("hosting::a_released_backup_restores", a_released_backup_restores()),
        trial("hosting::damage_stops_the_start", damage_stops_the_start()),
    ]
}

/// It has an open question, with 300 points of alice's on Red and 200 of bob's on Blue.
async fn a_released_backup_restores() -> Result<()> {
    let host = Host::new().await?;
    fs::copy(crate::released::stored("v2/backup.tar"), host.home.path().join("saved.tar"))?;
    host.parlor("restore saved.tar --data data")?.succeeds().await?;
    let _running = host.serve().await?;
    holds(&host.types("bob", "/balance").await?, &["9,800 points", "Who wins the final?"])?;
    host.types("mod", "/result prediction:1 outcome:Red").await?;
    host.presses("mod", "Confirm").await?;
    host.posted("is settled").await?;
    let points = host.points().await?;
    ensure!([points[&user_id("alice")], points[&user_id("bob")]] == [10_200, 9_800], "{points:?}");
    Ok(())
}

async fn a_backup_under_load_restores() -> Result<()> {
    const BET: u64 = 100;
    let host = &Host::new().await?;
    let running = host.serve().await?;
    let members: Vec<_> = (0..12).map(|index| format!("member{index}")).collect();
    try_join_all(members.iter().map(|member| host.types(member, "/register"))).await?;
    host.types("member0", "/question question:Whole?").await?;

    let (answered, done) = (&AtomicU64::new(0), &AtomicBool::new(false));
    let betting = try_join_all(members.iter().map(async |member| {
        while !done.load(SeqCst) {
            let answer = host.types(member, &format!("/predict prediction:1 outcome:yes amount:{BET}")).await?;
            answered.fetch_add(u64::from(answer.contains("You bet")), SeqCst);
        }
        Ok(())
    }));
    let backing_up = async {
        until("bets were coming in", || answered.load(SeqCst) > 30).await?;
        let before = answered.load(SeqCst);
        host.parlor("backup saved.tar --data data")?.succeeds().await?;
        done.store(true, SeqCst);
        Ok(before)
    };
    let (_, before): (Vec<()>, _) = tokio::try_join!(betting, backing_up).map_err(|error: anyhow::Error| error)?;
    host.parlor("backup saved.tar --data data")?.fails("is left alone").await?;
    host.parlor("restore saved.tar --data data")?.fails("stop it first").await?;
    host.stop(running, Signal::KILL).await?;

    fs::remove_dir_all(host.file(""))?;
    host.parlor("restore saved.tar --data data")?.succeeds().await?;
    let _running = host.serve().await?;
    host.parlor("doctor --data data")?.succeeds().await?;
    // The only bet on the winning side is large enough to take all that the others staked.
    host.types("late", "/register").await?;
    host.types("mod", "/setpoints user:@late amount:1000000").await?;
    holds(&host.types("late", "/predict prediction:1 outcome:no amount:200000").await?, &["You bet"])?;
    host.types("mod", "/result prediction:1 outcome:no").await?;
    host.presses("mod", "Confirm").await?;
    holds(&host.posted("is settled").await?, &["Whole?"])?;
    let points = host.points().await?;
    let staked = points[&user_id("late")] - 1_000_000;
    ensure!((before * BET..=answered.load(SeqCst) * BET).contains(&staked), "{staked} of {before} bets were kept");
    ensure!(points.values().sum::<u64>() == 12 * 10_000 + 1_000_000, "{points:?}");
    Ok(())
}

async fn damage_stops_the_start() -> Result<()> {
    let host = Host::new().await?;
    let running = host.serve().await?;
    host.types("alice", "/register").await?;
    host.types("mod", "/setpoints user:@alice amount:1234567").await?;
    let names = || -> Vec<_> { fs::read_dir(host.file("backups")).into_iter().flatten().flatten().collect() };
    let is_backed_up = |count| names().len() == count && names().iter().all(|it| it.path().extension().is_some());
    until("the first backup was made", || is_backed_up(1)).await?;
    host.stop(running, Signal::TERM).await?;

    // As if it had last run long ago, for nine days.
    let todays = names().remove(0).path();
    for day in 1..=9 {
        fs::copy(&todays, host.file(&format!("backups/parlor-2020-01-0{day}.tar")))?;
    }
    fs::remove_file(&todays)?;
    let running = host.serve().await?;
    until("seven were left", || is_backed_up(7) && todays.exists()).await?;
    ensure!(!host.file("backups/parlor-2020-01-03.tar").exists(), "an old backup was kept");
    host.stop(running, Signal::TERM).await?;

    // A backup is one file with no log beside it, so damage to it cannot be hidden by newer pages.
    let restore = format!("restore {} --data data", todays.display());
    host.parlor(&restore)?.succeeds().await?;
    let (ledger, sound) = (host.file("ledger.db"), fs::read(host.file("ledger.db"))?);
    let balance = sound.windows(8).position(|it| it == 1_234_567u64.to_le_bytes()).context("no balance is stored")?;
    let mut changed = sound.clone();
    changed[balance] ^= 1;
    for (bytes, cause) in [
        (Some(&changed[..]), "is damaged"),
        (Some(&sound[..sound.len() / 2]), "is damaged"),
        (Some(b"nonsense"), "is damaged"),
        (Some(b""), "is empty"),
        (None, "is missing"),
    ] {
        bytes.map_or_else(|| fs::remove_file(&ledger), |bytes| fs::write(&ledger, bytes))?;
        let before = contents(&host.file(""))?;
        for words in [cause, &todays.file_name().context("no name")?.to_string_lossy()] {
            host.parlor("serve --data data")?.fails(words).await?;
        }
        ensure!(contents(&host.file(""))? == before, "a ledger that {cause} was written to");
    }

    fs::write(host.home.path().join("cut.tar"), &fs::read(&todays)?[..3_000])?;
    host.parlor("restore cut.tar --data data")?.fails("so nothing was changed").await?;
    host.parlor(&restore)?.succeeds().await?;
    let _running = host.serve().await?;
    holds(&host.types("alice", "/balance").await?, &["1,234,567"])
}
