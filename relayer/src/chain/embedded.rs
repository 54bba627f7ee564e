//! The program on the embedded ledger.
//!
//! An intent is run once and at once, so nothing is ever in flight. Its answer and entry are committed with it, which lets a
//! restart tell what landed from what did not.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Arc;

use backon::Retryable;
use futures::FutureExt;
use parlor_client::history::PastEvent;
use parlor_client::rpc::RawAccount;
use parlor_client::send::LAMPORTS_PER_SIGNATURE;
use parlor_client::{retry, Program, Pubkey, RpcError, DECLARED_ID};
use parlor_ledger::{Ledger, Note, Reader, Request};
use serde::{Deserialize, Serialize};

use super::{Chain, Failure, Intent, Meter, Receipt, Resumed, Sent, Snapshot, Unfinished, Usage};
use crate::db::{Db, Entry};
use crate::health::Health;
use crate::ids::RequestId;
use crate::message::Rendered;

/// What is committed with an intent, for a restart to finish.
#[serde_with::serde_as]
#[derive(Serialize, Deserialize)]
struct LeftToDo {
    #[serde_as(as = "Option<serde_with::hex::Hex>")]
    game: Option<Pubkey>,
    answer: Option<Rendered>,
    entry: Option<Entry>,
}

pub struct Embedded {
    ledger: Ledger,
    program: Program,
    relayer: Pubkey,
    health: Arc<Health>,
    meter: Meter,
    capacity: usize,
    queued: AtomicUsize,
}

impl Embedded {
    /// `capacity` is how many intents may wait before members are asked to try later.
    pub fn new(ledger: Ledger, relayer: Pubkey, capacity: usize, health: Arc<Health>, meter: Meter) -> Self {
        Self {
            ledger,
            program: Program::new(DECLARED_ID),
            relayer,
            health,
            meter,
            capacity,
            queued: AtomicUsize::default(),
        }
    }

    async fn run(&self, intent: Intent) -> Sent {
        if intent.interaction.is_some() && self.queued.load(Relaxed) >= self.capacity {
            return Sent { result: Err(Failure::QueueFull), row: None };
        }
        let left = LeftToDo { game: intent.game, answer: intent.receipt.map(|it| it.message), entry: intent.entry };
        let text = || serde_json::to_string(&left).expect("it is plain data");
        let note = intent.interaction.or(intent.step).map(|id| Note { id: id.get(), text: text() });
        let cost = LAMPORTS_PER_SIGNATURE + intent.lasting_rent;
        self.queued.fetch_add(1, Relaxed);
        let submitted =
            self.ledger.submit(Request { payer: self.relayer, instruction: intent.instruction, cost, note }).await;
        self.queued.fetch_sub(1, Relaxed);
        let result = match submitted {
            Ok(ran) => ran.map_err(Failure::Refused),
            Err(error) => {
                self.note_failed_write();
                Err(Failure::NotSaved(error))
            }
        };
        self.health.transactions.count(if result.is_ok() { "landed" } else { "failed" });
        Sent { result, row: None }
    }

    /// For a read that may take long.
    async fn in_background<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Reader) -> parlor_ledger::Result<T> + Send + 'static,
    ) -> Result<T, RpcError> {
        let reader = self.ledger.reader().clone();
        Ok(tokio::task::spawn_blocking(move || read(&reader)).await.unwrap_or(Err(parlor_ledger::Error::Stopped))?)
    }

    /// Keeps `/healthz` failing until the ledger takes a write again.
    fn note_failed_write(&self) {
        if self.health.set_ledger_writes(false) {
            let (ledger, health) = (self.ledger.clone(), self.health.clone());
            tokio::spawn(async move {
                let _ = (|| ledger.skip(0)).retry(retry::forever()).await;
                health.set_ledger_writes(true);
            });
        }
    }
}

#[async_trait::async_trait]
impl Chain for Embedded {
    fn program(&self) -> &Program {
        &self.program
    }

    fn relayer(&self) -> Pubkey {
        self.relayer
    }

    fn is_cluster(&self) -> bool {
        false
    }

    /// A transaction here has no limit in bytes.
    fn bets_per_batch(&self) -> usize {
        parlor_client::BETS_PER_V1_BATCH
    }

    async fn read(&self, addresses: &[Pubkey]) -> Result<Arc<Snapshot>, RpcError> {
        let read = self.ledger.reader().accounts(addresses)?;
        let accounts =
            addresses.iter().zip(read.found).filter_map(|(address, account)| Some((*address, account?))).collect();
        Ok(Arc::new(Snapshot { slot: read.head.slot, now: read.head.time, program: self.program, accounts }))
    }

    async fn matching(&self, filters: &[(usize, &[u8])]) -> Result<Vec<(Pubkey, RawAccount)>, RpcError> {
        let filters: Vec<_> = filters.iter().map(|(at, bytes)| (*at, bytes.to_vec())).collect();
        self.in_background(move |reader| {
            reader.matching(&filters.iter().map(|(at, bytes)| (*at, &bytes[..])).collect::<Vec<_>>())
        })
        .await
    }

    async fn ending(&self, game: &Pubkey) -> Result<Option<Vec<PastEvent>>, RpcError> {
        let game = *game;
        // Nothing lags here, so what is not there now never will be.
        Ok(Some(self.in_background(move |reader| reader.events(&game)).await?).filter(|events| !events.is_empty()))
    }

    async fn rent(&self, bytes: usize) -> Result<u64, RpcError> {
        Ok(self.ledger.rent(bytes))
    }

    async fn send(&self, intent: Intent) -> Sent {
        self.meter.count(self, intent, |intent| self.run(intent)).await
    }

    async fn resume(&self, unfinished: &Unfinished) -> anyhow::Result<Vec<Resumed>> {
        let landed = self.ledger.reader().notes(&unfinished.keys().map(|id| id.get()).collect())?.into_iter();
        let resume = |(id, signature, text): (u64, _, String)| {
            let LeftToDo { game, answer, entry } = serde_json::from_str(&text)?;
            let request = RequestId::of(id);
            let receipt = unfinished[&request].clone().zip(answer).map(|(token, message)| Receipt { token, message });
            let sent = std::future::ready(Sent { result: Ok(signature), row: None }).boxed();
            Ok(Resumed { request: Some(request), entry, game, receipt, sent })
        };
        landed.map(resume).collect()
    }

    async fn erase_finished(&self, db: &Db) -> anyhow::Result<()> {
        // In this order: a request is saved before its note, so one that is then missing is over.
        let mut notes = self.in_background(Reader::note_rows).await?;
        let unfinished = HashSet::<u64>::from_iter(db.unfinished_requests(0, 1).await?.iter().map(|it| it.id.get()));
        notes.retain(|(_, id)| !unfinished.contains(id));
        Ok(self.ledger.drop_notes(notes).await?)
    }

    fn usage(&self) -> Usage {
        let spent_today = self.ledger.reader().head().map_or(0, |head| head.spent_today);
        Usage { queued: self.queued.load(Relaxed), requests: 0, spent_today }
    }
}
