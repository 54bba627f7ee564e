//! A tournament's next step: its start, its games and its card.

use std::sync::Arc;

use anyhow::Result;
use futures::future::join_all;
use parlor_client::Pubkey;
use parlor_rules::prediction::Outcomes;

use super::bracket::{Bracket, Through};
use super::pairings::Step;
use super::picture::Drawing;
use super::rows::{Stage, Tournament, Why};
use super::{address, Tournaments, LEAST_ENTRANTS};
use crate::db::Effects;
use crate::engine::hosted::{Phase, Seating};
use crate::engine::{id_behind, running_house, Game, Next, Observation, Server};
use crate::features::drawing;
use crate::features::prediction::arranged::{Asked, Details, PartOf};
use crate::ids::{ServerId, UserId};
use crate::message::{Message, Place};
use crate::refusal::Refusal;
use crate::text::say;

/// Entrants who came at the time that was set can't be taken to have waited longer than this for the bot.
const LATEST_START_SECONDS: i64 = 600;
const PAUSED_SECONDS: i64 = 60;

#[async_trait::async_trait]
impl Game for Tournaments {
    fn name(&self) -> &'static str {
        "tournament"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> Result<Next> {
        // An entry or a game from before a restart may still be on its way.
        self.journal.recovered().await;
        let Some(tournament) = Tournament::find(&self.db, id_behind(seen.address)).await? else {
            return Ok(Next::Never);
        };
        let (server, now) = (self.servers.get(tournament.server).await?, seen.now);
        let pot_result = match tournament.pot {
            Some(pot) => {
                self.await_end(pot, &tournament);
                self.predictions.result_of(pot).await?
            }
            None => None,
        };
        let is_stopped = server.is_season_ending() || now >= tournament.deadline();
        let why = if server.is_season_ending() { Why::SeasonEnded } else { Why::Interrupted };
        match tournament.stage {
            Stage::Opening => Ok(tournament.delete(&self.db).await.map(|()| Next::Ended)?),
            Stage::Won(_) | Stage::CalledOff(_) => self.finish(&tournament, now).await,
            // Once its pot is decided, that is how it ends.
            _ if pot_result.map_or(is_stopped, Outcomes::is_empty) => {
                self.change(tournament.at(Stage::CalledOff(why))).await
            }
            Stage::Lobby => self.wait_in_lobby(&tournament, now).await,
            Stage::Playing => {
                let bracket = tournament.bracket(&self.db).await?;
                match bracket.champion() {
                    Through::NotYet => self.play(&tournament, (&server, &bracket), now).await,
                    Through::Nobody => self.change(tournament.at(Stage::CalledOff(Why::NobodyLeft))).await,
                    Through::Player(champion) => self.crown(&tournament, (&server, champion), pot_result, now).await,
                }
            }
        }
    }

    async fn unfinished(&self) -> Result<Vec<(Pubkey, Option<ServerId>)>> {
        Ok(Tournament::all(&self.db, None).await?.iter().map(|it| (address(it.id), Some(it.server))).collect())
    }

    async fn in_points(&self, server: ServerId) -> Result<Vec<Pubkey>, Refusal> {
        Ok(self.seatings(server).await?.iter().map(|seating| seating.address).collect())
    }

    async fn involves(&self, user: UserId, server: ServerId) -> Result<bool, Refusal> {
        Ok(Tournament::all(&self.db, Some(server)).await?.iter().any(|it| it.entrant(user).is_some()))
    }

    async fn seatings(&self, server: ServerId) -> Result<Vec<Seating>, Refusal> {
        let seating = |it: &Tournament| Seating {
            address: address(it.id),
            server,
            channel: Some(it.channel),
            players: vec![it.host],
            invited: Vec::new(),
            phase: if it.draw.is_empty() { Phase::Lobby } else { Phase::Playing },
        };
        Ok(Tournament::all(&self.db, Some(server)).await?.iter().map(seating).collect())
    }
}

impl Tournaments {
    pub(super) async fn change(&self, tournament: Tournament) -> Result<Next> {
        Ok(tournament.save(&mut *self.db.connection().await?).await.map(|()| Next::Now)?)
    }

