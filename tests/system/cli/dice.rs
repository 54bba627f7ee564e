use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anchor_lang::Discriminator;
use anyhow::{Context, Result};
use parlor::instruction::{DiceChallenge, DiceOpen};
use parlor_client::secret::Secret;
use parlor_client::state::{Session, Table};
use parlor_sandbox::proxy::{Fault, Proxy, Weather};
use parlor_sandbox::Sandbox;
use rustix::process::Signal;
use serde_json::{json, Value};
use solana_keypair::Keypair;
use solana_signer::Signer;

use super::shell::{fails, holds, parlor, succeeds, trials};
use crate::trial::until;

trials!("cli::dice":
    nothing_reaches_the_node_before_its_time,
    no_stake_is_sent_without_a_saved_secret,
    a_wallet_that_could_not_play_on_is_refused,
    a_bad_network_stakes_each_move_once,
    two_players_play_interactively,
    play_survives_leaving_and_coming_back,
    players_who_open_together_meet,
    an_interrupted_stake_is_taken_back,
    a_line_typed_out_of_turn_is_not_played,
    play_follows_a_move_that_it_did_not_see_land,
);

const MOVE_TIME: Duration = Duration::from_secs(120);

fn secret_files(sandbox: &Sandbox, member: &str) -> Result<Vec<PathBuf>> {
    let directory = sandbox.directory().join("homes").join(member).join("secrets");
    std::fs::read_dir(directory)?.map(|entry| Ok(entry?.path())).collect()
}

fn secret(sandbox: &Sandbox, member: &str) -> Result<Secret> {
    let saved: Value = serde_json::from_slice(&std::fs::read(&secret_files(sandbox, member)?[0])?)?;
    assert_eq!(saved["version"], 1);
    Ok(Secret(hex::FromHex::from_hex(saved["secret"].as_str().context("the file has no secret")?)?))
}

async fn shown(sandbox: &Sandbox, member: &str) -> Result<Value> {
    Ok(serde_json::from_str(&succeeds(sandbox, member, "dice show --json").await?)?)
}

async fn tables(sandbox: &Sandbox) -> Result<usize> {
    Ok(sandbox.chain.snapshot().await?.all::<Table>().len())
}

async fn nothing_reaches_the_node_before_its_time(sandbox: &Arc<Sandbox>) -> Result<()> {
    let proxy = Proxy::start(&sandbox.chain).await?;
    let dice = |arguments: &str| format!("dice {arguments} --url {}", proxy.url());
    succeeds(sandbox, "alice", &dice("open 0.02 --word swordfish")).await?;
    let alice = secret(sandbox, "alice")?;
    for early in ["bid 1 2", "reveal", "challenge"] {
        fails(sandbox, "alice", &dice(early), "Waiting for an opponent").await?;
    }
    succeeds(sandbox, "bob", &dice("join 0.02 --word swordfish")).await?;
    let bob = secret(sandbox, "bob")?;
    assert!(alice != bob && proxy.has_seen(&bob.cut()) && !proxy.has_seen(&alice.cut()));
    let first_hand = shown(sandbox, "alice").await?["hand"].clone();

    succeeds(sandbox, "alice", &dice("bid 4 4")).await?;
    fails(sandbox, "alice", &dice("challenge"), "turn").await?;
    fails(sandbox, "bob", &dice("reveal"), "stays hidden").await?;
    assert!(proxy.has_seen(&alice.cut()) && !proxy.has_seen(&alice.0) && !proxy.has_seen(&bob.0));
    let second_hand = shown(sandbox, "bob").await?["hand"].clone();

    proxy.tampering().refuse = Some(DiceChallenge::DISCRIMINATOR);
    fails(sandbox, "bob", &dice("challenge"), "refused on purpose").await?;
    assert!(!proxy.has_seen(&bob.0));
    proxy.tampering().refuse = None;
    succeeds(sandbox, "bob", &dice("challenge")).await?;
    succeeds(sandbox, "alice", &dice("reveal")).await?;
    assert!(proxy.has_seen(&alice.0) && proxy.has_seen(&bob.0) && !proxy.has_seen(b"swordfish"));

    // The hands that each saw in private are those that decide the game, and the winner gets the pot less 2%.
    let end = shown(sandbox, "alice").await?;
    assert_eq!(end["hands"], json!([first_hand, second_hand]));
    let hands: [[u8; 5]; 2] = serde_json::from_value(end["hands"].clone())?;
    let stands = hands.as_flattened().iter().filter(|die| [1, 4].contains(*die)).count() >= 4;
    assert_eq!(end["winner"], if stands { 1 } else { 2 });
    let table = end["table"].as_str().context("no table is shown")?;
    let rent = sandbox.chain.lamports(table.parse()?).await? - 80_000_000;
    let (one, two) = (sandbox.wallet("alice").await?.pubkey(), sandbox.wallet("bob").await?.pubkey());
    let before = [sandbox.chain.lamports(one).await? + rent, sandbox.chain.lamports(two).await?];
    succeeds(sandbox, "carol", &format!("dice collect --table {table}")).await?;
    let gains = [sandbox.chain.lamports(one).await? - before[0], sandbox.chain.lamports(two).await? - before[1]];
    assert_eq!(gains, if stands { [78_400_000, 0] } else { [0, 78_400_000] });
    Ok(())
}

