//! What became of an intent.

use std::sync::Arc;

use parlor_client::refusal::ChainError;
use solana_signature::Signature;

use crate::db::InFlight;

/// In every case but `Unknown`, the intent changed nothing, and never will.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(ChainError),
    #[error("too many actions are waiting for the chain")]
    QueueFull,
    #[error("it could not be sent: {0}")]
    NotSent(String),
    #[error("the node keeps no history, and cannot tell whether transaction {0} landed")]
    Unknown(Signature),
    #[error(transparent)]
    NotSaved(parlor_ledger::Error),
    #[error("the database could not note it, so it was not sent")]
    NotRecorded,
}

/// Keeps a transaction's row, so that a restart can still answer those who waited on it. The row is removed once all
/// of them have let go of this.
pub struct KeptRow {
    pub(super) in_flight: InFlight,
    pub(super) signature: Signature,
}

impl Drop for KeptRow {
    fn drop(&mut self) {
        self.in_flight.remove_transaction(self.signature);
    }
}

pub struct Sent {
    pub result: Result<Signature, Failure>,
    pub row: Option<Arc<KeptRow>>,
}
