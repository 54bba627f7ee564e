//! The leaderboards, and their pages.

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::buttons::{LeaderboardPage, PeriodCode, ResultsPage};
use super::ranking::Ranking;
use super::{first_command, Points};
use crate::engine::{Actor, Board, Period, Season, SeasonStage, Server, Unit};
use crate::message::escape;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{date, say};

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum By {
    Points,
    Gain,
    Accuracy,
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum During {
    Week,
    Season,
    All,
}

/// Which board is asked for.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    /// If left out, `points`, or with a `period` or `token`, `gain`.
    #[param(inline)]
    pub by: Option<By>,
    /// If left out, the running season, or all time if there is none.
    #[param(inline)]
    pub period: Option<During>,
    /// A symbol; points if left out.
    pub token: Option<String>,
}

impl Points {
    pub(super) async fn board(
        &self,
        server: &Server,
        Wanted { by, period, token }: Wanted,
    ) -> Result<(Board, Unit), Refusal> {
        let unit = self.assets.named_in_results(server.id, token.as_deref()).await?;
        match (by, period) {
            (Some(By::Points), _) if !unit.is_points() => refuse!(board_tokens_unranked, symbol = unit.name()),
            (Some(By::Points), Some(During::Week)) => refuse!(board_points_are_now),
            (Some(By::Points), _) | (None, None) if unit.is_points() => return Ok((Board::Points, unit)),
            _ => {}
        }
        let period = match (period, &server.season) {
            (Some(During::Week), _) => Period::week_of(self.chain.now().await?),
            (Some(During::Season), None) => refuse!(season_never),
            (Some(During::Season), Some(season)) => Period::Season(season.number),
            (None, Some(season)) if season.stage != SeasonStage::Over => Period::Season(season.number),
            _ => Period::All,
        };
        let board = if by == Some(By::Accuracy) { Board::Accuracy } else { Board::Gain };
        Ok((board(unit.asset(), period), unit))
    }

    pub async fn leaderboard(&self, actor: &Actor, wanted: Wanted, max: usize) -> Reply {
        match self.board(&*self.servers.get(actor.server()?).await?, wanted).await?.0 {
            board @ (Board::Gain(asset, period) | Board::Accuracy(asset, period)) => {
                let (by_gain, period) = (matches!(board, Board::Gain(..)), PeriodCode(period));
                self.results_page(actor, ResultsPage { by_gain, asset, period, max, page: 0 }).await
            }
            Board::Points | Board::Final(_) => self.points_page(actor, LeaderboardPage { max, page: 0 }).await,
        }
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
        let unit = &self.assets.of_result(server.id, asset).await?;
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
