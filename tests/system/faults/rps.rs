//! A match in which two steps may be cut short. Players repeat only what did not count, or was never acknowledged.

use anyhow::{ensure, Result};
use parlor_client::state::Match;
use parlor_rules::amount;
use parlor_rules::money::BasisPoints;
use parlor_rules::rps::{self, Pick};
use rand::seq::index::sample;
use rand::Rng;

use parlor_sandbox::chain::LedgerKind;

use super::havoc::{member, Act, Havoc, Told, PLAYERS};

const ROUNDS: usize = 2;
const PICKS: [(&str, Pick); 3] = [("Rock", Pick::Rock), ("Paper", Pick::Paper), ("Scissors", Pick::Scissors)];

pub async fn play(havoc: &mut Havoc) -> Result<()> {
    let (token, decimals, fee) = match havoc.random.random() && havoc.sandbox.chain.kind() == LedgerKind::Validator {
        true => ("icy", 9, BasisPoints::DEFAULT_FEE),
        false => ("points", 0, BasisPoints::ZERO),
    };
    let stake = havoc.random.random_range(100..1000) * 10u64.pow(decimals.into());
    let mut expected = havoc.balances(token, decimals).await?;
    // One step for each seat and one for each round.
    let doomed = sample(&mut havoc.random, PLAYERS + ROUNDS, 2).into_vec();

    for seat in 0..PLAYERS {
        let (kind, act) = match seat {
            0 => {
                let amount = amount::format(stake, decimals);
                ("open", Act::Type(format!("/rps new players:{PLAYERS} amount:{amount} token:{token} rounds:{ROUNDS}")))
            }
            _ => (if seat + 1 == PLAYERS { "start" } else { "join" }, Act::Press(havoc.button(seat, "Join")?)),
        };
        let act = [(seat, act)];
        let answers = havoc.step(kind, &act, doomed.contains(&seat)).await?;
        if answers[0] == Told::NotCounted || answers[0] == Told::Nothing && seated(havoc).await? == seat {
            ensure!(seated(havoc).await? == seat, "seat {seat} was taken, but did not count");
            havoc.step(kind, &act, false).await?;
        }
        expected[seat] -= stake;
        ensure!(seated(havoc).await? == seat + 1, "seat {seat} is not taken after {answers:?}");
        ensure!(havoc.balances(token, decimals).await? == expected, "seat {seat} did not cost one stake");
    }

    let mut picks = Vec::new();
    for round in 0..ROUNDS {
        let mut presses = Vec::new();
        for seat in 0..PLAYERS {
            let (label, pick) = PICKS[havoc.random.random_range(0..PICKS.len())];
            presses.push((seat, Act::Press(havoc.button(seat, label)?)));
            picks.push(pick);
        }
        let kind = if round + 1 == ROUNDS { "last round" } else { "round" };
        let answers = havoc.step(kind, &presses, doomed.contains(&(PLAYERS + round))).await?;
        presses.retain(|(seat, _)| !matches!(answers[*seat], Told::Answer(_)));
        for ((seat, _), again) in presses.iter().zip(havoc.step("picks again", &presses, false).await?) {
            let is_first = matches!(&again, Told::Answer(text) if text.contains("You picked"));
            ensure!(is_first || answers[*seat] == Told::Nothing, "a pick that did not count was kept: {again:?}");
        }
        havoc.posted_once("thread", &format!("End of Round {}", round + 1))?;
    }

    let payouts = rps::payouts(stake, fee, &rps::points(PLAYERS, &picks)).expect("the pot is small");
    expected.iter_mut().zip(&payouts.players).for_each(|(balance, payout)| *balance += payout);
    *expected.last_mut().expect("the House is last") += payouts.fee;
    let found = havoc.balances(token, decimals).await?;
    ensure!(found == expected, "after {picks:?}, the balances are {found:?}, not {expected:?}");
    havoc.posted_once("thread", "Game Over")?;
    (0..PLAYERS).try_for_each(|seat| havoc.posted_once(&format!("dm:{}", member(seat)), ""))
}

async fn seated(havoc: &Havoc) -> Result<usize> {
    Ok(havoc.sandbox.chain.snapshot().await?.all::<Match>().iter().map(|(_, game)| game.players.len()).sum())
}
