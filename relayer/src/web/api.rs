//! What the routes under `/api` share: reading a request's fields, and answering with an error.

use std::str::FromStr;

use axum::extract::rejection::{JsonRejection, PathRejection, QueryRejection};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::Json;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::db::DbError;
use crate::refusal::Refusal;

pub(super) const MAX_BODY_BYTES: usize = 2_048;

pub struct Problem(pub StatusCode, pub String);

/// With 400 for a refusal, 401 for a wrong key, 404 for what is not there, 429 past the rate limit and 503 for a fault.
#[derive(Serialize, ToSchema)]
pub struct Failure {
    /// What went wrong, and what to do about it.
    error: String,
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.0, Json(Failure { error: self.1 })).into_response()
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let status =
            if matches!(refusal, Refusal::Said(_)) { StatusCode::BAD_REQUEST } else { StatusCode::SERVICE_UNAVAILABLE };
        Self(status, refusal.into_message().content.in_english())
    }
}

impl From<JsonRejection> for Problem {
    fn from(rejection: JsonRejection) -> Self {
        Self(rejection.status(), format!("The body must be a JSON object of at most {MAX_BODY_BYTES} bytes."))
    }
}

impl From<DbError> for Problem {
    fn from(error: DbError) -> Self {
        Refusal::from(error).into()
    }
}

impl From<QueryRejection> for Problem {
    fn from(rejection: QueryRejection) -> Self {
        Self(rejection.status(), rejection.body_text())
    }
}

impl From<PathRejection> for Problem {
    fn from(rejection: PathRejection) -> Self {
        Self(rejection.status(), rejection.body_text())
    }
}

pub type Body = Result<Json<Value>, JsonRejection>;
pub type Outgoing = Result<Json<Value>, Problem>;

pub fn read<T>(body: &Value, name: &str, expected: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T, Problem> {
    body[name]
        .as_str()
        .and_then(parse)
        .ok_or_else(|| Problem(StatusCode::BAD_REQUEST, format!("`{name}` must be {expected}.")))
}

pub fn field<T: FromStr>(body: &Value, name: &str, expected: &str) -> Result<T, Problem> {
    read(body, name, expected, |text| text.parse().ok())
}
