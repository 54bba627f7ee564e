//! `/api/v1`: a server's questions, results and standings, for whoever has its key.

mod commands;
mod keys;
mod results;

use std::sync::Arc;

use axum::http::StatusCode;
use axum::routing::get;
use axum::{middleware, Json, Router};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{ComponentsBuilder, Info, OpenApiBuilder, SecurityRequirement, Server};
use utoipa_axum::router::OpenApiRouter;

use super::prediction::Predictions;
use crate::chain::Chain;
use crate::db::Db;
use crate::engine::{part, Assets, Journal, Servers};
use crate::settings::Settings;
use crate::text::say;
use crate::web::api::Problem;

part! {
    pub struct Api {
        settings: Arc<Settings>,
        chain: Arc<dyn Chain>,
        db: Db,
        assets: Arc<Assets>,
        servers: Arc<Servers>,
        journal: Arc<Journal>,
    }
    given { predictions: Arc<Predictions> }
}

impl Api {
    /// Puts the routes of `others` behind the key with its own, and describes them all.
    pub fn routes(self: &Arc<Self>, others: OpenApiRouter) -> Router {
        let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        let description = OpenApiBuilder::new()
            .info(Info::new("Parlor", "1"))
            .servers(Some([Server::new(self.url())]))
            .components(Some(ComponentsBuilder::new().security_scheme("key", bearer).build()))
            .security(Some([SecurityRequirement::new("key", [""; 0])]));
        let all = OpenApiRouter::with_openapi(description.build()).merge(self.results()).merge(others);
        let (routes, description) = all.split_for_parts();
        routes
            .route_layer(middleware::from_fn_with_state(self.clone(), keys::require))
            .route("/openapi.json", get(Json(description)))
            .fallback(async || Problem(StatusCode::NOT_FOUND, say!(api_no_route).in_english()))
    }

    fn url(&self) -> String {
        format!("{}/api/v1", self.settings.public_url())
    }
}
