//! The local validator: Surfpool, offline, with the program loaded and its blocks made by the sandbox.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{anyhow, bail, Context, Result};
use crossbeam_channel::Sender;
use parlor_client::{Client, Commitment, Pubkey, Rpc};
use serde_json::{json, Value};
use solana_account::Account;
use surfpool_core::surfnet::locker::SurfnetSvmLocker;
use surfpool_core::surfnet::svm::{SurfnetSvm, SurfnetSvmConfig};
use surfpool_types::{BlockProductionMode, RpcConfig, SimnetCommand, SimnetConfig, SurfpoolConfig};
use tokio::sync::oneshot;

use super::blocks::{self, Pace, Request};
use super::journal::{self, Journal};
use super::program;

/// The unoptimised runtime needs more than a thread's usual 2 MiB.
const STACK_BYTES: usize = 32 << 20;

pub struct Validator {
    client: Client,
    svm: SurfnetSvmLocker,
    blocks: Sender<Request>,
    commands: Sender<SimnetCommand>,
}

impl Validator {
    /// Serves RPC on `port` and its websocket one above. With a `journal`, the chain goes on from where it ended;
    /// if its folder was `used`, it must have something to go on from.
    pub(crate) async fn start(
        program: &Path,
        authority: Pubkey,
        port: u16,
        pace: Pace,
        journal: Option<PathBuf>,
        used: bool,
    ) -> Result<Self> {
        let lasts = journal.is_some();
        let slot_time = (pace.slot.as_millis() as u64).max(1);
        let config =
            SurfnetSvmConfig { slot_time, instruction_profiling_enabled: false, max_profiles: 1, ..Default::default() };
        let (mut svm, events, geyser_events) = SurfnetSvm::new(config).map_err(|error| anyhow!("{error}"))?;
        // Surfpool blocks once this channel is full.
        std::thread::spawn(move || events.iter().for_each(drop));
        program::load(&mut svm, program, authority)?;
        let (blocks, requests) = crossbeam_channel::unbounded();
        let journal = Arc::new(Mutex::new(Journal::open(journal, used, &mut svm)?));
        let eager = pace.eager.then(|| blocks.clone());
        let on_transaction = move || drop(eager.as_ref().map(|blocks| blocks.send(Request::Transaction)));
        journal::attach(&journal, &mut svm, Arc::new(on_transaction));

        let (commands, received_commands) = crossbeam_channel::unbounded();
        let client = Client::new(Rpc::new(&crate::ports::url(port), Commitment::Confirmed)?, parlor::ID);
        let chain = Self { client, svm: SurfnetSvmLocker::new(svm), blocks, commands };
        let (locker, commands) = (chain.svm.clone(), chain.commands.clone());
        let (failed, mut failure) = oneshot::channel();
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        std::thread::Builder::new().name("validator".into()).stack_size(STACK_BYTES).spawn(move || {
            let run = surfpool_core::runloops::start_local_surfnet_runloop;
            if let Err(error) =
                runtime.block_on(run(locker, surfpool(port), commands, received_commands, geyser_events))
            {
                let _ = failed.send(error.to_string());
            }
        })?;
        let locker = chain.svm.clone();
        std::thread::Builder::new()
            .name("blocks".into())
            .spawn(move || blocks::produce(&locker, &journal, &requests, pace))?;

        while tokio::net::TcpStream::connect(("127.0.0.1", port + 1)).await.is_err() {
            match failure.try_recv() {
                Ok(error) => bail!("the validator did not start: {error}"),
                Err(oneshot::error::TryRecvError::Closed) => bail!("the validator ended as it started"),
                Err(oneshot::error::TryRecvError::Empty) => tokio::time::sleep(Duration::from_millis(5)).await,
            }
        }
        if lasts {
            chain.lock_cheatcodes().await?;
        }
        chain.pass_slot().await?;
        Ok(chain)
    }

    /// Surfpool's `surfnet_*` calls let any caller, a web page included, rewrite any account.
    async fn lock_cheatcodes(&self) -> Result<()> {
        let locked = self.client.rpc.call::<Value>("surfnet_disableCheatcode", json!(["all", {"lockout": true}]));
        locked.await.map(drop).context("cannot switch off the validator's cheatcodes")
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    /// The chain's clock, in Unix seconds.
    pub async fn now(&self) -> i64 {
        (self.svm.0.read().await.updated_at / 1000) as i64
    }

    /// Moves the clock forward. Slots and blockhashes are not affected.
    pub async fn skip(&self, time: Duration) -> Result<()> {
        self.block(time).await.map(drop)
    }

    /// Returns the current slot, once a later one is confirmed.
    pub async fn pass_slot(&self) -> Result<u64> {
        let slot = self.block(Duration::ZERO).await?;
        self.block(Duration::ZERO).await?;
        Ok(slot)
    }

    async fn block(&self, skip: Duration) -> Result<u64> {
        let (done, confirmed) = oneshot::channel();
        self.blocks.send(Request::Block { skip, done }).ok().context("the validator has stopped")?;
        confirmed.await.context("the validator has stopped")
    }

    pub async fn account(&self, address: Pubkey) -> Result<Option<Account>> {
        let account = self.svm.0.read().await.get_account(&address).map_err(|error| anyhow!("{error}"))?;
        Ok(account.filter(|account| account.lamports > 0))
    }

    /// All of the program's accounts at one moment.
    pub async fn program_accounts(&self) -> Result<Vec<(Pubkey, Account)>> {
        self.svm.0.read().await.get_account_owned_by(&parlor::ID).map_err(|error| anyhow!("{error}"))
    }

    /// Creates SOL, so that an address holds at least `lamports`.
    pub async fn top_up(&self, address: Pubkey, lamports: u64) -> Result<()> {
        let mut svm = self.svm.0.write().await;
        let account = svm.get_account(&address).map_err(|error| anyhow!("{error}"))?.unwrap_or_default();
        svm.set_account(&address, Account { lamports: account.lamports.max(lamports), ..account })
            .map_err(|error| anyhow!("{error}"))
    }

    /// How many transactions have landed, failed ones included.
    pub async fn transactions(&self) -> Result<u64> {
        self.svm.0.read().await.transactions.count().map_err(|error| anyhow!("{error}"))
    }
}

impl Drop for Validator {
    fn drop(&mut self) {
        let _ = self.blocks.send(Request::Stop);
        let _ = self.commands.send(SimnetCommand::Terminate(None));
    }
}

fn surfpool(port: u16) -> SurfpoolConfig {
    let simnet = SimnetConfig {
        // Otherwise Surfpool fetches unknown accounts from mainnet.
        offline_mode: true,
        remote_rpc_url: None,
        block_production_mode: BlockProductionMode::Manual,
        // Its own ticks make no blocks in this mode, so they may be rare.
        slot_time: 60_000,
        instruction_profiling_enabled: false,
        airdrop_addresses: Vec::new(),
        ..SimnetConfig::default()
    };
    let rpc = RpcConfig { bind_host: "127.0.0.1".into(), bind_port: port, ws_port: port + 1, ..RpcConfig::default() };
    SurfpoolConfig { simnets: vec![simnet], rpc, ..SurfpoolConfig::default() }
}
