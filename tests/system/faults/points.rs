//! Daily claims and gifts that a kill may cut short.

use std::time::Duration;

use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::{Options, Sandbox};

use super::havoc::{member, Act, Havoc, Told, MEMBERS};
use crate::trial::trial;

const DAYS: u64 = 5;
const GIVERS: usize = MEMBERS / 2;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("faults::points::claims_and_gifts_count_once::validator", count_once(LedgerKind::Validator)),
        trial("faults::points::claims_and_gifts_count_once::embedded", count_once(LedgerKind::Embedded)),
    ]
}

/// Whether what a member was told agrees with whether their act took effect.
fn is_true(told: &Told, confirmation: &str, took_effect: bool) -> bool {
    match told {
        Told::Answer(answer) => answer.contains(confirmation) && took_effect,
        Told::NotCounted => !took_effect,
        Told::Nothing => true,
    }
}

async fn count_once(kind: LedgerKind) -> Result<()> {
    let mut havoc = Havoc::start(Sandbox::start_on(kind, Options::for_tests()?).await?).await?;
    havoc.start_killing();
    let mut gifts = 0;
    // The first day is left alone, and shows how long each step takes.
    for day in 0..DAYS {
        havoc.sandbox.wait(Duration::from_secs(86_400)).await?;
        claim(&mut havoc, 500 + 50 * day).await?;
        gifts += give(&mut havoc).await?;
    }
    let notices = havoc.sandbox.discord.read(|world| world.transcript());
    let notices = notices.iter().filter(|message| message.text.starts_with('🎁')).count();
    ensure!(notices == gifts, "{gifts} gifts were announced {notices} times");
    ensure!(u64::from(havoc.kills) == 2 * (DAYS - 1), "there were {} kills", havoc.kills);
    eprintln!("{} kills, of which {} cut an act short", havoc.kills, havoc.cut_short);
    havoc.sandbox.close().await
}

/// Everyone claims, and claims again after the kill.
async fn claim(havoc: &mut Havoc, grant: u64) -> Result<()> {
    let claims: Vec<_> = (0..MEMBERS).map(|index| (index, Act::Type("/daily".into()))).collect();
    let before = havoc.balances("points", 0).await?;
    let told = havoc.step("claims", &claims, true).await?;
    let between = havoc.balances("points", 0).await?;
    let told_again = havoc.step("claims again", &claims, false).await?;
    let after = havoc.balances("points", 0).await?;
    for index in 0..MEMBERS {
        let (counted, told, again) = (between[index] > before[index], &told[index], &told_again[index]);
        let next = if counted { "already claimed" } else { "You claimed" };
        ensure!(
            is_true(told, "You claimed", counted) && is_true(again, next, true),
            "{index}: {told:?}, then {again:?}"
        );
        ensure!(after[index] == before[index] + grant, "{index} got {}, not {grant}", after[index] - before[index]);
    }
    Ok(())
}

/// Half give to the other half. Returns how many gifts counted.
async fn give(havoc: &mut Havoc) -> Result<usize> {
    let gift = |index| (index, Act::Type(format!("/give user:@{} amount:100", member(index + GIVERS))));
    let before = havoc.balances("points", 0).await?;
    let told = havoc.step("gifts", &(0..GIVERS).map(gift).collect::<Vec<_>>(), true).await?;
    let (after, mut counted) = (havoc.balances("points", 0).await?, 0);
    for (index, told) in told.iter().enumerate() {
        let moved = (before[index] - after[index], after[index + GIVERS] - before[index + GIVERS]);
        ensure!([(0, 0), (100, 100)].contains(&moved), "the gift of {index} moved {moved:?}");
        ensure!(is_true(told, "You gave", moved.0 > 0), "{index} paid {} and was told {told:?}", moved.0);
        counted += usize::from(moved.0 > 0);
    }
    Ok(counted)
}
