//! The routes behind a question's link.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use base64::prelude::{Engine, BASE64_STANDARD};
use serde_json::json;

use super::{odds_history, Predictions};
use crate::web::api::{field, read, Body, Outgoing};

impl Predictions {
    pub fn routes(self: &Arc<Self>) -> Router {
        Router::new()
            .route("/questions/{address}", get(wording))
            .route("/questions/{address}/bets", post(consent))
            .with_state(self.clone())
    }
}

async fn wording(
    State(it): State<Arc<Predictions>>,
    Path(address): Path<String>,
    Query(query): Query<HashMap<String, String>>,
) -> Outgoing {
    let row = it.linked(&address, query.get("key").map_or("", String::as_str)).await?;
    let odds = odds_history::read(&it.db, row.address).await?;
    Ok(Json(json!({"text": row.text, "answers": row.answers, "odds": odds})))
}

async fn consent(State(it): State<Arc<Predictions>>, Path(address): Path<String>, body: Body) -> Outgoing {
    let Json(body) = body?;
    let row = it.linked(&address, &field::<String>(&body, "key", "text")?).await?;
    let transaction = read(&body, "transaction", "base 64", |text| BASE64_STANDARD.decode(text).ok())?;
    Ok(Json(json!({"signature": it.consent(&row, &transaction).await?.to_string()})))
}
