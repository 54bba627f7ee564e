//! Starting a season, and ending one.

use std::sync::Arc;

use super::{cards, Seasons};
use crate::engine::{Actor, Deed, RankedBy, Season, SeasonStage, Server};
use crate::features::typed_time::seconds_until;
use crate::message::excerpt;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, moment, say};
use crate::typed_text::key;
use crate::wall_clock::DAY;

pub const MAX_NAME_CHARS: usize = 50;
const MAX_DAYS: i64 = 366;

pub struct NewSeason {
    pub name: String,
    pub ends: Option<String>,
    pub by: RankedBy,
    pub reset: bool,
}

impl Seasons {
    pub async fn start(self: &Arc<Self>, actor: &Actor, NewSeason { name, ends, by, reset }: NewSeason) -> Reply {
        let (server, name) = (self.servers.get(actor.server()?).await?, name.trim());
        actor.require_moderator(&server.games, say!(only_moderator_starts_season))?;
        // Checked before the lock, which an ending holds for long.
        server.require_points_free()?;
        actor.require_card(&self.channels).await?;
        if key(name).is_empty() || name.chars().count() > MAX_NAME_CHARS {
            refuse!(season_name_length, most = MAX_NAME_CHARS);
        }
        let _guard = self.lock(server.id).await;
        let (earlier, now) = (Season::all(&self.db, server.id).await?, self.chain.now().await?);
        if let Some(running) = earlier.first().filter(|season| season.stage != SeasonStage::Over) {
            refuse!(season_not_over, name = cards::name(running));
        }
        if let Some(same) = earlier.iter().find(|season| key(&season.name) == key(name)) {
            refuse!(season_name_taken, name = cards::name(same));
        }
        let season = Season {
            server: server.id,
            number: earlier.first().map_or(1, |last| last.number + 1),
            name: name.into(),
            channel: actor.channel,
            started_at: now,
            ends_at: ends.map(|text| end_time(actor, &text, &server, now)).transpose()?,
            stage: SeasonStage::Running,
            by,
            keeps_points: !reset,
            kept_before: earlier.iter().filter(|season| season.keeps_points).count() as u32,
        };
        let (id, name) = (format!("season:{}:{}:begun", season.server, season.number), cards::name(&season));
        let deed = Deed { note: season.name.clone(), ..Deed::new("season start", server.id, actor.user, now) };
        let logged = server.log(format!("{id}:log"), deed, say!(log_season_started, by = actor.user, name));
        let post = server.post(id, season.channel, cards::begun(&season, server.games.initial_balance));
        let done =
            join!(" "; say!(season_started, name), season.ends_at.map(|end| say!(season_ends_at, at = moment(end))));
        let done = self.journal.save(actor, logged.with(post).with(season), done).await;
        self.touch(server.id);
        Ok(done)
    }

    /// Says what an ending would do, and asks for a Confirm.
    pub async fn preview_end(&self, actor: &Actor) -> Reply {
        let server = self.servers.get(actor.server()?).await?;
        let season = running(&server, actor)?;
        let open_games = self.open_games(server.id).await;
        let open_games = open_games
            .map_err(|error| Refusal::Fault { said: say!(season_games_unreadable), cause: error.to_string() })?;
        Ok(cards::confirmation(season, open_games.len(), server.games.initial_balance))
    }

    pub async fn end(self: &Arc<Self>, actor: &Actor, number: u32) -> Reply {
        // Checked before the lock too, which an ending holds for long.
        running(&*self.servers.get(actor.server()?).await?, actor)?;
        let _guard = self.lock(actor.server()?).await;
        let (server, now) = (self.servers.get(actor.server()?).await?, self.chain.now().await?);
        let season = running(&server, actor)?;
        let name = cards::name(season);
        if season.number != number {
            refuse!(season_other_is_over, name);
        }
        let deed = Deed { note: season.name.clone(), ..Deed::new("season end", server.id, actor.user, now) };
        let logged = server.log(
            format!("season:{}:{number}:ended:log", server.id),
            deed,
            say!(log_season_ended, by = actor.user, name),
        );
        let effects = logged.with(Season { stage: SeasonStage::Refunding, ends_at: Some(now), ..season.clone() });
        let done = self
            .journal
            .save(
                actor,
                effects,
                say!(season_ending_now, name, channel = season.channel, resets = !season.keeps_points),
            )
            .await;
        self.touch(server.id);
        Ok(done)
    }
}

/// The season that the actor may end.
fn running<'a>(server: &'a Server, actor: &Actor) -> Result<&'a Season, Refusal> {
    actor.require_moderator(&server.games, say!(only_moderator_ends_season))?;
    match &server.season {
        Some(season) if season.stage == SeasonStage::Running => Ok(season),
        Some(season) if season.is_ending() => refuse!(season_already_ending, name = cards::name(season)),
        _ => refuse!(season_not_running),
    }
}

fn end_time(actor: &Actor, text: &str, server: &Server, now: i64) -> Result<i64, Refusal> {
    let fault = match seconds_until(text, now, server.games.time_zone.as_ref(), &actor.typist()) {
        Ok(..=0) => say!(season_end_passed),
        Ok(seconds) if seconds <= MAX_DAYS * DAY => return Ok(now + seconds),
        Ok(_) => say!(season_end_too_far),
        Err(error) => error.into(),
    };
    refuse!(season_wrong_end, typed = excerpt(text), fault)
}
