//! The ledger's SQLite file: opening it, checking it, and its rows.

use std::path::Path;
use std::time::Duration;

use parlor_client::history::Event;
use parlor_client::rpc::RawAccount;
use parlor_client::Pubkey;
use rusqlite::{params, Connection, OpenFlags, OptionalExtension, Row, TransactionBehavior};
use sha2::{Digest, Sha256};
use solana_signature::Signature;

use crate::error::{Error, Result};

/// "PARL", in SQLite's header.
const APPLICATION_ID: u32 = 0x5041_524c;
const FORMAT: u32 = 2;
const FROM_FORMAT_1: &str = "ALTER TABLE head ADD COLUMN held_until INTEGER NOT NULL DEFAULT 0; \
                             ALTER TABLE head ADD COLUMN database_revision INTEGER NOT NULL DEFAULT 0; \
                             PRAGMA user_version = 2";
/// How long to wait for another process's commit.
const BUSY_TIME: Duration = Duration::from_secs(20);
/// An account starts with 8 bytes for its type, 1 for its version, and then its first field.
pub const TYPE_BYTES: usize = 8;
pub const FIRST_FIELD: std::ops::Range<usize> = 9..41;

/// The ledger's own state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Head {
    pub slot: u64,
    /// In seconds since 1970.
    pub time: i64,
    /// How many seconds the clock runs ahead of the wall clock.
    pub ahead: i64,
    /// How many have landed.
    pub transactions: u64,
    /// The UTC day that `spent_today` is for, counted from 1970.
    pub day: i64,
    pub spent_today: u64,
    /// The sum of every account's hash. SQLite notices a broken page, but not a changed value.
    pub(crate) checksum: i64,
    /// Until the wall clock reaches this, the time stands still on purpose.
    pub(crate) held_until: i64,
    /// The relayer's database had reached this revision by the last commit.
    pub database_revision: u64,
}

fn connect(path: &Path, access: OpenFlags) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(BUSY_TIME)?;
    Ok(connection)
}

/// Rewrites the file and empties its log, so that neither holds a trace of what was deleted.
pub fn compact(file: &Connection) -> Result<()> {
    file.execute_batch("VACUUM")?;
    Ok(file.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)
}

pub fn open(path: &Path) -> Result<Connection> {
    let connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -16000; \
         PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 33554432",
    )?;
    Ok(connection)
}

/// Brings a ledger to this version's format.
pub fn migrate(connection: &mut Connection) -> Result<()> {
    let file = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if file.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? == 1 {
        file.execute_batch(FROM_FORMAT_1)?;
    }
    Ok(file.commit()?)
}

pub fn open_to_read(path: &Path) -> Result<Connection> {
    connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

/// Gives an empty file its tables.
pub fn lay_out(path: &Path) -> Result<Connection> {
    let connection = open(path)?;
    connection.execute_batch(include_str!("schema.sql"))?;
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", FORMAT)?;
    Ok(connection)
}

pub fn check(path: &Path, with_history: bool) -> Result<()> {
    // Asked first, since SQLite takes an empty file for a new database and deletes the log beside it.
    match path.metadata() {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Err(Error::Missing),
        Ok(file) if file.len() == 0 => return Err(Error::Empty),
        other => other?,
    };
    let mut connection = open_to_read(path)?;
    let file = connection.transaction()?;
    let pragma = |name| file.pragma_query_value(None, name, |row| row.get::<_, u32>(0));
    match (pragma("application_id")?, pragma("user_version")?) {
        (APPLICATION_ID, 1..=FORMAT) => {}
        (APPLICATION_ID, format) if format > FORMAT => return Err(Error::TooNew(format)),
        _ => return Err(Error::Damaged("it does not begin as a ledger does".into())),
    }
    let checks: &[_] =
        if with_history { &["integrity_check"] } else { &["integrity_check(accounts)", "integrity_check(signed)"] };
    for check in checks {
        match file.query_row(&format!("PRAGMA {check}"), [], |row| row.get::<_, String>(0))? {
            verdict if verdict == "ok" => {}
            verdict => return Err(Error::Damaged(verdict.lines().last().unwrap_or_default().into())),
        }
    }
    // Walks to the newest event, and so through the pages that the next one will be written to.
    file.query_row("SELECT max(id) FROM events", [], |_| Ok(()))?;
    let mut sum = 0i64;
    let mut all = file.prepare("SELECT address, lamports, owner, data FROM accounts")?;
    for stored in all.query_map([], keyed_account)? {
        let (address, account) = stored?;
        sum = sum.wrapping_add(hash(&address, &account));
    }
    if sum != head(&file)?.checksum {
        return Err(Error::Damaged("its accounts are not the ones that were written".into()));
    }
    Ok(())
}

pub fn head(file: &Connection) -> Result<Head> {
    let read = |row: &Row<'_>| {
        let (slot, time, ahead, transactions, day, spent_today, checksum) = row.try_into()?;
        // A backup in format 1 is read without being migrated, and lacks these.
        let (held_until, database_revision) = (row.get(7).unwrap_or(0), row.get(8).unwrap_or(0));
        Ok(Head { slot, time, ahead, transactions, day, spent_today, checksum, held_until, database_revision })
    };
    Ok(file.prepare_cached("SELECT * FROM head")?.query_row([], read)?)
}

