//! Some accounts, and the time at which they were read.

use std::collections::HashMap;

use parlor_client::read::Stored;
use parlor_client::rpc::RawAccount;
use parlor_client::{Program, Pubkey, RpcError};

pub struct Snapshot {
    pub slot: u64,
    /// The chain's time, no later than when the accounts were read.
    pub now: i64,
    pub(super) program: Program,
    pub(super) accounts: HashMap<Pubkey, RawAccount>,
}

impl Snapshot {
    pub fn raw(&self, address: &Pubkey) -> Option<&RawAccount> {
        self.accounts.get(address)
    }

    pub fn get<T: Stored>(&self, address: &Pubkey) -> Result<Option<T>, RpcError> {
        self.program.decode(self.raw(address))
    }
}
