//! Where the sandbox's program runs: on a local validator, or on the relayer's embedded ledger.

mod blocks;
mod journal;
mod program;
mod rpc;
mod validator;

use std::path::Path;
use std::time::Duration;

use anyhow::{bail, Context, Result};
pub use blocks::Pace;
use parlor_client::rpc::RawAccount;
use parlor_client::{Client, Pubkey};
use parlor_ledger::{Founders, Ledger};
use solana_account::Account;
pub(crate) use validator::Validator;

pub const LAMPORTS_PER_SOL: u64 = 1_000_000_000;
pub(crate) const LONGEST_SKIP: Duration = Duration::from_secs(100 * 365 * 24 * 60 * 60);
/// A ledger's clock never goes back, so one that is set this far ahead stands still for longer than a conversation.
const FROZEN_SECONDS: u32 = 30 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum LedgerKind {
    /// A local Solana validator, with tokens and the wallet app
    #[default]
    Validator,
    /// The relayer's own embedded ledger, with points only
    Embedded,
}

pub struct Chain {
    port: u16,
    client: Client,
    runner: Runner,
}

enum Runner {
    Validator(Validator),
    /// The sandbox's own handle on the file that the relayer has open too.
    Embedded(Ledger),
}

fn account(RawAccount { lamports, owner, executable, data }: RawAccount) -> Account {
    Account { lamports, data, owner, executable, rent_epoch: u64::MAX }
}

impl Chain {
    pub(crate) fn on_validator(validator: Validator, port: u16) -> Self {
        Self { port, client: validator.client().clone(), runner: Runner::Validator(validator) }
    }

    /// Makes the ledger unless its folder was `used`. Nothing listens on `port`.
    pub(crate) async fn on_ledger(
        file: &Path,
        used: bool,
        program: &Path,
        founders: Founders,
        port: u16,
        pace: Pace,
    ) -> Result<Self> {
        let program =
            std::fs::read(program).with_context(|| format!("cannot read the program {}", program.display()))?;
        if !used && !file.exists() {
            Ledger::found(file, &program, &founders)?;
        }
        let ledger = Ledger::open(file, &program).with_context(|| format!("cannot use {}", file.display()))?;
        if pace.frozen {
            ledger.hold_clock(FROZEN_SECONDS).await?;
        }
        Ok(Self { port, client: ledger.client(), runner: Runner::Embedded(ledger) })
    }

    pub fn kind(&self) -> LedgerKind {
        match self.runner {
            Runner::Validator(_) => LedgerKind::Validator,
            Runner::Embedded(_) => LedgerKind::Embedded,
        }
    }

    /// The validator's RPC address.
    pub fn url(&self) -> String {
        crate::ports::url(self.port)
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    /// The chain's clock, in Unix seconds.
    pub async fn now(&self) -> i64 {
        match &self.runner {
            Runner::Validator(validator) => validator.now().await,
            Runner::Embedded(ledger) => ledger.reader().head().map_or(0, |head| head.time),
        }
    }

    /// Moves the clock forward. Slots and blockhashes are not affected.
    pub async fn skip(&self, time: Duration) -> Result<()> {
        match &self.runner {
            Runner::Validator(validator) => validator.skip(time).await,
            Runner::Embedded(ledger) => Ok(ledger.skip(time.as_secs().try_into()?).await?),
        }
    }

    /// Returns the current slot, once a later one is confirmed.
    pub async fn pass_slot(&self) -> Result<u64> {
        match &self.runner {
            Runner::Validator(validator) => validator.pass_slot().await,
            Runner::Embedded(ledger) => {
                let slot = ledger.reader().head()?.slot;
                // Its slots are milliseconds.
                tokio::time::sleep(Duration::from_millis(2)).await;
                Ok(slot)
            }
        }
    }

    pub async fn account(&self, address: Pubkey) -> Result<Option<Account>> {
        match &self.runner {
            Runner::Validator(validator) => validator.account(address).await,
            Runner::Embedded(ledger) => Ok(ledger.reader().accounts(&[address])?.found.pop().flatten().map(account)),
        }
    }

    pub async fn lamports(&self, address: Pubkey) -> Result<u64> {
        Ok(self.account(address).await?.map_or(0, |account| account.lamports))
    }

    /// All of the program's accounts at one moment.
    pub async fn snapshot(&self) -> Result<Snapshot> {
        Ok(Snapshot(match &self.runner {
            Runner::Validator(validator) => validator.program_accounts().await?,
            Runner::Embedded(ledger) => {
                ledger.reader().matching(&[])?.into_iter().map(|(address, raw)| (address, account(raw))).collect()
            }
        }))
    }

    /// Creates SOL, so that an address holds at least `lamports`.
    pub async fn top_up(&self, address: Pubkey, lamports: u64) -> Result<()> {
        match &self.runner {
            Runner::Validator(validator) => {
                validator.edit(address, |account| account.lamports = account.lamports.max(lamports)).await
            }
            Runner::Embedded(ledger) => Ok(ledger.top_up(address, lamports).await?),
        }
    }

    /// Changes one of a validator's accounts outside any transaction, to stage a fault.
    pub async fn edit(&self, address: Pubkey, change: impl FnOnce(&mut Account)) -> Result<()> {
        match &self.runner {
            Runner::Validator(validator) => validator.edit(address, change).await,
            Runner::Embedded(_) => bail!("only a validator's accounts can be edited"),
        }
    }

    /// How many transactions have landed. A validator counts failed ones too.
    pub async fn transactions(&self) -> Result<u64> {
        match &self.runner {
            Runner::Validator(validator) => validator.transactions().await,
            Runner::Embedded(ledger) => Ok(ledger.reader().head()?.transactions),
        }
    }
}

pub struct Snapshot(Vec<(Pubkey, Account)>);

impl Snapshot {
    /// The accounts of one type.
    pub fn all<T: anchor_lang::AccountDeserialize + anchor_lang::Discriminator>(&self) -> Vec<(Pubkey, T)> {
        let of_type = self.0.iter().filter(|(_, account)| account.data.starts_with(T::DISCRIMINATOR));
        of_type
            .filter_map(|(address, account)| Some((*address, T::try_deserialize(&mut &account.data[..]).ok()?)))
            .collect()
    }
}
