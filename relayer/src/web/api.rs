//! What the routes under `/api` share: reading a request's fields, and answering with an error.

use std::str::FromStr;

use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::Json;
use serde_json::{json, Value};

use crate::refusal::Refusal;

pub(super) const MAX_BODY_BYTES: usize = 2_048;

pub struct Problem(pub StatusCode, pub String);

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"error": self.1}))).into_response()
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
