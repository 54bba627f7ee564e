//! The end of a season, with the relayer killed again and again until it is over.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_client::state::{Match, Purse, Question};
use parlor_client::PURSES_PER_ADJUSTMENT;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::discord::{user_id, Reply};
use parlor_sandbox::{Conversation, Options, Sandbox};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use sqlx::{Connection, SqliteConnection};

use crate::trial::{trial, PATIENCE};

const START: i64 = 10_000;
/// One in each equal part of the reset.
const KILLS_IN_RESET: u64 = 4;

pub fn trials() -> Vec<Trial> {
    let seed = std::env::var("PARLOR_TEST_FIRST_SEED").map_or(0, |seed| seed.parse().expect("a seed is a number"));
    vec![
        trial("faults::season::5000_members_are_reset_once::embedded", reset_once(LedgerKind::Embedded, 5_000, seed)),
        trial("faults::season::300_members_are_reset_once::validator", reset_once(LedgerKind::Validator, 300, seed)),
    ]
}

async fn reset_once(kind: LedgerKind, size: usize, seed: u64) -> Result<()> {
    let mut random = StdRng::seed_from_u64(seed);
    // The test reads the database's file.
    let mut conversation = Conversation::start_on(kind, Options { mysql: None, ..Options::for_tests()? }).await?;
    let sandbox = conversation.sandbox.clone();
    let mut points: BTreeMap<_, i64> =
        (0..size).map(|at| (user_id(&format!("member{at}")), random.random_range(0..30_000))).collect();
    points.extend([("member0", 50_000), ("member1", 40_000), ("member2", START)].map(|(name, it)| (user_id(name), it)));
    let rows: String = points.iter().map(|(user, points)| format!("{user},,{points}\n")).collect();
    let file = sandbox.directory().join("points.csv");
    std::fs::write(&file, format!("id,username,points\n{rows}"))?;
    let script = format!(
        "admin $ points import {} --server {{#alpha}}
        expect \"exit\":0
        mod /season start name:Spring
        member0 /question question:Rain?
        member0 [yes] 700
        member1 [no] 300
        member1 /rps new players:2 amount:200
        member2 [Join]
        mod /season end",
        file.display()
    );
    conversation.run(&script).await?;

    let mut database =
        SqliteConnection::connect(&format!("sqlite://{}", sandbox.directory().join("parlor.db").display())).await?;
    let stage = async |database: &mut SqliteConnection| -> Result<i64> {
        Ok(sqlx::query_scalar("SELECT stage FROM seasons").fetch_one(database).await?)
    };
    let place = sandbox.discord.place("mod", "alpha");
    let (message, confirm) = sandbox.discord.find_button(place.user, place.channel, "Confirm", false)?;
    let pressed = sandbox.discord.press(place.user, message, confirm["custom_id"].as_str().context("no id")?).await?;
    ensure!(matches!(pressed.reply, Reply::Message(_)), "Confirm was not acknowledged");

    // As games are refunded, as the standings are gathered, as they are archived, and then all through the reset.
    let mut left_at_kills = Vec::new();
    let mut kill = async |random: &mut StdRng| {
        tokio::time::sleep(Duration::from_millis(random.random_range(0..20))).await;
        sandbox.kill_relayer().await?;
        left_at_kills.push(balances(&sandbox).await?.values().filter(|balance| **balance != START).count());
        sandbox.start_relayer().await
    };
    until(&sandbox, async || Ok(stage(&mut database).await? >= 1)).await?;
    kill(&mut random).await?;
    until(&sandbox, async || Ok(open_games(&sandbox).await? == 0)).await?;
    let refunded = sandbox.chain.transactions().await?;
    kill(&mut random).await?;
    until(&sandbox, async || Ok(stage(&mut database).await? >= 2)).await?;
    kill(&mut random).await?;
    let part = (size / PURSES_PER_ADJUSTMENT) as u64 / (KILLS_IN_RESET + 1);
    for parts in 0..KILLS_IN_RESET {
        let moment = refunded + parts * part + random.random_range(1..=part);
        until(&sandbox, async || Ok(sandbox.chain.transactions().await? >= moment || stage(&mut database).await? == 3))
            .await?;
        kill(&mut random).await?;
    }
    until(&sandbox, async || Ok(stage(&mut database).await? == 3)).await?;
    kill(&mut random).await?;
    sandbox.sweep().await?;
    eprintln!("seed {seed}: members still to reset at each kill: {left_at_kills:?}");

    ensure!(balances(&sandbox).await? == points.keys().map(|user| (*user, START)).collect(), "not everyone was reset");
    let mut by_member = async |select: &str| -> Result<Vec<(u64, i64)>> {
        let rows: Vec<(i64, i64)> = sqlx::query_as(&format!("{select} ORDER BY 1")).fetch_all(&mut database).await?;
        Ok(rows.into_iter().map(|(user, amount)| (user as u64, amount)).collect())
    };
    let resets = by_member("SELECT user_id, amount FROM history WHERE cause LIKE '%season_ended%'").await?;
    let expected = points.iter().map(|(user, points)| (*user, START - points)).filter(|(_, amount)| *amount != 0);
    ensure!(resets.into_iter().eq(expected), "the histories don't have one reset for each member");
    let sums = by_member("SELECT user_id, SUM(amount) FROM history GROUP BY user_id").await?;
    ensure!(sums.into_iter().eq(points.keys().map(|user| (*user, START))), "a history does not add up");
    ensure!(by_member("SELECT user_id, amount FROM history WHERE cause LIKE '%missing%'").await?.is_empty());
    let archive =
        by_member("SELECT user_id, CAST(amount AS INTEGER) FROM standings WHERE board LIKE 'final:%'").await?;
    ensure!(archive.into_iter().eq(points), "the archive is not of the points before the reset");
    ensure!(by_member("SELECT actor_id, 0 FROM actions WHERE kind = 'season end'").await? == [(place.user, 0)]);

    let messages = sandbox.discord.read(|world| world.transcript());
    let endings: Vec<_> = messages.iter().filter(|message| message.text.contains("**Spring** is over")).collect();
    ensure!(
        endings.len() == 1 && endings[0].text.contains("🥇 member0: 50,000 points\n🥈 member1: 40,000"),
        "{endings:?}"
    );
    let size = crate::season::grouped(size as i64);
    conversation.run(&format!("member1 /season show\nexpect **2** of {size}, with 40,000 points")).await?;
    sandbox.close().await
}

async fn until(sandbox: &Sandbox, mut happened: impl AsyncFnMut() -> Result<bool>) -> Result<()> {
    let began = Instant::now();
    while !happened().await? {
        ensure!(began.elapsed() < PATIENCE, "the season's end is stuck:\n{}", sandbox.relayer().log_tail());
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    Ok(())
}

async fn open_games(sandbox: &Sandbox) -> Result<usize> {
    let chain = sandbox.chain.snapshot().await?;
    Ok(chain.all::<Question>().len() + chain.all::<Match>().len())
}

/// By user.
async fn balances(sandbox: &Sandbox) -> Result<BTreeMap<u64, i64>> {
    let purses = sandbox.chain.snapshot().await?.all::<Purse>();
    Ok(purses.iter().map(|(_, it)| (sandbox.house.alias_key.open(&it.alias).0, it.balance as i64)).collect())
}
