//! The way in from Discord: it makes an actor of each interaction, calls the action that a feature has given for it, and
//! renders the reply.

mod acknowledgement;
mod admission;
mod command;
mod definition;
mod dispatcher;
mod form;
mod gateway;
mod interaction;
pub mod option;
mod registration;
mod router;
pub mod setup;

pub use admission::Admission;
pub(crate) use command::{commands, Command};
pub use dispatcher::Dispatcher;
pub use form::{Form, Input};
pub use gateway::Gateway;
pub use interaction::Resolved;
pub use router::Router;
