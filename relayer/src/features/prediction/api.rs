//! A server's questions, under `/api/v1`.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use parlor_client::state::{self, QuestionPhase};
use parlor_client::Pubkey;
use parlor_rules::prediction::Outcomes;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::details::Details;
use super::rows::QuestionRow;
use super::Predictions;
use crate::chain::Snapshot;
use crate::engine::{Progress, Tag};
use crate::message::markup::plain;
use crate::refusal::Refusal;
use crate::text::say;
use crate::web::api::{Failure, Problem};
use crate::web::v1::{self, Amount, Page, Paging, Query, Reader, Token};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Status {
    AwaitingJudge,
    Open,
    Closed,
    Held,
    Resolved,
    Refunded,
    /// It has ended, and the bot has no record of how.
    Over,
}

#[derive(Serialize, ToSchema)]
struct Answer {
    text: String,
    #[schema(required)]
    staked: Option<Amount>,
    /// By the latest correction. False until the question is resolved.
    right: bool,
}

/// Its figures are null if it has ended and the bot has no record of them. Times are seconds since 1970.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Question {
    number: u32,
    /// Members write this and the answers, so treat them as text.
    text: String,
    answers: Vec<Answer>,
    /// `held` is a ruling that is not paid yet, and may still change.
    status: Status,
    token: Token,
    #[schema(required)]
    bets: Option<u32>,
    created_at: i64,
    #[schema(required)]
    closes_at: Option<i64>,
    address: String,
    /// Its page, which checks it once it is over. Null on the embedded ledger.
    #[schema(required)]
    link: Option<String>,
}

fn status(phase: Option<QuestionPhase>, details: &Details, takes_bets: bool) -> Status {
    match phase {
        None => Status::Over,
        Some(QuestionPhase::Resolved { .. }) => Status::Resolved,
        Some(QuestionPhase::Refunded) => Status::Refunded,
        Some(QuestionPhase::AwaitingJudge) => Status::AwaitingJudge,
        Some(QuestionPhase::Held { .. }) => Status::Held,
        _ if details.held().is_some() => Status::Held,
        _ if takes_bets => Status::Open,
        _ => Status::Closed,
    }
}

impl Predictions {
    pub fn api(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new().routes(routes!(questions)).routes(routes!(question)).with_state(self.clone())
    }

    /// The address of each of these questions that a reader may know of, by its number.
    pub async fn readable(&self, reader: Reader, numbers: Vec<u32>) -> Result<HashMap<u32, Pubkey>, Refusal> {
        let rows = QuestionRow::with_numbers(&self.db, reader.server, numbers).await?;
        Ok(self.only_repeatable(rows, reader.channel).await?.iter().map(|row| (row.number, row.address)).collect())
    }

    async fn published(&self, reader: Reader, mut rows: Vec<QuestionRow>) -> Result<Vec<Question>, Refusal> {
        rows.retain(|row| row.progress != Progress::Opening);
        let rows = self.only_repeatable(rows, reader.channel).await?;
        let snapshot = self.chain.read(&Vec::from_iter(rows.iter().map(|row| row.address))).await?;
        let mut questions = Vec::new();
        for row in &rows {
            questions.push(self.publish(row, &snapshot).await?);
        }
        Ok(questions)
    }

    async fn publish(&self, row: &QuestionRow, snapshot: &Snapshot) -> Result<Question, Refusal> {
        let details = row.details(&self.db).await?;
        let known = snapshot.get::<state::Question>(&row.address)?.or_else(|| details.as_it_stands());
        let phase = if let Some(known) = &known { Some(known.phase) } else { row.ending(&self.db).await? };
        let right = if let Some(QuestionPhase::Resolved { right }) = phase { Outcomes(right) } else { Outcomes::NONE };
        let answer = |(outcome, text): (u8, &String)| {
            let staked = known.as_ref().and_then(|it| it.pools.get(usize::from(outcome)).copied()).map(Amount::of);
            Answer { text: plain(text), staked, right: right.contains(outcome) }
        };
        let page = self.page(row).filter(|_| row.progress != Progress::Done);
        Ok(Question {
            number: row.number,
            text: plain(&row.text),
            answers: (0..).zip(&row.answers).map(answer).collect(),
            status: status(phase, &details, known.as_ref().is_some_and(|it| it.takes_bets(snapshot.now))),
            token: Token::from(&self.assets.unit(row.asset).await?),
            bets: known.as_ref().map(|it| it.bets),
            created_at: row.created_at,
            closes_at: known.as_ref().map(|it| it.terms.closes_at),
            address: row.address.to_string(),
            link: page.map(|page| self.settings.app_url(&page)).or_else(|| self.check_url(row, None)),
        })
    }
}

/// The server's questions, newest first.
#[utoipa::path(
    get, path = "/questions", params(Paging),
    responses((status = OK, body = Page<Question>), (status = "default", body = Failure)),
)]
async fn questions(
    State(it): State<Arc<Predictions>>,
    Extension(reader): Extension<Reader>,
    paging: Query<Paging>,
) -> v1::Answer<Page<Question>> {
    let (last, limit) = paging?.read()?;
    let mut rows = QuestionRow::recent(&it.db, reader.server, last.unwrap_or(u32::MAX), limit + 1).await?;
    let next = rows.get(limit as usize).map(|row| row.number.to_string());
    rows.truncate(limit as usize);
    Ok(Json(Page { items: it.published(reader, rows).await?, next }))
}

/// One question.
#[utoipa::path(
    get, path = "/questions/{number}", params(("number" = u32, Path)),
    responses((status = OK, body = Question), (status = "default", body = Failure)),
)]
async fn question(
    State(it): State<Arc<Predictions>>,
    Extension(reader): Extension<Reader>,
    number: Result<Path<u32>, PathRejection>,
) -> v1::Answer<Question> {
    let Path(number) = number?;
    let rows = QuestionRow::with_numbers(&it.db, reader.server, [number]).await?;
    let missing = || Problem(StatusCode::NOT_FOUND, say!(api_no_question, tag = Tag(number.into())).in_english());
    it.published(reader, rows).await?.pop().map(Json).ok_or_else(missing)
}
