//! A folder whose files are damaged, or are not of one moment.

use std::fs;
use std::io::Read;
use std::os::unix::fs::{chown, MetadataExt};

use anyhow::{ensure, Context, Result};
use flate2::read::GzDecoder;
use libtest_mimic::Trial;
use parlor_sandbox::discord::user_id;
use rustix::process::Signal;

use super::host::{contents, Host};
use crate::cli::shell::holds;
use crate::faults::pairing::copy_database;
use crate::trial::trial;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("hosting::files::an_older_ledger_stops_everything", an_older_ledger_stops_everything()),
        trial("hosting::files::each_command_checks_each_file", each_command_checks_each_file()),
        trial("hosting::files::a_failed_backup_is_reported", a_failed_backup_is_reported()),
        trial("hosting::files::sqlite_has_no_wal_fault", async { sqlite_has_no_wal_fault() }),
        // Only root can give a file away.
        trial("hosting::files::root_restores_for_the_owner", root_restores_for_the_owner())
            .with_ignored_flag(!rustix::process::geteuid().is_root()),
    ]
}

/// A stopped server with today's backup, and `saved.tar.gz` in which alice has claimed her daily points.
async fn used() -> Result<Host> {
    let host = Host::new().await?;
    let running = host.serve().await?;
    host.backed_up().await?;
    host.types("alice", "/daily").await?;
    host.types("alice", "/question question:First?").await?;
    host.types("alice", "/predict prediction:1 outcome:yes amount:300").await?;
    host.stop(running, Signal::TERM).await?;
    host.parlor("backup saved.tar.gz --data data")?.succeeds().await?;
    Ok(host)
}

/// Requires the start, `doctor`, `backup`, and `restore` of an archive of the folder, to refuse it and change nothing.
async fn all_refuse(host: &Host, cause: &str) -> Result<()> {
    let mut archive = tar::Builder::new(fs::File::create(host.home.path().join("bad.tar"))?);
    archive.append_dir_all(".", host.file(""))?;
    archive.finish()?;
    let before = contents(&host.file(""))?;
    host.parlor("serve --data data")?.fails(cause).await?;
    holds(&host.parlor("doctor --data data")?.fails("failed").await?, &[cause])?;
    host.parlor("backup new.tar.gz --data data")?.fails("no backup was made").await?;
    host.parlor("restore bad.tar --data data")?.fails("is not a sound backup").await?;
    ensure!(!host.home.path().join("new.tar.gz").exists(), "a backup was kept, though {cause}");
    let after = contents(&host.file(""))?;
    let changed: Vec<_> = after.keys().chain(before.keys()).filter(|it| after.get(*it) != before.get(*it)).collect();
    ensure!(changed.is_empty(), "{changed:?} changed, though {cause}");
    Ok(())
}

async fn an_older_ledger_stops_everything() -> Result<()> {
    let host = used().await?;
    let (ledger, copy) = (host.file("ledger.db"), host.home.path().join("copy"));
    copy_database(&ledger, &copy)?;
    let running = host.serve().await?;
    host.types("mod", "/refund prediction:1").await?;
    host.posted("refunded").await?;
    host.types("bob", "/question question:Second?").await?;
    host.stop(running, Signal::TERM).await?;
    copy_database(&copy, &ledger)?;
    all_refuse(&host, "the ledger is older than the database").await?;
    let backup = host.backed_up().await?;
    let restore = format!("parlor restore data/backups/{} --data data", backup.file_name().context("none")?.display());
    host.parlor("serve --data data")?.fails(&restore).await?;

    // Going on strands no stake: the question that the ledger still has open is refunded.
    let running = host.serve_with(&[("PARLOR_DATABASE_WHEN_LOST", "refund")]).await?;
    host.types("bob", "/question question:Third?").await?;
    holds(&host.posted("Third?").await?, &["#2"])?;
    host.stop(running, Signal::TERM).await?;
    let _running = host.serve().await?;
    let balance = host.types("alice", "/balance").await?;
    ensure!(balance.contains("10,500") && !balance.contains("in play"), "{balance}");
    Ok(())
}

