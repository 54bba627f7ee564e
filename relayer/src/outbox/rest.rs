//! The one path by which requests reach Discord, in production and in tests, within Discord's rate limits.
//!
//! twilight's limiter queues each route by the headers of its last answer. It would also sleep through a limit of
//! minutes, which is time that a game should spend otherwise, so a limit that long is kept here and is an error.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use reqwest::header::{HeaderMap, AUTHORIZATION, DATE, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde_json::Value;
use twilight_http_ratelimiting::{self as twilight, Endpoint, RateLimitHeaders, RateLimiter};

use super::error::TOO_MANY_OLD_EDITS;
use super::ApiError;
use crate::message::File;
use crate::wall_clock;

const DISCORD: &str = "https://discord.com";
/// The longest limit that is waited out. Discord's ordinary buckets refill within five seconds.
const LONGEST_WAIT: Duration = Duration::from_secs(6);
/// For a limit whose length Discord does not give.
const UNSTATED_LIMIT: Duration = Duration::from_secs(60);
const LONGEST_LIMIT: Duration = Duration::from_secs(86_400);
/// After this many short limits in a row, the caller's own back-off takes over.
const ATTEMPTS: usize = 8;

pub(super) struct Rest {
    client: reqwest::Client,
    base: String,
    authorization: String,
    /// Starts a task, so it is made at the first request.
    limiter: LazyLock<RateLimiter>,
    limits: Mutex<HashMap<Scope, Limit>>,
    chain_time: AtomicI64,
}

/// The requests that a limit holds back.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Scope {
    Everything,
    Route(Endpoint),
    /// Edits of one old message, or answers to one interaction.
    Path(String),
}

/// It ends by whichever clock gets there first: this machine's, or the chain's, which times the games that wait for it.
struct Limit {
    ends: Instant,
    ends_on_chain: i64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: isize,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

/// Requests share a bucket if they differ only in ids other than the channel's or the server's. `None` for answers to
/// interactions, which Discord counts for each interaction alone.
fn route(method: &Method, path: &str) -> Option<Endpoint> {
    let parts: Vec<_> = path.split('?').next().unwrap_or(path).split('/').collect();
    if matches!(parts[0], "interactions" | "webhooks") {
        return None;
    }
    let is_minor_id = |at: usize| at > 1 && parts[at].parse::<u64>().is_ok();
    let path = (0..parts.len()).map(|at| if is_minor_id(at) { "id" } else { parts[at] }).collect::<Vec<_>>().join("/");
    let method = match *method {
        Method::GET => twilight::Method::Get,
        Method::PATCH => twilight::Method::Patch,
        Method::PUT => twilight::Method::Put,
        Method::DELETE => twilight::Method::Delete,
        _ => twilight::Method::Post,
    };
    Some(Endpoint { method, path })
}

fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().map(|time| time.min(LONGEST_LIMIT))
}

fn bucket(headers: &HeaderMap) -> Option<RateLimitHeaders> {
    Some(RateLimitHeaders {
        bucket: headers.get(RateLimitHeaders::BUCKET)?.as_bytes().to_vec(),
        limit: header(headers, RateLimitHeaders::LIMIT)?,
        remaining: header(headers, RateLimitHeaders::REMAINING)?,
        reset_at: Instant::now() + seconds(header(headers, RateLimitHeaders::RESET_AFTER)?)?,
    })
}

impl Rest {
    pub fn new(client: reqwest::Client, api_url: Option<&str>, token: &str) -> Self {
        Self {
            client,
            base: format!("{}/api/v10", api_url.unwrap_or(DISCORD).trim_end_matches('/')),
            authorization: format!("Bot {}", token.trim_start_matches("Bot ")),
            limiter: LazyLock::new(RateLimiter::default),
            limits: Mutex::default(),
            chain_time: AtomicI64::default(),
        }
    }

    /// The body of a successful answer.
    pub async fn call(&self, method: Method, path: &str, body: Option<&Value>) -> Result<Vec<u8>, ApiError> {
        self.call_with(method, path, body, None).await
    }

