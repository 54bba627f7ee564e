//! Runs the benchmarks on release builds and sets their figures beside the targets.

use std::{fs, path::Path};

use anyhow::{ensure, Context, Result};
use serde_json::{Map, Value};

use crate::{
    app,
    binaries::{self, Profile},
    paths,
    process::{command, step, Run},
    program::Compiler,
};

#[derive(Clone, Copy)]
enum Target {
    AtMost(f64),
    AtLeast(f64),
}

const TARGETS: &[(&str, Target)] = &[
    ("bid_cu", Target::AtMost(8_000.0)),
    ("session_bid_cu", Target::AtMost(5_000.0)),
    ("dice_max_cu", Target::AtMost(25_000.0)),
    ("bet_cu", Target::AtMost(20_000.0)),
    ("rps_settle_cu", Target::AtMost(60_000.0)),
    ("rps_transactions", Target::AtMost(3.0)),
    ("payout_transactions", Target::AtMost(84.0)),
    ("payout_transactions_v1", Target::AtMost(40.0)),
    ("idle_rpc_calls_month", Target::AtMost(200_000.0)),
    ("idle_move_to_card_s", Target::AtMost(3.0)),
    ("rent_left_lamports", Target::AtMost(0.0)),
    ("program_bytes", Target::AtMost(750_000.0)),
    ("dice_bot_edge", Target::AtLeast(0.2)),
    ("ack_p99_ms", Target::AtMost(100.0)),
    ("throughput_ratio", Target::AtLeast(0.8)),
    ("rpc_calls_per_bet", Target::AtMost(1.5)),
    ("growth_ratio", Target::AtMost(12.0)),
    ("relayer_rss_mb", Target::AtMost(150.0)),
    ("dice_wallet_prompts", Target::AtMost(1.0)),
    ("embedded_speedup", Target::AtLeast(1.5)),
    ("embedded_scaling", Target::AtLeast(0.8)),
    ("embedded_bet_p50_ms", Target::AtMost(20.0)),
    ("embedded_payout_10k_s", Target::AtMost(2.0)),
    ("embedded_start_growth", Target::AtMost(1.5)),
    ("embedded_rss_mb", Target::AtMost(200.0)),
    ("leaderboard_growth", Target::AtMost(2.0)),
];

/// A missed target is a result, and is only marked; a missing figure is an error.
pub fn run(compiler: Compiler) -> Result<()> {
    binaries::build(compiler, Profile::Release)?;
    let benchmarks = ["bench-program", "bench-relayer"];
    binaries::compile(Profile::Release, &benchmarks)?;
    let mut figures = Map::new();
    for name in benchmarks {
        figures.extend(measure(name, |file| command(Profile::Release.binary(name)).arg("--out").arg(file).run())?);
    }
    figures.extend(measure("bench:browser", |file| {
        let folder = paths::target().join("release");
        app::script("bench:browser")?.env("PARLOR_BINARIES", folder).env("PARLOR_BENCH_OUT", file).run()
    })?);
    let output = paths::target().join("bench.json");
    fs::write(&output, serde_json::to_string_pretty(&figures)? + "\n")?;

    println!("\n{:<22} {:>10}   target", "key", "measured");
    let mut missing = Vec::new();
    for &(key, target) in TARGETS {
        let Some(figure) = figures.get(key).and_then(Value::as_f64) else {
            missing.push(key);
            continue;
        };
        let (met, goal) = match target {
            Target::AtMost(limit) => (figure <= limit, format!("≤ {limit}")),
            Target::AtLeast(limit) => (figure >= limit, format!("≥ {limit}")),
        };
        let rounded = (figure * 1000.0).round() / 1000.0;
        println!("{key:<22} {rounded:>10}   {goal:<9} {}", if met { "met" } else { "MISSED" });
    }
    println!("\nWritten to {}", output.display());
    ensure!(missing.is_empty(), "no benchmark measured {}", missing.join(", "));
    Ok(())
}

/// `run` writes the figures to the file that it is given.
fn measure(benchmark: &str, run: impl FnOnce(&Path) -> Result<()>) -> Result<Map<String, Value>> {
    step(&format!("Running {benchmark}"));
    let dir = tempfile::tempdir()?;
    let file = dir.path().join("figures.json");
    run(&file)?;
    serde_json::from_slice(&fs::read(file)?).with_context(|| format!("reading the figures of {benchmark}"))
}
