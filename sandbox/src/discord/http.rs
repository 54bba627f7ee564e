//! The way in for every REST request: rate limit, outages, token, schema, then its route.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::http::{header, HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json, Router};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use serde_json::{json, Value};

use super::refusal::Refusal;
use super::world::{Id, BOT};
use super::{gateway, lock, rest, wire, Shared, TOKEN_PREFIX};

const REQUESTS_PER_SECOND: usize = 50;
const KEPT_VIOLATIONS: usize = 100;

/// Spoils a share of requests with a 429, a 500, or a 500 after the request has taken effect.
/// Acknowledgements are spared, since there is no time to repeat one.
pub struct Outage {
    share: f64,
    random: StdRng,
}

impl Outage {
    pub fn new(share: f64, seed: u64) -> Self {
        Self { share, random: StdRng::seed_from_u64(seed) }
    }
}

#[derive(Default)]
pub struct Throttle {
    pub outage: Option<Outage>,
    pub spoilt: u64,
    recent: VecDeque<Instant>,
}

pub enum Fate {
    Answered,
    Limited(Duration),
    Failed,
    AnswerLost,
}

impl Throttle {
    pub fn fate(&mut self, root: &str, now: Instant) -> Fate {
        if let Some(outage) = self.outage.as_mut().filter(|_| root != "interactions") {
            if outage.random.random_bool(outage.share) {
                self.spoilt += 1;
                return match outage.random.random_range(0..3) {
                    0 => Fate::Limited(Duration::from_millis(200)),
                    1 => Fate::Failed,
                    _ => Fate::AnswerLost,
                };
            }
        }
        if !is_for_interaction(root) {
            let second = Duration::from_secs(1);
            self.recent.retain(|earlier| now.duration_since(*earlier) < second);
            if self.recent.len() >= REQUESTS_PER_SECOND {
                return Fate::Limited(second.saturating_sub(now.duration_since(self.recent[0])));
            }
            self.recent.push_back(now);
        }
        Fate::Answered
    }
}

/// These routes carry their own token, and are exempt from the global rate limit.
fn is_for_interaction(root: &str) -> bool {
    matches!(root, "interactions" | "webhooks")
}

pub fn router(shared: Arc<Shared>) -> Router {
    let connect = |State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade| async {
        upgrade.on_upgrade(|stream| gateway::connect(shared, stream))
    };
    Router::new().route("/gateway", get(connect)).fallback(any(request)).with_state(shared)
}

async fn request(
    State(shared): State<Arc<Shared>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let arrived = Instant::now();
    let path = uri.path().strip_prefix("/api/v10/").unwrap_or(uri.path()).replace("%40", "@");
    let parts: Vec<_> = path.split('/').collect();
    let fate = lock(&shared.throttle).fate(parts[0], arrived);
    let failure =
        (StatusCode::INTERNAL_SERVER_ERROR, Json(json!({"code": 0, "message": "500: Internal Server Error"})));
    match fate {
        Fate::Limited(wait) => {
            let body =
                json!({"message": "You are being rate limited.", "retry_after": wait.as_secs_f64(), "global": true});
            return (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, "1")], Json(body)).into_response();
        }
        Fate::Failed => return failure.into_response(),
        Fate::Answered | Fate::AnswerLost => {}
    }

    let answer = async {
        let authorized =
            headers.get(header::AUTHORIZATION).is_some_and(|given| *given == format!("Bot {}", shared.token));
        if !authorized && !is_for_interaction(parts[0]) && parts != ["gateway"] {
            return Err(Refusal::violation(401, 0, "401: Unauthorized"));
        }
        let body = match &body[..] {
            [] => Value::Null,
            bytes => serde_json::from_slice(bytes).map_err(|_| Refusal::violation(400, 50109, "Invalid JSON"))?,
        };
        if let Some(schema) = &shared.schema {
            schema.check(&method, &parts, &body).await.map_err(Refusal::invalid)?;
        }
        route(&shared, &method, &parts, &uri, &body, arrived)
    };
    let answer = answer.await;
    if parts[0] == "interactions" {
        drop(shared.receipts.read().await);
    }
    match answer {
        Err(refusal) => {
            let mut world = shared.world();
            if refusal.violation && world.violations.len() < KEPT_VIOLATIONS {
                let shown: Vec<_> =
                    parts.iter().map(|p| if p.starts_with(TOKEN_PREFIX) { "TOKEN" } else { p }).collect();
                world.violations.push(format!("{method} /{}: {}", shown.join("/"), refusal.message));
            }
            let status = StatusCode::from_u16(refusal.status).unwrap_or(StatusCode::BAD_REQUEST);
            (status, Json(json!({"code": refusal.code, "message": refusal.message}))).into_response()
        }
        Ok(_) if matches!(fate, Fate::AnswerLost) => failure.into_response(),
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(answer) => Json(answer).into_response(),
    }
}

fn route(
    shared: &Shared,
    method: &Method,
    parts: &[&str],
    uri: &Uri,
    body: &Value,
    arrived: Instant,
) -> rest::Response {
    let id = |part: &str| part.parse::<Id>().map_err(|_| Refusal::invalid(format!("`{part}` is not a snowflake")));
    if let ["applications" | "webhooks", application, ..] = parts {
        if *application != "@me" && id(application)? != BOT {
            return Err(Refusal::violation(404, 10002, "Unknown Application"));
        }
    }
    match (method.as_str(), parts) {
        ("GET", ["gateway"]) => Ok(json!({"url": shared.gateway_url()})),
        ("GET", ["gateway", "bot"]) => Ok(json!({
            "url": shared.gateway_url(), "shards": 1,
            "session_start_limit": {"total": 1000, "remaining": 1000, "reset_after": 86_400_000, "max_concurrency": 1},
        })),
        ("GET", ["users", "@me"]) => Ok(shared.world().user_json(BOT)),
        ("GET", ["users", "@me", "guilds"]) => Ok(shared.world().servers_json()),
        ("GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]) => Ok(wire::application()),
        ("GET", ["applications", _, "commands"]) => Ok(json!(shared.world().commands)),
        ("GET", ["channels", channel]) => shared.world().get_channel(id(channel)?),
        ("GET", ["channels", channel, "messages"]) => {
            let Query(page) = Query::try_from_uri(uri).map_err(|error| Refusal::invalid(error.body_text()))?;
            shared.world().list_messages(id(channel)?, &page)
        }
        ("GET", ["channels", channel, "messages", message]) => shared.world().get_message(id(channel)?, id(message)?),
        (method, parts) => shared.change(|world| match (method, parts) {
            ("PUT", ["applications", _, "commands"]) => world.register_commands(body),
            ("POST", ["users", "@me", "channels"]) => world.open_dm(body),
            ("PATCH", ["channels", thread]) => world.edit_thread(id(thread)?, body),
            ("POST", ["channels", channel, "messages"]) => world.create_message(id(channel)?, body),
            ("PATCH", ["channels", channel, "messages", message]) => {
                world.edit_message(id(channel)?, id(message)?, body)
            }
            ("POST", ["channels", channel, "messages", message, "threads"]) => {
                world.start_thread(id(channel)?, id(message)?, body)
            }
            ("POST", ["interactions", interaction, token, "callback"]) => {
                world.acknowledge(id(interaction)?, token, body, arrived)
            }
            ("POST", ["webhooks", _, token]) => world.follow_up(token, body),
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => world.edit_original(token, body),
            ("DELETE", ["webhooks", _, token, "messages", "@original"]) => world.delete_original(token),
            _ => Err(Refusal::violation(404, 0, "404: the local Discord has no such route")),
        }),
    }
}
