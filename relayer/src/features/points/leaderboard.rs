//! `/leaderboard`, and its pages.

use std::sync::Arc;

use serenity::all::{CommandDataOptionValue, CommandOptionType};

use super::buttons::{LeaderboardPage, PeriodCode, ResultsPage};
use super::ranking::Ranking;
use super::{first_command, Points};
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::option::{about, OptionValue};
use crate::discord::{Caller, Resolved};
use crate::engine::Server;
use crate::message::{escape, Message};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{Board, Period, SeasonStage};

const TITLE: &str = "🏅 Leaderboard";
const EVERYONE: usize = i32::MAX as usize;

options! {
    pub struct Leaderboard for Points {
        max: Option<Places> = about("How many to list"),
        by: Option<String> = about("Points held, net gain from games, or share of predictions won")
            .one_of_these(&["points", "gain", "accuracy"]),
        period: Option<String> = about("For gain or accuracy; the running season if left out, or else all time")
            .one_of_these(&["week", "season", "all"]),
        token: Option<String> = about("For gain or accuracy: games in this token instead of points")
            .suggesting(async |points: Arc<Points>, typing| points.assets.suggest(typing).await),
    }
}

impl Command for Leaderboard {
    const NAME: &str = "leaderboard";
    const DESCRIPTION: &str = "Who has the most points, has won the most, or is most often right";
    const PUBLIC: bool = true;

    async fn run(self, points: &Arc<Points>, caller: &Caller) -> Answer {
        let server = points.servers.get(caller.server()?).await?;
        let max = self.max.map_or(EVERYONE, |Places(max)| max);
        let unit = points.assets.named(server.id, self.token.as_deref()).await?;
        let by_gain = match (self.by.as_deref(), self.period.as_deref()) {
            (Some("points"), _) if !unit.is_points() => {
                refuse!("Balances in {} are not ranked. Use `by:gain` or `by:accuracy`.", unit.name())
            }
            (Some("points"), Some("week")) => {
                refuse!("Points are ranked as they stand now. For this week's winnings, use `by:gain period:week`.")
            }
            (Some("points"), _) | (None, None) if unit.is_points() => {
                return LeaderboardPage { max, page: 0 }.run(points, caller).await
            }
            (by, _) => by != Some("accuracy"),
        };
        let period = PeriodCode(period(points, &server, self.period.as_deref()).await?);
        ResultsPage { by_gain, asset: unit.asset(), period, max, page: 0 }.run(points, caller).await
    }
}

async fn period(points: &Points, server: &Server, named: Option<&str>) -> Result<Period, Refusal> {
    Ok(match (named, &server.season) {
        (Some("week"), _) => Period::week_of(points.now().await?),
        (Some("season"), None) => refuse!("This server has had no season yet. A moderator can `/season start` one."),
        (Some("season"), Some(season)) => Period::Season(season.number),
        (None, Some(season)) if season.stage != SeasonStage::Over => Period::Season(season.number),
        _ => Period::All,
    })
}

/// At least one.
struct Places(usize);

impl OptionValue for Places {
    const KIND: CommandOptionType = CommandOptionType::Integer;

    fn read(value: Option<&CommandDataOptionValue>, resolved: &Resolved) -> Result<Self, Refusal> {
        match i64::read(value, resolved)? {
            ..1 => refuse!("`max` must be at least 1."),
            max => Ok(Self(EVERYONE.min(max as usize))),
        }
    }
}

impl Press for LeaderboardPage {
    type Feature = Points;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, points: &Arc<Points>, caller: &Caller) -> Answer {
        let _turn = points.reports.lock(caller.server()?).await;
        let server = points.servers.get(caller.server()?).await?;
        points.purses.reconcile_server(server.id).await?;
        let unit = &points.assets.points(server.id);
        let ranking = Ranking { store: &points.store, server: server.id, board: Board::Points, unit };
        let Some(page) = ranking.page(caller, server.is_excluded(caller.user), self.max, self.page).await? else {
            return Ok(Message::text(format!("Nobody has points here yet. Be the first: {}.", first_command(&server))));
        };
        Ok(page.card(TITLE, "By points, counting those in play", |page| Self { page, ..self }))
    }
}

impl Press for ResultsPage {
    type Feature = Points;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, points: &Arc<Points>, caller: &Caller) -> Answer {
        let _turn = points.reports.lock(caller.server()?).await;
        let (server, PeriodCode(period)) = (points.servers.get(caller.server()?).await?, self.period);
        let unit = &points.unit(server.id, self.asset).await?;
        let (board, by, game) = match self.by_gain {
            true => (Board::Gain(self.asset, period), "net gain", "game"),
            false => (Board::Accuracy(self.asset, period), "accuracy", "prediction"),
        };
        let during = match period {
            Period::All => "so far".to_owned(),
            Period::Week(_) => format!("in the week from <t:{}:d>", period.start().unwrap_or_default()),
            Period::Season(number) => {
                let seasons = points.store.seasons(server.id.get()).await?;
                let season = seasons.iter().find(|season| season.number == number);
                format!("in the season **{}**", season.map_or(number.to_string(), |season| escape(&season.name)))
            }
        };
        let ranking = Ranking { store: &points.store, server: server.id, board, unit };
        let Some(page) = ranking.page(caller, server.is_excluded(caller.user), self.max, self.page).await? else {
            let unit = unit.name();
            return Ok(Message::text(format!(
                "Nobody has finished a {game} for {unit} {during}. `/help` shows what to play."
            )));
        };
        let token = if unit.is_points() { String::new() } else { format!(" in {}", unit.name()) };
        Ok(page.card(TITLE, &format!("By {by}{token} {during}"), |page| Self { page, ..self }))
    }
}