async fn no_stake_is_sent_without_a_saved_secret(sandbox: &Arc<Sandbox>) -> Result<()> {
    let open =
        async |arguments: &str| parlor(sandbox, "alice", &format!("dice open 0.02 --word one {arguments}")).await;
    open("").await?.env("PARLOR_HOME", sandbox.wallet_file("alice")).fails("nothing was staked").await?;
    assert_eq!(tables(sandbox).await?, 0);

    // The first try might yet land, so the second, at the same address, leaves its secret alone.
    let proxy = Proxy::start(&sandbox.chain).await?;
    proxy.tampering().refuse = Some(DiceOpen::DISCRIMINATOR);
    open(&format!("--url {}", proxy.url())).await?.fails("refused on purpose").await?;
    let first = secret_files(sandbox, "alice")?.remove(0);
    let content = std::fs::read(&first)?;
    open("").await?.succeeds().await?;
    assert_eq!((secret_files(sandbox, "alice")?.len(), std::fs::read(&first)?), (2, content));
    for path in secret_files(sandbox, "alice")?.iter().flat_map(|file| file.ancestors().take(3)) {
        assert_eq!(path.metadata()?.permissions().mode() & 0o077, 0, "{}", path.display());
    }

    // On a device without the secret, a bid could only be lost.
    succeeds(sandbox, "bob", "dice join 0.02 --word two").await?;
    parlor(sandbox, "alice", "dice bid 1 2").await?.env("PARLOR_HOME", "elsewhere").fails("needs its secret").await?;
    assert_eq!(shown(sandbox, "alice").await?["pot"], 40_000_000);
    succeeds(sandbox, "alice", "dice bid 1 2").await.map(drop)
}

async fn a_wallet_that_could_not_play_on_is_refused(sandbox: &Arc<Sandbox>) -> Result<()> {
    let poor = Keypair::new();
    std::fs::write(sandbox.wallet_file("poor"), serde_json::to_vec(&poor.to_bytes().to_vec())?)?;
    sandbox.chain.top_up(poor.pubkey(), 55_000_000).await?;
    succeeds(sandbox, "alice", "dice open 0.02 --word one").await?;
    for command in ["dice open 0.02 --word two", "dice join 0.02 --word two"] {
        fails(sandbox, "poor", command, "at least three stakes").await?;
    }
    assert_eq!(sandbox.chain.lamports(poor.pubkey()).await?, 55_000_000);
    Ok(())
}

async fn a_bad_network_stakes_each_move_once(sandbox: &Arc<Sandbox>) -> Result<()> {
    let proxy = Proxy::start(&sandbox.chain).await?;
    let faults = vec![Fault::Drop, Fault::LoseReply, Fault::Duplicate, Fault::ServerError];
    proxy.set(Weather { faults, sends: 0.6, reads: 0.1, ..Weather::default() }, 1);
    let moves = ["open 0.02 --word one", "join 0.02 --word two", "bid 10 1", "challenge", "reveal", "collect"];
    for (member, arguments) in ["alice", "bob"].into_iter().cycle().zip(moves) {
        succeeds(sandbox, member, &format!("dice {arguments} --url {}", proxy.url())).await?;
    }
    let end = shown(sandbox, "bob").await?;
    assert_eq!([&end["phase"], &end["pot"]], [&json!("collected"), &json!(80_000_000)]);
    assert!(!proxy.take_counts().faults.is_empty());
    Ok(())
}

async fn two_players_play_interactively(sandbox: &Arc<Sandbox>) -> Result<()> {
    let mut alice = parlor(sandbox, "alice", "dice play 0.04").await?.start()?;
    alice.types("a lucky word").await?;
    alice.until("Waiting for an opponent").await?;
    let mut bob = parlor(sandbox, "bob", "dice play 0.04 --word two").await?.start()?;

    alice.until("Your hand").await?;
    for (line, answer) in [("what?", "type two numbers"), ("challenge", "no bid to challenge"), ("2 3", "Bid 2 threes")]
    {
        alice.types(line).await?;
        alice.until(answer).await?;
    }
    bob.until("`challenge` (0.04 SOL)").await?;
    for (line, answer) in [("2 2", "the last bid is 2 threes"), ("bid 10 1", "Bid 10 ones")] {
        bob.types(line).await?;
        bob.until(answer).await?;
    }
    alice.until("`challenge` (free)").await?;
    alice.types("c").await?;
    alice.until("Paid 0.1568 SOL to player 1").await?;
    bob.until("You lose").await?;
    assert!(!alice.printed.contains("lucky word"));
    assert_eq!([alice.ends().await?, bob.ends().await?], [Some(0); 2]);
    assert_eq!(tables(sandbox).await?, 0);
    Ok(())
}

