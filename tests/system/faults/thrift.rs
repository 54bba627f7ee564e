//! The two ways in which the relayer spares a node, and what it does where they fail.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use parlor_sandbox::proxy::{Line, Proxy, SocketRelay};
use parlor_sandbox::{Conversation, Options, Sandbox};

use crate::trial::{trial, until, PATIENCE};

pub fn trials() -> Vec<Trial> {
    vec![trial("faults::thrift::subscription", subscription()), trial("faults::thrift::v1_payouts", v1_payouts())]
}

async fn behind_a_proxy() -> Result<(Arc<Sandbox>, Proxy)> {
    let sandbox = Sandbox::start(Options::for_tests()?).await?;
    let proxy = Proxy::start(&sandbox.chain).await?;
    sandbox.set("chain.rpc_url", &format!("{:?}", proxy.url()))?;
    Ok((Arc::new(sandbox), proxy))
}

/// Waits for a second without a call, in which polling would make about fifty.
async fn falls_idle(proxy: &Proxy) -> Result<()> {
    let began = Instant::now();
    loop {
        proxy.take_counts();
        tokio::time::sleep(Duration::from_secs(1)).await;
        if proxy.take_counts().calls.is_empty() {
            return Ok(());
        }
        ensure!(began.elapsed() < PATIENCE, "the relayer never stops calling");
    }
}

/// The relayer would not look by itself for a day, so only its subscription, or the loss of it, shows it these moves.
async fn subscription() -> Result<()> {
    let (sandbox, proxy) = behind_a_proxy().await?;
    let socket = SocketRelay::start(sandbox.websocket_port()).await?;
    sandbox.set("chain.ws_url", &format!("{:?}", socket.url()))?;
    sandbox.set("chain.idle_poll_ms", "86400000")?;
    let channel = sandbox.discord.place("alice", "alpha").channel;
    sandbox.set("discord.dice_feed_channel", &format!(r#""{channel}""#))?;

    let moves = [
        (Line::Open, "alice", "dice open 0.02 --word a", "Waiting for an opponent"),
        (Line::Open, "bob", "dice join 0.02 --word b", "0.04 SOL"),
        (Line::Silent, "alice", "dice bid 1 2", "1 × 2s"),
        (Line::Closed, "bob", "dice bid 2 2", "2 × 2s"),
    ];
    for (line, player, command, shown) in moves {
        socket.set(Line::Open);
        // A new start subscribes at once.
        sandbox.kill_relayer().await?;
        sandbox.start_relayer().await?;
        falls_idle(&proxy).await?;
        socket.set(line);
        let (exit, printed) = sandbox.cli(player, &command.split(' ').collect::<Vec<_>>()).await?;
        ensure!(exit == 0, "{printed}");
        let is_shown = || {
            sandbox.discord.read(|world| world.messages.values().any(|it| world.transcribe(it).text.contains(shown)))
        };
        until(&format!("the card showed `{shown}`"), is_shown).await?;
    }
    sandbox.close().await
}

async fn v1_payouts() -> Result<()> {
    let (sandbox, proxy) = behind_a_proxy().await?;
    let mut conversation = Conversation::new(sandbox.clone());
    // Besides a result and a closing: batches of 29 and 1; then of 1, and of 13, 13 and 3 in place of the refused 29.
    for (number, legacy_only, transactions) in [(1, false, 4), (2, true, 6)] {
        proxy.tampering().legacy_only = legacy_only;
        let bet =
            |at: usize| format!("user{at} /predict prediction:{number} outcome:{} amount:100", ["yes", "no"][at % 2]);
        let bets = (0..30).map(bet).collect::<Vec<_>>().join(" ;; ");
        conversation
            .run(&format!(
                "mod /question question:Many?\n!together {bets}\nmod /result prediction:{number} outcome:yes"
            ))
            .await?;
        let before = sandbox.chain.transactions().await?;
        conversation.run("mod [Confirm]\nexpect 15 winners staked 1,500 points and got 3,000 points").await?;
        let sent = sandbox.chain.transactions().await? - before;
        ensure!(sent == transactions, "question {number} took {sent} transactions");
    }
    conversation.run("!balance user0 points 10200\n!balance user29 points 9800").await?;
    sandbox.close().await
}
