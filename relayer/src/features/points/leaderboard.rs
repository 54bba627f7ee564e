//! The leaderboards, and their pages.

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::buttons::{LeaderboardPage, PeriodCode, ResultsPage};
use super::ranking::Ranking;
use super::{first_command, Points};
use crate::engine::{Actor, Board, Period, RankedBy, Season, SeasonStage, Server, Unit};
use crate::message::escape;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{date, join, say};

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
            (Some(By::Points), Some(During::Season)) => {
                let Some(season) = &server.season else { refuse!(season_never) };
                return Ok((season.board(RankedBy::Points, unit.asset()), unit));
            }
            (Some(By::Points), _) | (None, None) if unit.is_points() => return Ok((Board::Points, unit)),
            _ => {}
        }
        let period = match (period, &server.season) {
            (Some(During::Week), _) => {
                let now = self.chain.now().await?;
                Period::week_of(now, server.games.zone().offset(now))
            }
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
            Board::Players(_, season) | Board::Final(season, _) | Board::Right(_, season) => {
                self.points_page(actor, LeaderboardPage { max, page: 0, period: PeriodCode(Period::Season(season)) })
                    .await
            }
            Board::Points => {
                self.points_page(actor, LeaderboardPage { max, page: 0, period: PeriodCode(Period::All) }).await
            }
        }
    }

    pub async fn points_page(&self, actor: &Actor, wanted: LeaderboardPage) -> Reply {
        let server = self.servers.get(actor.server()?).await?;
        let (unit, season) = (&self.assets.points(server.id), self.season(&server, wanted.period.0).await?);
        let (board, heading, empty) = match &season {
            Some(season) => {
                let during = say!(board_in_season, name = escape(&season.name));
                (
                    season.board(RankedBy::Points, unit.asset()),
                    say!(board_by_players_points, during),
                    say!(season_nobody),
                )
            }
            None => (Board::Points, say!(board_by_points), say!(board_no_points, command = first_command(&server))),
        };
        if board.follows_purses() {
            self.purses.reconcile_server(server.id).await?;
        }
        let ranking = Ranking { db: &self.db, server: server.id, board, unit };
        Ok(
            match ranking.page((actor, server.is_excluded(actor.user)), &self.presence, wanted.max, wanted.page).await?
            {
                Some(page) => page.card(say!(board_title), heading, |page| LeaderboardPage { page, ..wanted }),
                None => join!(". "; season.map(|_| heading), empty).into(),
            },
        )
    }

    async fn season(&self, server: &Server, period: Period) -> Result<Option<Season>, Refusal> {
        let Period::Season(number) = period else { return Ok(None) };
        let season = Season::all(&self.db, server.id).await?.into_iter().find(|season| season.number == number);
        season.map(Some).ok_or_else(|| say!(season_forgotten).into())
    }

    pub async fn results_page(&self, actor: &Actor, wanted: ResultsPage) -> Reply {
        let ResultsPage { by_gain, asset, period: PeriodCode(period), max, page } = wanted;
        let server = self.servers.get(actor.server()?).await?;
        let unit = &self.assets.of_result(server.id, asset).await?;
        let during = match period {
            Period::All => say!(board_so_far),
            Period::Week(_) => say!(board_in_week, start = period.start(&server.games.zone()).map(date)),
            Period::Season(_) => {
                say!(board_in_season, name = self.season(&server, period).await?.map(|it| escape(&it.name)))
            }
        };
        let board = if by_gain { Board::Gain(asset, period) } else { Board::Accuracy(asset, period) };
        let ranking = Ranking { db: &self.db, server: server.id, board, unit };
        let heading = say!(board_by_results, by_gain, in_points = unit.is_points(), unit = unit.label(), during);
        Ok(match ranking.page((actor, server.is_excluded(actor.user)), &self.presence, max, page).await? {
            Some(page) => page.card(say!(board_title), heading, |page| ResultsPage { page, ..wanted }),
            None => say!(board_no_results, by_gain, unit = unit.label(), during).into(),
        })
    }
}
