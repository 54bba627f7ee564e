//! Liar's Dice. Wallets play it straight against the program; the relayer only mirrors it, pays for cuts and
//! reveals, and collects for winners who forget.

mod advance;
mod invite;
mod sponsor;

pub use sponsor::Disclosure;

use super::Games;
use crate::message::{Message, Place};
use crate::store::{self, TableRow};

/// How long the host of an invitation has to open its table.
const INVITE_SECONDS: i64 = 900;

impl Games {
    async fn show_table(&self, row: &TableRow, card: &Message) -> store::Result<()> {
        self.outbox.show(&format!("table:{}:card", row.id), &Place::Channel(row.channel), card).await
    }
}
