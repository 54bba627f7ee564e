//! Rock-Paper-Scissors: a lobby on chain, rounds in the database, and a payout by score.

mod advance;
pub(super) mod buttons;
mod cards;
mod commands;
mod invitations;
mod lobby;
mod result;
mod rounds;
mod rows;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use cards::MatchView;
use parlor_client::state::Match;
use parlor_client::{Pubkey, RpcError};
use rows::MatchRow;
pub use rows::TABLES;

use crate::chain::Chain;
use crate::db::Db;
use crate::engine::hosted::{Hosted, Hosting, Messages};
use crate::engine::{part, Aliases, Assets, Journal, Next};
use crate::outbox::Channels;
use crate::settings::Settings;

part! {
    pub struct Matches {
        settings: Arc<Settings>,
        chain: Arc<dyn Chain>,
        db: Db,
        aliases: Arc<Aliases>,
        assets: Arc<Assets>,
        channels: Arc<Channels>,
        journal: Arc<Journal>,
    }
    given { hosting: Arc<Hosting> }
}

impl Matches {
    /// Discord sends what happens in DMs to shard 0, so another shard learns of a press there only by looking.
    fn await_guests(&self, row: &MatchRow, now: i64, deadline: i64) -> Next {
        Next::At(if !row.invited.is_empty() && self.settings.discord.shard != 0 { now + 1 } else { deadline })
    }

    fn messages(&self, row: &MatchRow) -> Messages<'_, Self> {
        self.hosting.messages(row)
    }

    async fn view<'a>(&self, address: Pubkey, game: &'a Match) -> Result<MatchView<'a>, RpcError> {
        Ok(MatchView { address, game, unit: self.assets.unit(game.asset).await?, players: self.seated(game) })
    }
}
