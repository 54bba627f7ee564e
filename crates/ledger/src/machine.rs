//! LiteSVM with the program loaded. It holds other accounts only while a commit needs them.

use anchor_lang::prelude::Clock;
use litesvm::types::TransactionMetadata;
use litesvm::LiteSVM;
use parlor_client::rpc::RawAccount;
use parlor_client::{Program, Pubkey, DECLARED_ID};
use serde_json::{json, Value};
use solana_account::Account;
use solana_transaction::Transaction;

use crate::error::{Error, Result};

pub struct Machine(LiteSVM);

#[derive(Clone, Copy)]
pub struct Rent {
    base: u64,
    per_byte: u64,
}

impl Rent {
    pub fn of(self, bytes: usize) -> u64 {
        self.base.saturating_add(self.per_byte.saturating_mul(bytes as u64))
    }
}

/// What a transaction did, if it succeeded.
pub struct Ran {
    pub units: u64,
    /// The data of the instructions that the program sent to itself.
    pub emitted: Vec<Vec<u8>>,
}

impl Machine {
    /// Signatures, duplicates and expiry are checked by the ledger, so LiteSVM keeps no history. No other program is
    /// loaded, since there are no tokens here.
    pub fn new(program: &[u8]) -> Result<Self> {
        let svm = LiteSVM::default().with_mainnet_features().with_builtins().with_sysvars();
        let mut svm = svm.with_transaction_history(0).with_log_bytes_limit(Some(0));
        svm.add_program(DECLARED_ID, program).map_err(|error| Error::Program(error.to_string()))?;
        Ok(Self(svm))
    }

    pub fn rent(&self) -> Rent {
        let [base, one_byte] = [0, 1].map(|bytes| self.0.minimum_balance_for_rent_exemption(bytes));
        Rent { base, per_byte: one_byte - base }
    }

    /// Only the upgrade authority can make the House.
    pub fn set_upgrade_authority(&mut self, authority: &Pubkey) -> Result<()> {
        let address = Program::new(DECLARED_ID).program_data();
        let mut account = self.get(&address).ok_or_else(|| Error::Program("it is not loaded".into()))?;
        // The loader's header: a 4-byte tag, an 8-byte slot, then the optional authority.
        account.data[12] = 1;
        account.data[13..45].copy_from_slice(authority.as_ref());
        self.set(address, Some(account))
    }

    pub fn set_time(&mut self, unix_timestamp: i64) {
        let clock = Clock { unix_timestamp, ..self.0.get_sysvar() };
        self.0.set_sysvar(&clock);
    }

    pub fn holds(&self, address: &Pubkey) -> bool {
        self.0.accounts_db().get_account_ref(address).is_some()
    }

    pub fn get(&self, address: &Pubkey) -> Option<RawAccount> {
        let Account { lamports, data, owner, executable, .. } = self.0.get_account(address)?;
        (lamports > 0).then_some(RawAccount { lamports, owner, executable, data })
    }

    /// `None` removes it.
    pub fn set(&mut self, address: Pubkey, account: Option<RawAccount>) -> Result<()> {
        let account = account.map_or_else(Account::default, |RawAccount { lamports, owner, executable, data }| {
            Account { lamports, data, owner, executable, rent_epoch: u64::MAX }
        });
        self.0.set_account(address, account).map_err(|error| Error::Program(error.to_string()))
    }

    /// An error is in the JSON that a node would give. Unless `for_real`, no account changes.
    pub fn run(&mut self, transaction: Transaction, for_real: bool) -> std::result::Result<Ran, Value> {
        let program = transaction.message.account_keys.iter().position(|key| *key == DECLARED_ID);
        let ran = match for_real {
            true => self.0.send_transaction(transaction),
            false => self.0.simulate_transaction(transaction).map(|simulated| simulated.meta),
        };
        let TransactionMetadata { compute_units_consumed, inner_instructions, .. } =
            ran.map_err(|failed| json!(failed.err))?;
        let inner = inner_instructions.into_iter().flatten().map(|inner| inner.instruction);
        let emitted = inner.filter(|it| Some(it.program_id_index.into()) == program).map(|it| it.data).collect();
        Ok(Ran { units: compute_units_consumed, emitted })
    }
}
