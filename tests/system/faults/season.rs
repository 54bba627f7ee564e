//! The end of a season, with the relayer killed again and again until it is over.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{bail, ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_client::state::{Match, Purse, Question};
use parlor_client::PURSES_PER_ADJUSTMENT;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::discord::{user_id, Reply};
use parlor_sandbox::proxy::{Fault, Weather};
use parlor_sandbox::{Conversation, Options, Sandbox};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use super::havoc::{Havoc, MEMBERS, SERVER};
use crate::trial::{trial, until, PATIENCE};

const START: i64 = 10_000;
/// One in each equal part of the reset.
const KILLS_IN_RESET: u64 = 4;

/// By user.
type Points = BTreeMap<u64, i64>;

pub fn trials() -> Vec<Trial> {
    let seed = std::env::var("PARLOR_TEST_FIRST_SEED").map_or(0, |seed| seed.parse().expect("a seed is a number"));
    vec![
        trial("faults::season::5000_members_are_reset_once::embedded", reset_once(LedgerKind::Embedded, 5_000, seed)),
        trial("faults::season::300_members_are_reset_once::validator", reset_once(LedgerKind::Validator, 300, seed)),
        trial("faults::season::points_stand_still_while_it_ends", points_stand_still_while_it_ends()),
    ]
}

/// A point that the ending has reached, or passed.
#[derive(Clone, Copy, Debug)]
enum Moment {
    Confirmed,
    Refunded,
    Archived,
    /// By the number of transactions on the chain.
    Landed(u64),
    Over,
}

struct Ending {
    sandbox: Arc<Sandbox>,
    database: SqliteConnection,
    random: StdRng,
    /// How many members were still to be reset at each kill.
    left_at_kills: Vec<usize>,
}

async fn reset_once(kind: LedgerKind, size: usize, seed: u64) -> Result<()> {
    let mut random = StdRng::seed_from_u64(seed);
    // The test reads the database's file.
    let mut conversation = Conversation::start_on(kind, Options { mysql: None, ..Options::for_tests()? }).await?;
    let sandbox = conversation.sandbox.clone();
    let mut points: Points =
        (0..size).map(|at| (user_id(&format!("member{at}")), random.random_range(0..30_000))).collect();
    points.extend([("member0", 50_000), ("member1", 40_000), ("member2", START)].map(|(name, it)| (user_id(name), it)));
    prepare(&mut conversation, &points).await?;

    let database =
        SqliteConnection::connect(&format!("sqlite://{}", sandbox.directory().join("parlor.db").display())).await?;
    let mut ending = Ending { sandbox: sandbox.clone(), database, random, left_at_kills: Vec::new() };
    confirm(&sandbox).await?;

    let (before, part) =
        (sandbox.chain.transactions().await?, (size / PURSES_PER_ADJUSTMENT) as u64 / (KILLS_IN_RESET + 1));
    let mut moments = vec![Moment::Confirmed, Moment::Refunded, Moment::Archived];
    moments.extend(
        (0..KILLS_IN_RESET).map(|parts| Moment::Landed(before + parts * part + ending.random.random_range(1..=part))),
    );
    moments.push(Moment::Over);
    for moment in moments {
        ending.kill_at(moment).await?;
    }
    sandbox.sweep().await?;
    eprintln!("seed {seed}: members still to reset at each kill: {:?}", ending.left_at_kills);

    ending.check(points).await?;
    conversation.run("member1 /season show\nexpect **2** of 2, with 40,000 points").await?;
    sandbox.close().await
}

/// Up to the Confirm button, with one match drawn, and a question and a match still open.
async fn prepare(conversation: &mut Conversation, points: &Points) -> Result<()> {
    let rows: String = points.iter().map(|(user, points)| format!("<@{user}>,,{points}\n")).collect();
    let file = conversation.sandbox.directory().join("points.csv");
    std::fs::write(&file, format!("id,username,points\n{rows}"))?;
    let script = format!(
        "admin $ points import {} --server {{#alpha}}
        expect \"exit\":0
        mod /season start name:Spring
        member0 /rps new players:2 amount:100 rounds:1
        member1 [Join]
        member0 [Rock]
        member1 [Rock]
        member0 /question question:Rain?
        member0 [yes] 700
        member1 [no] 300
        member1 /rps new players:2 amount:200
        member2 [Join]
        mod /season end
        expect refunds 2 open games",
        file.display()
    );
    conversation.run(&script).await.map(drop)
}

/// Presses the button, and does not wait for what follows.
async fn confirm(sandbox: &Sandbox) -> Result<()> {
    let place = sandbox.discord.place("mod", SERVER);
    let (message, button) = sandbox.discord.find_button(place.user, place.channel, "Confirm", false)?;
    let pressed = sandbox.discord.press(place.user, message, button["custom_id"].as_str().context("no id")?).await?;
    ensure!(matches!(pressed.reply, Reply::Message(_)), "Confirm was not acknowledged");
    Ok(())
}

impl Ending {
    async fn has_reached(&mut self, moment: Moment) -> Result<bool> {
        let stage: i64 = sqlx::query_scalar("SELECT stage FROM seasons").fetch_one(&mut self.database).await?;
        Ok(match moment {
            Moment::Confirmed => stage >= 1,
            Moment::Refunded => {
                let chain = self.sandbox.chain.snapshot().await?;
                chain.all::<Question>().is_empty() && chain.all::<Match>().is_empty()
            }
            Moment::Archived => stage >= 2,
            Moment::Landed(count) => stage == 3 || self.sandbox.chain.transactions().await? >= count,
            Moment::Over => stage == 3,
        })
    }

