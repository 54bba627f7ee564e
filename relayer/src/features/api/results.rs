//! How a server's games ended for each player.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Api;
use crate::engine::results::{self, Cursor};
use crate::engine::{GameKind, GameResult, Tag, Verdict};
use crate::refusal::Refusal;
use crate::text::say;
use crate::web::api::{Failure, Problem};
use crate::web::v1::{Amount, Answer, Member, Page, Paging, Query, Reader, Token};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Filter {
    /// Only the bets on the question with this number.
    question: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Game {
    Question,
    Prize,
    Rps,
    Dice,
    Tournament,
}

/// One player's part in one game. A correction changes it in place.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PlayerResult {
    /// A `prize` is one that the member put up for a question or a tournament.
    game: Game,
    /// The game's, which `parlor verify` takes.
    address: String,
    /// The question's number.
    #[schema(required)]
    question: Option<u32>,
    /// The position of the answer that was backed, from 0.
    #[schema(required)]
    answer: Option<u8>,
    /// Null in tokens, where a name beside an amount would lead to a wallet.
    #[schema(required)]
    member: Option<Member>,
    /// Null for a prize.
    #[schema(required)]
    verdict: Option<Verdict>,
    token: Token,
    stake: Amount,
    payout: Amount,
    /// In seconds since 1970.
    ended_at: i64,
}

impl Api {
    pub(super) fn results(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new().routes(routes!(list_results)).with_state(self.clone())
    }

    /// Leaves out the bets on questions that the reader may not know of.
    async fn published(&self, reader: Reader, results: Vec<GameResult>) -> Result<Vec<PlayerResult>, Refusal> {
        let numbers = results.iter().filter_map(|result| result.kind.question()).collect();
        let questions = self.predictions.readable(reader, numbers).await?;
        let names = self.db.names_of(Some(reader.server), &Vec::from_iter(results.iter().map(|it| it.user))).await?;
        let mut published = Vec::new();
        for result in results {
            let (game, address) = match result.kind {
                GameKind::Match => (Game::Rps, result.game),
                GameKind::Dice => (Game::Dice, result.game),
                GameKind::Tournament if result.verdict == Verdict::Refunded && result.gain() < 0 => {
                    (Game::Prize, result.game)
                }
                GameKind::Tournament => (Game::Tournament, result.game),
                GameKind::Question(number) => match questions.get(&number) {
                    Some(address) => (if *address == result.game { Game::Question } else { Game::Prize }, *address),
                    None => continue,
                },
            };
            let unit = self.assets.of_result(reader.server, result.asset).await?;
            published.push(PlayerResult {
                address: address.to_string(),
                question: result.kind.question(),
                answer: matches!(game, Game::Question).then_some(result.outcome),
                member: unit.is_points().then(|| Member::new(result.user, names.get(&result.user))),
                verdict: (!matches!(game, Game::Prize)).then_some(result.verdict),
                token: Token::from(&unit),
                stake: Amount::of(result.stake),
                payout: Amount::of(result.payout),
                ended_at: result.at,
                game,
            });
        }
        Ok(published)
    }
}

/// The results of the server's games, one for each player, newest first.
#[utoipa::path(
    get, path = "/results", params(Filter, Paging),
    responses((status = OK, body = Page<PlayerResult>), (status = "default", body = Failure)),
)]
async fn list_results(
    State(it): State<Arc<Api>>,
    Extension(reader): Extension<Reader>,
    filter: Query<Filter>,
    paging: Query<Paging>,
) -> Answer<Page<PlayerResult>> {
    let ((from, limit), mut game) = (paging?.read::<Cursor>()?, None);
    if let Some(number) = filter?.question {
        let missing = || Problem(StatusCode::NOT_FOUND, say!(api_no_question, tag = Tag(number.into())).in_english());
        game = Some(it.predictions.readable(reader, vec![number]).await?.remove(&number).ok_or_else(missing)?);
    }
    let (results, next) = results::page(&it.db, reader.server, game, from, limit).await?;
    Ok(Json(Page { items: it.published(reader, results).await?, next: next.map(|next| next.to_string()) }))
}
