//! The compiled program on LiteSVM, with shortcuts to the states that tests and benchmarks start from.
//!
//! Signatures are not verified, so a wallet is just an address and signs whenever an instruction marks it as a
//! signer. A separate wallet pays the network fees, which leaves every other balance exact. Nothing is random.

mod matches;
mod points;
mod points_dice;
mod purses;
mod questions;
mod refusals;
mod tokens;
mod wallet_dice;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use anchor_lang::prelude::Clock;
use anchor_lang::AccountDeserialize;
use litesvm::LiteSVM;
use parlor_client::alias::Alias;
use parlor_client::history::Event;
use parlor_client::state::{FeeTerms, House};
use parlor_client::{Instruction, Program, Pubkey, DECLARED_ID};
pub use points_dice::Deal;
pub use purses::Member;
pub use questions::HOLD;
pub use refusals::{swap, ALREADY_EXISTS, MISSING, NOT_ENOUGH};
use serde_json::Value;
use solana_account::Account;
use solana_message::Message;
use solana_transaction::{InstructionError, Transaction, TransactionError};
pub use tokens::{TOKEN, TOKEN_2022};
pub use wallet_dice::{ladder, Duel, STAKE};

pub const SOL: u64 = 1_000_000_000;
pub const DAY: i64 = 86_400;
pub const SERVER: Alias = [1; 16];
pub const PROGRAM_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/deploy/parlor.so");

pub static PARLOR: LazyLock<Program> = LazyLock::new(|| Program::new(DECLARED_ID));

/// Each instruction's name in the committed IDL, by its discriminator.
pub static INSTRUCTIONS: LazyLock<HashMap<Vec<u8>, String>> = LazyLock::new(|| {
    let idl: Value = serde_json::from_str(include_str!("../../../idl/parlor.json")).unwrap();
    let entry = |one: &Value| serde_json::from_value(serde_json::json!([one["discriminator"], one["name"]])).unwrap();
    idl["instructions"].as_array().unwrap().iter().map(entry).collect()
});

pub fn name_of(instruction: &Instruction) -> &'static str {
    instruction.data.get(..8).and_then(|discriminator| INSTRUCTIONS.get(discriminator)).map_or("unknown", |name| name)
}

#[derive(Debug)]
pub struct Receipt {
    pub units: u64,
    pub events: Vec<Event>,
}

#[derive(Debug)]
pub struct Failure {
    pub error: TransactionError,
    pub logs: Vec<String>,
}

impl Failure {
    /// Whether a program panicked, overflowed or ran out of something, instead of returning an error.
    pub fn is_abort(&self) -> bool {
        matches!(self.error, TransactionError::InstructionError(_, InstructionError::ProgramFailedToComplete))
    }

