//! The leaderboards, and their pages.

use super::buttons::{LeaderboardPage, PeriodCode, ResultsPage};
use super::ranking::Ranking;
use super::{first_command, Points};
use crate::engine::{Actor, Board, Period, Season, SeasonStage};
use crate::message::escape;
use crate::refusal::{refuse, Reply};
use crate::text::{date, say};

/// Which board a member asks for.
pub struct Wanted {
    pub max: usize,
    pub by: Option<String>,
    pub period: Option<String>,
    pub token: Option<String>,
}

impl Points {
    pub async fn leaderboard(&self, actor: &Actor, Wanted { max, by, period, token }: Wanted) -> Reply {
        let server = self.servers.get(actor.server()?).await?;
        let unit = self.assets.named(server.id, token.as_deref()).await?;
        let by_gain = match (by.as_deref(), period.as_deref()) {
            (Some("points"), _) if !unit.is_points() => refuse!(board_tokens_unranked, symbol = unit.name()),
            (Some("points"), Some("week")) => refuse!(board_points_are_now),
            (Some("points"), _) | (None, None) if unit.is_points() => {
                return self.points_page(actor, LeaderboardPage { max, page: 0 }).await
            }
            (by, _) => by != Some("accuracy"),
        };
        let period = PeriodCode(match (period.as_deref(), &server.season) {
            (Some("week"), _) => Period::week_of(self.chain.now().await?),
            (Some("season"), None) => refuse!(season_never),
            (Some("season"), Some(season)) => Period::Season(season.number),
            (None, Some(season)) if season.stage != SeasonStage::Over => Period::Season(season.number),
            _ => Period::All,
        });
        self.results_page(actor, ResultsPage { by_gain, asset: unit.asset(), period, max, page: 0 }).await
    }

    pub async fn points_page(&self, actor: &Actor, wanted: LeaderboardPage) -> Reply {
        let server = self.servers.get(actor.server()?).await?;
        self.purses.reconcile_server(server.id).await?;
        let ranking =
            Ranking { db: &self.db, server: server.id, board: Board::Points, unit: &self.assets.points(server.id) };
        Ok(match ranking.page(actor, server.is_excluded(actor.user), wanted.max, wanted.page).await? {
            Some(page) => {
                page.card(say!(board_title), say!(board_by_points), |page| LeaderboardPage { page, ..wanted })
            }
            None => say!(board_no_points, command = first_command(&server)).into(),
        })
    }

    pub async fn results_page(&self, actor: &Actor, wanted: ResultsPage) -> Reply {
        let ResultsPage { by_gain, asset, period: PeriodCode(period), max, page } = wanted;
        let server = self.servers.get(actor.server()?).await?;
        let unit = &self.unit(server.id, asset).await?;
        let during = match period {
            Period::All => say!(board_so_far),
            Period::Week(_) => say!(board_in_week, start = period.start().map(date)),
            Period::Season(number) => {
                let season = Season::all(&self.db, server.id).await?.into_iter().find(|season| season.number == number);
                say!(board_in_season, name = season.map_or(number.to_string(), |season| escape(&season.name)))
            }
        };
        let board = if by_gain { Board::Gain(asset, period) } else { Board::Accuracy(asset, period) };
        let ranking = Ranking { db: &self.db, server: server.id, board, unit };
        let heading = say!(board_by_results, by_gain, in_points = unit.is_points(), unit = unit.label(), during);
        Ok(match ranking.page(actor, server.is_excluded(actor.user), max, page).await? {
            Some(page) => page.card(say!(board_title), heading, |page| ResultsPage { page, ..wanted }),
            None => say!(board_no_results, by_gain, unit = unit.label(), during).into(),
        })
    }
}
