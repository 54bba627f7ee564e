//! The Rematch button, which invites the same players to a match on the same terms.

use std::sync::Arc;

use serenity::all::GuildId;

use super::buttons::Rematch;
use super::opening::{Lobby, Stake};
use super::Matches;
use crate::discord::button::Press;
use crate::discord::Caller;
use crate::refusal::{refuse, Answer, Refusal};

impl Press for Rematch {
    type Feature = Matches;

    async fn run(self, matches: &Arc<Matches>, caller: &Caller) -> Answer {
        let results = matches.store.results_of_game(&self.game).await?;
        let Some(own) = results.iter().find(|result| result.user == caller.user.get()) else {
            refuse!("Only those who played can ask for a rematch. Start your own game with `/rps new`.")
        };
        // Two players often press at once, and would each be left waiting for the other.
        let _pressing = matches.rematches.lock(self.game).await;
        let players: Vec<_> = results.iter().map(|result| result.user).collect();
        refuse_if_open(matches, caller.server()?, &players).await?;
        caller.require_card(&matches.outbox).await?;
        let lobby = Lobby {
            unit: matches.assets.unit(own.asset).await?,
            stake: Stake::Exactly(own.stake),
            seats: players.len() as u8,
            rounds: self.rounds,
            invited: players.into_iter().filter(|player| *player != own.user).collect(),
        };
        matches.open(caller, lobby).await
    }
}

/// `players` are in order.
async fn refuse_if_open(matches: &Matches, server: GuildId, players: &[u64]) -> Result<(), Refusal> {
    for row in matches.store.matches_in(server.get()).await? {
        let mut seats: Vec<_> = row.players.iter().take(1).chain(&row.invited).copied().collect();
        seats.sort_unstable();
        if seats == players && row.round == 0 {
            refuse!("<@{}> has already opened a game for you all. It is in <#{}>.", row.players[0], row.channel);
        }
    }
    Ok(())
}
