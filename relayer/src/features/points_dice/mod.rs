//! Liar's Dice for points, played by buttons. The relayer deals it: the seats are on chain, and the secrets and moves
//! are in the database until the program checks them all and pays.

mod advance;
mod bidding;
mod buttons;
mod cards;
mod commands;
mod lobby;
mod moves;
mod play;
mod result;
mod rows;
mod typed_bid;

use std::sync::Arc;

use rows::TableRow;
pub use rows::TABLES;

use crate::chain::Chain;
use crate::db::Db;
use crate::engine::hosted::{Hosting, Messages};
use crate::engine::{part, Aliases, Assets};
use crate::outbox::Channels;

part! {
    pub struct PointsDice { chain: Arc<dyn Chain>, db: Db, aliases: Arc<Aliases>, assets: Arc<Assets>, channels: Arc<Channels> }
    given { hosting: Arc<Hosting> }
}

impl PointsDice {
    fn messages(&self, row: &TableRow) -> Messages<'_, Self> {
        self.hosting.messages(row)
    }
}
