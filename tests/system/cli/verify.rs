use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parlor_client::state::*;
use parlor_client::{DealtMoves, Pubkey};
use parlor_rules::prediction::Outcomes;
use parlor_sandbox::proxy::Proxy;
use parlor_sandbox::{Conversation, Sandbox};
use parlor_tests::world::{DAY, PARLOR};
use serde_json::Value;
use solana_keypair::Keypair;

use super::by_hand::{ByHand, SECRETS};
use super::shell::{fails, holds, succeeds, trials};

trials!("cli::verify":
    a_table,
    a_table_played_with_sessions,
    a_dealt_table,
    a_match,
    a_question_paid_in_batches,
    a_pool_question_that_was_edited_and_corrected,
);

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
    let proxy = Proxy::start(&sandbox.chain).await?;
    proxy.tampering().alter = Some(alter_last_amount);
    let printed =
        fails(sandbox, "auditor", &format!("verify {game} --url {}", proxy.url()), "differs from the rules").await?;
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

async fn a_table_played_with_sessions(sandbox: &Arc<Sandbox>) -> Result<()> {
    let (hand, key) = (ByHand::start(sandbox).await?, Keypair::new());
    let (duel, [one, two]) = hand.duel(["alice", "bob"], &key).await?;
    let bid = PARLOR.session_bid(&one, 0, Bid { quantity: 10, face: 1 }, Some(SECRETS[0].cut()));
    hand.send(&[bid, PARLOR.session_challenge(&two, 1), duel.reveal(0), duel.reveal(1)], &[&key]).await?;
    // The table's history then ends with the closing of its sessions.
    succeeds(sandbox, "carol", "rescue").await?;
    verifies(sandbox, duel.table, &["The bid of 10 ones falls", "the pot less the fee = 0.0784 SOL"]).await
}

async fn a_dealt_table(sandbox: &Arc<Sandbox>) -> Result<()> {
    let hand = ByHand::start(sandbox).await?;
    let table = hand.deal(&[10, 3]).await?;
    fails(sandbox, "auditor", &format!("verify {table}"), "has not been paid out yet").await?;
    let moves = DealtMoves { secrets: SECRETS, bids: vec![Bid { quantity: 10, face: 1 }], challenged: true };
    hand.send(&[PARLOR.dealt_settle(hand.relayer, table, &hand.read(table).await?, moves)], &[]).await?;
    let working = ["The bid of 10 ones falls", "10 stakes held less 2 put in = 800 points", "and the pot = 500 points"];
    verifies(sandbox, table, &working).await
}

async fn a_pool_question_that_was_edited_and_corrected(sandbox: &Arc<Sandbox>) -> Result<()> {
    let hand = ByHand::start(sandbox).await?;
    let ByHand { relayer, points, purses, .. } = hand;
    let (question, deadline) = (PARLOR.question(&points, 1), sandbox.chain.now().await + DAY);
    let terms = QuestionTerms {
        number: 1,
        text_hash: [1; 32],
        answers: 2,
        min_bet: 1,
        max_bet: 999,
        closes_at: deadline,
        deadline,
    };
    let options = QuestionOptions { payout: Payout::Pool, ..Default::default() };
    let new = parlor_client::NewQuestion { relayer, points, asset: points, terms, options, sponsor: None };
    hand.send(&[PARLOR.question_open(new)], &[]).await?;
    let bets = [(0, 100, 500), (1, 300, 0), (1, 100, 0)].map(|(outcome, stake, held)| WrongBet {
        outcome,
        stake,
        held,
        spendable: 450,
    });
    for (member, bet) in bets.iter().enumerate() {
        let wager = Wager { alias: [member as u8; 16], outcome: bet.outcome, earlier: 0, amount: bet.stake };
        let (state, purse) = (hand.read(question).await?, hand.read(purses[member]).await?);
        hand.send(&[PARLOR.bet_place(relayer, (question, &state), (purses[member], &purse), wager)], &[]).await?;
    }
    let edit = PARLOR.question_edit(
        hand.change().await?,
        question,
        Edit { text_hash: [2; 32], answers: 2, schedule: None, before_bets: false },
    );
    hand.send(&[edit], &[]).await?;
    hand.send(&[PARLOR.question_rule(relayer, (question, &hand.read(question).await?), Outcomes::one(0), 0)], &[])
        .await?;
    succeeds(sandbox, "auditor", "rescue").await?;

    let first = Correction {
        number: 1,
        round: 1,
        payout: Payout::Pool,
        answers: 2,
        right: 0b10,
        winners: 400,
        losers: 100,
        bets: bets[..2].to_vec(),
        ..Default::default()
    };
    let second = Correction { winners_paid: 300, losers_paid: 100, bets: bets[2..].to_vec(), ..first.clone() };
    hand.send(&[PARLOR.question_correct(hand.change().await?, first, &purses[..2])], &[]).await?;
    hand.send(&[PARLOR.question_correct(hand.change().await?, second.clone(), &purses[2..])], &[]).await?;
    let working = [
        "all that the losers staked = 400 points",
        "Correction 1: answer 2 won",
        "had only 450 points to give back, as the relayer reported, and keeps = 50 points",
        "for 100 points on answer 2 = 125 points",
    ];
    verifies(sandbox, question, &working).await?;

    // The program can't tell that this bettor was already paid; the history can.
    hand.send(&[PARLOR.question_correct(hand.change().await?, Correction { round: 2, ..second }, &purses[2..])], &[])
        .await?;
    let printed = fails(sandbox, "auditor", &format!("verify {question}"), "differs from the rules").await?;
    holds(&printed, &["had been paid = 125 points, but the chain has 0 points"])
}
