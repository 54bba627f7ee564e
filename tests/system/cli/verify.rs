use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parlor_client::state::{Match, Question, Table};
use parlor_client::Pubkey;
use parlor_sandbox::tap::Tap;
use parlor_sandbox::{Conversation, Sandbox};
use serde_json::Value;

use super::shell::{fails, holds, succeeds, trials};

trials!("cli::verify": a_table, a_match, a_question_paid_in_batches);

/// Every event ends in an amount. This changes it by one unit.
fn alter_last_amount(answer: &mut Value) {
    let groups = answer.pointer_mut("/result/meta/innerInstructions").and_then(Value::as_array_mut);
    for inner in groups.into_iter().flatten().filter_map(|group| group["instructions"].as_array_mut()).flatten() {
        let mut data = bs58::decode(inner["data"].as_str().unwrap()).into_vec().unwrap();
        let amount = data.len() - 8;
        data[amount] ^= 1;
        inner["data"] = bs58::encode(data).into_string().into();
    }
}

/// The game verifies by its address and by its signature, and does not once a node misreports it.
async fn verifies(sandbox: &Sandbox, game: Pubkey, working: &[&str]) -> Result<()> {
    let by_address = succeeds(sandbox, "auditor", &format!("verify {game}")).await?;
    holds(&by_address, working)?;
    for record in sandbox.chain.client().result(&game).await? {
        assert_eq!(succeeds(sandbox, "auditor", &format!("verify {}", record.signature)).await?, by_address);
    }
    let tap = Tap::start(sandbox).await?;
    tap.state().alter = Some(alter_last_amount);
    let printed =
        fails(sandbox, "auditor", &format!("verify {game} --url {}", tap.url), "differs from the rules").await?;
    holds(&printed, &["MISMATCH", "but the chain has"])
}

async fn a_table(sandbox: &Arc<Sandbox>) -> Result<()> {
    succeeds(sandbox, "alice", "dice open 0.02 --word one").await?;
    succeeds(sandbox, "bob", "dice join 0.02 --word two").await?;
    let table = sandbox.chain.snapshot().await?.all::<Table>()[0].0;
    sandbox.wait(Duration::from_secs(120)).await?;
    succeeds(sandbox, "bob", "dice collect").await?;
    verifies(sandbox, table, &["Player 1 did not move in time", "the pot less the fee = 0.0392 SOL"]).await
}

async fn a_match(sandbox: &Arc<Sandbox>) -> Result<()> {
    let mut conversation = Conversation::new(sandbox.clone());
    let lobby = "fund alice 10 icy\nfund bob 10 icy\nalice /rps new players:2 amount:10 token:icy rounds:2\nbob [Join]";
    conversation.run(lobby).await?;
    let game = sandbox.chain.snapshot().await?.all::<Match>()[0].0;
    conversation.run("alice [Rock]\nbob [Scissors]\nalice [Paper]\nbob [Paper]").await?;
    let working = ["Round 1: rock, scissors", "player 1: 2 + 1 = 3", "3/4 of 19.6 ICY = 14.7 ICY", "pot = 0.4 ICY"];
    verifies(sandbox, game, &working).await?;
    holds(&succeeds(sandbox, "admin", "house withdraw-fees icy").await?, &["0.4 ICY of fees went to"])?;
    assert_eq!(
        sandbox.house.icy_in_wallet(&sandbox.chain, solana_signer::Signer::pubkey(&sandbox.house.admin)).await?,
        400_000_000
    );
    Ok(())
}

async fn a_question_paid_in_batches(sandbox: &Arc<Sandbox>) -> Result<()> {
    let mut conversation = Conversation::new(sandbox.clone());
    let bets = "!repeat 15 user{n} /register
        mod /question question:Rain?
        !repeat 14 user{n} /predict prediction:1 outcome:no amount:{n}07
        user15 /predict prediction:1 outcome:yes amount:1000";
    conversation.run(bets).await?;
    let question = sandbox.chain.snapshot().await?.all::<Question>()[0].0;
    conversation.run("mod /result prediction:1 outcome:yes\nmod [Confirm]").await?;
    verifies(sandbox, question, &["of the bonus = 2000 points", "everything staked = 11598 points"]).await
}
