//! The program on a Solana cluster, reached through an RPC node.

mod estimates;
mod pricing;
mod reader;
mod sender;
mod tracker;
mod transactions;
mod watch;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use parlor_client::cosign::HalfSigned;
use parlor_client::history::PastEvent;
use parlor_client::rpc::RawAccount;
use parlor_client::{Client, Program, Pubkey, RpcError, BETS_PER_BATCH, BETS_PER_V1_BATCH};
use reader::Reader;
use sender::Sender;
use solana_keypair::Keypair;
use solana_signature::Signature;
use watch::Watch;

use super::{Chain, Intent, Meter, Resumed, Sent, Snapshot, Unfinished, Usage};
use crate::db::{self, Db, InFlight};
use crate::health::Health;
use crate::settings::Settings;

pub struct Cluster {
    client: Client,
    reader: Reader,
    sender: Arc<Sender>,
    watch: Watch,
    meter: Meter,
    /// By size. The rate changes seldom, and is only used to count spending.
    rents: Mutex<HashMap<usize, u64>>,
}

impl Cluster {
    pub async fn start(
        settings: &Settings,
        client: Client,
        key: Keypair,
        db: Db,
        in_flight: InFlight,
        health: Arc<Health>,
    ) -> db::Result<Self> {
        let meter = Meter::new(settings, in_flight.clone(), health.clone());
        let sender = Sender::start(settings, client.rpc.clone(), key, db, in_flight, health);
        sender.reread_spending().await?;
        let (spender, every) =
            (sender.clone(), Duration::from_millis(settings.chain.scan_ms.max(settings.chain.poll_ms)));
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(every).await;
                if let Err(error) = spender.reread_spending().await {
                    tracing::warn!(%error, "cannot read the day's spending");
                }
            }
        });
        Ok(Self {
            reader: Reader::start(client.clone()),
            client,
            sender,
            meter,
            watch: Watch::start(&settings.chain),
            rents: Mutex::default(),
        })
    }
}

#[async_trait::async_trait]
impl Chain for Cluster {
    fn program(&self) -> &Program {
        &self.client.program
    }

    fn relayer(&self) -> Pubkey {
        self.sender.address()
    }

    async fn read(&self, addresses: &[Pubkey]) -> Result<Arc<Snapshot>, RpcError> {
        self.reader.read(addresses).await
    }

    async fn matching(&self, filters: &[(usize, &[u8])]) -> Result<Vec<(Pubkey, RawAccount)>, RpcError> {
        self.client.rpc.program_accounts(&self.client.program.id(), filters).await
    }

    async fn ending(&self, game: &Pubkey) -> Result<Option<Vec<PastEvent>>, RpcError> {
        match self.client.result(game).await {
            Err(error) if error.is_lack_of_history() => Ok(None),
            events => events.map(Some),
        }
    }

    async fn rent(&self, bytes: usize) -> Result<u64, RpcError> {
        if let Some(rent) = self.rents.lock().unwrap().get(&bytes) {
            return Ok(*rent);
        }
        let rent = self.client.rpc.rent(bytes).await?;
        self.rents.lock().unwrap().insert(bytes, rent);
        Ok(rent)
    }

    fn quiet_for(&self) -> Duration {
        self.watch.quiet_for()
    }

    fn bets_per_batch(&self) -> usize {
        if self.sender.may_send_v1() {
            BETS_PER_V1_BATCH
        } else {
            BETS_PER_BATCH
        }
    }

    fn cosign(&self, bet: &HalfSigned) -> Option<Signature> {
        Some(self.sender.cosign(bet))
    }

    async fn send(&self, intent: Intent) -> Sent {
        self.meter.count(self, intent, |intent| self.sender.send(intent)).await
    }

    async fn resume(&self, _: &Unfinished) -> anyhow::Result<Vec<Resumed>> {
        Ok(self.sender.resume().await?)
    }

    fn usage(&self) -> Usage {
        let (queued, spent_today) = (self.sender.queued(), self.sender.spent_today());
        Usage { queued, spent_today, requests: self.client.rpc.requests() }
    }
}
