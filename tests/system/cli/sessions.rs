//! Seats with a budget, and the links of `/dice`.

use std::sync::Arc;
use std::time::Duration;

use anchor_lang::Discriminator;
use anyhow::{Context, Result};
use parlor::instruction::{DiceBid, DiceChallenge, SessionBid, SessionChallenge};
use parlor_client::send::send;
use parlor_client::state::{Session, Table};
use parlor_sandbox::proxy::{Fault, Proxy, Weather};
use parlor_sandbox::{Conversation, Sandbox};
use solana_signer::Signer;

use super::shell::{fails, holds, parlor, succeeds, trials};
use crate::trial::until;

trials!("cli::sessions":
    play_moves_from_its_budget_and_gets_the_rest_back,
    a_session_that_outlives_its_table_is_closed,
    a_lost_race_is_not_a_seat,
    both_links_of_a_card_lead_to_its_table,
);

const STAKE: u64 = 20_000_000;
/// More than a short game's network fees, and far less than any rent.
const FEES: u64 = 100_000;

async fn budgets(sandbox: &Sandbox) -> Result<Vec<u64>> {
    Ok(sandbox.chain.snapshot().await?.all::<Session>().iter().map(|(_, session)| session.budget).collect())
}

async fn lamports(sandbox: &Sandbox, member: &str) -> Result<u64> {
    sandbox.chain.lamports(sandbox.wallet(member).await?.pubkey()).await
}

async fn play_moves_from_its_budget_and_gets_the_rest_back(sandbox: &Arc<Sandbox>) -> Result<()> {
    succeeds(sandbox, "alice", "dice open 0.02 --word one").await?;
    succeeds(sandbox, "bob", "dice register").await?;
    let (proxy, before) = (Proxy::start(&sandbox.chain).await?, lamports(sandbox, "bob").await?);
    let mut bob = parlor(sandbox, "bob", &format!("dice play 0.02 --word two --url {}", proxy.url())).await?.start()?;
    bob.until("Waiting for player 1 to move").await?;
    assert_eq!(budgets(sandbox).await?, [5 * STAKE]);

    succeeds(sandbox, "alice", "dice bid 1 2").await?;
    bob.until("Your budget has 0.1 SOL left").await?;
    bob.types("1 3").await?;
    bob.until("Waiting for player 1 to move").await?;
    succeeds(sandbox, "alice", "dice bid 1 4").await?;
    bob.types("10 1").await?;
    bob.until("Bid 10 ones").await?;
    assert_eq!(budgets(sandbox).await?, [3 * STAKE]);
    // She wins and walks away, so he pays her to free his budget.
    succeeds(sandbox, "alice", "dice challenge").await?;
    bob.until("Returned an unspent budget of 0.06 SOL").await?;
    holds(&bob.printed, &["You lose", "Paid 0.1176 SOL to player 1"])?;
    assert_eq!((bob.ends().await?, budgets(sandbox).await?), (Some(0), vec![]));
    let spent = before - lamports(sandbox, "bob").await?;
    assert!((3 * STAKE..3 * STAKE + FEES).contains(&spent), "{spent}");

    for command in ["open 0.02 --word one", "join 0.02 --word two --budget 2", "bid 1 2", "challenge"].chunks(2) {
        succeeds(sandbox, "alice", &format!("dice {}", command[0])).await?;
        succeeds(sandbox, "bob", &format!("dice {} --url {}", command[1], proxy.url())).await?;
    }
    assert!(proxy.has_seen(SessionBid::DISCRIMINATOR) && proxy.has_seen(SessionChallenge::DISCRIMINATOR));
    assert!(!proxy.has_seen(DiceBid::DISCRIMINATOR) && !proxy.has_seen(DiceChallenge::DISCRIMINATOR));
    Ok(())
}

async fn a_session_that_outlives_its_table_is_closed(sandbox: &Arc<Sandbox>) -> Result<()> {
    let (client, alice) = (sandbox.chain.client(), sandbox.wallet("alice").await?);
    for next in ["dice collect", "dice leave", "dice play", "dice open 0.04 --word one"] {
        succeeds(sandbox, "alice", "dice open 0.02 --word one --budget 3").await?;
        // As a client that knows no sessions closes it.
        let (address, table) = sandbox.chain.snapshot().await?.all::<Table>().remove(0);
        send(&client.rpc, &alice, &[], &[client.program.dice_leave(alice.pubkey(), address, &table)], 0).await?;
        assert_eq!(budgets(sandbox).await?, [3 * STAKE]);
        holds(&succeeds(sandbox, "alice", next).await?, &["Returned an unspent budget of 0.06 SOL"])?;
        assert!(budgets(sandbox).await?.is_empty());
    }
    Ok(())
}

