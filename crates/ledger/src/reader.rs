//! Reading what has been committed.

use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_client::history::{Event, PastEvent};
use parlor_client::rpc::RawAccount;
use parlor_client::{Pubkey, DECLARED_ID};
use rusqlite::{Connection, OptionalExtension};
use serde_json::Value;
use solana_signature::Signature;

use crate::clock::Clock;
use crate::error::{Error, Result};
use crate::file::{self, Head, FIRST_FIELD, TYPE_BYTES};

pub struct Reader {
    /// For a few rows by their keys. It never waits behind a search.
    lookups: Mutex<Connection>,
    searches: Mutex<Connection>,
    clock: Arc<Clock>,
}

/// Accounts as of one moment.
pub struct Accounts {
    pub head: Head,
    /// In the order asked.
    pub found: Vec<Option<RawAccount>>,
}

fn lock(connection: &Mutex<Connection>) -> MutexGuard<'_, Connection> {
    connection.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Reader {
    pub(crate) fn open(path: &Path, clock: Arc<Clock>) -> Result<Self> {
        Ok(Self { lookups: file::open_to_read(path)?.into(), searches: file::open_to_read(path)?.into(), clock })
    }

    /// As of now.
    pub fn head(&self) -> Result<Head> {
        Ok(self.clock.advance(file::head(&lock(&self.lookups))?))
    }

    pub fn accounts(&self, addresses: &[Pubkey]) -> Result<Accounts> {
        let mut connection = lock(&self.lookups);
        let moment = connection.transaction()?;
        let head = self.clock.advance(file::head(&moment)?);
        Ok(Accounts {
            head,
            found: addresses.iter().map(|address| file::account(&moment, address)).collect::<Result<_>>()?,
        })
    }

    /// The program's accounts that hold each filter's bytes at its offset. A filter on their type, and one on their
    /// first field, keep it from reading any others.
    pub fn matching(&self, filters: &[(usize, &[u8])]) -> Result<Vec<(Pubkey, RawAccount)>> {
        let filter = |offset, length| filters.iter().find(|(at, bytes)| (*at, bytes.len()) == (offset, length));
        let indexed = [filter(0, TYPE_BYTES), filter(FIRST_FIELD.start, FIRST_FIELD.len())];
        let lowest: Vec<u8> =
            indexed.into_iter().map_while(|filter| filter.map(|(_, bytes)| *bytes)).flatten().copied().collect();
        let highest = [&lowest[..], &[u8::MAX; FIRST_FIELD.end]].concat();
        let connection = lock(&self.searches);
        let mut select = connection
            .prepare_cached("SELECT address, lamports, owner, data FROM accounts WHERE prefix BETWEEN ? AND ?")?;
        let matches = |account: &RawAccount| {
            let holds =
                |(at, bytes): &(usize, &[u8])| account.data.get(*at..).is_some_and(|rest| rest.starts_with(bytes));
            account.owner == DECLARED_ID && filters.iter().all(holds)
        };
        let found = select.query_map([lowest, highest], file::keyed_account)?;
        Ok(found
            .filter(|row| row.as_ref().map_or(true, |(_, account)| matches(account)))
            .collect::<rusqlite::Result<_>>()?)
    }

    /// Each event's transaction and data, oldest first.
    fn emitted(&self, column: &str, key: &[u8]) -> Result<Vec<(Signature, Vec<u8>)>> {
        let connection = lock(&self.searches);
        let mut select =
            connection.prepare_cached(&format!("SELECT signature, data FROM events WHERE {column} = ? ORDER BY id"))?;
        let rows = select.query_map([key], |row| Ok((row.get::<_, [u8; 64]>(0)?.into(), row.get(1)?)))?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    pub(crate) fn emitted_by(&self, transaction: &Signature) -> Result<Vec<(Signature, Vec<u8>)>> {
        self.emitted("signature", transaction.as_ref())
    }

    /// The event that ended a game, and a question's payouts so far.
    pub fn events(&self, game: &Pubkey) -> Result<Vec<PastEvent>> {
        let decode = |(signature, data): (_, Vec<u8>)| match Event::decode(&data) {
            Some(event) => Ok(PastEvent { signature, event }),
            None => Err(Error::Damaged("an event cannot be read".into())),
        };
        self.emitted("game", game.as_ref())?.into_iter().map(decode).collect()
    }

    /// The slot and the error, or null, of a signed transaction that was run lately.
    pub(crate) fn status(&self, signature: &Signature) -> Result<Option<(u64, Value)>> {
        let connection = lock(&self.lookups);
        let mut select = connection.prepare_cached("SELECT slot, error FROM signed WHERE signature = ?")?;
        let found: Option<(u64, String)> = select.query_row([signature.as_ref()], |row| row.try_into()).optional()?;
        found
            .map(|(slot, error)| {
                Ok((slot, error.parse().map_err(|_| Error::Damaged("a status cannot be read".into()))?))
            })
            .transpose()
    }

    /// The row and the id of every note.
    pub fn note_rows(&self) -> Result<Vec<(i64, u64)>> {
        let connection = lock(&self.searches);
        let mut select = connection.prepare("SELECT rowid, request FROM notes")?;
        let rows = select.query_map([], |row| Ok((row.get(0)?, row.get::<_, i64>(1)? as u64)))?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Those of these notes that were committed in the last 20 minutes, each with its id and its transaction.
    pub fn notes(&self, ids: &HashSet<u64>) -> Result<Vec<(u64, Signature, String)>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let connection = lock(&self.searches);
        let mut select = connection.prepare("SELECT request, signature, text FROM notes")?;
        let all = select
            .query_map([], |row| Ok((row.get::<_, i64>(0)? as u64, row.get::<_, [u8; 64]>(1)?.into(), row.get(2)?)))?;
        Ok(all.filter(|row| row.as_ref().map_or(true, |(id, ..)| ids.contains(id))).collect::<rusqlite::Result<_>>()?)
    }
}
