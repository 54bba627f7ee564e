//! A server's standings, under `/api/v1`.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::leaderboard::Wanted;
use super::ranking::{Ranked, Ranking};
use super::Points;
use crate::engine::Board;
use crate::web::api::Failure;
use crate::web::v1::{Amount, Answer, Member, Page, Paging, Query, Reader, Token};

#[derive(Serialize, ToSchema)]
struct Standing {
    /// Equal figures share one.
    rank: u64,
    /// Null in a token for one who has only bet, as on the leaderboard.
    #[schema(required)]
    member: Option<Member>,
    token: Token,
    /// Their points, counting those in play, or their gain. Null by accuracy.
    #[schema(required)]
    amount: Option<Amount>,
    /// By accuracy: how many of their `bets` were right.
    #[schema(required)]
    right: Option<i64>,
    #[schema(required)]
    bets: Option<i64>,
}

impl Points {
    pub fn api(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new().routes(routes!(standings)).with_state(self.clone())
    }
}

/// A leaderboard, best first.
#[utoipa::path(
    get, path = "/standings", params(Wanted, Paging),
    responses((status = OK, body = Page<Standing>), (status = "default", body = Failure)),
)]
async fn standings(
    State(it): State<Arc<Points>>,
    Extension(Reader { server, .. }): Extension<Reader>,
    wanted: Query<Wanted>,
    paging: Query<Paging>,
) -> Answer<Page<Standing>> {
    let (skip, limit) = paging?.read::<u32>()?;
    let (board, unit) = it.board(&*it.servers.get(server).await?, wanted?.0).await?;
    let (ranking, skip) = (Ranking { db: &it.db, server, board, unit: &unit }, u64::from(skip.unwrap_or(0)));
    // Only a server's own shard knows which of its changes are still on their way.
    if it.settings.owns(server.get()) {
        if board.follows_purses() {
            it.purses.reconcile_server(server).await?;
        }
        it.presence.check_page(server, board, (skip, limit.into())).await?;
    }
    let (end, by_accuracy) = (skip + u64::from(limit), matches!(board, Board::Accuracy(..)));
    let standing = |Ranked { rank, standing, is_private, known_as, .. }| Standing {
        rank,
        member: (!is_private).then(|| Member::new(standing.user, known_as.as_ref())),
        token: Token::from(&unit),
        amount: (!by_accuracy).then(|| Amount::of(standing.figures.amount)),
        right: by_accuracy.then_some(standing.figures.hits),
        bets: by_accuracy.then_some(standing.figures.guesses),
    };
    let items = ranking.places(skip, limit.into()).await?.into_iter().map(standing).collect();
    Ok(Json(Page { items, next: (end < ranking.size().await?).then(|| end.to_string()) }))
}