async fn play_survives_leaving_and_coming_back(sandbox: &Arc<Sandbox>) -> Result<()> {
    fails(sandbox, "alice", "dice play", "name a stake").await?;
    let play = async || parlor(sandbox, "alice", "dice play 0.02 --word one").await?.start();
    let mut alice = play().await?;
    alice.until("Ctrl-C takes your stake back").await?;
    alice.signal(Signal::INT)?;
    alice.until("went back").await?;
    assert_eq!((alice.ends().await?, tables(sandbox).await?), (Some(0), 0));

    let mut alice = play().await?;
    alice.until("Waiting for an opponent").await?;
    succeeds(sandbox, "bob", "dice join 0.02 --word two").await?;
    alice.until("Your turn").await?;
    assert_eq!(alice.ends().await?, Some(1));

    // The same command goes back to the table, and collects when the opponent's time runs out.
    let mut alice = play().await?;
    alice.until("Back at table").await?;
    alice.types("3 3").await?;
    alice.until("Waiting for player 2 to move").await?;
    sandbox.wait(MOVE_TIME).await?;
    alice.until("Paid 0.0588 SOL to player 1").await?;
    assert_eq!((alice.ends().await?, tables(sandbox).await?), (Some(0), 0));
    Ok(())
}

async fn players_who_open_together_meet(sandbox: &Arc<Sandbox>) -> Result<()> {
    succeeds(sandbox, "alice", "dice open 0.02 --word one").await?;
    sandbox.wait(Duration::from_secs(1)).await?;
    // Bob's node has not shown him Alice's table yet.
    let proxy = Proxy::start(&sandbox.chain).await?;
    proxy.tampering().alter = Some(|answer| answer["result"].as_array_mut().map_or((), Vec::clear));
    let mut bob = parlor(sandbox, "bob", &format!("dice play 0.02 --word two --url {}", proxy.url())).await?.start()?;
    bob.until("Opened table").await?;
    proxy.tampering().alter = None;
    bob.until("Waiting for player 1 to move").await?;
    assert_eq!(tables(sandbox).await?, 1);
    let sessions = sandbox.chain.snapshot().await?.all::<Session>();
    assert!(
        matches!(&sessions[..], [(_, moved)] if shown(sandbox, "alice").await?["table"] == moved.table.to_string())
    );
    assert_eq!(shown(sandbox, "bob").await?["table"], shown(sandbox, "alice").await?["table"]);
    Ok(())
}

async fn play_follows_a_move_that_it_did_not_see_land(sandbox: &Arc<Sandbox>) -> Result<()> {
    // Nor does its node's history know of the move.
    let proxy = Proxy::start(&sandbox.chain).await?;
    proxy.tampering().alter = Some(|answer| answer["result"].as_array_mut().map_or((), Vec::clear));
    let mut bob = parlor(sandbox, "bob", &format!("dice play 0.02 --word two --url {}", proxy.url())).await?.start()?;
    bob.until("Waiting for an opponent").await?;
    bob.signal(Signal::STOP)?;
    succeeds(sandbox, "alice", "dice open 0.02 --word one").await?;
    succeeds(sandbox, "bob", "dice leave").await?;
    succeeds(sandbox, "bob", "dice join 0.02 --word two").await?;
    bob.signal(Signal::CONT)?;
    bob.until("Waiting for player 1 to move").await
}

async fn an_interrupted_stake_is_taken_back(sandbox: &Arc<Sandbox>) -> Result<()> {
    let proxy = Proxy::start(&sandbox.chain).await?;
    proxy.set(Weather { faults: vec![Fault::Drop], sends: 1.0, ..Weather::default() }, 0);
    let mut alice =
        parlor(sandbox, "alice", &format!("dice play 0.02 --word one --url {}", proxy.url())).await?.start()?;
    until("the stake was sent", || !proxy.take_counts().faults.is_empty()).await?;
    alice.signal(Signal::INT)?;
    alice.until("whether the stake landed").await?;
    proxy.set(Weather::default(), 0);
    alice.until("went back").await?;
    assert_eq!((alice.ends().await?, tables(sandbox).await?), (Some(0), 0));
    Ok(())
}

async fn a_line_typed_out_of_turn_is_not_played(sandbox: &Arc<Sandbox>) -> Result<()> {
    succeeds(sandbox, "alice", "dice open 0.02 --word one").await?;
    let mut bob = parlor(sandbox, "bob", "dice play 0.02 --word two").await?.at_a_terminal().start()?;
    bob.until("Waiting for player 1 to move").await?;
    bob.types("challenge").await?;
    // The terminal's echo.
    bob.until("challenge").await?;
    succeeds(sandbox, "alice", "dice bid 1 2").await?;
    bob.until("Type a quantity").await?;
    bob.types("2 3").await?;
    bob.until("Signature").await?;
    holds(&bob.printed, &["Bid 2 threes"])
}
