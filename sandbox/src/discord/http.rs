//! The way in for every REST request: rate limit, outages, token, schema, then its route.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Query, State, WebSocketUpgrade};
use axum::http::{header, HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json, Router};
use serde_json::{json, Value};

use super::attachments::{self, LARGEST_FILE};
use super::error::ApiError;
use super::gateway::Gateway;
use super::ids::{Id, BOT};
use super::outage::Mishap;
use super::rate_limits::{Bucket, Limited, Route};
use super::world::Attachment;
use super::world::ChannelKind;
use super::{gateway, lock, wire, Shared, TOKEN_PREFIX};

const KEPT_VIOLATIONS: usize = 100;

/// These routes carry their own token, and are exempt from the global rate limit.
fn is_for_interaction(root: &str) -> bool {
    matches!(root, "interactions" | "webhooks")
}

pub fn router(shared: Arc<Shared>) -> Router {
    let connect = |State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade| async {
        if *shared.gateway.borrow() == Gateway::Down {
            return StatusCode::SERVICE_UNAVAILABLE.into_response();
        }
        upgrade.on_upgrade(|stream| gateway::connect(shared, stream))
    };
    Router::new()
        .route("/gateway", get(connect))
        .route("/gateway/", get(connect))
        .fallback(any(request))
        .layer(DefaultBodyLimit::max(2 * LARGEST_FILE))
        .with_state(shared)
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
    let mishap = if parts[0] == "interactions" { None } else { shared.next_mishap() };
    let (admitted, bucket) = match mishap {
        Some(Mishap::RateLimit) => (Err(Limited { wait: Duration::from_millis(200), global: true, code: 0 }), None),
        Some(Mishap::ServerError) => return server_error(),
        Some(Mishap::AnswerLost) | None => admit(&shared, &method, &parts),
    };
    let response = match admitted {
        Ok(()) => respond(&shared, (&method, &uri, &headers), &parts, body, arrived).await,
        Err(Limited { wait, global, code }) => {
            let body = json!({
                "message": "You are being rate limited.", "retry_after": wait.as_secs_f64(), "global": global, "code": code,
            });
            let retry_after = [(header::RETRY_AFTER, wait.as_secs_f64().ceil().to_string())];
            (StatusCode::TOO_MANY_REQUESTS, retry_after, Json(body)).into_response()
        }
    };
    if mishap == Some(Mishap::AnswerLost) && response.status().is_success() {
        return server_error();
    }
    (bucket.map(bucket_headers), response).into_response()
}

fn server_error() -> Response {
    let body = json!({"code": 0, "message": "500: Internal Server Error"});
    (StatusCode::INTERNAL_SERVER_ERROR, Json(body)).into_response()
}

fn admit(shared: &Shared, method: &Method, parts: &[&str]) -> (Result<(), Limited>, Option<Bucket>) {
    let id = |part: &str| part.parse().unwrap_or_default();
    let world = shared.world();
    let route = match (method.as_str(), parts) {
        _ if is_for_interaction(parts[0]) => Route::Interaction,
        ("POST", ["channels", channel, "messages"]) => {
            Route::Post { channel: id(channel), is_dm: matches!(world.kind(id(channel)), Some(ChannelKind::Dm { .. })) }
        }
        ("PATCH", ["channels", channel, "messages", message]) => {
            Route::Edit { channel: id(channel), message: id(message) }
        }
        ("POST", ["channels", channel, "messages", _, "threads"]) => Route::Thread { channel: id(channel) },
        ("PUT", ["applications", _, "commands"]) => Route::Commands,
        ("PUT" | "DELETE", ["guilds", _, "members", _, "roles", _]) => Route::Role,
        _ => Route::Other,
    };
    lock(&shared.rate_limits).admit(route, Instant::now(), world.now_ms())
}

