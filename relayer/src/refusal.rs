//! Why a request was not carried out, in words for whoever made it.

use parlor_client::refusal::Cause;
use parlor_client::RpcError;

use crate::chain::Failure;
use crate::message::Message;
use crate::outbox::ApiError;
use crate::store::StoreError;

pub type Answer = Result<Message, Refusal>;

#[derive(Debug)]
pub enum Refusal {
    /// The user can do something about it.
    Said(Box<Message>),
    /// They can only try again. `cause` is for the log.
    Fault { said: &'static str, cause: String },
}

macro_rules! refuse {
    ($($words:tt)*) => {
        return Err($crate::refusal::Refusal::said(format!($($words)*)))
    };
}
pub(crate) use refuse;

const CANNOT_SAVE: &str =
    "I can't save anything right now, so that did not count. Nothing changed; please tell my operator.";
const NETWORK: &str = "Solana is not answering right now. Nothing changed; please try again in a moment.";

impl Refusal {
    pub fn said(words: impl Into<String>) -> Self {
        Self::Said(Box::new(Message::text(words)))
    }

    pub fn cannot_save() -> Self {
        Self::said(CANNOT_SAVE)
    }

    /// What to tell the user. A fault is logged on the way.
    pub fn into_message(self) -> Message {
        match self {
            Self::Said(message) => *message,
            Self::Fault { said, cause } => {
                tracing::error!(cause, "a request failed");
                Message::text(said)
            }
        }
    }
}

/// For a game's `advance`, which has nobody to tell and tries again.
impl From<Refusal> for anyhow::Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Said(message) => Self::msg(message.content),
            Refusal::Fault { cause, .. } => Self::msg(cause),
        }
    }
}

impl From<RpcError> for Refusal {
    fn from(error: RpcError) -> Self {
        let said = match error {
            RpcError::Node { code: parlor_ledger::Error::RPC_CODE, .. } => {
                "I can't read my ledger right now. Nothing changed; please tell my operator."
            }
            _ => NETWORK,
        };
        Self::Fault { said, cause: error.to_string() }
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        Self::Fault {
            said: "My database is not answering. Nothing was staked; please try again in a moment.",
            cause: error.to_string(),
        }
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        let said = match &failure {
            Failure::QueueFull => {
                return Self::said("I'm very busy right now. Nothing changed; please try again in a minute.")
            }
            Failure::NotSent(_) => NETWORK,
            Failure::NotSaved(_) | Failure::NotRecorded => CANNOT_SAVE,
            Failure::Unknown(_) => {
                "Solana's node can't tell me whether that went through. Check your balance before you try again."
            }
            Failure::Refused(refusal) => match &refusal.cause {
                Cause::InsufficientFunds | Cause::BelowRent => {
                    "I'm out of SOL for network fees. Nothing changed; please tell my operator."
                }
                Cause::Other(_) => "That was refused. Nothing changed; please try again.",
                cause => return Self::said(format!("{cause}.")),
            },
        };
        Self::Fault { said, cause: failure.to_string() }
    }
}

impl From<ApiError> for Refusal {
    fn from(error: ApiError) -> Self {
        Self::Fault {
            said: "Discord is not answering me right now. Nothing changed; please try again in a moment.",
            cause: error.to_string(),
        }
    }
}
