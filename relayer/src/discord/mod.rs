//! The way in from Discord. It knows commands and buttons only as the features hand them to its router.

mod acknowledgement;
mod admission;
pub(crate) mod button;
pub(crate) mod caller;
pub(crate) mod command;
mod dispatcher;
mod gateway;
mod interaction;
pub(crate) mod option;
mod registration;
mod router;
pub mod setup;

pub(crate) use admission::Admission;
pub(crate) use caller::Caller;
pub(crate) use dispatcher::Dispatcher;
pub use gateway::Gateway;
pub(crate) use interaction::Resolved;
pub(crate) use registration::CommandIds;
pub(crate) use router::Router;