fn bucket_headers(bucket: Bucket) -> [(&'static str, String); 4] {
    [
        ("x-ratelimit-bucket", bucket.name.into()),
        ("x-ratelimit-limit", bucket.size.to_string()),
        ("x-ratelimit-remaining", bucket.remaining.to_string()),
        ("x-ratelimit-reset-after", bucket.resets_in.as_secs_f64().to_string()),
    ]
}

async fn respond(
    shared: &Shared,
    (method, uri, headers): (&Method, &Uri, &HeaderMap),
    parts: &[&str],
    body: Bytes,
    arrived: Instant,
) -> Response {
    let answer = async {
        let authorized =
            headers.get(header::AUTHORIZATION).is_some_and(|given| *given == format!("Bot {}", shared.token));
        if !authorized && !is_for_interaction(parts[0]) && parts != ["gateway"] {
            return Err(ApiError::violation(401, 0, "401: Unauthorized"));
        }
        let agent = headers.get(header::USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
        let address = agent.strip_prefix("DiscordBot (").and_then(|rest| rest.split_once(", "));
        if address.is_none_or(|(address, _)| reqwest::Url::parse(address).is_err()) {
            return Err(ApiError::violation(403, 40333, "the User-Agent must be `DiscordBot (URL, VERSION)`"));
        }
        let kind = headers.get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
        let (body, uploads) = match kind.and_then(|kind| multer::parse_boundary(kind).ok()) {
            Some(boundary) => attachments::read_form(boundary, body).await.map_err(ApiError::invalid)?,
            None => (body, Vec::new()),
        };
        let body = match &body[..] {
            [] => Value::Null,
            bytes => serde_json::from_slice(bytes).map_err(|_| ApiError::violation(400, 50109, "Invalid JSON"))?,
        };
        if let Some(schema) = &shared.schema {
            schema.check(method, parts, &body).await.map_err(ApiError::invalid)?;
        }
        route(shared, method, parts, uri, (&body, &uploads), arrived)
    };
    let answer = answer.await;
    if parts[0] == "interactions" {
        drop(shared.receipts.read().await);
    } else if parts[0] == "webhooks" {
        drop(shared.answer_receipts.read().await);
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
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(answer) => Json(answer).into_response(),
    }
}

fn route(
    shared: &Shared,
    method: &Method,
    parts: &[&str],
    uri: &Uri,
    (body, uploads): (&Value, &[Attachment]),
    arrived: Instant,
) -> super::error::Response {
    let id = |part: &str| part.parse::<Id>().map_err(|_| ApiError::invalid(format!("`{part}` is not a snowflake")));
    if let ["applications" | "webhooks", application, ..] = parts {
        if *application != "@me" && id(application)? != BOT {
            return Err(ApiError::violation(404, 10002, "Unknown Application"));
        }
    }
    if !uploads.is_empty() && !parts.contains(&"messages") {
        return Err(ApiError::invalid("the local Discord takes files only with a message or its edit".into()));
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
        ("GET", ["applications", _, "commands"]) => {
            Ok(shared.world().commands_json(uri.query() == Some("with_localizations=true")))
        }
        ("GET", ["guilds", server]) => shared.world().get_server(id(server)?),
        ("GET", ["guilds", server, "roles"]) => shared.world().list_roles(id(server)?),
        ("GET", ["guilds", server, "channels"]) => shared.world().list_channels(id(server)?),
        ("GET", ["guilds", server, "members", user]) => {
            shared.member_lookups.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            shared.world().get_member(id(server)?, id(user)?)
        }
        ("GET", ["channels", channel]) => shared.world().get_channel(id(channel)?),
        ("GET", ["channels", channel, "messages"]) => {
            let Query(page) = Query::try_from_uri(uri).map_err(|error| ApiError::invalid(error.body_text()))?;
            shared.world().list_messages(id(channel)?, &page)
        }
        ("GET", ["channels", channel, "messages", message]) => shared.world().get_message(id(channel)?, id(message)?),
        ("GET", ["webhooks", _, token, "messages", "@original"]) => shared.world().get_original(token),
        (method, parts) => shared.change(|world| match (method, parts) {
            ("PUT", ["applications", _, "commands"]) => world.register_commands(body),
            ("POST", ["users", "@me", "channels"]) => world.open_dm(body),
            ("PUT" | "DELETE", ["guilds", server, "members", user, "roles", role]) => {
                world.set_member_role(id(server)?, id(user)?, id(role)?, method == "PUT")
            }
            ("PATCH", ["channels", thread]) => world.edit_thread(id(thread)?, body),
            ("POST", ["channels", channel, "messages"]) => world.create_message(id(channel)?, body, uploads),
            ("PATCH", ["channels", channel, "messages", message]) => {
                world.edit_message(id(channel)?, id(message)?, body, uploads)
            }
            ("POST", ["channels", channel, "messages", message, "threads"]) => {
                world.start_thread(id(channel)?, id(message)?, body)
            }
            ("POST", ["interactions", interaction, token, "callback"]) => {
                world.acknowledge(id(interaction)?, token, body, arrived)
            }
            ("POST", ["webhooks", _, token]) => world.follow_up(token, body),
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => world.edit_original(token, body, uploads),
            ("DELETE", ["webhooks", _, token, "messages", "@original"]) => world.delete_original(token),
            _ => Err(ApiError::violation(404, 0, "404: the local Discord has no such route")),
        }),
    }
}
