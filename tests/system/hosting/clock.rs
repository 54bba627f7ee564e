//! A machine whose clock is wrong, by way of libfaketime, and a ledger that such a clock has left ahead.

use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_ledger::Ledger;
use parlor_sandbox::discord::user_id;
use parlor_sandbox::Binaries;
use rustix::process::Signal;

use super::host::Host;
use crate::cli::shell::holds;
use crate::trial::{trial, until};

const YEAR: i64 = 365 * 86_400;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("hosting::clock::a_year_ahead_ends_nothing", a_wrong_clock_ends_nothing("+365d", "365 days ahead of")),
        trial("hosting::clock::a_year_behind_ends_nothing", a_wrong_clock_ends_nothing("-365d", "365 days behind")),
        trial("hosting::clock::a_ledger_that_is_ahead_ticks_and_is_reset", a_ledger_that_is_ahead()),
    ]
}

fn now() -> i64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
}

fn ledger_time(host: &Host) -> Result<i64> {
    let program = std::fs::read(Binaries::find(None, None)?.program)?;
    Ok(Ledger::open(&host.file("ledger.db"), &program)?.reader().head()?.time)
}

async fn a_wrong_clock_ends_nothing(offset: &str, words: &str) -> Result<()> {
    let host = Host::new().await?;
    let library = std::process::Command::new("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]).output();
    let library = String::from_utf8(library.context("this needs `faketime`")?.stdout)?;
    let file = host.home.path().join("clock").display().to_string();
    let set_clock = |offset: &str| std::fs::write(&file, offset);
    let faked = [
        ("LD_PRELOAD", library.trim()),
        ("FAKETIME_TIMESTAMP_FILE", &file),
        ("FAKETIME_CACHE_DURATION", "1"),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
        ("NO_FAKE_STAT", "1"),
    ];
    let parlor = |line| anyhow::Ok(faked.iter().fold(host.parlor(line)?, |it, (name, value)| it.env(name, value)));
    set_clock("+0")?;
    let (running, site) = host.serve_watched(&faked).await?;
    host.types("mod", "/season start name:Spring ends:30d").await?;
    host.types("alice", "/question question:Still open?").await?;
    host.types("alice", "/predict prediction:1 outcome:yes amount:300").await?;
    host.types("alice", "/daily").await?;

    // It goes wrong while the server runs, and is still wrong for the commands and at the next start.
    set_clock(offset)?;
    ensure!(site.shows("healthz", &format!("clock is {words} Discord's")).await?.0 == 503);
    site.shows("metrics", "parlor_clock_ok 0").await?;
    holds(&host.types("bob", "/predict prediction:1 outcome:no amount:200").await?, &["You bet"])?;
    holds(&parlor("doctor --data data")?.fails("1 check failed").await?, &["FAIL  Clock", words])?;
    std::fs::write(host.home.path().join("points.csv"), format!("id,points\n{},77\n", user_id("erin")))?;
    parlor("points import points.csv --data data")?.succeeds().await?;
    host.stop(running, Signal::KILL).await?;
    let (_running, site) = host.serve_watched(&faked).await?;
    site.shows("healthz", words).await?;
    holds(&host.types("carol", "/predict prediction:1 outcome:no amount:200").await?, &["You bet"])?;
    holds(&host.types("alice", "/daily").await?, &["already claimed"])?;

    set_clock("+0")?;
    site.shows("healthz", r#""ok":true"#).await?;
    ensure!((ledger_time(&host)? - now()).abs() < 5, "the ledger's clock was moved");
    holds(&host.types("bob", "/balance").await?, &["9,800", "Still open?"])?;
    holds(&host.types("mod", "/season start name:Summer").await?, &["Spring"])?;
    holds(&host.parlor("doctor --data data")?.succeeds().await?, &["it agrees with Discord's"])
}

async fn a_ledger_that_is_ahead() -> Result<()> {
    let host = Host::new().await?;
    let running = host.serve().await?;
    host.parlor("reset-clock --data data")?.fails("stop the server first").await?;
    host.stop(running, Signal::TERM).await?;
    holds(&host.parlor("reset-clock --data data")?.succeeds().await?, &["is right"])?;
    let ahead = format!("UPDATE head SET time = time + {YEAR}, slot = slot + 1000 * {YEAR}, day = day + 365");
    rusqlite::Connection::open(host.file("ledger.db"))?.execute(&ahead, [])?;

    let running = host.serve().await?;
    host.types("alice", "/daily").await?;
    host.types("alice", "/question question:Late? closes:1m").await?;
    host.types("alice", "/predict prediction:1 outcome:yes amount:300").await?;
    host.types("bob", "/predict prediction:1 outcome:no amount:200").await?;
    let then = ledger_time(&host)?;
    until("the ledger's clock moved", || ledger_time(&host).is_ok_and(|time| time > then)).await?;
    holds(&host.parlor("doctor --data data")?.succeeds().await?, &["days ahead", "parlor reset-clock"])?;
    host.stop(running, Signal::TERM).await?;
    host.parlor("reset-clock --data data")?.fails("has 1 open game").await?;
    ensure!(ledger_time(&host)? >= then, "it was put back");

    let running = host.serve().await?;
    host.types("mod", "/result prediction:1 outcome:yes").await?;
    host.presses("mod", "Confirm").await?;
    host.posted("is settled").await?;
    host.stop(running, Signal::TERM).await?;
    holds(&host.parlor("reset-clock --data data")?.succeeds().await?, &["Put the ledger's clock back"])?;
    ensure!((ledger_time(&host)? - now()).abs() < 5, "it is still wrong");
    // The jump passed for an outage. Left a year ahead, that would keep every streak alive until then.
    let select = "SELECT ended_at, up_at FROM outages JOIN uptime USING (shard)";
    let times = rusqlite::Connection::open(host.file("parlor.db"))?
        .query_row(select, [], |row| Ok([row.get(0)?, row.get(1)?]))?;
    ensure!(times.iter().all(|time: &i64| (now() - 600..=now()).contains(time)), "the outage is dated {times:?}");

    let _running = host.serve().await?;
    let tomorrow = (now() / 86_400 + 1) * 86_400;
    holds(&host.types("alice", "/daily").await?, &["already claimed", &format!("<t:{tomorrow}:")])?;
    holds(&host.types("alice", "/leaderboard by:gain period:week").await?, &["+200"])?;
    let history = host.types("alice", "/history").await?;
    let times: Vec<i64> = history.split("<t:").skip(1).filter_map(|it| it.split(':').next()?.parse().ok()).collect();
    ensure!(times.len() == 4 && times.iter().all(|time| (now() - 600..=now()).contains(time)), "{history}");
    Ok(())
}
