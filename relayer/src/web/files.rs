//! The app, built into the binary.

use axum::http::{header, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "$PARLOR_APP_DIST"]
#[allow_missing = true]
struct App;

/// Scripts come from here alone and the page can't be framed. It may call any node, since a player can choose theirs.
const POLICY: &str = "default-src 'self'; connect-src *; img-src 'self' data:; \
                      object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn serve(uri: Uri) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(file) = App::get(path) else { return (StatusCode::NOT_FOUND, "There is no such page.").into_response() };
    // Vite puts a hash of its content in each asset's name.
    let cache = if path.starts_with("assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, file.metadata.mimetype()),
        (header::CACHE_CONTROL, cache),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    (headers, file.data.clone()).into_response()
}
