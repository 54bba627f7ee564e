//! The routes that the app and the command line call during a game of dice.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::json;

use super::sponsor::Disclosure;
use super::WalletDice;
use crate::text::say;
use crate::web::api::{field, read, Body, Outgoing, Problem};

impl WalletDice {
    pub fn routes(self: &Arc<Self>) -> Router {
        Router::new()
            .route("/dice/cut", post(cut))
            .route("/dice/reveal", post(reveal))
            .route("/invites/{id}", get(invite).post(name_table))
            .route("/invites/{id}/seat", post(reserve_seat))
            .with_state(self.clone())
    }
}

async fn sponsor(tables: Arc<WalletDice>, body: Body, name: &str, disclosure: fn([u8; 32]) -> Disclosure) -> Outgoing {
    let Json(body) = body?;
    let table = field(&body, "table", "an address")?;
    let value = read(&body, name, "64 hexadecimal digits", |text| hex::FromHex::from_hex(text).ok())?;
    // On a task of its own, so that a visitor who hangs up does not free the table while its transaction is in flight.
    let sent = tokio::spawn(async move {
        let _busy = tables.health.busy();
        tables.sponsor(table, disclosure(value)).await
    });
    let signature = sent
        .await
        .map_err(|_| Problem(StatusCode::SERVICE_UNAVAILABLE, say!(table_relayer_stopping).in_english()))??;
    Ok(Json(json!({"signature": signature.to_string()})))
}

async fn cut(State(tables): State<Arc<WalletDice>>, body: Body) -> Outgoing {
    sponsor(tables, body, "cut", Disclosure::Cut).await
}

async fn reveal(State(tables): State<Arc<WalletDice>>, body: Body) -> Outgoing {
    sponsor(tables, body, "secret", Disclosure::Secret).await
}

async fn invite(State(tables): State<Arc<WalletDice>>, Path(id): Path<String>) -> Outgoing {
    let row = tables.invitation(&id).await?;
    let [opponent, table] =
        [row.opponent_wallet, row.address].map(|address| address.map(|address| address.to_string()));
    Ok(Json(
        json!({"stake": row.stake.to_string(), "opponent": opponent, "table": table, "awaitsOpponent": row.awaits_opponent()}),
    ))
}

async fn name_table(State(tables): State<Arc<WalletDice>>, Path(id): Path<String>, body: Body) -> Outgoing {
    let Json(body) = body?;
    let key: String = field(&body, "key", "text")?;
    let (wallet, number) = (field(&body, "wallet", "an address")?, field(&body, "number", "a whole number, as text")?);
    tables.name_table(&id, &key, wallet, number).await?;
    Ok(Json(json!({})))
}

async fn reserve_seat(State(tables): State<Arc<WalletDice>>, Path(id): Path<String>, body: Body) -> Outgoing {
    let Json(body) = body?;
    let key: String = field(&body, "key", "text")?;
    tables.reserve_seat(&id, &key, field(&body, "wallet", "an address")?).await?;
    Ok(Json(json!({})))
}