    async fn wait_in_lobby(&self, tournament: &Tournament, now: i64) -> Result<Next> {
        let (&Tournament { lobby_ends, is_timed, .. }, entrants) = (tournament, tournament.entrants.len());
        let why = match now - lobby_ends {
            ..0 if !is_timed && entrants == tournament.seats => return self.change(tournament.begun()).await,
            ..0 => return self.show_card(tournament, tournament.lobby()).await.map(|()| Next::At(lobby_ends)),
            _ if entrants < LEAST_ENTRANTS => Why::TooFew,
            _ if !is_timed => Why::NotStarted,
            0..=LATEST_START_SECONDS => return self.change(tournament.begun()).await,
            _ => Why::Interrupted,
        };
        self.change(tournament.at(Stage::CalledOff(why))).await
    }

    async fn play(
        self: &Arc<Self>,
        tournament: &Tournament,
        (server, bracket): (&Server, &Bracket<'_>),
        now: i64,
    ) -> Result<Next> {
        let program = self.chain.program();
        if running_house(program, &*self.chain.read(&[program.house()]).await?).is_err() {
            return Ok(Next::At(now + PAUSED_SECONDS));
        }
        let Some(spectators) = tournament.spectators else { return self.ask_spectators(tournament, server).await };
        if bracket.pairings.values().any(|pairing| !pairing.played.is_empty()) {
            self.predictions.end_betting(spectators, server.id).await?;
        }
        let steps = bracket.ready().into_iter().map(|ready| self.advance_pairing((tournament, bracket), ready, now));
        // All run to their end even if one fails: a game that was dropped half-way could open without its record.
        let steps = join_all(Vec::from_iter(steps)).await.into_iter().collect::<Result<Vec<_>>>()?;
        if steps.contains(&Step::Failed) {
            return self.change(tournament.at(Stage::CalledOff(Why::Interrupted))).await;
        }
        if steps.contains(&Step::Changed) {
            return Ok(Next::Now);
        }
        self.show_card(tournament, self.with_picture(tournament, bracket, tournament.playing(bracket)).await?).await?;
        Ok(Next::At(tournament.deadline()))
    }

    async fn ask_spectators(&self, tournament: &Tournament, server: &Server) -> Result<Next> {
        let asked = Asked {
            channel: tournament.channel,
            creator: UserId::BOT,
            text: server.voice.render(&say!(tournament_who_wins)),
            answers: tournament.distinct_names(),
            closes_at: tournament.deadline(),
            payout: server.games.payout,
            changes: false,
            prize: 0,
            sponsor: None,
            part_of: Some(PartOf::Tournament { id: tournament.id, entry: None }),
            details: Details { entrants: tournament.users(), ..Details::default() },
        };
        let (question, open) = self.predictions.arrange(server, asked).await?;
        let asked = Tournament { spectators: Some(question.address), ..tournament.clone() };
        Ok(self.journal.step(open, Effects::of(asked)).await.map(|()| Next::Now)?)
    }

    pub(super) async fn show_card(&self, tournament: &Tournament, card: Message) -> Result<()> {
        Ok(self
            .outbox
            .show(tournament.server, &tournament.message_id("card"), Place::Channel(tournament.channel), card)
            .await?)
    }

    /// Most steps leave the bracket as it was, and so draw nothing.
    pub(super) async fn with_picture(
        &self,
        tournament: &Tournament,
        bracket: &Bracket<'_>,
        card: Message,
    ) -> Result<Message> {
        let wanted = Drawing::of(tournament, bracket, &self.servers.get(tournament.server).await?.voice);
        let kept = self.pictures.lock().unwrap().get(&tournament.id).filter(|(shown, _)| *shown == wanted).cloned();
        if let Some((_, file)) = kept {
            return Ok(Message { file, ..card });
        }
        let shown = wanted.clone();
        let file = drawing::in_background(move || wanted.draw()).await;
        self.pictures.lock().unwrap().insert(tournament.id, (shown, file.clone()));
        Ok(Message { file, ..card })
    }
}
