//! One pairing's next step: its message and thread, its next game, or the result of its last.

use std::sync::Arc;

use anyhow::Result;
use parlor_client::Pubkey;
use parlor_rules::points_dice::GAME_SECONDS;
use parlor_rules::rps::DEFAULT_ROUNDS;

use super::bracket::{Bracket, Outcome, Pairing, Through, FINAL, PROOF};
use super::cards::{self, round_name};
use super::rows::{PairingRow, Tournament};
use super::Tournaments;
use crate::db::Effects;
use crate::engine::hosted::Arranged;
use crate::engine::{results, Verdict};
use crate::ids::{ChannelId, UserId};
use crate::message::Place;
use crate::outbox::Showing;
use crate::text::join;

#[derive(PartialEq)]
pub enum Step {
    /// For its message to be posted, or its game to end.
    Waiting,
    Changed,
    /// It can't be played fairly any more.
    Failed,
}

pub fn message_id(tournament: &Tournament, place: usize) -> String {
    tournament.message_id(&format!("pairing:{place}"))
}

impl Tournaments {
    pub(super) async fn advance_pairing(
        self: &Arc<Self>,
        (tournament, bracket): (&Tournament, &Bracket<'_>),
        (place, players): (usize, [UserId; 2]),
        now: i64,
    ) -> Result<Step> {
        let pairing = bracket.pairings.get(&place).cloned().unwrap_or_default();
        let row = PairingRow { tournament: tournament.id, place, pairing };
        if let Some(running) = row.pairing.running {
            return self.await_game(tournament, (row, players), running, now).await;
        }
        let Some(channel) = self.room_for(tournament, &row, players).await? else { return Ok(Step::Waiting) };
        let nth = row.pairing.played.len();
        if let Some(notice) = cards::next_game(tournament.contest, &row.pairing, players) {
            let id = format!("{}:{nth}:{}", message_id(tournament, place), row.pairing.failures);
            self.outbox.post(tournament.server, &id, Place::Channel(channel), notice).await?;
        }
        let wanted = Arranged {
            server: tournament.server,
            channel,
            players: [players[nth % 2], players[(nth + 1) % 2]],
            rounds: if nth == 0 && place != PROOF { DEFAULT_ROUNDS } else { 1 },
        };
        let begun = |game| {
            Effects::of(PairingRow { pairing: Pairing { running: Some((game, now)), ..row.pairing.clone() }, ..row })
        };
        self.games(tournament.contest).arrange(wanted, &begun).await?;
        Ok(Step::Changed)
    }

    /// The thread under the pairing's message, or else the tournament's channel. `None` until that message is posted.
    async fn room_for(
        self: &Arc<Self>,
        tournament: &Tournament,
        &PairingRow { place, ref pairing, .. }: &PairingRow,
        players: [UserId; 2],
    ) -> Result<Option<ChannelId>> {
        let (&Tournament { id, server, channel, .. }, message) = (tournament, message_id(tournament, place));
        if pairing.failures > 0 {
            return Ok(Some(channel));
        }
        if pairing.played.is_empty() {
            let it = self.clone();
            self.outbox.after_delivery(&message, move || it.touch(id, server));
            self.outbox
                .post(server, &message, Place::Channel(channel), cards::call(tournament.contest, place, players))
                .await?;
        }
        if let Showing::NotYet = self.outbox.showing(&message).await? {
            return Ok(None);
        }
        let name = self.hosting.thread_name(server, &players, |names| join!(": "; round_name(place), names)).await?;
        Ok(Some(self.outbox.thread(&message, &name).await?.unwrap_or(channel)))
    }

    async fn await_game(
        &self,
        tournament: &Tournament,
        (mut row, players): (PairingRow, [UserId; 2]),
        (game, began): (Pubkey, i64),
        now: i64,
    ) -> Result<Step> {
        self.await_end(game, tournament);
        if self.games(tournament.contest).is_running(game).await? {
            return Ok(Step::Waiting);
        }
        let results = results::of_game(&self.db, game).await?;
        if results.iter().any(|result| result.verdict != Verdict::Refunded || result.never_moved) {
            let winner = results.iter().find(|result| result.verdict == Verdict::Won).map(|result| result.user);
            let moved = results.iter().filter(|result| !result.never_moved).map(|result| result.user).collect();
            row.pairing.played.push(Outcome { winner, moved });
        } else if row.pairing.failures > 0 {
            return Ok(Step::Failed);
        } else {
            row.pairing.failures = 1;
        }
        row.pairing.running = None;
        let through = row.pairing.through(tournament.contest, players);
        // After an outage of an hour the players of the next game would be gone, and would lose for being away.
        if now >= began + GAME_SECONDS && (row.place > FINAL || through == Through::NotYet) {
            return Ok(Step::Failed);
        }
        if let Some(result) = cards::pairing_result(row.place, &row.pairing, players, through) {
            self.outbox.revise(tournament.server, &message_id(tournament, row.place), result).await?;
        }
        row.save(&mut *self.db.connection().await?).await?;
        Ok(Step::Changed)
    }
}
