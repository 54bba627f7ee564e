//! Rock-Paper-Scissors.

mod advance;
mod clock;
mod lobby;
mod result;
mod rounds;

pub use clock::RoundClocks;
pub use lobby::{NewMatch, Players};
use parlor_client::state::Match;
use parlor_client::{Pubkey, RpcError};

use super::follow::Next;
use super::Games;
use crate::message::Place;
use crate::store::MatchRow;
use crate::views::rps::MatchView;

/// The outbox id of one of a match's messages.
fn message_id(row: &MatchRow, part: &str) -> String {
    format!("match:{}:{part}", row.address)
}

fn invitation_id(row: &MatchRow, user: u64) -> String {
    message_id(row, &format!("invite:{user}"))
}

fn thread(row: &MatchRow) -> Place {
    Place::Thread { channel: row.channel, card: message_id(row, "card"), name: "Rock-Paper-Scissors".into() }
}

impl Games {
    /// Discord sends what happens in DMs to shard 0, so another shard learns of an answer there only by looking.
    fn await_answers(&self, in_dms: bool, now: i64, deadline: i64) -> Next {
        Next::At(if in_dms && self.settings.discord.shard != 0 { now + 1 } else { deadline })
    }

    fn players(&self, game: &Match) -> Vec<u64> {
        game.players.iter().map(|player| self.aliases.open(&player.alias).0).collect()
    }

    async fn match_view<'a>(&self, address: Pubkey, game: &'a Match) -> Result<MatchView<'a>, RpcError> {
        Ok(MatchView { address, game, unit: self.unit(game.asset).await?, players: self.players(game) })
    }
}
