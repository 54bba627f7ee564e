//! The relayer: it joins the Parlor program to Discord and to wallets.

pub mod message;
pub mod settings;
pub mod store;
