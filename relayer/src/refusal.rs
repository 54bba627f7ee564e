//! Why a request was not carried out, in words for whoever made it.

use parlor_client::refusal::Cause;
use parlor_client::RpcError;

use crate::chain::Failure;
use crate::db::DbError;
use crate::message::{limits, Message};
use crate::outbox::ApiError;
use crate::text::{say, Text};

/// What an action gives whoever asked for it.
pub type Reply = Result<Message, Refusal>;

#[derive(Debug)]
pub enum Refusal {
    /// The user can do something about it.
    Said(Box<Message>),
    /// They can only try again. `cause` is for the log.
    Fault { said: Text, cause: String },
}

/// Returns a refusal. It takes what `say!` does.
macro_rules! refuse {
    ($($sentence:tt)*) => {
        return Err($crate::refusal::Refusal::from($crate::text::say!($($sentence)*)))
    };
}
pub(crate) use refuse;

impl Refusal {
    /// Shows it above a message that it would otherwise replace, with as many of its own buttons as then fit.
    pub fn over(self, under: Message) -> Self {
        let Message { content, buttons, .. } = self.into_message();
        let room = limits::BUTTONS.saturating_sub(under.buttons.len());
        Self::Said(Message { content, ..under }.with(buttons.into_iter().take(room)).into())
    }

    /// What to tell the user. A fault is logged on the way.
    pub fn into_message(self) -> Message {
        match self {
            Self::Said(message) => *message,
            Self::Fault { said, cause } => {
                tracing::error!(cause, "a request failed");
                said.into()
            }
        }
    }
}

impl From<Text> for Refusal {
    fn from(words: Text) -> Self {
        Self::Said(Box::new(words.into()))
    }
}

/// For a game's `advance`, which has nobody to tell and tries again.
impl From<Refusal> for anyhow::Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Said(message) => Self::msg(message.content.in_english()),
            Refusal::Fault { cause, .. } => Self::msg(cause),
        }
    }
}

impl From<RpcError> for Refusal {
    fn from(error: RpcError) -> Self {
        let said = match error {
            RpcError::Node { code: parlor_ledger::Error::RPC_CODE, .. } => say!(ledger_unreadable),
            _ => say!(solana_down),
        };
        Self::Fault { said, cause: error.to_string() }
    }
}

impl From<DbError> for Refusal {
    fn from(error: DbError) -> Self {
        Self::Fault { said: say!(database_down), cause: error.to_string() }
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        let said = match &failure {
            Failure::QueueFull => return say!(too_busy).into(),
            Failure::NotSent(_) => say!(solana_down),
            Failure::NotSaved(_) | Failure::NotRecorded => say!(cannot_save),
            Failure::Unknown(_) => say!(landing_unknown),
            Failure::Refused(refusal) => match &refusal.cause {
                Cause::InsufficientFunds | Cause::BelowRent => say!(out_of_sol),
                Cause::Other(_) => say!(network_refused),
                Cause::AlreadyExists => return say!(account_exists).into(),
                Cause::Missing => return say!(account_missing).into(),
                Cause::Program(error) => return say!(program_refused, error = error.to_string()).into(),
            },
        };
        Self::Fault { said, cause: failure.to_string() }
    }
}

impl From<ApiError> for Refusal {
    fn from(error: ApiError) -> Self {
        Self::Fault { said: say!(discord_down), cause: error.to_string() }
    }
}
