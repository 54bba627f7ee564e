//! A question with a thousand bets, whose result is corrected again and again while the relayer is killed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::{Conversation, Options, Sandbox};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::havoc::{member, SERVER};
use crate::trial::{trial, PATIENCE};

const BETTORS: usize = 1_000;
const START: u64 = 10_000;
const ANSWERS: [&str; 3] = ["red", "green", "blue"];
/// Corrections go on until this many kills have left some bettors moved and others not.
const KILLS_HALF_WAY: u32 = 3;
const MOST_ROUNDS: usize = 12;

pub fn trials() -> Vec<Trial> {
    let seed = std::env::var("PARLOR_TEST_FIRST_SEED").map_or(0, |seed| seed.parse().expect("a seed is a number"));
    let ledgers = [("validator", LedgerKind::Validator), ("embedded", LedgerKind::Embedded)];
    ledgers.map(|(name, kind)| trial(format!("faults::correction::{name}"), corrections(kind, seed))).into()
}

/// Each member's line, a hundred at a time. Returns all that was printed.
async fn everyone(conversation: &mut Conversation, line: impl Fn(usize) -> String) -> Result<String> {
    let (lines, mut printed): (Vec<_>, _) =
        ((0..BETTORS).map(|at| format!("{} {}", member(at), line(at))).collect(), String::new());
    for lines in lines.chunks(100) {
        let step = conversation.line(&format!("!together {}", lines.join(" ;; "))).await;
        ensure!(step.error().is_none(), "{:?}", step.error());
        printed += &step.json_lines();
    }
    Ok(printed)
}

async fn balances(sandbox: &Sandbox) -> Result<Vec<u64>> {
    let balances = sandbox.balances(SERVER).await?;
    (0..BETTORS).map(|at| Ok(balances.of(&member(at), "points").parse()?)).collect()
}

/// The capped rule, worked out apart from `crates/rules`. Rounding may give each bettor one point more.
fn least_balances(bets: &[(usize, u64)], result: usize) -> Vec<u64> {
    let staked = |won: bool| bets.iter().filter(|(on, _)| (*on == result) == won).map(|(_, stake)| stake).sum::<u64>();
    let (winners, losers) = (staked(true), staked(false));
    let moved = losers.min(2 * winners);
    let balance = |&(on, stake): &(usize, u64)| match on == result {
        true => START + moved * stake / winners,
        false => START - stake + (losers - moved) * stake / losers,
    };
    bets.iter().map(balance).collect()
}

fn is_paid((balance, least): (&u64, &u64)) -> bool {
    (*least..=least + 1).contains(balance)
}

async fn corrections(kind: LedgerKind, seed: u64) -> Result<()> {
    let (sandbox, mut random) =
        (Arc::new(Sandbox::start_on(kind, Options::for_tests()?).await?), StdRng::seed_from_u64(seed));
    sandbox.set("limits.daily_budget_sol", r#""100""#)?;
    let mut conversation = Conversation::new(sandbox.clone());
    conversation.run(&format!("mod /question question:Which colour? answers:{}", ANSWERS.join(","))).await?;
    let bets: Vec<(usize, u64)> =
        (0..BETTORS).map(|_| (random.random_range(0..3), random.random_range(100..5_000))).collect();
    let bet = |at: usize| format!("/predict prediction:1 outcome:{} amount:{}", ANSWERS[bets[at].0], bets[at].1);
    everyone(&mut conversation, bet).await?;
    conversation.run("mod /result prediction:1 outcome:red\nmod [Confirm]\nexpect is settled").await?;

    let (mut half_way, mut round, mut changes) = (0, 0, 0);
    while half_way < KILLS_HALF_WAY {
        round += 1;
        ensure!(round <= MOST_ROUNDS, "only {half_way} kills came half-way");
        let (result, before) = (round % 3, balances(&sandbox).await?);
        let least = least_balances(&bets, result);
        conversation.run(&format!("mod /correct prediction:1 outcome:{}", ANSWERS[result])).await?;
        let place = sandbox.discord.place("mod", SERVER);
        let (message, button) = sandbox.discord.find_button(place.user, place.channel, "Confirm", false)?;
        let mut sent = sandbox.chain.transactions().await?;
        sandbox.discord.press(place.user, message, button["custom_id"].as_str().context("that is a link")?).await?;
        // A correction takes 84 transactions. Up to three kills come a seeded number of them apart.
        let last = sent + 60;
        for _ in 0..3 {
            let (kill_at, began) = (sent + random.random_range(2..20), Instant::now());
            if kill_at > last {
                break;
            }
            while sandbox.chain.transactions().await? < kill_at {
                ensure!(began.elapsed() < PATIENCE, "the correction does not go on");
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
            sandbox.kill_relayer().await?;
            half_way += u32::from(!balances(&sandbox).await?.iter().zip(&least).all(is_paid));
            sent = sandbox.chain.transactions().await?;
            sandbox.start_relayer().await?;
        }
        sandbox.sweep().await?;

        let after = balances(&sandbox).await?;
        let wrong = after.iter().zip(&least).position(|pair| !is_paid(pair));
        ensure!(wrong.is_none(), "seed {seed}, round {round}: member {wrong:?} has the wrong balance");
        ensure!(after.iter().sum::<u64>() == START * BETTORS as u64, "points were made or lost");
        let summary = format!("changed the result to **{}**", ANSWERS[result]);
        let posts = sandbox
            .discord
            .read(|world| world.messages.values().filter(|it| world.transcribe(it).text.contains(&summary)).count());
        ensure!(posts == 1, "the correction was announced {posts} times");
        changes += before.iter().zip(&after).filter(|(before, after)| before != after).count();
    }
    let histories = everyone(&mut conversation, |_| "/history".into()).await?;
    ensure!(
        histories.matches("Correction of prediction #1").count() == changes,
        "a history has a line too many or too few"
    );
    ensure!(!histories.contains("missing") && !histories.contains("before this history"), "a history does not add up");
    sandbox.close().await
}
