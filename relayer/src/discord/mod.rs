//! The way in from Discord. It knows commands and buttons only as the features hand them to its router.

mod acknowledgement;
mod admission;
pub(crate) mod button;
pub(crate) mod caller;
pub(crate) mod command;
mod dispatcher;
mod gateway;
pub(crate) mod option;
mod router;
pub mod setup;

pub(crate) use admission::Admission;
pub(crate) use caller::Caller;
pub(crate) use dispatcher::Dispatcher;
pub use gateway::Gateway;
pub(crate) use router::Router;
