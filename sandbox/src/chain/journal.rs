//! The chain on disk: a line of JSON for each transaction, with every account that it changed.
//!
//! Surfpool's own database writes accounts one at a time, so a kill could keep half of a payout. Here a line is
//! whole or ignored, and is on disk before anyone can see its effects.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{anyhow, ensure, Context, Result};
use base64::prelude::{Engine, BASE64_STANDARD};
use serde::{Deserialize, Serialize};
use solana_account::{Account, AccountSharedData};
use surfpool_core::storage::{Storage, StorageResult};
use surfpool_core::surfnet::svm::SurfnetSvm;
use surfpool_core::types::{SurfnetTransactionStatus as Status, TransactionWithStatusMeta};

/// The head is written at least this often, so a restart twice as far on never repeats a slot or a blockhash.
const HEAD_EVERY: u64 = 256;
/// How much history a restart keeps. Balances don't depend on it.
const KEPT_TRANSACTIONS: usize = 20_000;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Head {
    pub slot: u64,
    pub height: u64,
    /// How far the chain's clock is ahead of the machine's.
    pub ahead_ms: u64,
}

#[derive(Default, Serialize, Deserialize)]
struct Entry {
    head: Head,
    /// None for an account that was closed.
    accounts: BTreeMap<String, Option<Stored>>,
    transaction: Option<(String, Status)>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    lamports: u64,
    owner: String,
    data: String,
    executable: bool,
}

#[derive(Default)]
pub struct Journal {
    pub head: Head,
    file: Option<File>,
    changed: BTreeMap<String, Option<Stored>>,
    history: HashMap<String, Arc<Status>>,
}

impl Journal {
    /// Replays a journal into `svm` and compacts it. Without a path, nothing lasts. In a folder that was
    /// `used`, one that is missing or has lost its House is refused, and left as it is.
    pub fn open(path: Option<PathBuf>, used: bool, svm: &mut SurfnetSvm) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        let mut journal = Self::default();
        if path.exists() || used {
            journal.replay(&path, used, svm).with_context(|| {
                format!(
                    "cannot restore the chain from {}. Nothing was changed; put back a copy of the whole folder",
                    path.display()
                )
            })?;
        }
        journal.file = Some(OpenOptions::new().create(true).append(true).open(&path)?);
        Ok(journal)
    }

    fn replay(&mut self, path: &Path, used: bool, svm: &mut SurfnetSvm) -> Result<()> {
        ensure!(path.exists(), "it is missing, beside a database that has been used");
        let (mut state, mut transactions) = (Entry::default(), VecDeque::new());
        let (mut reader, mut line) = (BufReader::new(File::open(path)?), Vec::new());
        for number in 1.. {
            line.clear();
            reader.read_until(b'\n', &mut line)?;
            if !line.ends_with(b"\n") {
                break;
            }
            let entry: Entry = serde_json::from_slice(&line).with_context(|| format!("line {number} is damaged"))?;
            state.head = entry.head;
            state.accounts.extend(entry.accounts);
            transactions.extend(entry.transaction);
            transactions.drain(..transactions.len().saturating_sub(KEPT_TRANSACTIONS));
        }
        state.accounts.retain(|_, account| account.is_some());
        if used && !state.accounts.contains_key(&parlor_client::Program::new(parlor::ID).house().to_string()) {
            let cause = if path.metadata()?.len() == 0 { "empty" } else { "damaged: it is cut short" };
            anyhow::bail!("it is {cause}, beside a database that has been used");
        }
        state.head.slot += 2 * HEAD_EVERY;
        state.head.height += 2 * HEAD_EVERY;
        self.head = state.head;

        svm.latest_epoch_info.absolute_slot = self.head.slot;
        svm.latest_epoch_info.block_height = self.head.height;
        svm.chain_tip.index = self.head.height;
        svm.reconstruct_sysvars();
        let mut accounts: Vec<_> =
            state.accounts.iter().filter_map(|(address, it)| Some((address, it.as_ref()?))).collect();
        // A program can be loaded only after the account that holds its code.
        accounts.sort_by_key(|(_, stored)| stored.executable);
        for (address, Stored { lamports, owner, data, executable }) in accounts {
            let (owner, data) = (owner.parse()?, BASE64_STANDARD.decode(data)?);
            let account = Account { lamports: *lamports, owner, data, executable: *executable, rent_epoch: u64::MAX };
            svm.set_account(&address.parse()?, account).map_err(|error| anyhow!("{error}"))?;
        }

        let mut compacted = state.line()?;
        for transaction in transactions {
            let entry = Entry { head: self.head, transaction: Some(transaction), ..Entry::default() };
            compacted.extend(entry.line()?);
            self.remember(entry);
        }
        crate::files::replace(path, &compacted)
    }

    /// Called before each block. Also records accounts that were set outside any transaction.
    pub fn advance(&mut self, head: Head) {
        if !self.changed.is_empty() || head.ahead_ms != self.head.ahead_ms || head.slot >= self.head.slot + HEAD_EVERY {
            self.head = head;
            self.append(None);
        }
    }

    fn remember(&mut self, entry: Entry) {
        self.history.extend(entry.transaction.map(|(signature, status)| (signature, Arc::new(status))));
    }

    fn append(&mut self, transaction: Option<(String, Status)>) {
        let entry = Entry { head: self.head, accounts: std::mem::take(&mut self.changed), transaction };
        if let Some(file) = &mut self.file {
            if let Err(error) =
                entry.line().and_then(|line| Ok(file.write_all(&line).and_then(|()| file.sync_data())?))
            {
                // To go on would confirm transactions that the next start forgets.
                eprintln!("error: cannot write the chain to disk: {error}");
                std::process::exit(1);
            }
        }
        self.remember(entry);
    }
}