    /// `file` is the body's one attachment.
    pub async fn call_with(
        &self,
        method: Method,
        path: &str,
        body: Option<&Value>,
        file: Option<&File>,
    ) -> Result<Vec<u8>, ApiError> {
        let route = route(&method, path);
        let own = Scope::Path(format!("{method} {path}"));
        let scopes = match &route {
            Some(route) => vec![Scope::Route(route.clone()), Scope::Everything, own.clone()],
            None => vec![own.clone()],
        };
        for _ in 0..ATTEMPTS {
            let permit = match &route {
                Some(route) => Some(self.limiter.acquire(route.clone()).await),
                None => None,
            };
            self.wait_for(&scopes).await?;
            let (status, headers, bytes) = self.send(method.clone(), path, body, file).await?;
            let error: ErrorBody = match status.is_success() {
                true => ErrorBody::default(),
                false => serde_json::from_slice(&bytes).unwrap_or_default(),
            };
            let limited = match status {
                _ if error.code == TOO_MANY_OLD_EDITS => Some(&own),
                StatusCode::TOO_MANY_REQUESTS if error.global && route.is_some() => Some(&Scope::Everything),
                StatusCode::TOO_MANY_REQUESTS => Some(&scopes[0]),
                _ => None,
            };
            // Before the permit lets the route's next request go.
            if let Some(scope) = limited {
                let stated = error.retry_after.or_else(|| header(&headers, RETRY_AFTER.as_str()));
                self.hold_back(scope.clone(), stated.and_then(seconds).unwrap_or(UNSTATED_LIMIT));
            }
            if let Some(permit) = permit {
                permit.complete(bucket(&headers).filter(|bucket| !self.keep_if_long(&scopes[0], bucket)));
            }
            if status.is_success() {
                return Ok(bytes);
            }
            if limited.is_none() {
                return Err(ApiError::Refused { status: status.as_u16(), code: error.code, message: error.message });
            }
        }
        Err(ApiError::Unreachable)
    }

    async fn send(
        &self,
        method: Method,
        path: &str,
        body: Option<&Value>,
        file: Option<&File>,
    ) -> Result<(StatusCode, HeaderMap, Vec<u8>), ApiError> {
        let request =
            self.client.request(method, format!("{}/{path}", self.base)).header(AUTHORIZATION, &self.authorization);
        let request = match (body, file) {
            (Some(body), Some(file)) => {
                let file = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
                request.multipart(Form::new().text("payload_json", body.to_string()).part("files[0]", file))
            }
            (Some(body), None) => request.json(body),
            (None, _) => request,
        };
        let mut response = request.send().await.map_err(|_| ApiError::Unreachable)?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        if let Some(date) = header::<httpdate::HttpDate>(&headers, DATE.as_str()).filter(|_| status.is_success()) {
            wall_clock::note_discords(date.into());
        }
        Ok((status, headers, response.bytes().await.map_err(|_| ApiError::Unreachable)?.into()))
    }

    /// Takes over a bucket that is empty for too long to be left to the limiter.
    fn keep_if_long(&self, route: &Scope, bucket: &RateLimitHeaders) -> bool {
        let time = bucket.reset_at.saturating_duration_since(Instant::now());
        let is_long = bucket.remaining == 0 && time > LONGEST_WAIT;
        if is_long {
            self.hold_back(route.clone(), time);
        }
        is_long
    }

    fn hold_back(&self, scope: Scope, time: Duration) {
        let ends_on_chain = match time > LONGEST_WAIT {
            true => self.chain_time.load(Ordering::Relaxed) + time.as_secs_f64().ceil() as i64,
            false => i64::MAX,
        };
        self.limits.lock().unwrap().insert(scope, Limit { ends: Instant::now() + time, ends_on_chain });
    }

    async fn wait_for(&self, scopes: &[Scope]) -> Result<(), ApiError> {
        let ends = {
            let limits = self.limits.lock().unwrap();
            scopes.iter().filter_map(|scope| Some(limits.get(scope)?.ends)).max()
        };
        match ends.map(|ends| ends.saturating_duration_since(Instant::now())) {
            Some(left) if left > LONGEST_WAIT => {
                let message = format!("rate limited for another {} s", left.as_secs());
                return Err(ApiError::Refused { status: 429, code: 0, message });
            }
            Some(left) => tokio::time::sleep(left).await,
            None => {}
        }
        Ok(())
    }

    /// Forgets the limits that are over, and says whether there were any.
    pub fn end_limits(&self, chain_time: i64) -> bool {
        self.chain_time.store(chain_time, Ordering::Relaxed);
        let mut limits = self.limits.lock().unwrap();
        let before = limits.len();
        limits.retain(|_, limit| Instant::now() < limit.ends && chain_time < limit.ends_on_chain);
        limits.len() < before
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_keeps_its_channel_and_drops_other_ids() {
        let path = |path| route(&Method::PATCH, path).map(|route| route.path);
        assert_eq!(path("channels/1/messages/2").as_deref(), Some("channels/1/messages/id"));
        assert_eq!(path("channels/1/messages?after=2").as_deref(), Some("channels/1/messages"));
        assert_eq!(path("webhooks/1/token/messages/@original"), None);
    }
}