async fn a_lost_race_is_not_a_seat(sandbox: &Arc<Sandbox>) -> Result<()> {
    succeeds(sandbox, "alice", "dice open 0.02 --word one").await?;
    let table = sandbox.chain.snapshot().await?.all::<Table>()[0].0;
    let (proxy, before) = (Proxy::start(&sandbox.chain).await?, lamports(sandbox, "bob").await?);
    proxy.set(Weather { faults: vec![Fault::Drop], sends: 1.0, ..Weather::default() }, 0);
    let join = format!("dice join {table} --word two --budget 2 --url {}", proxy.url());
    let carol_is_quicker = async {
        until("his stake was sent", || !proxy.take_counts().faults.is_empty()).await?;
        succeeds(sandbox, "carol", "dice join 0.02 --word three").await?;
        proxy.set(Weather::default(), 0);
        anyhow::Ok(())
    };
    let (printed, ()) = tokio::try_join!(fails(sandbox, "bob", &join, "you have not joined"), carol_is_quicker)?;
    assert!(printed.is_empty() && before - lamports(sandbox, "bob").await? < FEES, "{printed}");
    Ok(())
}

/// The link on a new card, and its host's own.
async fn links(conversation: &mut Conversation, command: &str) -> Result<(String, String)> {
    let step = conversation.run(command).await?;
    let own = step.messages().flat_map(|message| &message.links).find(|link| link.contains("?key="));
    let own = own.context("the host got no link")?;
    Ok((own.split('?').next().unwrap_or_default().into(), own.clone()))
}

async fn both_links_of_a_card_lead_to_its_table(sandbox: &Arc<Sandbox>) -> Result<()> {
    let mut conversation = Conversation::new(sandbox.clone());
    let (card, own) = links(&mut conversation, "fund bob 1 sol\nalice /dice stake:0.04 opponent:@bob").await?;
    fails(sandbox, "alice", &format!("dice open {own} --word one"), "has not accepted").await?;
    conversation.run("bob [Accept]").await?;
    for (member, command, cause) in [
        ("bob", format!("join {card}"), "has not opened the table yet"),
        ("bob", format!("open {card}"), "only the host's own link"),
        ("carol", format!("open {card}?key=00"), "Only the host's own link"),
        ("alice", format!("join {own}"), "give the link to `parlor dice open`"),
        ("alice", format!("open {own} --opponent {}", sandbox.house.admin.pubkey()), "leave out --opponent"),
    ] {
        fails(sandbox, member, &format!("dice {command} --word one"), cause).await?;
    }
    assert!(sandbox.chain.snapshot().await?.all::<Table>().is_empty());
    let script = format!(
        "alice $ dice open '{own}' --word one
        expect Waiting for the invited player
        alice $ dice open '{own}' --word one --another
        expect already has its table
        carol $ dice join '{card}' --word three
        expect reserved for another wallet
        bob $ dice join '{card}' --word two
        expect for 0.04 SOL
        expect @alice against @bob
        carol $ dice show --table '{card}'
        expect You are watching"
    );
    conversation.run(&script).await?;

    let (card, own) = links(&mut conversation, "carol /dice stake:0.02").await?;
    let mut carol = parlor(sandbox, "carol", &format!("dice play {own} --word three")).await?.start()?;
    carol.until("Waiting for an opponent").await?;
    let mut dave = parlor(sandbox, "dave", &format!("dice play {card} --word four")).await?.start()?;
    dave.until("Waiting for player 1 to move").await?;
    carol.until("Your turn").await?;
    drop((carol, dave));

    let (card, _) = links(&mut conversation, "erin /dice stake:0.02").await?;
    sandbox.wait(Duration::from_secs(900)).await?;
    sandbox.sweep().await?;
    fails(sandbox, "bob", &format!("dice play {card}"), "This invitation has expired").await.map(drop)
}
