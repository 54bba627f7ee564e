//! Making a ledger. It is written under another name, so that a crash leaves a whole ledger or none.

use std::fs::File;
use std::path::Path;

use parlor_client::rpc::RawAccount;
use parlor_client::state::FeeTerms;
use parlor_client::{Program, Pubkey, DECLARED_ID};
use solana_signature::Signature;
use solana_transaction::Transaction;

use crate::error::{Error, Result};
use crate::file::{self, Head};
use crate::machine::Machine;

/// The keys that a new House names.
#[derive(Clone, Copy)]
pub struct Founders {
    pub admin: Pubkey,
    pub relayer: Pubkey,
    pub alias_fingerprint: [u8; 32],
}

#[derive(Default)]
pub struct Contents {
    pub accounts: Vec<(Pubkey, RawAccount)>,
    /// The data of each instruction that the program has sent to itself, oldest first, with its transaction.
    pub emitted: Vec<(Signature, Vec<u8>)>,
    /// How many seconds the clock runs ahead of the wall clock.
    pub ahead: i64,
}

impl Contents {
    /// Gives a key more lamports than fees and rent will ever take. They are worth nothing here.
    pub fn endow(&mut self, key: Pubkey) {
        let account =
            RawAccount { lamports: 10u64.pow(17), owner: Pubkey::default(), executable: false, data: Vec::new() };
        self.accounts.retain(|(address, _)| *address != key);
        self.accounts.push((key, account));
    }
}

pub fn first_accounts(program: &[u8], founders: &Founders) -> Result<Contents> {
    let (Founders { admin, relayer, alias_fingerprint }, parlor) = (*founders, Program::new(DECLARED_ID));
    let (mut machine, mut contents) = (Machine::new(program)?, Contents::default());
    contents.endow(admin);
    contents.endow(relayer);
    contents.accounts.iter().try_for_each(|(address, account)| machine.set(*address, Some(account.clone())))?;
    machine.set_upgrade_authority(&admin)?;
    let init = parlor.house_init(admin, relayer, alias_fingerprint, FeeTerms::default());
    machine
        .run(Transaction::new_with_payer(&[init], Some(&admin)), true)
        .map_err(|error| Error::Program(error.to_string()))?;
    contents.accounts.extend(machine.get(&parlor.house()).map(|house| (parlor.house(), house)));
    Ok(contents)
}

pub fn create(path: &Path, contents: Contents) -> Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(Error::Missing)?;
    let staged = tempfile::NamedTempFile::new_in(folder)?.into_temp_path();
    let mut connection = file::lay_out(&staged)?;
    let (commit, mut head) = (connection.transaction()?, Head { ahead: contents.ahead, ..Head::default() });
    for (address, account) in &contents.accounts {
        file::save_account(&commit, &mut head, address, None, Some(account))?;
    }
    for (signature, data) in &contents.emitted {
        file::save_event(&commit, signature, data)?;
    }
    file::save_head(&commit, &head)?;
    commit.commit()?;
    // Closing moves its log into the file.
    connection.close().map_err(|(_, error)| error)?;
    staged.persist_noclobber(&path).map_err(|failed| failed.error)?;
    Ok(File::open(folder)?.sync_all()?)
}
