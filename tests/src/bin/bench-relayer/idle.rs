//! What a relayer asks of its node while nobody plays, and how soon it then shows a wallet's move.

use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use parlor_sandbox::chain::LedgerKind::Validator;
use parlor_sandbox::proxy::{Line, SocketRelay};
use serde_json::{json, Value};

use crate::crowd::Crowd;

const QUESTIONS: usize = 10;
/// Longer than the relayer goes on reading after a transaction.
const SETTLING: Duration = Duration::from_secs(20);
const MONTH: Duration = Duration::from_secs(30 * 86_400);

/// The rarest call comes every ten minutes, so a shorter `stretch` may miss it.
pub async fn measure(stretch: Duration) -> Result<Value> {
    let crowd = Crowd::gather(Validator, 2).await?;
    let (sandbox, proxy) = (&crowd.sandbox, crowd.proxy()?);
    let socket = SocketRelay::start(sandbox.websocket_port()).await?;
    sandbox.set("chain.ws_url", &format!("{:?}", socket.url()))?;
    sandbox.set("discord.dice_feed_channel", &format!(r#""{}""#, crowd.members[0].channel))?;
    sandbox.terminate_relayer().await?;
    sandbox.start_relayer().await?;
    for _ in 0..QUESTIONS {
        crowd.ask().await?;
    }
    tokio::time::sleep(SETTLING).await;
    proxy.take_counts();
    socket.take_messages();
    tokio::time::sleep(stretch).await;
    let calls = proxy.take_counts().calls.values().sum::<u64>() + socket.take_messages();

    let time_to_card = async |player: &str, command: &str, shown: &str| {
        let (exit, printed) = sandbox.cli(player, &command.split(' ').collect::<Vec<_>>()).await?;
        ensure!(exit == 0, "{printed}");
        let began = Instant::now();
        while !sandbox.discord.read(|world| world.messages.values().any(|it| world.transcribe(it).text.contains(shown)))
        {
            ensure!(began.elapsed() < 3 * SETTLING, "the card never showed `{shown}`");
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        Ok(began.elapsed())
    };
    time_to_card("alice", "dice open 0.02 --word a", "Waiting for an opponent").await?;
    time_to_card("bob", "dice join 0.02 --word b", "0.04 SOL").await?;
    let mut slowest = Duration::ZERO;
    for (line, player, bid, shown) in [(Line::Open, "alice", "1 2", "1 × 2s"), (Line::Silent, "bob", "2 2", "2 × 2s")]
    {
        tokio::time::sleep(SETTLING).await;
        socket.set(line);
        slowest = slowest.max(time_to_card(player, &format!("dice bid {bid}"), shown).await?);
    }
    let month = (calls as f64 * MONTH.div_duration_f64(stretch)).round();
    Ok(json!({"idle_rpc_calls_month": month, "idle_move_to_card_s": slowest.as_secs_f64()}))
}
