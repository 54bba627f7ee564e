//! A game of dice for points in which three steps may be cut short. Players repeat only what did not count, or was never
//! acknowledged.

use anyhow::{bail, ensure, Context, Result};
use parlor_client::state::DealtTable;
use parlor_rules::dice::{Bid, Face, Hand};
use parlor_rules::points_dice::{settle, MAX_HELD};
use rand::seq::index::sample;
use rand::Rng;

use super::havoc::{Act, Havoc, Told};
use crate::points_dice::hand_after;

const SEATS: usize = 2;

pub async fn play(havoc: &mut Havoc) -> Result<()> {
    let (stake, turns) = (havoc.random.random_range(100..1000), havoc.random.random_range(1..=4));
    let mut expected = havoc.balances("points", 0).await?;
    // One step for each seat, one for each bid, and the challenge.
    let doomed = sample(&mut havoc.random, SEATS + turns + 1, 3).into_vec();

    for seat in 0..SEATS {
        let (kind, act) = match seat {
            0 => ("open a table", Act::Type(format!("/dice stake:{stake} token:points"))),
            _ => ("join a table", Act::Press(havoc.button(seat, "Join")?)),
        };
        let act = [(seat, act)];
        let answers = havoc.step(kind, &act, doomed.contains(&seat)).await?;
        if answers[0] == Told::NotCounted || answers[0] == Told::Nothing && seated(havoc).await? == seat {
            ensure!(seated(havoc).await? == seat, "seat {seat} was taken, but did not count");
            havoc.step(kind, &act, false).await?;
        }
        expected[seat] -= stake * u64::from(MAX_HELD);
        ensure!(seated(havoc).await? == seat + 1, "seat {seat} is not taken after {answers:?}");
        ensure!(havoc.balances("points", 0).await? == expected, "seat {seat} did not hold ten stakes");
    }

    let (hands, mut bids) = ([hand(havoc, 0).await?, hand(havoc, 1).await?], Vec::new());
    let face = Face::RISING[havoc.random.random_range(0..Face::RISING.len() - 1)].pips();
    for turn in 0..turns {
        let quantity = turn as u8 + 1;
        make_move(havoc, "bid", turn, &format!("{quantity} × {face}s"), doomed.contains(&(SEATS + turn))).await?;
        bids.push(Bid::new(quantity, face).context("no such bid")?);
        havoc.posted_once("thread", &format!("Turn {}", turn + 2))?;
    }
    ensure!([hand(havoc, 0).await?, hand(havoc, 1).await?] == hands, "the hands changed");
    make_move(havoc, "challenge", turns, "Liar!", doomed.contains(&(SEATS + turns))).await?;

    let paid = settle([MAX_HELD; SEATS], &bids, true, hands).ok().context("the game was not legal")?.paid;
    expected.iter_mut().zip(paid).for_each(|(balance, stakes)| *balance += stakes * stake);
    let found = havoc.balances("points", 0).await?;
    ensure!(found == expected, "after {bids:?} on {hands:?}, the balances are {found:?}, not {expected:?}");
    havoc.posted_once("thread", "Showdown")?;
    havoc.posted_once("channel", "wins the pot")
}

async fn make_move(havoc: &mut Havoc, kind: &'static str, turn: usize, label: &str, kill: bool) -> Result<()> {
    let seat = turn % SEATS;
    let press = [(seat, Act::Press(havoc.button(seat, label)?))];
    let counted = |told: &Told| matches!(told, Told::Answer(text) if text.starts_with("You bid") || text.starts_with("You called"));
    let first = havoc.step(kind, &press, kill).await?.remove(0);
    if let Told::Answer(text) = &first {
        ensure!(counted(&first), "{label} was refused: {text}");
        return Ok(());
    }
    let again = havoc.step("move again", &press, false).await?.remove(0);
    ensure!(counted(&again) || first == Told::Nothing, "a move that did not count was kept: {again:?}");
    Ok(())
}

async fn hand(havoc: &mut Havoc, seat: usize) -> Result<Hand> {
    let press = [(seat, Act::Press(havoc.button(seat, "My dice")?))];
    match &havoc.step("look", &press, false).await?[0] {
        Told::Answer(text) => hand_after(text, "Your dice:"),
        other => bail!("looking at the dice gave {other:?}"),
    }
}

async fn seated(havoc: &Havoc) -> Result<usize> {
    Ok(havoc.sandbox.chain.snapshot().await?.all::<DealtTable>().iter().map(|(_, table)| table.seats.len()).sum())
}
