//! What the relayer's process has used, from Linux's `/proc`.

use std::time::Duration;

use anyhow::{Context, Result};
use parlor_sandbox::Relayer;

/// `/proc` counts in hundredths of a second on every architecture that Rust supports.
const TICK: Duration = Duration::from_millis(10);

fn read(relayer: &Relayer, file: &str) -> Result<String> {
    let path = format!("/proc/{}/{file}", relayer.process_id().context("the relayer is not running")?);
    std::fs::read_to_string(&path).with_context(|| format!("cannot read {path}; this benchmark needs Linux"))
}

/// User and system time, of all threads.
pub fn cpu_time(relayer: &Relayer) -> Result<Duration> {
    let stat = read(relayer, "stat")?;
    let after_name = stat.rsplit_once(')').context("/proc gave no process name")?.1;
    Ok(TICK * after_name.split_whitespace().skip(11).take(2).map(str::parse::<u32>).sum::<Result<u32, _>>()?)
}

pub fn peak_megabytes(relayer: &Relayer) -> Result<f64> {
    let status = read(relayer, "status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
    Ok(peak.context("/proc gave no peak memory")?.parse::<f64>()? * 1024.0 / 1e6)
}
