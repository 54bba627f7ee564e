//! The embedded ledger: Parlor's compiled program, run in process on LiteSVM, with its accounts in one SQLite file.
//!
//! The file is the only state. Each commit loads the accounts that it needs, runs its transactions, and is synced
//! before any of them is answered or can be read. So memory does not grow with the ledger, and several processes may
//! have it open at once.

mod clock;
mod error;
mod file;
mod founding;
mod machine;
mod reader;
mod request;
mod rpc;
mod writer;

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{mpsc, Arc};

pub use clock::WallClock;
pub use error::{Error, Result};
pub use file::Head;
pub use founding::{Contents, Founders};
use parlor_client::refusal::ChainError;
use parlor_client::{Client, Commitment, Pubkey, Rpc, DECLARED_ID};
pub use reader::{Accounts, Reader};
pub use request::{Note, Request};
use solana_signature::Signature;
use tokio::sync::oneshot;
use writer::{Job, Work};

use crate::clock::Clock;
use crate::machine::{Machine, Rent};

/// Cheap to clone. Its thread ends when the last clone is dropped.
#[derive(Clone)]
pub struct Ledger {
    reader: Arc<Reader>,
    jobs: mpsc::Sender<Job>,
    rent: Rent,
    database_revision: Arc<AtomicU64>,
}

impl Ledger {
    /// Opens a ledger that [`Ledger::check`] accepts. `program` is the compiled program: no copy of it is stored, so a
    /// newer one takes over just by being given here.
    pub fn open(path: &Path, program: &[u8]) -> Result<Self> {
        Self::open_with_clock(path, program, || Some(clock::machine_millis()))
    }

    /// [`Ledger::open`], for a caller that does not take this machine's clock on trust.
    pub fn open_with_clock(path: &Path, program: &[u8], wall: WallClock) -> Result<Self> {
        Self::check(path)?;
        let mut file = file::open(path)?;
        file::migrate(&mut file)?;
        let (machine, clock) = (Machine::new(program)?, Arc::new(Clock::new(wall)));
        let (reader, rent) = (Arc::new(Reader::open(path, clock.clone())?), machine.rent());
        let database_revision = Arc::<AtomicU64>::default();
        let jobs = writer::start(file, machine, clock, database_revision.clone())?;
        Ok(Self { reader, rent, jobs, database_revision })
    }

    /// Reads a ledger as of its last commit, and changes nothing.
    pub fn read_only(path: &Path) -> Result<Reader> {
        Reader::open(path, Arc::new(Clock::new(|| None)))
    }

    /// Fails unless the file is a ledger whose accounts are all as they were written. It changes nothing, and reads no
    /// history.
    pub fn check(path: &Path) -> Result<()> {
        file::check(path, false)
    }

    /// As [`Ledger::check`], and its history too.
    pub fn check_whole(path: &Path) -> Result<()> {
        file::check(path, true)
    }

    /// Makes a new ledger with its House. It never replaces a file.
    pub fn found(path: &Path, program: &[u8], founders: &Founders) -> Result<()> {
        founding::create(path, founding::first_accounts(program, founders)?)
    }

    /// Makes a ledger that carries on from another chain. It never replaces a file.
    pub fn create(path: &Path, contents: Contents) -> Result<()> {
        founding::create(path, contents)
    }

    pub fn reader(&self) -> &Arc<Reader> {
        &self.reader
    }

    /// The deposit for an account of this size.
    pub fn rent(&self, bytes: usize) -> u64 {
        self.rent.of(bytes)
    }

    /// A client whose calls this ledger answers, with no port between them.
    pub fn client(&self) -> Client {
        Client::new(Rpc::over(self.clone(), Commitment::Finalized), DECLARED_ID)
    }

    async fn run(&self, work: Work) -> Result<writer::Done> {
        let (done, outcome) = oneshot::channel();
        self.jobs.send(Job { work, done }).map_err(|_| Error::Stopped)?;
        outcome.await.map_err(|_| Error::Stopped)?
    }

    /// Returns once the request is on disk, or refused. With an error, nothing was committed.
    pub async fn submit(&self, request: Request) -> Result<std::result::Result<Signature, ChainError>> {
        let done = self.run(Work::Request(request)).await?;
        Ok(done.result.map(|_units| done.signature).map_err(|error| ChainError::from_json(&error)))
    }

    /// Creates lamports, which are worth nothing here, so that an address holds at least this many.
    pub async fn top_up(&self, address: Pubkey, lamports: u64) -> Result<()> {
        self.run(Work::TopUp(address, lamports)).await.map(drop)
    }

    /// Moves the clock forward for good. With zero, it only shows whether the ledger can be written.
    pub async fn skip(&self, seconds: u32) -> Result<()> {
        self.run(Work::Skip(seconds)).await.map(drop)
    }

    /// Moves the clock forward, and has it stand until the wall clock has caught up.
    pub async fn hold_clock(&self, seconds: u32) -> Result<()> {
        self.run(Work::HoldClock(seconds)).await.map(drop)
    }

    /// If the clock is ahead of the wall clock, has it run on from there instead of waiting for it.
    pub async fn keep_ticking(&self) -> Result<()> {
        self.run(Work::KeepTicking).await.map(drop)
    }

    /// Puts the clock back to the wall clock. No other process may have the ledger open.
    pub async fn reset_clock(&self) -> Result<()> {
        self.run(Work::ResetClock).await.map(drop)
    }

    /// Leaves no trace of these notes, which [`Reader::note_rows`] gives. Transactions wait while the file is rewritten.
    pub async fn drop_notes(&self, notes: Vec<(i64, u64)>) -> Result<()> {
        self.run(Work::DropNotes(notes)).await.map(drop)
    }

    /// Has later commits record that the relayer's database is on disk up to this revision.
    pub fn note_database(&self, revision: u64) {
        self.database_revision.fetch_max(revision, Ordering::SeqCst);
    }
}
