//! Checks of the RPC nodes: the relayer's own, and the one that players' browsers use.

use std::time::Duration;

use anyhow::{ensure, Context, Result};
use parlor_client::Client;
use reqwest::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, ACCESS_CONTROL_REQUEST_HEADERS, ACCESS_CONTROL_REQUEST_METHOD, ORIGIN,
};
use reqwest::Method;
use serde_json::{json, Value};
use solana_signature::Signature;

use super::Finding::{self, Fine, Warning};
use crate::settings::{Cluster, Settings};

const TIMEOUT: Duration = Duration::from_secs(15);
const GENESIS_HASHES: [(Cluster, &str); 3] = [
    (Cluster::Mainnet, "5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d"),
    (Cluster::Devnet, "EtWTRABZaYq6iMfeYKouRu166VU2xqa1wcaWoxPkrZBG"),
    (Cluster::Testnet, "4uhcVJyU9pJkvQyS88uRDiswHXSCkY3zQawwpjk2NsNY"),
];

pub async fn cluster(settings: &Settings) -> Result<Finding> {
    let rpc = settings.client()?.rpc;
    let genesis: String = rpc.call("getGenesisHash", json!([])).await?;
    let found = GENESIS_HASHES.iter().find(|(_, hash)| *hash == genesis).map_or(Cluster::Localnet, |known| known.0);
    let text = format!("{}, at slot {}", found.name(), rpc.tip().await?.slot);
    Ok(match settings.web.cluster {
        // A local validator may be a copy of any cluster.
        named if named == found || named == Cluster::Localnet => Fine(text.replace(found.name(), named.name())),
        named => Warning(format!("{text}, but web.cluster tells wallets to use {}", named.name())),
    })
}

pub async fn history(client: &Client) -> Result<Finding> {
    let (rpc, house, any) = (&client.rpc, client.program.house().to_string(), [Signature::default()]);
    let list =
        rpc.call::<Value>("getSignaturesForAddress", json!([house, {"limit": 1, "commitment": rpc.commitment()}]));
    Ok(match tokio::try_join!(list, rpc.statuses(&any, true)) {
        Ok(_) => Fine("the node keeps past transactions".into()),
        Err(error) => Warning(format!(
            "games will be paid, but results will not say who won what, and `parlor verify` will not work. \
             Use a node that keeps history: {error}"
        )),
    })
}

/// Asks as a browser does: first for leave to call from the app's site, then with the call itself.
pub async fn for_browsers(settings: &Settings) -> Result<Finding> {
    let url = settings.web.public_rpc_url.as_deref().unwrap_or(settings.web.cluster.public_rpc_url());
    let origin = url::Url::parse(&settings.public_url())?.origin().ascii_serialization();
    let http = reqwest::Client::builder().timeout(TIMEOUT).build()?;
    let preflight = http
        .request(Method::OPTIONS, url)
        .header(ACCESS_CONTROL_REQUEST_METHOD, "POST")
        .header(ACCESS_CONTROL_REQUEST_HEADERS, "content-type");
    let call = http.post(url).json(&json!({"jsonrpc": "2.0", "id": 1, "method": "getEpochInfo"}));
    let remedy = "set web.public_rpc_url to a node that accepts browsers, or the app will not load";
    for request in [preflight, call] {
        let answer = request.header(ORIGIN, &origin).send().await.map_err(reqwest::Error::without_url);
        let answer = answer.with_context(|| format!("it cannot be reached; {remedy}"))?;
        ensure!(answer.status().is_success(), "it answers a browser with {}; {remedy}", answer.status());
        let allowed = answer.headers().get(ACCESS_CONTROL_ALLOW_ORIGIN).is_some_and(|it| it == "*" || *it == origin);
        ensure!(allowed, "it does not allow calls from {origin}; {remedy}");
    }
    Ok(Fine(format!("it answers browsers at {origin}")))
}