async fn each_command_checks_each_file() -> Result<()> {
    let host = used().await?;
    let sound = |name| -> Result<Vec<u8>> {
        let mut archive = tar::Archive::new(GzDecoder::new(fs::File::open(host.home.path().join("saved.tar.gz"))?));
        let mut entries = archive.entries()?.flatten();
        let mut entry =
            entries.find(|it| it.path().is_ok_and(|path| path.ends_with(name))).context("it is not saved")?;
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let (database, mut alias_key) = (sound("parlor.db")?, sound("alias.key")?);
    let mut flipped = database.clone();
    // A question's address is in its row, and in the index that finds the row.
    let address: String =
        rusqlite::Connection::open(host.file("parlor.db"))?
            .query_row("SELECT address FROM questions", [], |row| row.get(0))?;
    flipped[database.windows(address.len()).position(|it| it == address.as_bytes()).context("it has no row")?] ^= 1;
    alias_key[0] = if alias_key[0] == b'1' { b'2' } else { b'1' };
    let stranger = serde_json::to_vec(&solana_keypair::Keypair::new().to_bytes().to_vec())?;
    for (name, bytes, cause) in [
        ("parlor.db", &flipped[..], "parlor.db: the database is damaged"),
        ("parlor.db", &database[..database.len() / 2], "parlor.db: the database is damaged"),
        ("parlor.db", b"nonsense", "run `parlor restore"),
        ("alias.key", &alias_key, "the alias key is not the one"),
        ("relayer.json", &stranger, "the relayer key is"),
    ] {
        host.parlor("restore saved.tar.gz --data data")?.succeeds().await?;
        fs::write(host.file(name), bytes)?;
        all_refuse(&host, cause).await?;
    }

    let mut archive = fs::read(host.home.path().join("saved.tar.gz"))?;
    ensure!(archive.len() < database.len() / 4, "it is not compressed");
    // Its last eight bytes are a checksum and a length, which come after every file in it.
    let checksum = archive.len() - 8;
    archive[checksum] ^= 1;
    fs::write(host.home.path().join("flipped.tar.gz"), archive)?;
    host.parlor("restore flipped.tar.gz --data data")?.fails("is not a sound backup").await?;
    host.parlor("restore saved.tar.gz --data data")?.succeeds().await?;
    let _running = host.serve().await?;
    ensure!(host.points().await?[&user_id("alice")] == 10_500);
    Ok(())
}

/// The start checks every account but not the history, so this damage is first found by the backup.
async fn a_failed_backup_is_reported() -> Result<()> {
    let host = used().await?;
    let todays = host.backed_up().await?;
    for day in 1..=7 {
        fs::copy(&todays, host.file(&format!("backups/parlor-2020-01-0{day}.tar.gz")))?;
    }
    fs::remove_file(todays)?;
    let damage = "INSERT INTO events (game, signature, data) VALUES (x'01', x'02', x'03'); PRAGMA writable_schema = ON; \
                  UPDATE sqlite_schema SET sql = 'CREATE INDEX events_by_game ON events (data)' WHERE name = 'events_by_game'";
    rusqlite::Connection::open(host.file("ledger.db"))?.execute_batch(damage)?;
    let before = contents(&host.file("backups"))?;

    let (_running, site) = host.serve_watched(&[]).await?;
    ensure!(site.shows("healthz", "the daily backup failed").await?.0 == 503);
    site.shows("metrics", "parlor_backup_ok 0").await?;
    ensure!(contents(&host.file("backups"))? == before, "a sound backup was replaced");
    holds(&host.types("bob", "/daily").await?, &["You claimed"])
}

/// The tests and the relayer are linked with the same one.
fn sqlite_has_no_wal_fault() -> Result<()> {
    ensure!(rusqlite::version_number() >= 3_051_003, "it is {}", rusqlite::version());
    Ok(())
}

async fn root_restores_for_the_owner() -> Result<()> {
    const SERVICE: u32 = 61_234;
    let host = used().await?;
    chown(host.file(""), Some(SERVICE), Some(SERVICE))?;
    host.parlor("restore saved.tar.gz --data data")?.succeeds().await?;
    for name in ["ledger.db", "parlor.db", "parlor.toml", "alias.key", "relayer.json"] {
        let file = host.file(name).metadata().with_context(|| name)?;
        ensure!((file.uid(), file.gid(), file.mode() & 0o077) == (SERVICE, SERVICE, 0), "{name} is {file:?}");
    }
    Ok(())
}
