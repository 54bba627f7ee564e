//! The routes under `/api`.

use std::str::FromStr;
use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{json, Value};

use crate::games::dice::Disclosure;
use crate::games::{Games, Refusal};

pub fn routes() -> Router<Arc<Games>> {
    Router::new()
        .route("/dice/cut", post(cut))
        .route("/dice/reveal", post(reveal))
        .route("/link/challenge", post(challenge))
        .route("/link/prove", post(prove))
        .route("/invites/{id}", get(invite).post(name_table))
}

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
        Self(status, refusal.into_message().content)
    }
}

impl From<JsonRejection> for Problem {
    fn from(rejection: JsonRejection) -> Self {
        Self(rejection.status(), format!("The body must be a JSON object of at most {} bytes.", super::MAX_BODY_BYTES))
    }
}

type Body = Result<Json<Value>, JsonRejection>;
type Reply = Result<Json<Value>, Problem>;

fn read<T>(body: &Value, name: &str, expected: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T, Problem> {
    body[name]
        .as_str()
        .and_then(parse)
        .ok_or_else(|| Problem(StatusCode::BAD_REQUEST, format!("`{name}` must be {expected}.")))
}

fn field<T: FromStr>(body: &Value, name: &str, expected: &str) -> Result<T, Problem> {
    read(body, name, expected, |text| text.parse().ok())
}

async fn sponsor(games: Arc<Games>, body: Body, name: &str, disclosure: fn([u8; 32]) -> Disclosure) -> Reply {
    let Json(body) = body?;
    let table = field(&body, "table", "an address")?;
    let value = read(&body, name, "64 hexadecimal digits", |text| hex::FromHex::from_hex(text).ok())?;
    // On a task of its own, so that a visitor who hangs up does not free the table while its transaction is in flight.
    let sent = tokio::spawn(async move {
        let _busy = games.health.busy();
        games.sponsor(table, disclosure(value)).await
    });
    let signature =
        sent.await.map_err(|_| Problem(StatusCode::SERVICE_UNAVAILABLE, "The relayer is stopping.".into()))??;
    Ok(Json(json!({"signature": signature.to_string()})))
}

async fn cut(State(games): State<Arc<Games>>, body: Body) -> Reply {
    sponsor(games, body, "cut", Disclosure::Cut).await
}

async fn reveal(State(games): State<Arc<Games>>, body: Body) -> Reply {
    sponsor(games, body, "secret", Disclosure::Secret).await
}

async fn challenge(State(games): State<Arc<Games>>, body: Body) -> Reply {
    let Json(body) = body?;
    let token: String = field(&body, "token", "text")?;
    let challenge = games.link_challenge(&token, &field(&body, "wallet", "an address")?).await?;
    Ok(Json(json!({"message": challenge.message, "name": challenge.name, "alias": hex::encode(challenge.alias)})))
}

async fn prove(State(games): State<Arc<Games>>, body: Body) -> Reply {
    let Json(body) = body?;
    let token: String = field(&body, "token", "text")?;
    let (wallet, signature) =
        (field(&body, "wallet", "an address")?, field(&body, "signature", "a signature in base 58")?);
    let challenge = games.prove_link(&token, &wallet, &signature).await?;
    Ok(Json(json!({"name": challenge.name, "alias": hex::encode(challenge.alias)})))
}

async fn invite(State(games): State<Arc<Games>>, Path(id): Path<String>) -> Reply {
    let row = games.dice_invite(&id).await?;
    let [opponent, table] =
        [row.opponent_wallet, row.address].map(|address| address.map(|address| address.to_string()));
    Ok(Json(json!({"stake": row.stake.to_string(), "opponent": opponent, "table": table})))
}

async fn name_table(State(games): State<Arc<Games>>, Path(id): Path<String>, body: Body) -> Reply {
    let Json(body) = body?;
    let key: String = field(&body, "key", "text")?;
    let (wallet, number) = (field(&body, "wallet", "an address")?, field(&body, "number", "a whole number, as text")?);
    games.name_table(&id, &key, wallet, number).await?;
    Ok(Json(json!({})))
}
