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
use crate::{bare, usage, GROWTH};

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

/// `validator_rate` is in bets a second, for a crowd of `bettors`.
pub async fn measure(bettors: usize, validator_rate: f64) -> Result<Vec<(&'static str, Value)>> {
    eprintln!("the embedded ledger: {bettors} bettors");
    let crowd = Crowd::gather(Embedded, bettors).await?;
    let (small_rate, _) = wagers(&crowd, RUNS).await?;
    let small_board = leaderboards(&crowd).await?;
    let lone_bet = lone_bets(&crowd).await?;
    drop(crowd);

    eprintln!("the embedded ledger: {} bettors", bettors * GROWTH);
    let crowd = Crowd::gather(Embedded, bettors * GROWTH).await?;
    let (large_rate, payout) = wagers(&crowd, RUNS).await?;
    eprintln!("the embedded ledger: start-up after {GROWTH} questions, and after {}", GROWTH * GROWTH);
    let young = start_after(&crowd, GROWTH - RUNS).await?;
    let old = start_after(&crowd, GROWTH * GROWTH - GROWTH).await?;
    drop(crowd);

    eprintln!("the embedded ledger: {} members", bettors * GROWTH * GROWTH);
    let mut crowd = Crowd::gather(Embedded, bettors * GROWTH * GROWTH).await?;
    crowd.members.truncate(bettors * GROWTH);
    wagers(&crowd, 1).await?;
    let large_board = leaderboards(&crowd).await?;

    let details = json!({"bets_per_second": [small_rate, large_rate], "start_seconds": [young, old], "leaderboard_seconds": [small_board, large_board]});
    Ok(vec![
        ("embedded_speedup", json!(large_rate / validator_rate)),
        ("embedded_scaling", json!(large_rate / small_rate)),
        ("embedded_bet_p50_ms", json!(lone_bet * 1000.0)),
        ("embedded_payout_10k_s", json!(payout)),
        ("embedded_start_growth", json!(old / young)),
        ("embedded_rss_mb", json!(usage::peak_megabytes(crowd.sandbox.relayer())?)),
        ("leaderboard_growth", json!(large_board / small_board)),
        ("embedded_details", details),
    ])
}

/// Everyone bets on each question through Discord. Returns bets a second, and the seconds that paying them took.
async fn wagers(crowd: &Crowd, questions: usize) -> Result<(f64, f64)> {
    let (mut betting, mut paying) = (Vec::new(), Vec::new());
    for _ in 0..questions {
        let (number, began) = (crowd.ask().await?, Instant::now());
        crowd.all_type(|member| crowd::bet(number, member)).await?;
        betting.push(began.elapsed());
        crowd.check_bets().await?;
        paying.push(crowd.resolve(number).await?);
    }
    Ok((crowd.members.len() as f64 / median(betting), median(paying)))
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
