//! Drops: a moderator's prize, which each member claims once with a button.

mod advance;
mod claiming;
mod commands;
mod rows;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::chain::Chain;
use crate::db::Db;
use crate::engine::{made_up_address, part, Assets, Budget, Follower, Journal, Locks, Purses, Reason, Servers};
use crate::ids::{RequestId, UserId};
use crate::message::button_ids;
use crate::outbox::{Channels, Outbox};
use crate::text::{say, Text};

part! {
    pub struct Drops {
        chain: Arc<dyn Chain>,
        db: Db,
        outbox: Arc<Outbox>,
        assets: Arc<Assets>,
        budget: Arc<Budget>,
        channels: Arc<Channels>,
        follower: Arc<Follower>,
        journal: Arc<Journal>,
        purses: Arc<Purses>,
        servers: Arc<Servers>,
        users: Arc<Locks<UserId>>,
    }
}

button_ids! {
    pub struct Claim("drop") { id: RequestId }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dropped {
    Drop,
}

impl Reason for Dropped {
    fn words(self, _: i64) -> Text {
        say!(cause_drop)
    }
}

fn address(id: RequestId) -> parlor_client::Pubkey {
    made_up_address(5, id)
}
