//! The ways in which a call to a node fails. None of them holds the node's address, which is often a secret.

use std::fmt;
use std::time::Duration;

/// Block not available, node unhealthy, block status not yet known, minimum slot not reached, internal error.
const TRANSIENT_CODES: [i64; 5] = [-32004, -32005, -32014, -32016, -32603];
const NO_HISTORY: i64 = -32011;
const NO_SUCH_METHOD: i64 = -32601;
/// Invalid parameters, which is Solana's own answer; QuickNode's code for a plan's limit; and HTTP's.
const TOO_LARGE_CODES: [i64; 3] = [-32602, -32615, 413];

#[derive(Clone, Debug, thiserror::Error)]
pub enum RpcError {
    #[error("the RPC address is not an http or https URL")]
    BadUrl,
    #[error("the RPC node cannot be reached: {0}")]
    Unreachable(String),
    /// An HTTP error that gave no reason.
    #[error("the RPC node answered with HTTP status {status}")]
    Http { status: u16, retry_after: Option<Duration> },
    /// `code` is JSON-RPC's, or the status of an HTTP error that gave a reason.
    #[error("the RPC node refused the request: {message} ({code})")]
    Node { code: i64, message: String },
    #[error("the RPC node's answer makes no sense: {0}")]
    Malformed(String),
}

pub(super) fn is_transient_status(status: i64) -> bool {
    matches!(status, 408 | 429 | 500..=599)
}

impl RpcError {
    /// Whether the same request may succeed later.
    pub fn is_transient(&self) -> bool {
        match self {
            Self::Unreachable(_) => true,
            Self::Http { status, .. } => is_transient_status((*status).into()),
            Self::Node { code, .. } => TRANSIENT_CODES.contains(code) || is_transient_status(*code),
            Self::BadUrl | Self::Malformed(_) => false,
        }
    }

    /// Whether a request for past transactions failed because the node keeps none.
    pub fn is_lack_of_history(&self) -> bool {
        matches!(self, Self::Node { code: NO_HISTORY | NO_SUCH_METHOD, .. })
    }

    /// Whether a shorter list might be accepted.
    pub(super) fn may_be_too_large(&self) -> bool {
        match self {
            Self::Http { status, .. } => TOO_LARGE_CODES.contains(&(*status).into()),
            Self::Node { code, .. } => TOO_LARGE_CODES.contains(code),
            _ => false,
        }
    }

    pub(crate) fn malformed(error: impl fmt::Display) -> Self {
        Self::Malformed(error.to_string())
    }

    pub(super) fn unreachable(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let mut cause: &dyn std::error::Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self::Unreachable(cause.to_string())
    }
}
