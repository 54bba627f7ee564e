//! The embedded ledger's yardstick: a bot that defers each command and then answers it, and does nothing else.

use std::process::Stdio;
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use futures::{SinkExt, StreamExt};
use parlor_sandbox::discord::{Discord, BOT};
use serde_json::{json, Value};
use tokio::process::{Child, Command};
use tokio_tungstenite::tungstenite::Message;

const TOKEN: &str = "DISCORD_TOKEN";

/// Runs it in a process of its own, as the relayer is, until the result is dropped.
pub async fn start(discord: &Discord) -> Result<Child> {
    discord.end_session(0);
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["--empty-bot", &discord.url()]).env(TOKEN, discord.token()).stdin(Stdio::null());
    let mut bot = command.kill_on_drop(true).spawn()?;
    while !discord.is_connected(0) {
        ensure!(bot.try_wait()?.is_none(), "the empty bot did not start");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    Ok(bot)
}

pub async fn serve(discord: &str) -> Result<()> {
    let client = reqwest::Client::builder().no_proxy().user_agent(format!("DiscordBot ({discord}, 1)")).build()?;
    let (mut gateway, _) = tokio_tungstenite::connect_async(discord.replacen("http", "ws", 1) + "/gateway").await?;
    let identify = json!({"op": 2, "d": {"token": std::env::var(TOKEN)?, "intents": 0}});
    gateway.send(Message::text(identify.to_string())).await?;
    while let Some(frame) = gateway.next().await {
        let event: Value = serde_json::from_slice(&frame?.into_data())?;
        if event["t"] == "INTERACTION_CREATE" {
            tokio::spawn(answer(client.clone(), format!("{discord}/api/v10"), event));
        }
    }
    Ok(())
}

async fn answer(client: reqwest::Client, api: String, event: Value) -> Result<()> {
    let (id, token) = event["d"]["id"].as_str().zip(event["d"]["token"].as_str()).context("it has no token")?;
    let defer = client.post(format!("{api}/interactions/{id}/{token}/callback"));
    defer.json(&json!({"type": 5, "data": {"flags": 64}})).send().await?.bytes().await?;
    let answer = client.patch(format!("{api}/webhooks/{BOT}/{token}/messages/@original"));
    answer.json(&json!({"content": "Done.", "allowed_mentions": {"parse": []}})).send().await?.bytes().await?;
    Ok(())
}