    pub fn code(&self) -> Option<u32> {
        match self.error {
            TransactionError::InstructionError(_, InstructionError::Custom(code)) => Some(code),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct World {
    pub svm: LiteSVM,
    pub admin: Pubkey,
    pub relayer: Pubkey,
    /// The assets of [`World::default`]: the points of [`SERVER`], SOL, and a token.
    pub points: Pubkey,
    pub sol: Pubkey,
    pub icy: Pubkey,
    pub fee_payer: Pubkey,
    series: u64,
    addresses_made: u64,
}

/// Loading a program verifies it, which is slow, so it is done once.
static DEPLOYED: LazyLock<Mutex<LiteSVM>> = LazyLock::new(|| {
    let mut svm = LiteSVM::new().with_sigverify(false).with_blockhash_check(false).with_transaction_history(0);
    svm.add_program_from_file(DECLARED_ID, PROGRAM_FILE)
        .unwrap_or_else(|error| panic!("{PROGRAM_FILE}: {error}; run `cargo xtask build program`"));
    Mutex::new(svm)
});

impl Default for World {
    fn default() -> Self {
        Self::with_series(0)
    }
}

impl World {
    /// The program with `admin` as its upgrade authority, and no House yet. Each series has its own addresses.
    pub fn deployed(series: u64) -> Self {
        let (svm, none) = (DEPLOYED.lock().unwrap().clone(), Pubkey::default());
        let mut world = Self {
            svm,
            admin: none,
            relayer: none,
            points: PARLOR.points_asset(&SERVER),
            sol: PARLOR.sol_asset(),
            icy: none,
            fee_payer: none,
            series,
            addresses_made: 0,
        };
        (world.admin, world.relayer, world.fee_payer) = (world.wallet(), world.wallet(), world.wallet());
        world.set_upgrade_authority(Some(world.admin));
        world.set_time(1_800_000_000);
        world
    }

    /// A House with the default fee and three assets.
    pub fn with_series(series: u64) -> Self {
        let mut world = Self::deployed(series);
        world.init_house();
        world.ok(&PARLOR.points_open(world.relayer, SERVER));
        world.ok(&PARLOR.counters_open(world.relayer, world.points));
        world.ok(&PARLOR.asset_add_sol(world.admin, 1));
        world.icy = world.token_asset(TOKEN);
        world
    }

    pub fn init_house(&mut self) {
        self.ok(&PARLOR.house_init(self.admin, self.relayer, [7; 32], FeeTerms::default()));
    }

    pub fn set_upgrade_authority(&mut self, authority: Option<Pubkey>) {
        let mut account = self.svm.get_account(&PARLOR.program_data()).unwrap();
        // The loader's header: a 4-byte tag, an 8-byte slot, then the optional authority.
        account.data[12] = authority.is_some().into();
        account.data[13..45].copy_from_slice(authority.unwrap_or_default().as_ref());
        self.put(PARLOR.program_data(), account);
    }

    /// An address with no account.
    pub fn address(&mut self) -> Pubkey {
        self.addresses_made += 1;
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&self.series.to_le_bytes());
        seed[8..16].copy_from_slice(&self.addresses_made.to_le_bytes());
        Pubkey::from(parlor_rules::dice::cut(&seed))
    }

    pub fn alias(&mut self) -> Alias {
        self.address().as_ref()[..16].try_into().unwrap()
    }

    /// A wallet with 1,000 SOL.
    pub fn wallet(&mut self) -> Pubkey {
        let wallet = self.address();
        self.set_lamports(wallet, 1_000 * SOL);
        wallet
    }

    pub fn put(&mut self, address: Pubkey, account: Account) {
        self.svm.set_account(address, account).unwrap();
    }

    pub fn set_lamports(&mut self, address: Pubkey, lamports: u64) {
        self.put(address, Account { lamports, ..self.svm.get_account(&address).unwrap_or_default() });
    }

    pub fn lamports(&self, address: Pubkey) -> u64 {
        self.svm.get_balance(&address).unwrap_or(0)
    }

    pub fn exists(&self, address: Pubkey) -> bool {
        self.lamports(address) > 0
    }

    /// The rent minimum for this account's size.
    pub fn rent(&self, address: Pubkey) -> u64 {
        self.svm.minimum_balance_for_rent_exemption(self.svm.get_account(&address).map_or(0, |found| found.data.len()))
    }

    pub fn get<T: AccountDeserialize>(&self, address: Pubkey) -> T {
        let account = self.svm.get_account(&address).unwrap_or_else(|| panic!("{address} does not exist"));
        T::try_deserialize(&mut &account.data[..]).unwrap()
    }

    /// Every account of one kind, by address.
    pub fn all<T: AccountDeserialize + anchor_lang::Discriminator>(&self) -> Vec<(Pubkey, T)> {
        let mut accounts = self.svm.get_program_accounts(&DECLARED_ID);
        accounts.retain(|(_, account)| account.data.starts_with(T::DISCRIMINATOR));
        accounts.sort_by_key(|(address, _)| *address);
        accounts.into_iter().map(|(address, _)| (address, self.get(address))).collect()
    }

    pub fn house(&self) -> House {
        self.get(PARLOR.house())
    }

    pub fn pause(&mut self) {
        self.ok(&PARLOR.house_set_paused(&self.house(), true));
    }

    pub fn set_fee(&mut self, fee_bps: u16, referral_bps: u16) {
        self.ok(&PARLOR.house_set_fee(&self.house(), FeeTerms { fee_bps, referral_bps }));
    }

    /// Returns the old key.
    pub fn rotate_relayer(&mut self) -> Pubkey {
        let new = self.wallet();
        self.ok(&PARLOR.house_set_relayer(&self.house(), new));
        std::mem::replace(&mut self.relayer, new)
    }

    pub fn now(&self) -> i64 {
        self.svm.get_sysvar::<Clock>().unix_timestamp
    }

    pub fn set_time(&mut self, unix_timestamp: i64) {
        self.svm.set_sysvar(&Clock { unix_timestamp, ..self.svm.get_sysvar() });
    }

    pub fn wait(&mut self, seconds: i64) {
        self.set_time(self.now() + seconds);
    }

    /// Sends the instructions as one transaction.
    pub fn send(&mut self, instructions: &[Instruction]) -> Result<Receipt, Failure> {
        let transaction = Transaction::new_unsigned(Message::new(instructions, Some(&self.fee_payer)));
        let done = self
            .svm
            .send_transaction(transaction)
            .map_err(|failed| Failure { error: failed.err, logs: failed.meta.logs })?;
        let inner = done.inner_instructions.iter().flatten();
        let events = inner.filter_map(|inner| Event::decode(&inner.instruction.data)).collect();
        Ok(Receipt { units: done.compute_units_consumed, events })
    }

    #[track_caller]
    pub fn ok(&mut self, instruction: &Instruction) -> Receipt {
        match self.send(std::slice::from_ref(instruction)) {
            Ok(receipt) => receipt,
            Err(failure) => panic!("{} was refused: {failure:#?}", name_of(instruction)),
        }
    }
}
