//! The one thread that runs transactions. Whatever arrives while it commits goes into its next commit.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{mpsc, Arc};
use std::time::{Duration, Instant};

use parlor_client::rpc::RawAccount;
use parlor_client::Pubkey;
use rusqlite::{params, Connection, TransactionBehavior};
use serde_json::{json, Value};
use solana_signature::Signature;
use solana_transaction::Transaction;
use tokio::sync::oneshot;

use crate::clock::{Clock, BLOCKHASH_SECONDS, LONGEST_PAUSE};
use crate::error::{Error, Result};
use crate::file::{self, Head};
use crate::machine::Machine;
use crate::request::{Note, Request};

/// Bounds a commit's memory, and how long its first job waits.
const LARGEST_COMMIT: usize = 256;
/// While a crowd is betting, commits are this far apart. Fewer and larger ones cost much less for each bet.
const CROWDED_PACE: Duration = Duration::from_millis(15);
/// How long notes and the statuses of signed transactions are kept.
const KEPT_SECONDS: i64 = 20 * 60;
/// An unoptimised LiteSVM needs more than a thread's usual 2 MiB.
const STACK_BYTES: usize = 32 << 20;

pub enum Work {
    Request(Request),
    /// Its signatures are verified. `height` is that of its blockhash.
    Signed {
        transaction: Transaction,
        height: u64,
    },
    Simulate(Transaction),
    TopUp(Pubkey, u64),
    Skip(u32),
    HoldClock(u32),
    KeepTicking,
    ResetClock,
    /// Deletes the notes in these rows, if they still have these ids, and then rewrites the file.
    DropNotes(Vec<(i64, u64)>),
}

pub struct Done {
    pub signature: Signature,
    /// The compute units that it used, or its error as a node would give it.
    pub result: std::result::Result<u64, Value>,
}

impl Default for Done {
    /// For work that is no transaction.
    fn default() -> Self {
        Self { signature: Signature::default(), result: Ok(0) }
    }
}

pub struct Job {
    pub work: Work,
    pub done: oneshot::Sender<Result<Done>>,
}

pub fn start(
    mut connection: Connection,
    mut machine: Machine,
    clock: Arc<Clock>,
    database_revision: Arc<AtomicU64>,
) -> Result<mpsc::Sender<Job>> {
    let (jobs, queue) = mpsc::channel::<Job>();
    let write = move || {
        let mut next_commit = Instant::now();
        while let Ok(first) = queue.recv() {
            std::thread::sleep(next_commit.saturating_duration_since(Instant::now()));
            let batch = [first].into_iter().chain(queue.try_iter().take(LARGEST_COMMIT - 1));
            let (work, waiting): (Vec<_>, Vec<_>) = batch.map(|job| (job.work, job.done)).unzip();
            // A lone job waits for nobody, and a full commit has others waiting already.
            if (2..LARGEST_COMMIT).contains(&work.len()) {
                next_commit = Instant::now() + CROWDED_PACE;
            }
            let compacts = Vec::from_iter(work.iter().map(|work| matches!(work, Work::DropNotes(_))));
            match commit(&mut connection, &mut machine, &clock, database_revision.load(Ordering::SeqCst), work) {
                Ok(all) => {
                    for ((job, done), compacts) in waiting.into_iter().zip(all).zip(compacts) {
                        drop(job.send(if compacts { file::compact(&connection).map(|()| done) } else { Ok(done) }));
                    }
                }
                Err(error) => waiting.into_iter().for_each(|job| drop(job.send(Err(error.clone())))),
            }
        }
    };
    std::thread::Builder::new().name("ledger".into()).stack_size(STACK_BYTES).spawn(write)?;
    Ok(jobs)
}

fn commit(
    connection: &mut Connection,
    machine: &mut Machine,
    clock: &Clock,
    database_revision: u64,
    work: Vec<Work>,
) -> Result<Vec<Done>> {
    // Keeps other processes from writing until it ends.
    let file = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut head = clock.advance(file::head(&file)?);
    head.database_revision = head.database_revision.max(database_revision);
    machine.set_time(head.time);
    let mut commit = Commit { file: &file, machine, clock, head, loaded: HashMap::new(), changed: false };
    let done = work.into_iter().map(|work| commit.run(work)).collect::<Result<_>>()?;
    let changed = commit.changed;
    if changed {
        commit.save()?;
    }
    drop(commit);
    if changed {
        file.commit()?;
    }
    Ok(done)
}

struct Commit<'a> {
    file: &'a Connection,
    machine: &'a mut Machine,
    clock: &'a Clock,
    head: Head,
    /// The accounts that were put into the machine, as the file has them.
    loaded: HashMap<Pubkey, Option<RawAccount>>,
    /// False while there have been only refusals and simulations, which are not worth a write.
    changed: bool,
}

/// Whether it is saved or fails, a commit leaves nothing behind in the machine.
impl Drop for Commit<'_> {
    fn drop(&mut self) {
        for (address, _) in self.loaded.drain() {
            let _ = self.machine.set(address, None);
        }
    }
}

