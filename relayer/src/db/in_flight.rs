//! Adds and removes the rows of work in flight, many to a commit, so that a crowd shares its waits for the disk.
//!
//! Changes are committed in the order in which they were asked for. That matters: a restart that found a request's
//! row without its transaction's would tell a member that a bet which landed had not counted. And neither row may go
//! before the entry that they would let a restart write.

use std::sync::Arc;
use std::time::Duration;

use parlor_ledger::Ledger;
use solana_signature::Signature;
use tokio::sync::{mpsc, oneshot};

use super::requests::Batch;
use super::{Db, Entry, Named, NewTransaction, Spending};
use crate::health::{Busy, Health};
use crate::ids::{RequestId, ServerId};
use crate::message::ReplyToken;
use crate::text::Language;

const LARGEST_BATCH: usize = 2_048;
/// So many changes at once are a crowd's, and wait this long for more. Fewer and larger commits cost less for each.
const CROWD: usize = 4;
const GATHERING: Duration = Duration::from_millis(2);

enum Change {
    Add {
        request: RequestId,
        token: Option<ReplyToken>,
        language: Language,
        names: Vec<Named>,
        saved: oneshot::Sender<bool>,
    },
    AddTransaction {
        transaction: NewTransaction,
        saved: oneshot::Sender<bool>,
    },
    Write {
        entry: Entry,
        written: oneshot::Sender<()>,
    },
    RemoveRequest(RequestId),
    RemoveTransaction(Signature),
    Spend {
        server: ServerId,
        day: i64,
        spending: Spending,
    },
}

#[derive(Clone)]
pub struct InFlight {
    changes: mpsc::UnboundedSender<(Change, Busy)>,
    health: Arc<Health>,
}

impl InFlight {
    /// `ledger` is the embedded one, if that is the chain.
    pub fn start(db: Db, ledger: Option<Ledger>, shard: u32, health: Arc<Health>) -> Self {
        let (changes, queue) = mpsc::unbounded_channel();
        tokio::spawn(write(db, ledger, shard, health.clone(), queue));
        Self { changes, health }
    }

    fn ask(&self, change: Change) {
        let _ = self.changes.send((change, self.health.busy()));
    }

    /// False if it could not be saved. The names are renewed with it.
    pub async fn add_request(
        &self,
        request: RequestId,
        token: Option<ReplyToken>,
        language: Language,
        names: Vec<Named>,
    ) -> bool {
        let (saved, outcome) = oneshot::channel();
        self.ask(Change::Add { request, token, language, names, saved });
        outcome.await.unwrap_or(false)
    }

    /// False if it could not be saved. With a commit of its own for each, acknowledgements would queue behind them all.
    pub async fn add_transaction(&self, transaction: NewTransaction) -> bool {
        let (saved, outcome) = oneshot::channel();
        self.ask(Change::AddTransaction { transaction, saved });
        outcome.await.unwrap_or(false)
    }

    /// Queues it at once. It is tried until it is written, and then the receiver hears.
    pub fn write(&self, entry: Entry) -> oneshot::Receiver<()> {
        let (written, outcome) = oneshot::channel();
        self.ask(Change::Write { entry, written });
        outcome
    }

    pub fn remove_request(&self, request: RequestId) {
        self.ask(Change::RemoveRequest(request));
    }

    pub fn remove_transaction(&self, signature: Signature) {
        self.ask(Change::RemoveTransaction(signature));
    }

    pub fn add_spending(&self, server: ServerId, day: i64, spending: Spending) {
        self.ask(Change::Spend { server, day, spending });
    }

    /// Writes a row that means nothing, to learn whether writing works again.
    pub async fn probe(&self) {
        let probe = RequestId::draw();
        if self.add_request(probe, None, Language::default(), Vec::new()).await {
            self.remove_request(probe);
        }
    }
}

async fn write(
    db: Db,
    ledger: Option<Ledger>,
    shard: u32,
    health: Arc<Health>,
    mut queue: mpsc::UnboundedReceiver<(Change, Busy)>,
) {
    let (mut changes, mut batch, mut writers) = (Vec::new(), Batch::default(), Vec::new());
    while queue.recv_many(&mut changes, LARGEST_BATCH).await > 0 {
        if changes.len() >= CROWD {
            tokio::time::sleep(GATHERING).await;
            let room = LARGEST_BATCH - changes.len();
            changes.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(room));
        }
        let (mut waiting, mut marked_busy) = (Vec::new(), Vec::new());
        for (change, busy) in changes.drain(..) {
            marked_busy.push(busy);
            match change {
                Change::Add { request, token, language, names, saved } => {
                    // Discord may deliver an interaction again just after its first copy was answered.
                    batch.finished.retain(|finished| *finished != request);
                    batch.added.push((request, token, language));
                    batch.names.extend(names);
                    waiting.push(saved);
                }
                Change::AddTransaction { transaction, saved } => {
                    // The same bytes may be signed again just after their row was let go.
                    batch.finished_transactions.retain(|finished| *finished != transaction.signature);
                    batch.transactions.push(transaction);
                    waiting.push(saved);
                }
                Change::Write { entry, written } => {
                    batch.entries.push(entry);
                    writers.push(written);
                }
                Change::RemoveRequest(request) => batch.finished.push(request),
                Change::RemoveTransaction(signature) => batch.finished_transactions.push(signature),
                Change::Spend { server, day, spending } => {
                    let sum = batch.spending.entry((server, day)).or_default();
                    (sum.spent, sum.deposits) = (sum.spent + spending.spent, sum.deposits + spending.deposits);
                }
            }
        }
        let written = db.write_batch(shard, &batch, ledger.as_ref()).await;
        health.set_database_writes(written.is_ok());
        match &written {
            Ok(()) => {
                batch = Batch::default();
                for writer in writers.drain(..) {
                    let _ = writer.send(());
                }
            }
            // The entries and deletions stay in the batch, and are tried again with the next one.
            Err(error) => {
                tracing::error!(%error, "cannot write to the database");
                batch.added.clear();
                batch.transactions.clear();
                batch.names.clear();
            }
        }
        for saved in waiting {
            let _ = saved.send(written.is_ok());
        }
    }
}
