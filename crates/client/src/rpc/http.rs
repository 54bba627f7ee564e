//! One JSON-RPC request over HTTP.

use std::time::Duration;

use reqwest::Url;
use serde::Deserialize;
use serde_json::{json, Value};

use super::error::is_transient_status;
use super::{CallError, RpcError, Transport};

const TIMEOUT: Duration = Duration::from_secs(30);
const LONGEST_REASON: usize = 300;
/// A shorter part of a URL is no key, and may be an ordinary word.
const SHORTEST_SECRET: usize = 8;

pub(super) struct Http {
    client: reqwest::Client,
    url: Url,
}

#[derive(Deserialize)]
struct Answer {
    #[serde(default)]
    result: Value,
    error: Option<NodeError>,
}

#[derive(Deserialize)]
struct NodeError {
    code: i64,
    message: String,
}

impl Http {
    pub fn new(url: &str) -> Result<Self, RpcError> {
        let url = Url::parse(url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let client = reqwest::Client::builder().timeout(TIMEOUT).build().map_err(RpcError::unreachable)?;
        Ok(Self { client, url: url.ok_or(RpcError::BadUrl)? })
    }

    /// A node's words on one line, without any key that it repeats from its own address.
    fn safe_to_show(&self, reason: &str) -> String {
        let parts = self.url.as_str().split(['/', '?', '&', '=', ':', '@']);
        let secrets = parts.filter(|part| part.len() >= SHORTEST_SECRET);
        let reason = secrets.fold(reason.to_owned(), |reason, secret| reason.replace(secret, "…"));
        reason.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST_REASON).collect()
    }

    /// Providers give their reason as a JSON-RPC error, as other JSON or as plain text. A web page says nothing useful.
    fn http_error(&self, status: u16, retry_after: Option<Duration>, body: &str) -> RpcError {
        let json: Value = serde_json::from_str(body).unwrap_or_default();
        let given = [&json["error"]["message"], &json["error"], &json["message"]].into_iter().find_map(Value::as_str);
        let message = self.safe_to_show(given.unwrap_or(body));
        if message.is_empty() || message.starts_with('<') {
            return RpcError::Http { status, retry_after };
        }
        let own_code = json["error"]["code"].as_i64().filter(|_| !is_transient_status(status.into()) && status != 413);
        RpcError::Node { code: own_code.unwrap_or(status.into()), message }
    }
}

#[async_trait::async_trait]
impl Transport for Http {
    async fn call(&self, method: &str, params: &Value) -> Result<Value, CallError> {
        let body = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
        let response = self.client.post(self.url.clone()).json(&body).send().await.map_err(RpcError::unreachable)?;
        let status = response.status();
        let seconds = response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
        let bytes = response.bytes().await.map_err(RpcError::unreachable)?;
        if !status.is_success() {
            let retry_after = seconds.map(Duration::from_secs);
            let error = self.http_error(status.as_u16(), retry_after, &String::from_utf8_lossy(&bytes));
            return Err(CallError { error, retry_after });
        }
        let answer: Answer = serde_json::from_slice(&bytes).map_err(RpcError::malformed)?;
        match answer.error {
            Some(NodeError { code, message }) => {
                Err(RpcError::Node { code, message: self.safe_to_show(&message) }.into())
            }
            None => Ok(answer.result),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_errors_reason_is_passed_on_without_the_nodes_key() {
        let node = Http::new("https://node.example/0123456789abcdef?api-key=fedcba9876543210").unwrap();
        for (status, body, shown, transient) in [
            (413, r#"{"error":{"code":-32615,"message":"limited to a 5 range"}}"#, "limited to a 5 range (413)", false),
            (429, r#"{"error":"credits are used up"}"#, "credits are used up (429)", true),
            (401, "no key fedcba9876543210\nat /0123456789abcdef", "no key … at /… (401)", false),
            (502, "<html>Bad Gateway</html>", "HTTP status 502", true),
            (403, "", "HTTP status 403", false),
        ] {
            let error = node.http_error(status, None, body);
            assert!(error.to_string().ends_with(shown), "{error}");
            assert_eq!(error.is_transient(), transient, "{error}");
        }
    }
}