impl Entry {
    fn line(&self) -> Result<Vec<u8>> {
        Ok([serde_json::to_vec(self)?, vec![b'\n']].concat())
    }
}

type Listener = Arc<dyn Fn() + Send + Sync>;

/// Routes Surfpool's writes to the journal, and calls `on_transaction` after each.
pub fn attach(journal: &Arc<Mutex<Journal>>, svm: &mut SurfnetSvm, on_transaction: Listener) {
    let recorder = Recorder { journal: journal.clone(), on_transaction };
    if recorder.journal().file.is_some() {
        svm.inner.db = Some(Box::new(recorder.clone()));
    }
    svm.transactions = Box::new(recorder);
}

/// A status without its logs, balances and inner instructions.
fn outline(status: &Status) -> Option<Status> {
    let Status::Processed(processed) = status else { return None };
    let whole = &processed.0;
    let mut outline = TransactionWithStatusMeta {
        slot: whole.slot,
        transaction: whole.transaction.clone(),
        meta: Default::default(),
    };
    outline.meta.status = whole.meta.status.clone();
    outline.meta.loaded_addresses = whole.meta.loaded_addresses.clone();
    Some(Status::Processed(Box::new((outline, Default::default()))))
}

/// Under one lock, Surfpool stores a transaction's accounts and then the transaction, which ends the line.
#[derive(Clone)]
struct Recorder {
    journal: Arc<Mutex<Journal>>,
    on_transaction: Listener,
}

impl Recorder {
    fn journal(&self) -> MutexGuard<'_, Journal> {
        self.journal.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage<String, Status> for Recorder {
    fn store(&mut self, signature: String, status: Status) -> StorageResult<()> {
        self.journal().append(Some((signature, status)));
        (self.on_transaction)();
        Ok(())
    }

    fn clear(&mut self) -> StorageResult<()> {
        self.journal().history.clear();
        Ok(())
    }

    fn get(&self, signature: &String) -> StorageResult<Option<Status>> {
        Ok(self.journal().history.get(signature).map(|status| Status::clone(status)))
    }

    fn take(&mut self, signature: &String) -> StorageResult<Option<Status>> {
        Ok(self.journal().history.remove(signature).map(Arc::unwrap_or_clone))
    }

    fn keys(&self) -> StorageResult<Vec<String>> {
        Ok(self.journal().history.keys().cloned().collect())
    }

    /// Surfpool finds an address's transactions by going through all of them. It is handed one at a time, and only the
    /// part that it looks at, so a search holds no copy of the history.
    fn into_iter(&self) -> StorageResult<Box<dyn Iterator<Item = (String, Status)> + '_>> {
        let all: Vec<_> =
            self.journal().history.iter().map(|(signature, status)| (signature.clone(), status.clone())).collect();
        Ok(Box::new(all.into_iter().filter_map(|(signature, status)| Some((signature, outline(&status)?)))))
    }

    fn count(&self) -> StorageResult<u64> {
        Ok(self.journal().history.len() as u64)
    }

    fn clone_box(&self) -> Box<dyn Storage<String, Status>> {
        Box::new(self.clone())
    }
}

/// Write-only: every live account is in memory, where Surfpool looks first.
impl Storage<String, AccountSharedData> for Recorder {
    fn store(&mut self, address: String, account: AccountSharedData) -> StorageResult<()> {
        let Account { lamports, owner, data, executable, .. } = account.into();
        let stored = Stored { lamports, owner: owner.to_string(), data: BASE64_STANDARD.encode(data), executable };
        self.journal().changed.insert(address, (lamports > 0).then_some(stored));
        Ok(())
    }

    fn take(&mut self, address: &String) -> StorageResult<Option<AccountSharedData>> {
        self.journal().changed.insert(address.clone(), None);
        Ok(None)
    }

    fn clear(&mut self) -> StorageResult<()> {
        Ok(())
    }

    fn get(&self, _: &String) -> StorageResult<Option<AccountSharedData>> {
        Ok(None)
    }

    fn keys(&self) -> StorageResult<Vec<String>> {
        Ok(Vec::new())
    }

    fn into_iter(&self) -> StorageResult<Box<dyn Iterator<Item = (String, AccountSharedData)> + '_>> {
        Ok(Box::new(std::iter::empty()))
    }

    fn count(&self) -> StorageResult<u64> {
        Ok(0)
    }

    fn clone_box(&self) -> Box<dyn Storage<String, AccountSharedData>> {
        Box::new(self.clone())
    }
}
