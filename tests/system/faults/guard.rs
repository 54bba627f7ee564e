//! The sandbox's RPC and websocket ports, against other web pages and Surfpool's own methods.

use anyhow::{ensure, Context, Result};
use futures::{SinkExt, StreamExt};
use libtest_mimic::Trial;
use parlor_client::state::Purse;
use parlor_sandbox::{Conversation, Options};
use reqwest::header::{ACCESS_CONTROL_ALLOW_ORIGIN, HOST, ORIGIN};
use serde_json::{json, Value};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::Message;

use crate::trial::trial;

const METHOD_NOT_FOUND: i64 = -32_601;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("faults::guard::only_the_sandboxs_pages_are_answered", only_the_sandboxs_pages_are_answered()),
        trial("faults::guard::only_a_clients_methods_exist", only_a_clients_methods_exist()),
    ]
}

fn call(method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
}

async fn only_the_sandboxs_pages_are_answered() -> Result<()> {
    let sandbox = Conversation::start(Options::for_tests()?).await?.sandbox;
    let (http, app) = (reqwest::Client::builder().no_proxy().build()?, sandbox.relayer().url());
    for (header, value, admitted) in [
        (ORIGIN, app.clone(), true),
        (ORIGIN, app.replace("127.0.0.1", "localhost"), true),
        (ORIGIN, sandbox.chat_url(), true),
        (ORIGIN, "https://example.com".into(), false),
        (ORIGIN, "http://127.0.0.1:1".into(), false),
        (ORIGIN, format!("{app}.example.com"), false),
        (ORIGIN, "null".into(), false),
        (HOST, "example.com".into(), false),
    ] {
        let request = http.post(sandbox.chain.url()).header(&header, &value).json(&call("getSlot", json!([])));
        let answer = request.send().await?;
        ensure!(answer.status() == if admitted { 200 } else { 403 }, "{value}: {answer:?}");
        let readable_by = answer.headers().get(ACCESS_CONTROL_ALLOW_ORIGIN).map(|it| it.to_str()).transpose()?;
        ensure!(readable_by == admitted.then_some(&value), "{value}: {answer:?}");

        let mut request = format!("ws://127.0.0.1:{}", sandbox.websocket_port()).into_client_request()?;
        request.headers_mut().insert(header, value.parse()?);
        ensure!(tokio_tungstenite::connect_async(request).await.is_ok() == admitted, "{value} on the websocket");
    }
    sandbox.close().await
}

async fn only_a_clients_methods_exist() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    conversation.run("alice /register").await?;
    let (sandbox, http) = (conversation.sandbox.clone(), reqwest::Client::builder().no_proxy().build()?);
    let purse = sandbox.chain.snapshot().await?.all::<Purse>().pop().context("no purse")?.0.to_string();
    let (mut socket, _) =
        tokio_tungstenite::connect_async(format!("ws://127.0.0.1:{}", sandbox.websocket_port())).await?;
    for (method, params) in [
        ("exit", json!([])),
        ("loadPlugin", json!(["plugin.json"])),
        ("snapshotSubscribe", json!(["snapshot.json"])),
        ("surfnet_enableCheatcode", json!(["all"])),
        ("surfnet_setAccount", json!([purse, {"data": "00"}])),
        ("surfnet_resetNetwork", json!([])),
    ] {
        let batch = json!([call("getSlot", json!([])), call(method, params)]);
        let answers: Value = http.post(sandbox.chain.url()).json(&batch).send().await?.json().await?;
        ensure!(answers[0]["result"].is_u64() && answers[1]["error"]["code"] == METHOD_NOT_FOUND, "{answers}");

        socket.send(Message::text(batch[1].to_string())).await?;
        let answer: Value = serde_json::from_str(socket.next().await.context("it hung up")??.to_text()?)?;
        ensure!(answer["error"]["code"] == METHOD_NOT_FOUND, "{answer}");
    }
    conversation.run("!balance alice points 10000\nbob /register\n!balance bob points 10000").await?;
    sandbox.close().await
}