    async fn kill_at(&mut self, moment: Moment) -> Result<()> {
        let began = Instant::now();
        while !self.has_reached(moment).await? {
            ensure!(began.elapsed() < PATIENCE, "it never got to {moment:?}:\n{}", self.sandbox.relayer().log_tail());
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        tokio::time::sleep(Duration::from_millis(self.random.random_range(0..20))).await;
        self.sandbox.kill_relayer().await?;
        self.left_at_kills.push(balances(&self.sandbox).await?.values().filter(|balance| **balance != START).count());
        self.sandbox.start_relayer().await
    }

    /// `select` gives a user and an amount.
    async fn rows(&mut self, select: &str) -> Result<Vec<(u64, i64)>> {
        let rows: Vec<(i64, i64)> =
            sqlx::query_as(AssertSqlSafe(format!("{select} ORDER BY 1"))).fetch_all(&mut self.database).await?;
        Ok(rows.into_iter().map(|(user, amount)| (user as u64, amount)).collect())
    }

    /// `points` are those that each member had.
    async fn check(&mut self, points: Points) -> Result<()> {
        let fresh: Points = points.keys().map(|user| (*user, START)).collect();
        ensure!(balances(&self.sandbox).await? == fresh, "not everyone was reset");
        let resets = self.rows("SELECT user_id, amount FROM history WHERE cause LIKE '%season_ended%'").await?;
        let expected = points.iter().map(|(user, points)| (*user, START - points)).filter(|(_, amount)| *amount != 0);
        ensure!(resets.into_iter().eq(expected), "the histories don't have one reset for each member");
        let sums = self.rows("SELECT user_id, SUM(amount) FROM history GROUP BY user_id").await?;
        ensure!(sums.into_iter().eq(fresh), "a history does not add up");
        let missing = self.rows("SELECT user_id, amount FROM history WHERE cause LIKE '%missing%'").await?;
        ensure!(missing.is_empty(), "histories lost these changes: {missing:?}");
        let archive =
            self.rows("SELECT user_id, CAST(amount AS INTEGER) FROM standings WHERE board LIKE 'final:%'").await?;
        let players = points.into_iter().filter(|(user, _)| ["member0", "member1"].map(user_id).contains(user));
        ensure!(archive.into_iter().eq(players), "the archive is not of the players' points before the reset");
        let actions = self.rows("SELECT actor_id, 0 FROM actions WHERE kind = 'season end'").await?;
        ensure!(actions == [(user_id("mod"), 0)], "the ending was logged as {actions:?}");

        let messages = self.sandbox.discord.read(|world| world.transcript());
        let endings: Vec<_> = messages.iter().filter(|message| message.text.contains("**Spring** is over")).collect();
        let podium = "🥇 member0: 50,000 points\n🥈 member1: 40,000 points";
        ensure!(endings.len() == 1 && endings[0].text.contains(podium), "it was announced as {endings:?}");
        Ok(())
    }
}

async fn balances(sandbox: &Sandbox) -> Result<Points> {
    let purses = sandbox.chain.snapshot().await?.all::<Purse>();
    Ok(purses.iter().map(|(_, it)| (sandbox.house.alias_key.open(&it.alias).0, it.balance as i64)).collect())
}

/// The node takes no transactions for a while, which holds the ending at its refunds.
async fn points_stand_still_while_it_ends() -> Result<()> {
    let (havoc, proxy) = Havoc::behind_a_proxy().await?;
    let (sandbox, discord) = (&havoc.sandbox, &havoc.sandbox.discord);
    let start = havoc.balances("points", 0).await?;
    let script = "mod /season start name:Spring
        member0 /daily
        member0 /question question:Rain?
        member0 [yes] 100
        mod /season end";
    Conversation::new(sandbox.clone()).run(script).await?;
    proxy.take_counts();
    proxy.set(Weather { faults: vec![Fault::Drop], sends: 1.0, ..Weather::default() }, 0);
    confirm(sandbox).await?;
    until("the refund was dropped", || !proxy.take_counts().faults.is_empty()).await?;

    for (member, command, expected) in [
        ("member1", "/daily", "The season is ending"),
        ("member0", "/give user:@member1 amount:1", "The season is ending"),
        ("member1", "/rps new players:2 amount:100", "The season is ending"),
        ("newcomer", "/register", "The season is ending"),
        ("mod", "/addpoints user:@member1 amount:5", "The season is ending"),
        ("mod", "/season start name:Summer", "The season is ending"),
        ("mod", "/season end", "**Spring** is already ending"),
        ("member1", "/season show", "**Spring** is ending"),
    ] {
        let Reply::Message(answer) = discord.command(discord.place(member, SERVER), command).await?.reply else {
            bail!("{command} was not acknowledged")
        };
        until(command, || !discord.is_thinking(answer)).await?;
        let text = discord.read(|world| world.transcribe(&world.messages[&answer]).text);
        ensure!(text.contains(expected), "{command} was answered: {text}");
    }
    proxy.set(Weather::default(), 0);
    sandbox.sweep().await?;
    ensure!(havoc.balances("points", 0).await? == start && balances(sandbox).await?.len() == MEMBERS);
    havoc.posted_once("channel", "**Spring** is over")?;
    sandbox.close().await
}
