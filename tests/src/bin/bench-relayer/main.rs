//! Measures the real relayer in a sandbox whose slots take 200 ms, as mainnet's do. Reads `/proc`, so needs Linux.

mod bare;
mod crowd;
mod embedded;
mod idle;
mod usage;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use clap::Parser;
use parlor_sandbox::chain::LedgerKind::Validator;
use parlor_sandbox::proxy::Weather;
use serde_json::{json, Value};

use crowd::Crowd;

const INTERACTIONS_PER_SECOND: u32 = 100;
const RPC_DELAY: Duration = Duration::from_secs(2);
const GROWTH: usize = 10;

#[derive(Parser)]
#[command(name = "bench-relayer")]
struct Cli {
    /// Where to write the figures, as a JSON object
    #[arg(long)]
    out: PathBuf,
    /// The size of the smaller crowd; the larger is ten times this
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(2..))]
    bettors: u16,
    /// How many races to take the median of. One lasts about five slots, so its ratio can be off by a fifth
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u16).range(1..))]
    races: u16,
    /// For how many seconds to count an idle relayer's calls
    #[arg(long, default_value_t = 660, value_parser = clap::value_parser!(u64).range(1..))]
    idle_seconds: u64,
}

#[tokio::main]
async fn main() -> Result<()> {
    let Cli { out, bettors, races, idle_seconds } = Cli::parse();
    let (bettors, count) = (usize::from(bettors), usize::from(races));

    // It mostly waits, so it runs beside the rest.
    let idle = idle::measure(Duration::from_secs(idle_seconds));
    let (mut figures, idle) = tokio::try_join!(busy(bettors, count), idle)?;
    for (key, figure) in idle {
        figures[key] = figure;
    }
    Ok(std::fs::write(out, format!("{figures:#}\n"))?)
}

async fn busy(bettors: usize, count: usize) -> Result<Value> {
    let mut races = Vec::new();
    for number in 1..=count {
        eprintln!("{bettors} bettors, {number} of {count}: a bare client, then the relayer");
        races.push(race(bettors).await?);
    }
    races.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    let ratios: Vec<_> = races.iter().map(Race::ratio).collect();
    let Race { bare_time, bare_concurrency, relayer: small } = races.swap_remove(count / 2);

    let crowd = Crowd::gather(Validator, bettors).await?;
    let rps_transactions = crowd.play_match().await?;
    eprintln!("payouts, where the node refuses v1 transactions");
    crowd.proxy()?.tampering().legacy_only = true;
    let legacy = wager(&crowd).await?;
    eprintln!("acknowledgements, with the RPC delayed by {RPC_DELAY:?}");
    let acknowledgements = acknowledgements(&crowd).await?;
    drop(crowd);

    eprintln!("{} bettors", bettors * GROWTH);
    let crowd = Crowd::gather(Validator, bettors * GROWTH).await?;
    let large = wager(&crowd).await?;

    let percentile = |p: usize| acknowledgements[(acknowledgements.len() * p).div_ceil(100) - 1].as_secs_f64() * 1000.0;
    let mut figures = json!({
        "ack_p99_ms": percentile(99),
        "throughput_ratio": ratios[count / 2],
        "rpc_calls_per_bet": small.rpc_calls as f64 / bettors as f64,
        "growth_ratio": large.cpu.as_secs_f64() / small.cpu.as_secs_f64(),
        "relayer_rss_mb": usage::peak_megabytes(crowd.sandbox.relayer())?,
        "rps_transactions": rps_transactions,
        "payout_transactions": legacy.payout_transactions,
        "payout_transactions_v1": small.payout_transactions,
        "relayer_details": {
            "ack_p50_ms": percentile(50),
            "throughput_ratios": ratios,
            "bare_bets_per_second": bettors as f64 / bare_time.as_secs_f64(),
            "bare_concurrency": bare_concurrency,
            "small": small.details(bettors),
            "large": large.details(bettors * GROWTH),
        },
    });
    drop(crowd);
    for (key, figure) in embedded::measure(bettors, bettors as f64 / small.betting.as_secs_f64()).await? {
        figures[key] = figure;
    }
    Ok(figures)
}

/// The same bets on one fresh validator, sent by a bare client and through the relayer.
struct Race {
    bare_time: Duration,
    bare_concurrency: usize,
    relayer: Wager,
}

impl Race {
    fn ratio(&self) -> f64 {
        self.bare_time.as_secs_f64() / self.relayer.betting.as_secs_f64()
    }
}

async fn race(bettors: usize) -> Result<Race> {
    let crowd = Crowd::gather(Validator, bettors).await?;
    crowd.sandbox.terminate_relayer().await?;
    let (bare_time, bare_concurrency) = bare::best_time(&crowd).await?;
    crowd.sandbox.start_relayer().await?;
    Ok(Race { bare_time, bare_concurrency, relayer: wager(&crowd).await? })
}

/// One question, from its first bet to its last payout.
struct Wager {
    /// From the first bet's dispatch to the last one's answer.
    betting: Duration,
    /// All that the relayer made in that time, polling included.
    rpc_calls: u64,
    bet_transactions: u64,
    /// With the one that resolves and the one that closes the question.
    payout_transactions: u64,
    cpu: Duration,
}

impl Wager {
    fn details(&self, bettors: usize) -> Value {
        json!({
            "bettors": bettors,
            "bets_per_second": bettors as f64 / self.betting.as_secs_f64(),
            "bet_transactions": self.bet_transactions,
            "payout_transactions": self.payout_transactions,
            "cpu_seconds": self.cpu.as_secs_f64(),
        })
    }
}

async fn wager(crowd: &Crowd) -> Result<Wager> {
    let (chain, relayer) = (&crowd.sandbox.chain, crowd.sandbox.relayer());
    let number = crowd.ask().await?;
    let (cpu_before, before_bets) = (usage::cpu_time(relayer)?, chain.transactions().await?);
    crowd.proxy()?.take_counts();
    let began = Instant::now();
    crowd.all_type(|member| crowd::bet(number, member)).await?;
    let (betting, rpc_calls) = (began.elapsed(), crowd.proxy()?.take_counts().calls.values().sum());
    crowd.check_bets().await?;

    let before_payouts = chain.transactions().await?;
    crowd.resolve(number).await?;
    Ok(Wager {
        betting,
        rpc_calls,
        bet_transactions: before_payouts - before_bets,
        payout_transactions: chain.transactions().await? - before_payouts,
        cpu: usage::cpu_time(relayer)? - cpu_before,
    })
}

/// Each member bets once, at a steady rate whatever the answers do. Returns the times in order.
async fn acknowledgements(crowd: &Crowd) -> Result<Vec<Duration>> {
    let number = crowd.ask().await?;
    crowd.proxy()?.set(Weather { latency: RPC_DELAY, ..Weather::default() }, 0);
    let began = tokio::time::Instant::now();
    let bets = crowd.members.iter().zip(0u32..).map(|(place, index)| async move {
        tokio::time::sleep_until(began + Duration::from_secs(1) * index / INTERACTIONS_PER_SECOND).await;
        crowd.sandbox.discord.command(*place, &crowd::bet(number, index as usize)).await
    });
    let mut times: Vec<_> = futures::future::try_join_all(bets).await?.into_iter().map(|answer| answer.took).collect();
    crowd.proxy()?.set(Weather::default(), 0);
    crowd.sandbox.idle().await?;
    crowd.check_bets().await?;
    let violations = crowd.sandbox.discord.take_violations();
    ensure!(violations.is_empty(), "the relayer broke Discord's rules: {violations:?}");
    times.sort();
    Ok(times)
}
