//! Runs the benchmarks on release builds, and writes their figures into the manual, beside the targets that it states.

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

const MANUAL: &str = "docs/performance.md";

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
    fs::write(paths::target().join("bench.json"), serde_json::to_string_pretty(&figures)? + "\n")?;

    println!("\n{:<24} {:>10}   target", "key", "measured");
    let (manual, mut written) = (paths::root().join(MANUAL), String::new());
    for line in fs::read_to_string(&manual)?.lines() {
        written += &(filled_in(line, &figures)? + "\n");
    }
    fs::write(manual, written)?;
    println!("\nWritten to target/bench.json and {MANUAL}");
    Ok(())
}

/// A row of the form ``| `key` | work | figure | target |`` gets its new figure. Any other line stays as it is.
fn filled_in(line: &str, figures: &Map<String, Value>) -> Result<String> {
    let ["", key, work, _, target, ""] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
        return Ok(line.into());
    };
    let Some(key) = key.strip_prefix('`').and_then(|key| key.strip_suffix('`')) else { return Ok(line.into()) };
    let figure = figures.get(key).and_then(Value::as_f64).with_context(|| format!("no benchmark measured {key}"))?;
    let is_met = match target.replace(',', "").split_once(' ') {
        Some(("≤", limit)) => figure <= limit.parse()?,
        Some(("≥", limit)) => figure >= limit.parse()?,
        _ => {
            ensure!(target.is_empty(), "the target of {key} must be ≤ or ≥ a number");
            true
        }
    };
    let decimals = if figure.fract() == 0.0 || figure >= 100.0 { 0 } else { 2 };
    let (shown, mark) = (format!("{figure:.decimals$}"), if is_met { "" } else { "**" });
    let verdict = if is_met { "met" } else { "MISSED" };
    println!("{key:<24} {shown:>10}   {target:<10} {}", if target.is_empty() { "" } else { verdict });
    Ok(format!("| `{key}` | {work} | {mark}{shown}{mark} | {target} |"))
}

/// `run` writes the figures to the file that it is given.
fn measure(benchmark: &str, run: impl FnOnce(&Path) -> Result<()>) -> Result<Map<String, Value>> {
    step(&format!("Running {benchmark}"));
    let dir = tempfile::tempdir()?;
    let file = dir.path().join("figures.json");
    run(&file)?;
    serde_json::from_slice(&fs::read(file)?).with_context(|| format!("reading the figures of {benchmark}"))
}
