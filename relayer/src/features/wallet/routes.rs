//! The routes through which the app and the command line link a wallet.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use base64::prelude::{Engine, BASE64_STANDARD};
use serde_json::json;

use super::link::Proof;
use super::Wallets;
use crate::refusal::Refusal;
use crate::text::say;
use crate::web::api::{field, read, Body, Outgoing};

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
async fn state(State(wallets): State<Arc<Wallets>>, Path(wallet): Path<String>) -> Outgoing {
    let wallet = wallet.parse().map_err(|_| Refusal::from(say!(link_not_an_address)))?;
    let alias = wallets.user_of(wallet).await.map_err(Refusal::from)?.map(|user| wallets.aliases.user(user));
    Ok(Json(json!({"linked": alias.is_some(), "alias": alias.map(hex::encode)})))
}

async fn challenge(State(wallets): State<Arc<Wallets>>, body: Body) -> Outgoing {
    let Json(body) = body?;
    let token: String = field(&body, "token", "text")?;
    let challenge = wallets.link_challenge(&token, field(&body, "wallet", "an address")?).await?;
    Ok(Json(json!({
        "message": challenge.message, "name": challenge.name, "alias": hex::encode(challenge.alias),
        "linkedWallet": challenge.linked_wallet.map(|wallet| wallet.to_string()),
    })))
}

async fn prove(State(wallets): State<Arc<Wallets>>, body: Body) -> Outgoing {
    let Json(body) = body?;
    let token: String = field(&body, "token", "text")?;
    let wallet = field(&body, "wallet", "an address")?;
    let proof = match body["transaction"].is_null() {
        true => Proof::Message(field(&body, "signature", "a signature in base 58")?),
        false => Proof::Memo(read(&body, "transaction", "base 64", |text| BASE64_STANDARD.decode(text).ok())?),
    };
    let challenge = wallets.prove_link(&token, wallet, proof).await?;
    Ok(Json(json!({"name": challenge.name, "alias": hex::encode(challenge.alias)})))
}
