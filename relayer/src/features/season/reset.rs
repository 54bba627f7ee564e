//! Returning everyone to the starting points.
//!
//! No points move while a season ends, so the purses themselves show who is still to be reset after a restart.

use futures::{stream, StreamExt};
use parlor_client::state::Purse;
use parlor_client::PURSES_PER_ADJUSTMENT;
use serde::{Deserialize, Serialize};

use super::Seasons;
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{Line, Reason, Server};
use crate::ids::UserId;
use crate::refusal::Refusal;
use crate::text::{say, Text};

const BATCHES_AT_ONCE: usize = 16;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reset {
    SeasonEnded,
}

impl Reason for Reset {
    fn words(self, _: i64) -> Text {
        say!(cause_season_ended)
    }
}

/// What a purse must gain, which repays any debt. A stake in a game that the database has lost comes back later, so it counts now.
fn difference(purse: &Purse, server: &Server) -> i64 {
    server.games.initial_balance.saturating_sub(purse.in_play) as i64 - purse.net()
}

impl Seasons {
    pub(super) async fn reset_points(&self, server: &Server) -> Result<(), Refusal> {
        // A batch from before a restart may still be on its way.
        self.journal.recovered().await;
        let purses = self.purses.all(server.id).await?.into_iter();
        let mut members: Vec<_> = purses.filter(|(_, it)| difference(it, server) != 0).map(|(user, _)| user).collect();
        members.sort_unstable();
        let batches: Vec<_> =
            members.chunks(PURSES_PER_ADJUSTMENT).map(|batch| self.reset_batch(server, batch)).collect();
        // All run to their end even if one fails: a batch that was dropped half-way could land without its history.
        let results: Vec<_> = stream::iter(batches).buffer_unordered(BATCHES_AT_ONCE).collect().await;
        results.into_iter().collect()
    }

    /// `members` are in order, as their locks must be taken.
    async fn reset_batch(&self, server: &Server, members: &[UserId]) -> Result<(), Refusal> {
        let mut guards = Vec::new();
        for member in members {
            guards.push(self.users.lock(*member).await);
        }
        let lane = self.purses.lane(server.id).await?;
        let addresses: Vec<_> = members.iter().map(|member| self.purses.address(*member, server.id)).collect();
        let snapshot = self.chain.read(&addresses).await?;
        let (mut amounts, mut lines) = (Vec::new(), Effects::default());
        for (member, address) in members.iter().zip(addresses) {
            let amount = snapshot.get::<Purse>(&address)?.map_or(0, |purse| difference(&purse, server));
            if amount != 0 {
                amounts.push((address, amount));
                lines = lines.with(Line::new(server.id, *member, snapshot.now, Reset::SeasonEnded, amount));
            }
        }
        if !amounts.is_empty() {
            self.journal.step(Intent::new(self.chain.program().points_adjust(lane.change, &amounts)), lines).await?;
        }
        Ok(())
    }
}
