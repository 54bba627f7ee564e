//! The shop: what a server's points buy.
//!
//! A purchase is charged in one step with its row. All that follows, from giving a role to taking it back or refunding
//! it, is the work of `advance`, which follows a server's purchases as one game.

mod advance;
mod buttons;
mod buying;
mod cards;
mod commands;
mod orders;
mod rows;
mod stocking;

use std::sync::Arc;

use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};

use super::points::Claims;
use crate::chain::Chain;
use crate::db::Db;
use crate::engine::{made_up_address, part, Assets, Budget, Follower, Journal, Locks, Purses, Reason, Server, Servers};
use crate::ids::{RequestId, RoleId, ServerId, UserId};
use crate::message::escape;
use crate::outbox::{ApiError, Channels, Outbox, RoleFault};
use crate::text::{say, Text};

part! {
    pub struct Shop {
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
    given { claims: Arc<Claims> }
    own {
        /// While a server's items are added or removed.
        shelves: Locks<ServerId>,
        /// While one that has a stock is sold.
        items: Locks<RequestId>,
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bought {
    /// With the item's name. Above zero, it is a refund.
    Shop(String),
}

impl Reason for Bought {
    fn words(self, amount: i64) -> Text {
        let Self::Shop(name) = self;
        let item = escape(&name);
        if amount < 0 {
            say!(cause_bought, item)
        } else {
            say!(cause_purchase_refunded, item)
        }
    }
}

fn address(server: ServerId) -> Pubkey {
    made_up_address(4, server)
}

impl Shop {
    fn touch(self: &Arc<Self>, server: ServerId) {
        self.follower.touch(self.clone(), address(server), Some(server));
    }

    /// It is asked at every step, since a role may be given powers, or moved, after it was put on sale.
    async fn role_fault(
        &self,
        server: &Server,
        role: RoleId,
        seller: Option<UserId>,
    ) -> Result<Option<RoleFault>, ApiError> {
        match server.games.moderator_role.is_some_and(|it| it.typed() == role) {
            true => Ok(Some(RoleFault::Powers)),
            false => self.channels.role_fault(server.id, role, seller).await,
        }
    }
}
