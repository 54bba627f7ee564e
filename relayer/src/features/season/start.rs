//! `/season start`.

use std::sync::Arc;

use serenity::all::Mentionable;

use super::{cards, Seasons};
use crate::discord::command::{options, Command};
use crate::discord::option::{about, Mentioning};
use crate::discord::Caller;
use crate::features::prediction::closes::{seconds_until, TimeError};
use crate::message::{clip, escape, Message, Place};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{Action, Record, Season, SeasonStage};
use crate::typed_text::key;
use crate::wall_clock::DAY;

const MAX_NAME_CHARS: usize = 50;
const MAX_DAYS: i64 = 366;

options! {
    pub struct Start for Seasons {
        name: Mentioning = about(format!("Up to {MAX_NAME_CHARS} characters")),
        ends: Option<String> = about("When it ends by itself, such as 2 weeks or 2030-03-31 20:00 UTC"),
    }
}

impl Command for Start {
    const NAME: &str = "season start";
    const DESCRIPTION: &str = "Begin a season (moderators)";
    const GROUP_DESCRIPTION: &str = "Seasons, which end with a winner and a fresh start for all";

    async fn run(self, seasons: &Arc<Seasons>, caller: &Caller) -> Answer {
        let server = seasons.servers.get(caller.server()?).await?;
        caller.require_moderator(&server.games, "start a season")?;
        // Checked before the lock, which an ending holds for long.
        server.require_points_free()?;
        caller.require_card(&seasons.outbox).await?;
        let name = self.name.named().trim().to_owned();
        if key(&name).is_empty() || name.chars().count() > MAX_NAME_CHARS {
            refuse!("A season's name has 1 to {MAX_NAME_CHARS} characters.");
        }
        let _guard = seasons.lock(server.id).await;
        let (earlier, now) = (seasons.store.seasons(server.id.get()).await?, seasons.now().await?);
        if let Some(running) = earlier.first().filter(|season| season.stage != SeasonStage::Over) {
            refuse!("{} is not over yet. `/season end` ends it.", cards::name(running));
        }
        if let Some(same) = earlier.iter().find(|season| key(&season.name) == key(&name)) {
            refuse!("There has already been a season called {}. Choose another name.", cards::name(same));
        }
        let season = Season {
            server: server.id.get(),
            number: earlier.first().map_or(1, |last| last.number + 1),
            name,
            channel: caller.channel.get(),
            started_at: now,
            ends_at: self.ends.map(|text| end_time(&text, now)).transpose()?,
            stage: SeasonStage::Running,
        };

        let (id, name) = (format!("season:{}:{}:begun", season.server, season.number), cards::name(&season));
        let action = Action { note: season.name.clone(), ..Action::new(Self::NAME, caller.user, now) };
        let logged = Message::text(format!("{} started the season {name}.", caller.user.mention()));
        let mut records = server.log(format!("{id}:log"), action, logged);
        let message = cards::begun(&season, server.games.initial_balance);
        records.extend([Record::Post { id, place: Place::Channel(season.channel), message }, Record::Season(season)]);
        let done =
            format!("{name} has begun. Everyone keeps the points that they have, and its end is announced here.");
        let done = seasons.journal.save(caller, records, Message::text(done)).await;
        seasons.touch(server.id);
        Ok(done)
    }
}

fn end_time(text: &str, now: i64) -> Result<i64, Refusal> {
    let fault = match seconds_until(text, now) {
        Ok(..=0) => "has passed",
        Ok(seconds) if seconds <= MAX_DAYS * DAY => return Ok(now + seconds),
        Ok(_) => "is more than a year away",
        Err(TimeError::Unreadable) => "is not a duration or a time",
        Err(TimeError::NoZone) => "has no unit or time zone, and I don't know yours",
        Err(TimeError::DayOrMonth) => "could have its day or its month first",
    };
    refuse!(
        "“{}” {fault}. Write `ends` like 2 weeks or 2030-03-31 20:00 UTC, or leave it out.",
        escape(&clip(text, 40))
    )
}
