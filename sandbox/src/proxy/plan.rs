//! What a provider's cheap plan refuses.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::Json;
use serde_json::{json, Value};

#[derive(Clone, Copy, Default)]
pub struct Plan {
    /// The most addresses that `getMultipleAccounts` takes.
    pub most_addresses: Option<usize>,
    pub keeps_no_history: bool,
    /// Answers 403 to a request with an `Origin`, as the public mainnet node does.
    pub refuses_browsers: bool,
}

impl Plan {
    pub(super) fn refusal(&self, request: &Value, from_browser: bool) -> Option<Response> {
        let (method, params) = (request["method"].as_str().unwrap_or_default(), &request["params"]);
        let addresses = params[0].as_array().map_or(0, Vec::len);
        let needs_history = matches!(method, "getSignaturesForAddress" | "getTransaction")
            || params[1]["searchTransactionHistory"] == true;
        let (status, code, message) = match self.most_addresses {
            _ if self.refuses_browsers && from_browser => (StatusCode::FORBIDDEN, 403, "browsers are refused".into()),
            Some(most) if method == "getMultipleAccounts" && addresses > most => {
                (StatusCode::PAYLOAD_TOO_LARGE, -32615, format!("this plan takes {most} addresses a call"))
            }
            _ if self.keeps_no_history && needs_history => {
                (StatusCode::OK, -32011, "this node keeps no history".into())
            }
            _ => return None,
        };
        let error = json!({"jsonrpc": "2.0", "id": request["id"], "error": {"code": code, "message": message}});
        Some((status, Json(error)).into_response())
    }
}
