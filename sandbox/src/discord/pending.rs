//! An interaction whose token is still good.

use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::sync::oneshot;

use super::ids::Id;

pub enum Kind {
    Command { name: String },
    Button { message: Id },
    Autocomplete { option_type: u64 },
    Form { message: Option<Id> },
}

/// How the bot acknowledged an interaction.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// A message or an update, now or deferred. The id is that of the message which shows the outcome.
    Message(Id),
    Form(Value),
    Choices(Vec<Value>),
    /// Discord's client refused the input, so the bot never saw it.
    NotSent,
    /// The bot is offline or took more than three seconds.
    Silence,
}

pub struct Interaction {
    pub kind: Kind,
    pub user: Id,
    pub channel: Id,
    pub token: String,
    pub sent: Instant,
    pub expires_ms: u64,
    pub original: Option<Id>,
    pub waiting: Option<oneshot::Sender<(Reply, Duration)>>,
}
