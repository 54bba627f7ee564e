//! What the routes under `/api/v1` share. Their doc comments become the OpenAPI file.

use std::str::FromStr;

use axum::extract::rejection::QueryRejection;
use axum::http::StatusCode;
use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::api::Problem;
use crate::engine::Unit;
use crate::ids::{ChannelId, ServerId, UserId};

const USUAL_ITEMS: u32 = 50;
const MOST_ITEMS: u32 = 100;

/// Whoever has a server's key.
#[derive(Clone, Copy)]
pub struct Reader {
    pub server: ServerId,
    /// They read the questions that everyone in this channel can see; with none, those that any member can.
    pub channel: Option<ChannelId>,
}

pub type Query<T> = Result<axum::extract::Query<T>, QueryRejection>;
pub type Answer<T> = Result<Json<T>, Problem>;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The `next` of the page before.
    cursor: Option<String>,
    /// The most items on the page; 50 if left out.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
}

impl Paging {
    /// Where the page starts, unless it is the first, and its size.
    pub fn read<C: FromStr>(&self) -> Result<(Option<C>, u32), Problem> {
        let wrong = |sentence| Problem(StatusCode::BAD_REQUEST, sentence);
        let limit = Some(self.limit.unwrap_or(USUAL_ITEMS)).filter(|limit| (1..=MOST_ITEMS).contains(limit));
        let cursor = self.cursor.as_deref().map(str::parse).transpose();
        Ok((
            cursor.map_err(|_| wrong("`cursor` must be the `next` of an earlier page.".into()))?,
            limit.ok_or_else(|| wrong(format!("`limit` must be from 1 to {MOST_ITEMS}.")))?,
        ))
    }
}

#[derive(Serialize, ToSchema)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// The `cursor` of the next page, or null on the last. A page that is short, or empty, may still have one.
    #[schema(required)]
    pub next: Option<String>,
}

/// A whole number of base units, as text, since it may pass what JavaScript counts exactly.
#[derive(Serialize, ToSchema)]
#[schema(value_type = String, pattern = "^-?[0-9]+$")]
pub struct Amount(String);

impl Amount {
    pub fn of(amount: impl Into<i128>) -> Self {
        Self(amount.into().to_string())
    }
}

/// What is staked. An amount is shown by moving its point `decimals` places to the left.
#[derive(Clone, Serialize, ToSchema)]
pub struct Token {
    /// `points`, `SOL`, or a token's symbol.
    symbol: String,
    decimals: u8,
}

impl From<&Unit> for Token {
    fn from(unit: &Unit) -> Self {
        Self { symbol: unit.name().into(), decimals: unit.decimals() }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Member {
    /// Their id on Discord.
    id: String,
    /// As they last went by in the server. Anyone can choose any name, so treat it as text.
    #[schema(required)]
    name: Option<String>,
}

impl Member {
    pub fn new(user: UserId, name: Option<&String>) -> Self {
        Self { id: user.to_string(), name: name.cloned() }
    }
}
