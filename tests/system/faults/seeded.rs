//! Seeded games under SIGKILL, a bad network, and both.

use std::ops::Range;

use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use parlor_client::state::Bet;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::discord::{Outage, Reply};
use parlor_sandbox::proxy::{Fault, Weather};
use parlor_sandbox::{Conversation, Options, Sandbox};

use super::havoc::{member, Game, Havoc, SERVER};
use crate::trial::{trial, until};

const DEFAULT_SEEDS: u64 = 6;
/// Surfpool slows as its history grows.
const SEEDS_IN_A_SANDBOX: u64 = 20;
const BLOCKHASH_LIFE: u64 = 150;

pub fn trials() -> Vec<Trial> {
    let setting =
        |name, default| std::env::var(name).map_or(default, |value| value.parse().expect("a seed is a number"));
    let first = setting("PARLOR_TEST_FIRST_SEED", 0);
    let end = first + setting("PARLOR_TEST_SEEDS", DEFAULT_SEEDS);
    let mut trials = vec![
        trial("faults::each_rpc_fault", each_rpc_fault(first)),
        trial("faults::discord_outage", discord_outage(first)),
        trial("faults::everything_at_once", everything_at_once(first)),
        trial("faults::expired_blockhash", expired_blockhash()),
        trial("faults::slate_cannot_open", super::slate::one_that_cannot_open_whole_opens_none()),
        trial("faults::slate_overtaken", super::slate::each_step_that_is_overtaken_says_so()),
    ];
    for start in (first..end).step_by(SEEDS_IN_A_SANDBOX as usize) {
        let seeds = start..end.min(start + SEEDS_IN_A_SANDBOX);
        for (name, kind) in [("validator", LedgerKind::Validator), ("embedded", LedgerKind::Embedded)] {
            let name = format!("{name}::seeds_{start}_to_{}", seeds.end - 1);
            trials.push(trial(format!("faults::kills::{name}"), kills(kind, seeds.clone())));
            trials.push(trial(format!("faults::kills::slates::{name}"), slates(kind, seeds.clone())));
            // A tournament has many more steps than any other game.
            let half = seeds.start..seeds.end.midpoint(seeds.start + 1);
            trials.push(trial(format!("faults::kills::tournaments::{name}"), crate::tournament::killed(kind, half)));
        }
    }
    trials
}

async fn kills(kind: LedgerKind, seeds: Range<u64>) -> Result<()> {
    let mut havoc = Havoc::start(Sandbox::start_on(kind, Options::for_tests()?).await?).await?;
    havoc.arm().await?;
    for seed in seeds.clone() {
        havoc.play(seed).await?;
        havoc.play_game(Game::Dice, seed).await?;
    }
    ensure!(u64::from(havoc.kills) >= 5 * (seeds.end - seeds.start), "only {} kills", havoc.kills);
    eprintln!("seeds {seeds:?}: {} kills, of which {} cut an act short", havoc.kills, havoc.cut_short);
    havoc.sandbox.close().await
}

async fn slates(kind: LedgerKind, seeds: Range<u64>) -> Result<()> {
    let mut havoc = Havoc::start(Sandbox::start_on(kind, Options::for_tests()?).await?).await?;
    havoc.play_game(Game::Slate, 0).await?;
    havoc.start_killing();
    for seed in seeds.clone() {
        havoc.play_game(Game::Slate, seed).await?;
    }
    ensure!(u64::from(havoc.kills) == 2 * (seeds.end - seeds.start), "{} kills", havoc.kills);
    havoc.sandbox.close().await
}

async fn each_rpc_fault(first_seed: u64) -> Result<()> {
    let (mut havoc, proxy) = Havoc::behind_a_proxy().await?;
    for (fault, seed) in Fault::ALL.into_iter().zip(first_seed..) {
        // Every send meets a fault that lets it through; otherwise half do.
        let sends = if matches!(fault, Fault::LoseReply | Fault::Duplicate) { 1.0 } else { 0.5 };
        let reads = if fault == Fault::Delay { 0.02 } else { 0.1 };
        proxy.set(Weather { faults: vec![fault], sends, reads, ..Weather::default() }, seed);
        havoc.play(seed).await.map_err(|error| error.context(format!("with {fault:?}")))?;
        ensure!(proxy.take_counts().faults.contains_key(&fault), "no call met {fault:?}");
    }
    havoc.sandbox.close().await
}

async fn discord_outage(first_seed: u64) -> Result<()> {
    let mut havoc = Havoc::start(Sandbox::start(Options::for_tests()?).await?).await?;
    havoc.sandbox.discord.set_outage(Some(Outage::new(0.25, first_seed)));
    havoc.play(first_seed).await?;
    havoc.play(first_seed + 1).await?;
    havoc.play_game(Game::Dice, first_seed).await?;
    ensure!(havoc.sandbox.discord.spoilt_requests() >= 3, "the outage spoilt too little to tell");
    havoc.sandbox.close().await
}

async fn everything_at_once(first_seed: u64) -> Result<()> {
    let (mut havoc, proxy) = Havoc::behind_a_proxy().await?;
    havoc.arm().await?;
    proxy.set(Weather { faults: Fault::ALL.into(), sends: 0.5, reads: 0.05, ..Weather::default() }, first_seed);
    havoc.sandbox.discord.set_outage(Some(Outage::new(0.1, first_seed)));
    havoc.play(first_seed).await?;
    havoc.play(first_seed + 1).await?;
    havoc.play_game(Game::Dice, first_seed).await?;
    havoc.sandbox.close().await
}

/// No copy of a bet reaches the node until its blockhash has died, so it must be signed again, and land once.
async fn expired_blockhash() -> Result<()> {
    let (havoc, proxy) = Havoc::behind_a_proxy().await?;
    let (sandbox, mut conversation) = (&havoc.sandbox, Conversation::new(havoc.sandbox.clone()));
    conversation.run(&format!("{} /question question:Lost?", member(0))).await?;
    proxy.take_counts();
    proxy.set(Weather { faults: vec![Fault::Drop], sends: 1.0, ..Weather::default() }, 0);
    let place = sandbox.discord.place(&member(1), SERVER);
    let answer = sandbox.discord.command(place, "/predict prediction:1 outcome:yes amount:700").await?;
    ensure!(matches!(answer.reply, Reply::Message(_)), "the bet was not acknowledged");
    until("the bet was dropped", || !proxy.take_counts().faults.is_empty()).await?;
    let dies_at = sandbox.chain.pass_slot().await? + BLOCKHASH_LIFE;
    while sandbox.chain.pass_slot().await? <= dies_at {}
    ensure!(sandbox.chain.snapshot().await?.all::<Bet>().is_empty(), "a dropped bet landed");

    proxy.set(Weather::default(), 0);
    sandbox.sweep().await?;
    let totals: Vec<_> = sandbox.chain.snapshot().await?.all::<Bet>().iter().map(|(_, bet)| bet.total).collect();
    ensure!(totals == [700], "the bets on chain are {totals:?}");
    sandbox.close().await
}
