//! The moves at a table.
//!
//! Every transaction is simulated, which shows it to the node. So a cut or a secret goes into one only after the
//! table, read at the chosen commitment, has been found waiting for it.

use anyhow::{anyhow, bail, ensure, Context, Result};
use parlor_client::secret::Secret;
use parlor_client::state::{Bid, Referral};
use parlor_client::{ParlorError, Pubkey};
use parlor_rules::dice::{challenge_stakes, split_pot, Player};
use parlor_rules::money::BasisPoints;

use super::game::{Game, Stage};
use super::means::{Means, Payer};
use super::sessions;
use super::view::{self, describe_bid};
use crate::cli::terminal::say;
use crate::cli::units::sol;
use crate::cli::wallet::Wallet;

fn seated(wallet: &Wallet, game: &Game) -> Result<Player> {
    game.player(Some(wallet.address())).with_context(|| format!("this wallet has no seat at table {}", game.address))
}

/// Why a move does not fit the game's stage.
fn out_of_place(attempt: &str, game: &Game, wallet: Pubkey) -> anyhow::Error {
    anyhow!("cannot {attempt} now. {}", view::status(game, game.player(Some(wallet))))
}

/// Also gives the mover's secret: without it, a further stake could only be lost.
async fn require_turn(attempt: &str, wallet: &Wallet, game: &Game) -> Result<(Secret, Means)> {
    let player = seated(wallet, game)?;
    ensure!(game.stage == Stage::Bidding, out_of_place(attempt, game, wallet.address()));
    ensure!(game.awaits(player), ParlorError::NotYourTurn);
    Ok((game.secret(player)?, Means::read(wallet, game, player).await?))
}

pub async fn bid(wallet: &Wallet, game: &Game, quantity: u8, face: u8) -> Result<Game> {
    let (client, table, bid) = (&wallet.client, &game.table, Bid { quantity, face });
    ensure!(bid.ranked().is_some(), ParlorError::BadBid);
    let (secret, means) = require_turn("bid", wallet, game).await?;
    if let Some(last) = table.bids.last() {
        ensure!(bid.ranked() > last.ranked(), "the last bid is {}. {}", describe_bid(*last), ParlorError::BidTooLow);
    }
    let payer = means.bid_payer().with_context(|| {
        let can_challenge = !table.bids.is_empty() && means.challenge_payer().is_some();
        format!(
            "to bid and still afford a challenge the wallet needs {}, and it holds {}; {}",
            sol(means.needed_to_bid()),
            sol(means.held),
            if can_challenge { "challenge now, or send it SOL" } else { "send it SOL now" }
        )
    })?;
    let (cut, bids) = (table.bids.is_empty().then(|| secret.cut()), table.bids.len() as u8);
    let done = format!("Bid {} for {}.", describe_bid(bid), sol(table.stake));
    match (payer, &means.session) {
        (Payer::Session, Some((session, key))) => {
            wallet.send_with(&[key], &[client.program.session_bid(session, bids, bid, cut)], &done).await?
        }
        _ => wallet.send(&[client.program.dice_bid(wallet.address(), game.address, bids, bid, cut)], &done).await?,
    }
    Game::read(client, game.address).await
}

/// Challenges, then reveals.
pub async fn challenge(wallet: &Wallet, game: &Game) -> Result<Game> {
    let (client, table) = (&wallet.client, &game.table);
    let (_, means) = require_turn("challenge", wallet, game).await?;
    let last = table.bids.last().context(ParlorError::NoBidYet)?;
    let payer = means.challenge_payer().with_context(|| {
        let (needed, held) = (sol(means.needed_to_challenge()), sol(means.held));
        format!("to challenge and reveal the wallet needs {needed}, and it holds {held}; send it SOL now")
    })?;
    let (cost, bids) = (table.stake * challenge_stakes(table.in_turn()), table.bids.len() as u8);
    let paid = if cost > 0 { format!(" for {}", sol(cost)) } else { String::new() };
    let done = format!("Challenged {}{paid}.", describe_bid(*last));
    match (payer, &means.session) {
        (Payer::Session, Some((session, key))) => {
            wallet.send_with(&[key], &[client.program.session_challenge(session, bids)], &done).await?
        }
        _ => wallet.send(&[client.program.dice_challenge(wallet.address(), game.address, bids)], &done).await?,
    }
    let reveal = async { disclose(wallet, &Game::read(client, game.address).await?).await };
    reveal.await.context("you have challenged, but your secret was not sent; run `parlor dice reveal` at once")
}

/// Sends whichever the table is waiting for from this wallet: its cut or its secret.
pub async fn disclose(wallet: &Wallet, game: &Game) -> Result<Game> {
    let (client, player) = (&wallet.client, seated(wallet, game)?);
    let (instruction, done) = match (game.stage, game.awaits(player)) {
        (Stage::Cutting, true) => (client.program.dice_cut(game.address, game.secret(player)?.cut()), "Sent the cut."),
        (Stage::Revealing, true) => (client.program.dice_reveal(game.address, game.secret(player)?.0), "Revealed."),
        (Stage::Revealing, false) => bail!(ParlorError::AlreadyRevealed),
        (Stage::Bidding, _) => bail!("nobody has challenged yet, so your secret stays hidden"),
        _ => return Err(out_of_place("reveal", game, wallet.address())),
    };
    wallet.send(&[instruction], done).await?;
    Game::read(client, game.address).await
}

pub async fn collect(wallet: &Wallet, game: &Game) -> Result<()> {
    let (client, table) = (&wallet.client, &game.table);
    let Stage::Decided(ending) = game.stage else { return Err(out_of_place("collect", game, wallet.address())) };
    let winner = table.seat(ending.winner()).wallet;
    let referral: Referral =
        client.read(&client.program.referral(&winner)).await?.context("the winner's Referral account is missing")?;
    let payout = split_pot(table.pot, table.fee.rates()?.0, BasisPoints::ZERO).winner;
    let done = format!(
        "Paid {} to player {} ({winner}): the pot of {} less a fee of {}.",
        sol(payout),
        ending.winner().number(),
        sol(table.pot),
        sol(table.pot - payout)
    );
    sessions::close_with(wallet, game, client.program.dice_collect(game.address, table, &referral), done).await?;
    say!("Check it with `parlor verify {}`", game.address);
    Ok(())
}

pub async fn leave(wallet: &Wallet, game: &Game) -> Result<()> {
    let (me, host) = (wallet.address(), game.table.seats[0].wallet);
    match game.stage {
        Stage::Open => ensure!(me == host, "only player 1 can close this table while it can still be joined"),
        Stage::Expired => {}
        Stage::Cutting | Stage::Bidding | Stage::Revealing => {
            bail!("cannot leave: both players have staked, so the game is played to its end")
        }
        _ => return Err(out_of_place("leave", game, me)),
    }
    let done = format!("Closed table {}: {} and the rent went back to {host}.", game.address, sol(game.table.pot));
    sessions::close_with(wallet, game, wallet.client.program.dice_leave(me, game.address, &game.table), done).await
}
