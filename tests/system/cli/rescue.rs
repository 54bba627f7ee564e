use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parlor_client::state::{DealtTable, Purse, Session};
use parlor_sandbox::Sandbox;
use parlor_tests::world::PARLOR;
use solana_keypair::Keypair;

use super::by_hand::ByHand;
use super::shell::{holds, succeeds, trials};

trials!("cli::rescue": refunds_dealt_tables_after_an_hour, closes_only_the_sessions_of_games_that_are_over);

async fn refunds_dealt_tables_after_an_hour(sandbox: &Arc<Sandbox>) -> Result<()> {
    let hand = ByHand::start(sandbox).await?;
    let (joined, _unjoined) = (hand.deal(&[4, 3]).await?, hand.deal(&[5]).await?);
    sandbox.wait(Duration::from_secs(1_800)).await?;
    holds(&succeeds(sandbox, "dave", "rescue").await?, &["Nothing is overdue."])?;
    sandbox.wait(Duration::from_secs(1_800)).await?;
    let expected =
        ["refund 700 points in all to 2 players", "refund 500 points in all to 1 player", "Ended 2 overdue games."];
    holds(&succeeds(sandbox, "dave", "rescue").await?, &expected)?;
    for purse in hand.purses {
        let Purse { balance, in_play, .. } = hand.read(purse).await?;
        assert_eq!((balance, in_play), (1_000, 0));
    }
    assert_eq!(sandbox.chain.snapshot().await?.all::<DealtTable>(), []);
    let verified = succeeds(sandbox, "dave", &format!("verify {joined}")).await?;
    holds(&verified, &["4 stakes of 100 points went back to player 1", "3 stakes of 100 points went back to player 2"])
}

async fn closes_only_the_sessions_of_games_that_are_over(sandbox: &Arc<Sandbox>) -> Result<()> {
    let (hand, key) = (ByHand::start(sandbox).await?, Keypair::new());
    let (collected, _) = hand.duel(["alice", "bob"], &key).await?;
    let (overdue, _) = hand.duel(["carol", "dave"], &key).await?;
    sandbox.wait(Duration::from_secs(120)).await?;
    let (table, winner) = (hand.read(collected.table).await?, hand.read(PARLOR.referral(&collected.wallets[1])).await?);
    hand.send(&[PARLOR.dice_collect(collected.table, &table, &winner)], &[]).await?;
    let (running, _) = hand.duel(["erin", "frank"], &key).await?;
    let (wallet, chain) = (collected.wallets[0], &sandbox.chain);
    let owed = chain.lamports(wallet).await? + chain.lamports(collected.session(0)).await?;

    let listed = succeeds(sandbox, "gina", "rescue --dry-run").await?;
    let returned = format!("return 0.1 SOL and the rent to {}", overdue.wallets[0]);
    holds(&listed, &[&returned, "Found 1 overdue game and 4 leftover sessions. Nothing was sent."])?;
    assert_eq!(chain.snapshot().await?.all::<Session>().len(), 6);

    holds(&succeeds(sandbox, "gina", "rescue").await?, &["Ended 1 overdue game and 4 leftover sessions."])?;
    let left: Vec<_> = chain.snapshot().await?.all::<Session>().into_iter().map(|(_, session)| session.table).collect();
    assert_eq!((left, chain.lamports(wallet).await?), (vec![running.table; 2], owed));
    holds(&succeeds(sandbox, "gina", "rescue").await?, &["Nothing is overdue."])
}
