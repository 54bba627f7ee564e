//! The chat page's server: the page, what it reads and does, and conversation lines for tests.

mod actions;
mod app;
mod view;

use std::sync::Arc;

use anyhow::Result;
use axum::extract::State;
use axum::http::{header, StatusCode, Uri};
use axum::middleware;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{json, Value};

use crate::guard::{self, Pages};
use crate::{ports, Conversation, Sandbox};

const MEMBERS: [&str; 4] = ["alice", "bob", "carol", "mod"];
const SECOND_SERVER: &str = "beta";
const POLICY: &str = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";

#[derive(rust_embed::Embed)]
#[folder = "chat/dist"]
#[allow_missing = true]
struct Page;

struct Chat {
    sandbox: Arc<Sandbox>,
    conversation: tokio::sync::Mutex<Conversation>,
    http: reqwest::Client,
}

type Shared = State<Arc<Chat>>;

/// Answered as `{"error": "…"}`.
struct Failure(anyhow::Error);

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (StatusCode::BAD_REQUEST, Json(json!({"error": format!("{:#}", self.0)}))).into_response()
    }
}

type Answer = Result<Json<Value>, Failure>;

/// Gives a newcomer some members to be and a second server to try.
pub fn populate(sandbox: &Sandbox) -> Result<()> {
    sandbox.discord.change(|world| MEMBERS.map(|name| world.member(name)));
    sandbox.add_server(SECOND_SERVER).map(drop)
}

pub async fn serve(sandbox: Arc<Sandbox>) -> Result<()> {
    let listener = sandbox.ports.chat_listener()?;
    let conversation = Conversation::new(sandbox.clone()).into();
    let router = Router::new()
        .route("/api/line", post(line))
        .route("/api/messages", get(messages))
        .route("/api/view", get(view::view))
        .route("/api/money", get(view::money))
        .route("/api/command", post(actions::command))
        .route("/api/complete", post(actions::complete))
        .route("/api/press", post(actions::press))
        .route("/api/submit", post(actions::submit))
        .route("/api/member", post(actions::member))
        .route("/api/role", post(actions::role))
        .route("/api/assign", post(actions::assign))
        .route("/api/channel", post(actions::channel))
        .route("/api/fund", post(actions::fund))
        .route("/api/wait", post(actions::wait))
        .route("/api/wallet/{member}", get(app::address).post(app::sign))
        .route("/as/{member}/", get(app::file))
        .route("/as/{member}/{*file}", get(app::file))
        .fallback(get(page))
        .layer(middleware::from_fn_with_state(Pages::default(), guard::only_own_pages))
        .with_state(Arc::new(Chat { sandbox, conversation, http: ports::client()? }));
    ports::serve(listener, router).await;
    Ok(())
}

async fn page(uri: Uri) -> Response {
    let name = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    match Page::get(name) {
        Some(file) => {
            let headers = [(header::CONTENT_TYPE, file.metadata.mimetype()), (header::CONTENT_SECURITY_POLICY, POLICY)];
            (headers, file.data.to_vec()).into_response()
        }
        None if name == "index.html" => {
            (StatusCode::NOT_FOUND, "The chat page is not built: run `cargo xtask build`.").into_response()
        }
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

#[derive(Deserialize)]
struct Line {
    line: String,
}

async fn line(State(chat): Shared, Json(Line { line }): Json<Line>) -> Answer {
    // In its own task, so that a caller who hangs up doesn't leave a restart half done.
    let step = tokio::spawn(async move { chat.conversation.lock().await.line(&line).await }).await?;
    Ok(Json(json!({"ok": step.error().is_none(), "output": step.output})))
}

async fn messages(State(chat): Shared) -> Json<Value> {
    Json(json!(chat.sandbox.discord.read(|world| world.transcript())))
}
