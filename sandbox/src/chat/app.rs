//! The wallet app under `/as/MEMBER/`: the relayer's own copy, with that member's throwaway wallet installed.

use anyhow::Context;
use axum::extract::{Path, State};
use axum::http::{header, Uri};
use axum::response::{IntoResponse, Response};
use axum::Json;
use serde::Deserialize;
use serde_json::json;
use solana_signer::Signer;

use super::{Answer, Failure, Shared};

const WALLET: &str = r#"<script type="module" src="/wallet.js"></script></head>"#;

pub async fn file(State(chat): Shared, uri: Uri) -> Result<Response, Failure> {
    let file = uri.path().splitn(4, '/').nth(3).unwrap_or_default();
    let url = format!("{}/{file}", chat.sandbox.relayer().url());
    let answer = chat.http.get(url).send().await.context("the relayer, which serves the app, is not running")?;
    let (status, kind) = (answer.status(), answer.headers().get(header::CONTENT_TYPE).cloned());
    let body = if file.is_empty() {
        answer.text().await?.replacen("</head>", WALLET, 1).into()
    } else {
        answer.bytes().await?
    };
    Ok((status, kind.map(|kind| [(header::CONTENT_TYPE, kind)]), body).into_response())
}

pub async fn address(State(chat): Shared, Path(member): Path<String>) -> Answer {
    let wallet = chat.sandbox.wallet(&member).await?.pubkey();
    Ok(Json(json!({"address": wallet.to_string(), "publicKey": wallet.to_bytes()})))
}

#[derive(Deserialize)]
pub struct Unsigned {
    message: Vec<u8>,
}

pub async fn sign(
    State(chat): Shared,
    Path(member): Path<String>,
    Json(Unsigned { message }): Json<Unsigned>,
) -> Answer {
    let signature = chat.sandbox.wallet(&member).await?.sign_message(&message);
    Ok(Json(json!({"signature": signature.as_ref()})))
}
