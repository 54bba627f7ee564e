//! What the relayer has used: of the processor and of memory, from Linux's `/proc`, and of the disk.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use parlor_sandbox::Relayer;
use rusqlite::backup::Backup;
use rusqlite::Connection;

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

/// The bytes in the pages that both files would still use, once the rows that expire within days had gone.
pub fn lasting_bytes(folder: &Path) -> Result<u64> {
    let bytes = |file, expiring| {
        let mut copy = Connection::open_in_memory()?;
        Backup::new(&Connection::open(folder.join(file))?, &mut copy)?.step(-1)?;
        copy.execute_batch(expiring)?;
        let used = "SELECT (page_count - freelist_count) * page_size \
                    FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        copy.query_row(used, [], |row| row.get::<_, u64>(0))
    };
    Ok(bytes("ledger.db", "DELETE FROM notes")? + bytes("parlor.db", "DELETE FROM entries")?)
}
