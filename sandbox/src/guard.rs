//! Keeps other web sites away from the sandbox's ports. A browser lets any page send requests to 127.0.0.1.

use axum::extract::{Request, State};
use axum::http::{header, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::Json;
use serde_json::json;

const LOOPBACK: [&str; 2] = ["127.0.0.1", "localhost"];

/// The loopback ports whose pages may call, besides the one that is called.
#[derive(Clone, Default)]
pub struct Pages(pub Vec<u16>);

impl Pages {
    fn admit(&self, origin: &HeaderValue, host: &str) -> bool {
        let own = self.0.iter().flat_map(|port| LOOPBACK.map(|name| format!("{name}:{port}")));
        own.chain([host.into()]).any(|page| *origin == format!("http://{page}"))
    }
}

/// Programs send no `Origin`, and pass. `Host` is checked too, since a site can point its own name at 127.0.0.1.
pub async fn only_own_pages(State(pages): State<Pages>, request: Request, next: Next) -> Response {
    let [host, origin] = [header::HOST, header::ORIGIN].map(|name| request.headers().get(name).cloned());
    let host = host.as_ref().and_then(|host| host.to_str().ok()).unwrap_or_default();
    let is_loopback = LOOPBACK.contains(&host.rsplit_once(':').map_or(host, |(name, _)| name));
    if !is_loopback || origin.as_ref().is_some_and(|origin| !pages.admit(origin, host)) {
        let refusal = json!({"error": "the sandbox answers only its own pages on this machine"});
        return (StatusCode::FORBIDDEN, Json(refusal)).into_response();
    }
    let mut response = next.run(request).await;
    if let Some(origin) = origin {
        response.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    }
    response
}
