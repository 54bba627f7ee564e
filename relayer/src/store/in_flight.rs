//! Adds and removes the rows of work in flight, many to a commit, so that a crowd shares its waits for the disk.
//!
//! Changes are committed in the order in which they were asked for. That matters: a restart that found an interaction's
//! row without its transaction's would tell a member that a bet which landed had not counted. And neither row may go
//! before the entry that they would let a restart write.

use std::sync::Arc;

use parlor_ledger::Ledger;
use solana_signature::Signature;
use tokio::sync::{mpsc, oneshot};

use super::interactions::Batch;
use super::{Entry, Named, Spending, Store};
use crate::health::{Busy, Health};
use crate::message::ReplyToken;

const LARGEST_BATCH: usize = 2_048;
/// No interaction has this id.
const PROBE: u64 = 0;

enum Change {
    Add { interaction: u64, token: ReplyToken, names: Vec<Named>, saved: oneshot::Sender<bool> },
    Write { entry: Entry, written: oneshot::Sender<()> },
    RemoveInteraction(u64),
    RemoveTransaction(Signature),
    Spend { server: u64, day: i64, spending: Spending },
}

#[derive(Clone)]
pub(crate) struct InFlight {
    changes: mpsc::UnboundedSender<(Change, Busy)>,
    health: Arc<Health>,
}

impl InFlight {
    /// `ledger` is the embedded one, if that is the chain.
    pub fn start(store: Store, ledger: Option<Ledger>, shard: u32, health: Arc<Health>) -> Self {
        let (changes, queue) = mpsc::unbounded_channel();
        tokio::spawn(write(store, ledger, shard, health.clone(), queue));
        Self { changes, health }
    }

    fn ask(&self, change: Change) {
        let _ = self.changes.send((change, self.health.busy()));
    }

    /// False if it could not be saved. The names are renewed with it.
    pub async fn add_interaction(&self, interaction: u64, token: ReplyToken, names: Vec<Named>) -> bool {
        let (saved, outcome) = oneshot::channel();
        self.ask(Change::Add { interaction, token, names, saved });
        outcome.await.unwrap_or(false)
    }

    /// Queues it at once. It is tried until it is written, and then the receiver hears.
    pub fn write(&self, entry: Entry) -> oneshot::Receiver<()> {
        let (written, outcome) = oneshot::channel();
        self.ask(Change::Write { entry, written });
        outcome
    }

    pub fn remove_interaction(&self, interaction: u64) {
        self.ask(Change::RemoveInteraction(interaction));
    }

    pub fn remove_transaction(&self, signature: Signature) {
        self.ask(Change::RemoveTransaction(signature));
    }

    pub fn add_spending(&self, server: u64, day: i64, spending: Spending) {
        self.ask(Change::Spend { server, day, spending });
    }

    /// Writes a row that means nothing, to learn whether writing works again.
    pub async fn probe(&self) {
        self.add_interaction(PROBE, ReplyToken::none(), Vec::new()).await;
    }
}

async fn write(
    store: Store,
    ledger: Option<Ledger>,
    shard: u32,
    health: Arc<Health>,
    mut queue: mpsc::UnboundedReceiver<(Change, Busy)>,
) {
    let (mut changes, mut batch, mut writers) = (Vec::new(), Batch::default(), Vec::new());
    while queue.recv_many(&mut changes, LARGEST_BATCH).await > 0 {
        let (mut waiting, mut claims) = (Vec::new(), Vec::new());
        for (change, busy) in changes.drain(..) {
            claims.push(busy);
            match change {
                Change::Add { interaction, token, names, saved } => {
                    // Discord may deliver an interaction again just after its first copy was answered.
                    batch.answered.retain(|answered| *answered != interaction);
                    batch.answered.extend((interaction == PROBE).then_some(PROBE));
                    batch.added.push((interaction, token));
                    batch.names.extend(names);
                    waiting.push(saved);
                }
                Change::Write { entry, written } => {
                    batch.entries.push(entry);
                    writers.push(written);
                }
                Change::RemoveInteraction(interaction) => batch.answered.push(interaction),
                Change::RemoveTransaction(signature) => batch.finished_transactions.push(signature),
                Change::Spend { server, day, spending } => {
                    let sum = batch.spending.entry((server, day)).or_default();
                    (sum.spent, sum.deposits) = (sum.spent + spending.spent, sum.deposits + spending.deposits);
                }
            }
        }
        let written = store.write_batch(shard, &batch, ledger.as_ref()).await;
        health.set_database_writes(written.is_ok());
        match &written {
            Ok(()) => {
                batch = Batch::default();
                for writer in writers.drain(..) {
                    let _ = writer.send(());
                }
            }
            // The entries and removals stay in the batch, and are tried again with the next one.
            Err(error) => {
                tracing::error!(%error, "cannot write to the database");
                batch.added.clear();
                batch.names.clear();
            }
        }
        for saved in waiting {
            let _ = saved.send(written.is_ok());
        }
    }
}
