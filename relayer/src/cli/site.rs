//! The links that the bot hands out, and the routes of the relayer behind them.

use std::time::Duration;

use anyhow::{anyhow, Context, Result};
use parlor_client::state::Question;
use parlor_client::wording::{self, Salt};
use parlor_client::Pubkey;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use url::Url;

use super::terminal::printable;

const TIMEOUT: Duration = Duration::from_secs(30);

/// `RELAYER/#/PAGE?QUERY`.
pub struct AppLink {
    pub relayer: Url,
    pub page: String,
    query: String,
}

impl AppLink {
    pub fn parse(link: &str) -> Option<Self> {
        let mut relayer = Url::parse(link).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
        let fragment = relayer.fragment()?.trim_start_matches('/').to_owned();
        let (page, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
        relayer.set_fragment(None);
        relayer.path_segments_mut().ok()?.pop_if_empty().push("");
        Some(Self { relayer, page: page.into(), query: query.into() })
    }

    /// The salt of a question's wording.
    pub fn key(&self) -> Option<Salt> {
        hex::FromHex::from_hex(self.parameter("key")?).ok()
    }

    pub fn parameter(&self, name: &str) -> Option<String> {
        url::form_urlencoded::parse(self.query.as_bytes()).find(|(key, _)| key == name).map(|(_, value)| value.into())
    }
}

#[derive(Deserialize, Serialize)]
pub struct Wording {
    pub text: String,
    pub answers: Vec<String>,
}

impl Wording {
    pub async fn fetch(relayer: &Url, question: &Pubkey, salt: &Salt) -> Result<Self> {
        get(relayer, &format!("api/questions/{question}?key={}", hex::encode(salt))).await
    }

    pub fn is_that_of(&self, question: &Question, salt: &Salt) -> bool {
        wording::hash(salt, &self.text, &self.answers) == question.terms.text_hash
            && self.answers.len() == question.pools.len()
    }
}

/// The relayer that a copy of the app calls. A Check link may lead to a copy on another host.
pub async fn relayer_of(host: &Url) -> Result<Url> {
    let config: Value = get(host, "config.json").await?;
    let relayer = config["relayerUrl"].as_str().with_context(|| format!("the app at {host} names no relayer"))?;
    Ok(format!("{}/", relayer.trim_end_matches('/')).parse()?)
}

pub async fn get<T: DeserializeOwned>(relayer: &Url, route: &str) -> Result<T> {
    call(relayer, reqwest::Client::builder().build()?.get(relayer.join(route)?)).await
}

pub async fn post<T: DeserializeOwned>(relayer: &Url, route: &str, body: Value) -> Result<T> {
    call(relayer, reqwest::Client::builder().build()?.post(relayer.join(route)?).json(&body)).await
}

async fn call<T: DeserializeOwned>(relayer: &Url, request: reqwest::RequestBuilder) -> Result<T> {
    let response = request.timeout(TIMEOUT).send().await.map_err(|error| {
        anyhow!("cannot reach the relayer at {relayer}: {}", anyhow::Error::from(error).root_cause())
    })?;
    let status = response.status();
    let answer: Value = response.json().await.unwrap_or_default();
    match answer["error"].as_str() {
        Some(refusal) => Err(anyhow!(printable(refusal))),
        None => {
            serde_json::from_value(answer).map_err(|_| anyhow!("{relayer} is not a Parlor relayer (HTTP {status})"))
        }
    }
}