impl Commit<'_> {
    fn run(&mut self, work: Work) -> Result<Done> {
        match work {
            Work::Request(request) => return self.run_request(request),
            Work::Signed { transaction, height } => return self.run_signed(transaction, height),
            Work::Simulate(transaction) => {
                self.load(&transaction.message.account_keys)?;
                let result = self.machine.run(transaction, false).map(|ran| ran.units);
                return Ok(Done { signature: Signature::default(), result });
            }
            Work::TopUp(address, lamports) => {
                self.load(&[address])?;
                let none = RawAccount { lamports, owner: Pubkey::default(), executable: false, data: Vec::new() };
                let account = self.machine.get(&address).unwrap_or(none);
                self.machine.set(address, Some(RawAccount { lamports: account.lamports.max(lamports), ..account }))?;
            }
            Work::Skip(seconds) => {
                self.head.ahead += i64::from(seconds);
                self.head.time += i64::from(seconds);
            }
            Work::HoldClock(seconds) => {
                self.head.time += i64::from(seconds);
                self.head.held_until = self.head.time - self.head.ahead;
            }
            Work::DropNotes(notes) => {
                let mut delete = self.file.prepare("DELETE FROM notes WHERE rowid = ? AND request = ?")?;
                notes.into_iter().try_for_each(|(row, id)| delete.execute([row, id as i64]).map(drop))?;
            }
            Work::KeepTicking if self.keep_ticking()? => {}
            Work::KeepTicking => return Ok(Done::default()),
            Work::ResetClock => {
                self.clock.forget();
                self.head = self.clock.advance(Head { time: 0, ahead: 0, held_until: 0, ..self.head });
                if self.head.time == 0 {
                    return Err(Error::TimeUnknown);
                }
                self.keep_ticking()?;
            }
        }
        self.machine.set_time(self.head.time);
        self.changed = true;
        Ok(Done::default())
    }

    /// Undoes the standstill that a wall clock leaves when it has been ahead. False if there is none.
    fn keep_ticking(&mut self) -> Result<bool> {
        let millis = self.clock.wall_millis().ok_or(Error::TimeUnknown)?;
        let (wall, before) = ((millis / 1_000) as i64, self.head);
        if wall >= self.head.held_until && self.head.time > wall + self.head.ahead + LONGEST_PAUSE {
            self.head.ahead = self.head.time - wall;
        }
        if self.slot_seconds() > wall + LONGEST_PAUSE {
            (self.head.slot, self.head.day) = (millis, wall / 86_400);
            self.file.execute("UPDATE notes SET written = ?1 WHERE written > ?1", [wall])?;
            self.file.execute("UPDATE signed SET written = ?1 WHERE written > ?1", [wall])?;
        }
        Ok(self.head != before)
    }

    /// The time by which notes and statuses grow old.
    fn slot_seconds(&self) -> i64 {
        (self.head.slot / 1_000) as i64
    }

    /// The machine's own accounts, which are programs and sysvars, are never in the file.
    fn load(&mut self, addresses: &[Pubkey]) -> Result<()> {
        for address in addresses {
            if !self.loaded.contains_key(address) && !self.machine.holds(address) {
                let account = file::account(self.file, address)?;
                self.loaded.insert(*address, account.clone());
                self.machine.set(*address, account)?;
            }
        }
        Ok(())
    }

    fn land(&mut self, transaction: Transaction, signature: Signature) -> Result<Done> {
        self.load(&transaction.message.account_keys)?;
        let ran = self.machine.run(transaction, true);
        if let Ok(ran) = &ran {
            ran.emitted.iter().try_for_each(|data| file::save_event(self.file, &signature, data))?;
            self.head.transactions += 1;
            self.changed = true;
        }
        Ok(Done { signature, result: ran.map(|ran| ran.units) })
    }

    /// Nothing is signed, so its signature is only a name for it. It is sent once, and so can have no duplicate.
    fn run_request(&mut self, Request { payer, instruction, cost, note }: Request) -> Result<Done> {
        let signature = Signature::from(rand::random::<[u8; 64]>());
        let done = self.land(Transaction::new_with_payer(&[instruction], Some(&payer)), signature)?;
        if done.result.is_ok() {
            self.head.spent_today += cost;
            if let Some(Note { id, text }) = note {
                let mut insert = self
                    .file
                    .prepare_cached("INSERT INTO notes (written, request, signature, text) VALUES (?, ?, ?, ?)")?;
                insert.execute(params![self.slot_seconds(), id as i64, signature.as_ref(), text])?;
            }
        }
        Ok(done)
    }

    fn run_signed(&mut self, transaction: Transaction, height: u64) -> Result<Done> {
        let signature = transaction.signatures.first().copied().unwrap_or_default();
        let refused = |error| Ok(Done { signature, result: Err(json!(error)) });
        let now = self.head.slot / 1_000;
        if !(height..=height.saturating_add(BLOCKHASH_SECONDS)).contains(&now) {
            return refused("BlockhashNotFound");
        }
        if self.file.prepare_cached("SELECT 1 FROM signed WHERE signature = ?")?.exists([signature.as_ref()])? {
            return refused("AlreadyProcessed");
        }
        let done = self.land(transaction, signature)?;
        self.file.execute("DELETE FROM signed WHERE written < ?", [now as i64 - KEPT_SECONDS])?;
        let mut insert =
            self.file.prepare_cached("INSERT INTO signed (signature, written, slot, error) VALUES (?, ?, ?, ?)")?;
        insert.execute(params![
            signature.as_ref(),
            now,
            self.head.slot,
            json!(done.result.as_ref().err()).to_string()
        ])?;
        self.changed = true;
        Ok(done)
    }

    fn save(&mut self) -> Result<()> {
        for (address, old) in &self.loaded {
            file::save_account(self.file, &mut self.head, address, old.as_ref(), self.machine.get(address).as_ref())?;
        }
        // Notes are in the order of their age, so old ones are found without an index, and go faster than new ones come.
        let mut forget = self
            .file
            .prepare_cached("DELETE FROM notes WHERE rowid < (SELECT min(rowid) FROM notes) + ? AND written < ?")?;
        forget.execute(params![2 * LARGEST_COMMIT, self.slot_seconds() - KEPT_SECONDS])?;
        file::save_head(self.file, &self.head)
    }
}
