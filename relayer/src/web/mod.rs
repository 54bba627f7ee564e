//! The relayer's HTTP side: the app's files, the few routes that it calls, the API, and health.
//!
//! Nothing here is logged: paths and bodies hold link tokens and dice secrets.

pub mod api;
mod connections;
mod files;
mod metrics;
mod pace;
pub mod v1;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::{header, HeaderValue, StatusCode};
use axum::middleware;
use axum::response::IntoResponse;
use axum::routing::{any, get};
use axum::{Json, Router};
use serde_json::json;
use tokio::net::TcpListener;
use tower_http::cors::{Any, CorsLayer};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::chain::Chain;
use crate::health::Health;
use crate::settings::Settings;

pub struct Site {
    pub settings: Arc<Settings>,
    pub health: Arc<Health>,
    pub chain: Arc<dyn Chain>,
}

/// The features' own.
pub struct Routes {
    /// Those that the app calls, to go under `/api`.
    pub app: Router,
    /// To go under `/api/v1`.
    pub v1: Router,
}

pub async fn serve(listener: TcpListener, site: Site, routes: Routes) -> std::convert::Infallible {
    let pace = middleware::from_fn_with_state(Arc::new(pace::Pace::new(&site.settings)), pace::check);
    let api = Router::new().nest("/api/v1", routes.v1.layer(pace.clone()).with_state(()));
    let (api, pages) = match site.settings.is_embedded() {
        // The wallet app has nothing to do without tokens.
        true => (api, any(async || (StatusCode::NOT_FOUND, "This server plays for points only, in Discord."))),
        false => (
            api.nest("/api", routes.app.layer(pace).with_state(())).route("/config.json", get(config)),
            get(files::serve),
        ),
    };
    // A page on any host may call these routes. They use no cookies, so that gives it nothing.
    let cors = CorsLayer::new().allow_origin(Any).allow_headers([header::CONTENT_TYPE, header::AUTHORIZATION]);
    let app = api
        .layer(cors.expose_headers([header::RETRY_AFTER]))
        .layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, HeaderValue::from_static("no-store")))
        .fallback(pages);
    let router = app
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .layer(DefaultBodyLimit::max(api::MAX_BODY_BYTES))
        .with_state(Arc::new(site));
    connections::accept(listener, router).await
}

/// Browsers get `web.public_rpc_url` or the cluster's public node, never the operator's own.
async fn config(State(site): State<Arc<Site>>) -> impl IntoResponse {
    let (settings, web) = (&site.settings, &site.settings.web);
    Json(json!({
        "programId": settings.chain.program_id.to_string(),
        "rpcUrl": web.public_rpc_url.as_deref().unwrap_or(web.cluster.public_rpc_url()),
        "chain": format!("solana:{}", web.cluster.name()),
        "commitment": settings.chain.commitment,
        "relayerUrl": settings.public_url(),
    }))
}

async fn health(State(site): State<Arc<Site>>) -> impl IntoResponse {
    let report = site.health.report();
    (if report.ok { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, Json(report))
}

async fn metrics(State(site): State<Arc<Site>>) -> impl IntoResponse {
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, format)], metrics::text(&site.health, site.chain.usage()))
}
