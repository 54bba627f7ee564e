//! The relayer on its embedded ledger, with every commit synced.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures::{stream, StreamExt, TryStreamExt};
use parlor_client::Instruction;
use parlor_ledger::{Ledger, Request};
use parlor_sandbox::chain::LedgerKind::Embedded;
use serde_json::{json, Value};
use solana_signer::Signer;

use crate::crowd::{self, Crowd};
use crate::{bare, empty_bot, slate, usage, GROWTH};

/// Each time is the median of this many.
const RUNS: usize = 5;
const LONE_BETS: usize = 101;
const BETWEEN_LONE_BETS: Duration = Duration::from_millis(100);
const LEADERBOARDS: usize = 101;
const IN_FLIGHT: usize = 1_000;

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64()
}

pub async fn measure(bettors: usize) -> Result<Value> {
    eprintln!("the embedded ledger: {bettors} bettors, {} bettors and the empty bot, in turns", bettors * GROWTH);
    let (few, many) = (Crowd::gather(Embedded, bettors).await?, Crowd::gather(Embedded, bettors * GROWTH).await?);
    let (mut small, mut large, mut empty, mut sizes) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for _ in 0..RUNS {
        small.extend([wager(&few).await?, wager(&few).await?]);
        let wager = large.push_mut(wager(&many).await?);
        eprintln!("  {:.2?}, with {:.2?} of the relayer's processor time", wager.betting, wager.cpu);
        sizes.push(usage::lasting_bytes(many.sandbox.directory())?);
        empty.push(empty_answers(&many).await?);
    }
    let cpu_per_bet = |wagers: &[Wager], bettors| {
        wagers.iter().map(|it| it.cpu.as_secs_f64()).sum::<f64>() / (wagers.len() * bettors) as f64
    };
    let (small_cpu, large_cpu) = (cpu_per_bet(&small, bettors), cpu_per_bet(&large, bettors * GROWTH));
    let rate = |times| (bettors * GROWTH) as f64 / median(times);
    let (rate, empty_rate) = (rate(large.iter().map(|it| it.betting).collect()), rate(empty));
    // The first question also gives each member their rows on the leaderboards, which later ones only change.
    let disk = (sizes[RUNS - 1] - sizes[0]) as f64 / ((RUNS - 1) * bettors * GROWTH) as f64;
    let (small_board, lone_bet) = (leaderboards(&few).await?, lone_bets(&few).await?);
    drop(few);

    eprintln!("the embedded ledger: start-up after {GROWTH} questions, and after {}", GROWTH * GROWTH);
    let young = start_after(&many, GROWTH - RUNS).await?;
    let old = start_after(&many, GROWTH * GROWTH - GROWTH).await?;
    drop(many);

    eprintln!("the embedded ledger: a slate's results");
    let (slate_paid, slate_written) = slate::results(bettors).await?;

    eprintln!("the embedded ledger: {} members", bettors * GROWTH * GROWTH);
    let mut crowd = Crowd::gather(Embedded, bettors * GROWTH * GROWTH).await?;
    crowd.members.truncate(bettors * GROWTH);
    wager(&crowd).await?;
    let large_board = leaderboards(&crowd).await?;
    Ok(json!({
        "embedded_of_idle_bot": rate / empty_rate,
        "embedded_scaling": small_cpu / large_cpu,
        "embedded_bet_p50_ms": lone_bet * 1000.0,
        "embedded_payout_10k_s": median(large.iter().map(|it| it.paying).collect()),
        "slate_results_s": slate_paid.as_secs_f64(),
        "disk_bytes_per_bet": disk,
        "embedded_start_growth": old / young,
        "embedded_rss_mb": usage::peak_megabytes(crowd.sandbox.relayer())?,
        "leaderboard_growth": large_board / small_board,
        "embedded_bets_per_s": rate,
        "idle_bot_answers_per_s": empty_rate,
        "embedded_bet_cpu_ms": large_cpu * 1000.0,
        "slate_written_s": slate_written.as_secs_f64(),
    }))
}

/// One question, on which everyone bets through Discord.
struct Wager {
    betting: Duration,
    /// The relayer's, while they bet.
    cpu: Duration,
    paying: Duration,
}

async fn wager(crowd: &Crowd) -> Result<Wager> {
    let (number, cpu_time) = (crowd.ask().await?, || usage::cpu_time(crowd.sandbox.relayer()));
    let (cpu_before, began) = (cpu_time()?, Instant::now());
    crowd.all_type(|member| crowd::bet(number, member)).await?;
    let (betting, cpu) = (began.elapsed(), cpu_time()? - cpu_before);
    crowd.check_bets().await?;
    Ok(Wager { betting, cpu, paying: crowd.resolve(number).await? })
}

/// How long the empty bot takes over the same commands, in the relayer's place.
async fn empty_answers(crowd: &Crowd) -> Result<Duration> {
    crowd.sandbox.terminate_relayer().await?;
    let (mut bot, began) = (empty_bot::start(&crowd.sandbox.discord).await?, Instant::now());
    crowd.all_type(|member| crowd::bet(1, member)).await?;
    let took = began.elapsed();
    bot.kill().await?;
    crowd.sandbox.discord.end_session(0);
    crowd.sandbox.start_relayer().await.map(|()| took)
}

/// Seconds from a bet's dispatch to its answer, with nothing else going on.
async fn lone_bets(crowd: &Crowd) -> Result<f64> {
    let (number, mut times) = (crowd.ask().await?, Vec::new());
    for member in 0..LONE_BETS.min(crowd.members.len()) {
        times.push(crowd.time_to_answer(member, &crowd::bet(number, member)).await?);
        tokio::time::sleep(BETWEEN_LONE_BETS).await;
    }
    Ok(median(times))
}

/// Seconds from the dispatch of `/leaderboard` to its answer, which has the rank of each caller in turn.
async fn leaderboards(crowd: &Crowd) -> Result<f64> {
    let mut times = Vec::new();
    for member in 0..LEADERBOARDS.min(crowd.members.len()) {
        times.push(crowd.time_to_answer(member, "/leaderboard").await?);
    }
    Ok(median(times))
}

/// Seconds until the relayer takes commands, once everyone has bet on this many more questions. Those go straight to
/// the ledger, since a million bets through Discord would take most of the benchmark's time.
async fn start_after(crowd: &Crowd, questions: usize) -> Result<f64> {
    let sandbox = &crowd.sandbox;
    sandbox.terminate_relayer().await?;
    let ledger = &Ledger::open(&sandbox.directory().join("ledger.db"), &std::fs::read(&sandbox.binaries.program)?)?;
    let payer = sandbox.house.relayer.pubkey();
    let land = async |instructions: Vec<Instruction>| {
        let submit = async |instruction| {
            let ran = ledger.submit(Request { payer, instruction, cost: 0, note: None }).await?;
            ran.map(drop).context("the ledger refused a transaction")
        };
        stream::iter(instructions).map(submit).buffer_unordered(IN_FLIGHT).try_collect::<()>().await
    };
    for _ in 0..questions {
        let question = bare::Plan::new(crowd).await?;
        land(vec![question.opening.clone()]).await?;
        land(question.bets.clone()).await?;
        question.refund(crowd, land).await?;
    }
    let mut times = Vec::new();
    for _ in 0..RUNS {
        sandbox.terminate_relayer().await?;
        let began = Instant::now();
        sandbox.start_relayer().await?;
        times.push(began.elapsed());
    }
    Ok(median(times))
}
