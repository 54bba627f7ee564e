//! `/season end`, which changes nothing until its Confirm button is pressed.

use std::sync::Arc;

use serenity::all::Mentionable;

use super::buttons::ConfirmEnd;
use super::{cards, Seasons};
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::engine::Server;
use crate::message::Message;
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{Action, Record, Season, SeasonStage};

options! {
    pub struct End for Seasons {}
}

impl Command for End {
    const NAME: &str = "season end";
    const DESCRIPTION: &str = "End the season, and return everyone to the starting points (moderators)";

    async fn run(self, seasons: &Arc<Seasons>, caller: &Caller) -> Answer {
        let server = seasons.servers.get(caller.server()?).await?;
        let season = running(&server, caller)?;
        let open_games = seasons.open_games(server.id).await.map_err(|error| Refusal::Fault {
            said: "I can't read this server's games right now. Nothing changed; please try again in a moment.",
            cause: error.to_string(),
        })?;
        Ok(cards::confirmation(season, open_games.len(), server.games.initial_balance))
    }
}

impl Press for ConfirmEnd {
    type Feature = Seasons;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, seasons: &Arc<Seasons>, caller: &Caller) -> Answer {
        // Checked before the lock too, which an ending holds for long.
        running(&*seasons.servers.get(caller.server()?).await?, caller)?;
        let _guard = seasons.lock(caller.server()?).await;
        let (server, now) = (seasons.servers.get(caller.server()?).await?, seasons.now().await?);
        let season = running(&server, caller)?;
        let name = cards::name(season);
        if season.number != self.number {
            refuse!("That season is over. To end {name}, use `/season end` again.");
        }
        let action = Action { note: season.name.clone(), ..Action::new(End::NAME, caller.user, now) };
        let logged = Message::text(format!("{} ended the season {name}.", caller.user.mention()));
        let mut records = server.log(format!("season:{}:{}:ended:log", season.server, season.number), action, logged);
        records.push(Record::Season(Season { stage: SeasonStage::Refunding, ends_at: Some(now), ..season.clone() }));
        let done =
            format!("{name} is ending. The winners are announced in <#{}> once all points are reset.", season.channel);
        let done = seasons.journal.save(caller, records, Message::text(done)).await;
        seasons.touch(server.id);
        Ok(done)
    }
}

/// The season that the caller may end.
fn running<'a>(server: &'a Server, caller: &Caller) -> Result<&'a Season, Refusal> {
    caller.require_moderator(&server.games, "end a season")?;
    match &server.season {
        Some(season) if season.stage == SeasonStage::Running => Ok(season),
        Some(season) if season.is_ending() => refuse!("{} is already ending.", cards::name(season)),
        _ => refuse!("No season is running. `/season start` begins one."),
    }
}
