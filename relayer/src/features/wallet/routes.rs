//! The routes through which the app and the command line link a wallet.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::json;

use super::Wallets;
use crate::web::api::{field, Body, Problem, Reply};

impl Wallets {
    pub fn routes(self: &Arc<Self>) -> Router {
        Router::new()
            .route("/link/challenge", post(challenge))
            .route("/link/prove", post(prove))
            .route("/link/{wallet}", get(state))
            .with_state(self.clone())
    }
}

/// Anyone may ask, so the answer has only the alias, which an allowance shows on chain anyway.
async fn state(State(wallets): State<Arc<Wallets>>, Path(wallet): Path<String>) -> Reply {
    let wallet =
        wallet.parse().map_err(|_| Problem(StatusCode::BAD_REQUEST, "That is not a wallet's address.".into()))?;
    let alias = wallets.linked_alias(&wallet).await?;
    Ok(Json(json!({"linked": alias.is_some(), "alias": alias.map(hex::encode)})))
}

async fn challenge(State(wallets): State<Arc<Wallets>>, body: Body) -> Reply {
    let Json(body) = body?;
    let token: String = field(&body, "token", "text")?;
    let challenge = wallets.link_challenge(&token, &field(&body, "wallet", "an address")?).await?;
    Ok(Json(json!({"message": challenge.message, "name": challenge.name, "alias": hex::encode(challenge.alias)})))
}

async fn prove(State(wallets): State<Arc<Wallets>>, body: Body) -> Reply {
    let Json(body) = body?;
    let token: String = field(&body, "token", "text")?;
    let (wallet, signature) =
        (field(&body, "wallet", "an address")?, field(&body, "signature", "a signature in base 58")?);
    let challenge = wallets.prove_link(&token, &wallet, &signature).await?;
    Ok(Json(json!({"name": challenge.name, "alias": hex::encode(challenge.alias)})))
}
