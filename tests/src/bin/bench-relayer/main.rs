//! Measures the real relayer in a sandbox whose slots take 200 ms, as mainnet's do. Reads `/proc`, so needs Linux.

mod bare;
mod crowd;
mod embedded;
mod empty_bot;
mod idle;
mod slate;
mod usage;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{ensure, Context, Result};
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
    #[arg(long, required_unless_present = "empty_bot")]
    out: Option<PathBuf>,
    /// Measure one part alone, as for a profile
    #[arg(long)]
    only: Option<Part>,
    /// Be the yardstick, on this Discord
    #[arg(long, hide = true)]
    empty_bot: Option<String>,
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

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Acknowledgements,
    Cluster,
    Embedded,
    Idle,
}

#[tokio::main]
async fn main() -> Result<()> {
    let Cli { out, only, empty_bot, bettors, races, idle_seconds } = Cli::parse();
    if let Some(discord) = empty_bot {
        return empty_bot::serve(&discord).await;
    }
    let (bettors, count) = (usize::from(bettors), usize::from(races));
    let measure = async |part| match part {
        _ if only.is_some_and(|only| only != part) => Ok(json!({})),
        Part::Acknowledgements => acknowledgements(bettors).await,
        Part::Cluster => cluster(bettors, count).await,
        Part::Embedded => embedded::measure(bettors).await,
        Part::Idle => idle::measure(Duration::from_secs(idle_seconds)).await,
    };
    let busy = async {
        Ok([measure(Part::Acknowledgements).await?, measure(Part::Cluster).await?, measure(Part::Embedded).await?])
    };
    // It mostly waits, so it runs beside the rest.
    let (busy, idle) = tokio::try_join!(busy, measure(Part::Idle))?;
    let figures = Value::from_iter(busy.iter().chain([&idle]).filter_map(Value::as_object).flat_map(Clone::clone));
    Ok(std::fs::write(out.context("--out is needed")?, format!("{figures:#}\n"))?)
}

async fn cluster(bettors: usize, count: usize) -> Result<Value> {
    let (mut races, mut large_cpus, mut megabytes) = (Vec::new(), Vec::new(), 0.0);
    for number in 1..=count {
        eprintln!("{bettors} bettors, {number} of {count}: a bare client, then the relayer");
        races.push(race(bettors).await?);
        // The two sizes take turns, so that a slow spell of the machine falls on both.
        if number % 2 == 1 {
            eprintln!("{} bettors", bettors * GROWTH);
            let crowd = Crowd::gather(Validator, bettors * GROWTH).await?;
            large_cpus.push(wager(&crowd).await?.cpu);
            megabytes = usage::peak_megabytes(crowd.sandbox.relayer())?.max(megabytes);
        }
    }
    races.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    let ratios: Vec<_> = races.iter().map(Race::ratio).collect();
    let small_cpu = races.iter().map(|race| race.relayer.cpu).sum::<Duration>() / count as u32;
    let large_cpu = large_cpus.iter().sum::<Duration>() / large_cpus.len() as u32;
    let small = races.swap_remove(count / 2).relayer;

    let crowd = Crowd::gather(Validator, bettors).await?;
    let rps_transactions = crowd.play_match().await?;
    eprintln!("payouts, where the node refuses v1 transactions");
    crowd.proxy()?.tampering().legacy_only = true;
    let legacy = wager(&crowd).await?;
    Ok(json!({
        "throughput_ratio": ratios[count / 2],
        "rpc_calls_per_bet": small.rpc_calls as f64 / bettors as f64,
        "growth_ratio": large_cpu.div_duration_f64(small_cpu),
        "relayer_rss_mb": megabytes,
        "rps_transactions": rps_transactions,
        "payout_transactions": legacy.payout_transactions,
        "payout_transactions_v1": small.payout_transactions,
        "cluster_bets_per_s": bettors as f64 / small.betting.as_secs_f64(),
    }))
}

/// The same bets on one fresh validator, sent by a bare client and through the relayer.
struct Race {
    bare_time: Duration,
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
    let bare_time = bare::best_time(&crowd).await?;
    crowd.sandbox.start_relayer().await?;
    Ok(Race { bare_time, relayer: wager(&crowd).await? })
}

/// One question, from its first bet to its last payout.
struct Wager {
    /// From the first bet's dispatch to the last one's answer.
    betting: Duration,
    /// All that the relayer made in that time, polling included.
    rpc_calls: u64,
    /// With the one that resolves and the one that closes the question.
    payout_transactions: u64,
    cpu: Duration,
}

async fn wager(crowd: &Crowd) -> Result<Wager> {
    let (chain, relayer) = (&crowd.sandbox.chain, crowd.sandbox.relayer());
    let number = crowd.ask().await?;
    let cpu_before = usage::cpu_time(relayer)?;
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
        payout_transactions: chain.transactions().await? - before_payouts,
        cpu: usage::cpu_time(relayer)? - cpu_before,
    })
}

/// Each member bets once, at a steady rate whatever the answers do.
async fn acknowledgements(bettors: usize) -> Result<Value> {
    eprintln!("acknowledgements, with the RPC delayed by {RPC_DELAY:?}");
    let crowd = &Crowd::gather(Validator, bettors).await?;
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
    let percentile = |p: usize| times[(times.len() * p).div_ceil(100) - 1].as_secs_f64() * 1000.0;
    Ok(json!({"ack_p99_ms": percentile(99), "ack_p50_ms": percentile(50)}))
}
