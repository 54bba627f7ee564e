//! The local validator: Surfpool, offline, with the program loaded and its blocks made by the sandbox.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{anyhow, Context, Result};
use crossbeam_channel::{Receiver, Sender};
use parlor_client::{Client, Commitment, Pubkey, Rpc};
use solana_account::Account;
use surfpool_core::rpc::RunloopContext;
use surfpool_core::surfnet::locker::SurfnetSvmLocker;
use surfpool_core::surfnet::svm::{SurfnetSvm, SurfnetSvmConfig};
use surfpool_types::{BlockProductionMode, CheatcodeConfig, RpcConfig, SimnetCommand, SimnetConfig};
use tokio::sync::oneshot;

use super::blocks::{self, Pace, Request};
use super::journal::{self, Journal};
use super::{program, rpc};
use crate::guard::Pages;
use crate::ports::{self, Ports};

/// The unoptimised runtime needs more than a thread's usual 2 MiB.
const STACK_BYTES: usize = 32 << 20;

pub struct Validator {
    client: Client,
    svm: SurfnetSvmLocker,
    blocks: Sender<Request>,
    commands: Sender<SimnetCommand>,
}

impl Validator {
    /// With a `journal`, the chain goes on from where it ended; if its folder was `used`, it must have something to go
    /// on from.
    pub(crate) async fn start(
        program: &Path,
        authority: Pubkey,
        ports: &Ports,
        pace: Pace,
        journal: Option<PathBuf>,
        used: bool,
    ) -> Result<Self> {
        let slot_time = (pace.slot.as_millis() as u64).max(1);
        let config =
            SurfnetSvmConfig { slot_time, instruction_profiling_enabled: false, max_profiles: 1, ..Default::default() };
        let (mut svm, events, geyser_events) = SurfnetSvm::new(config).map_err(|error| anyhow!("{error}"))?;
        // Surfpool blocks once either channel is full.
        std::thread::spawn(move || events.iter().for_each(drop));
        std::thread::spawn(move || geyser_events.iter().for_each(drop));
        program::load(&mut svm, program, authority)?;
        let (blocks, requests) = crossbeam_channel::unbounded();
        let journal = Arc::new(Mutex::new(Journal::open(journal, used, &mut svm)?));
        let eager = pace.eager.then(|| blocks.clone());
        let on_transaction = move || drop(eager.as_ref().map(|blocks| blocks.send(Request::Transaction)));
        journal::attach(&journal, &mut svm, Arc::new(on_transaction));

        let (commands, received_commands) = crossbeam_channel::unbounded();
        let client = Client::new(Rpc::new(&ports::url(ports.rpc()), Commitment::Confirmed)?, parlor::ID);
        let chain = Self { client, svm: SurfnetSvmLocker::new(svm), blocks, commands };
        // With no remote client, Surfpool never fetches an unknown account from mainnet.
        let context = RunloopContext {
            id: None,
            svm_locker: chain.svm.clone(),
            simnet_commands_tx: chain.commands.clone(),
            remote_rpc_client: None,
            rpc_config: RpcConfig::default(),
            cheatcode_config: CheatcodeConfig::new(),
            plugin_commands_tx: crossbeam_channel::unbounded().0,
        };
        chain.svm.initialize(&None).await.map_err(|error| anyhow!("{error}"))?;
        chain.svm.seal_startup_plan(Vec::new()).map_err(|error| anyhow!("{error}"))?;

        let (port, pages) = (ports.rpc(), Pages(vec![ports.chat(), ports.web(0)]));
        let (listens, listening) = oneshot::channel();
        let runtime =
            tokio::runtime::Builder::new_multi_thread().thread_stack_size(STACK_BYTES).enable_all().build()?;
        std::thread::Builder::new().name("validator".into()).stack_size(STACK_BYTES).spawn(move || {
            drop(listens.send(runtime.block_on(rpc::listen(context.clone(), port, pages))));
            runtime.block_on(run_transactions(context, received_commands));
            runtime.shutdown_background();
        })?;
        listening.await?.context("the validator did not start")?;
        let locker = chain.svm.clone();
        std::thread::Builder::new()
            .name("blocks".into())
            .spawn(move || blocks::produce(&locker, &journal, &requests, pace))?;
        chain.pass_slot().await?;
        Ok(chain)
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

    /// Changes an account outside any transaction. One that does not exist starts empty.
    pub async fn edit(&self, address: Pubkey, change: impl FnOnce(&mut Account)) -> Result<()> {
        let mut svm = self.svm.0.write().await;
        let mut account = svm.get_account(&address).map_err(|error| anyhow!("{error}"))?.unwrap_or_default();
        change(&mut account);
        svm.set_account(&address, account).map_err(|error| anyhow!("{error}"))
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

/// Runs what the RPC port receives, until the validator is dropped. Surfpool's clock never ticks, so it makes no blocks.
async fn run_transactions(context: RunloopContext, commands: Receiver<SimnetCommand>) {
    let RunloopContext { svm_locker, simnet_commands_tx, .. } = context;
    let config = SimnetConfig { instruction_profiling_enabled: false, ..SimnetConfig::default() };
    let (ticks, clock, mode) =
        (crossbeam_channel::never(), crossbeam_channel::unbounded().0, BlockProductionMode::Manual);
    let run = surfpool_core::runloops::start_block_production_runloop;
    let ended = run(ticks, clock, commands, simnet_commands_tx, svm_locker, mode, &None, None, &config, None).await;
    if let Err(error) = ended {
        eprintln!("the validator has stopped: {error}");
    }
}