pub fn save_head(file: &Connection, head: &Head) -> Result<()> {
    let Head { slot, time, ahead, transactions, day, spent_today, checksum, held_until, database_revision } = head;
    let mut update = file.prepare_cached(
        "UPDATE head SET slot = ?, time = ?, ahead = ?, transactions = ?, day = ?, spent_today = ?, checksum = ?, \
         held_until = ?, database_revision = ?",
    )?;
    update.execute(params![
        slot,
        time,
        ahead,
        transactions,
        day,
        spent_today,
        checksum,
        held_until,
        database_revision
    ])?;
    Ok(())
}

fn hash(address: &Pubkey, account: &RawAccount) -> i64 {
    let hash = Sha256::new()
        .chain_update(address)
        .chain_update(account.lamports.to_le_bytes())
        .chain_update(account.owner)
        .chain_update(&account.data)
        .finalize();
    i64::from_le_bytes(std::array::from_fn(|at| hash[at]))
}

/// From the columns `address, lamports, owner, data`.
pub fn keyed_account(row: &Row<'_>) -> rusqlite::Result<(Pubkey, RawAccount)> {
    let (address, lamports, owner, data): ([u8; 32], i64, [u8; 32], _) = row.try_into()?;
    Ok((address.into(), RawAccount { lamports: lamports as u64, owner: owner.into(), executable: false, data }))
}

pub fn account(file: &Connection, address: &Pubkey) -> Result<Option<RawAccount>> {
    let mut select = file.prepare_cached("SELECT address, lamports, owner, data FROM accounts WHERE address = ?")?;
    Ok(select.query_row([address.as_ref()], keyed_account).optional()?.map(|(_, account)| account))
}

fn prefix(data: &[u8]) -> Vec<u8> {
    [data.get(..TYPE_BYTES).unwrap_or_default(), data.get(FIRST_FIELD).unwrap_or_default()].concat()
}

/// Changes an account from `old`, as it is stored, to `new`. `None` is no account.
pub fn save_account(
    file: &Connection,
    head: &mut Head,
    address: &Pubkey,
    old: Option<&RawAccount>,
    new: Option<&RawAccount>,
) -> Result<()> {
    if old == new {
        return Ok(());
    }
    let hash = |account: Option<&RawAccount>| account.map_or(0, |account| hash(address, account));
    head.checksum = head.checksum.wrapping_sub(hash(old)).wrapping_add(hash(new));
    let Some(new) = new else {
        file.prepare_cached("DELETE FROM accounts WHERE address = ?")?.execute([address.as_ref()])?;
        return Ok(());
    };
    let (address, lamports, owner, new_prefix) =
        (address.as_ref(), new.lamports as i64, new.owner.as_ref(), prefix(&new.data));
    // Most changes leave the prefix alone, and so need not write its index.
    if old.is_some_and(|old| prefix(&old.data) == new_prefix) {
        let mut update =
            file.prepare_cached("UPDATE accounts SET lamports = ?, owner = ?, data = ? WHERE address = ?")?;
        update.execute(params![lamports, owner, new.data, address])?;
    } else {
        let mut replace = file
            .prepare_cached("REPLACE INTO accounts (address, lamports, owner, data, prefix) VALUES (?, ?, ?, ?, ?)")?;
        replace.execute(params![address, lamports, owner, new.data, new_prefix])?;
    }
    Ok(())
}

/// `data` is that of an instruction that the program sent to itself. What is no event is left out.
pub fn save_event(file: &Connection, signature: &Signature, data: &[u8]) -> Result<()> {
    if let Some(event) = Event::decode(data) {
        let mut insert = file.prepare_cached("INSERT INTO events (game, signature, data) VALUES (?, ?, ?)")?;
        insert.execute(params![event.game().as_ref(), signature.as_ref(), data])?;
    }
    Ok(())
}
