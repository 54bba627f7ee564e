//! Purchases and claims of a drop that a kill may cut short.

use std::time::Duration;

use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::discord::{server_id, user_id};
use parlor_sandbox::{Conversation, Options, Sandbox};
use rand::rngs::StdRng;
use rand::SeedableRng;

use super::havoc::{member, Act, Havoc, Told, SERVER};
use crate::trial::trial;

const ROUNDS: u64 = 6;
const BUYERS: usize = 8;
const STOCK: usize = 5;
const PRICE: u64 = 700;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("faults::kills::purchases::validator", count_once(LedgerKind::Validator)),
        trial("faults::kills::purchases::embedded", count_once(LedgerKind::Embedded)),
    ]
}

/// Every buyer presses a button while the relayer is killed, and then presses it again. Returns what each has paid.
async fn press_twice(havoc: &mut Havoc, label: &'static str, confirmation: &str) -> Result<Vec<i64>> {
    let presses = (0..BUYERS).map(|index| Ok((index, Act::Press(havoc.button(index, label)?))));
    let (presses, before) = (presses.collect::<Result<Vec<_>>>()?, havoc.balances("points", 0).await?);
    let told = havoc.step(label, &presses, true).await?;
    let between = havoc.balances("points", 0).await?;
    for (index, told) in told.iter().enumerate().filter(|(_, told)| **told != Told::Nothing) {
        let is_confirmed = matches!(told, Told::Answer(text) if text.contains(confirmation));
        ensure!(is_confirmed == (between[index] != before[index]), "{index} was told {told:?}");
    }
    havoc.step("again", &presses, false).await?;
    let after = havoc.balances("points", 0).await?;
    Ok((0..BUYERS).map(|index| before[index] as i64 - after[index] as i64).collect())
}

async fn count_once(kind: LedgerKind) -> Result<()> {
    let mut havoc = Havoc::start(Sandbox::start_on(kind, Options::for_tests()?).await?).await?;
    let (sandbox, mut conversation) = (havoc.sandbox.clone(), Conversation::new(havoc.sandbox.clone()));
    let holders = || {
        let holds = |index| {
            sandbox.discord.read(|world| !world.role_names(server_id(SERVER), user_id(&member(index))).is_empty())
        };
        Vec::from_iter((0..BUYERS).map(holds))
    };
    havoc.start_killing();
    // The first round is left alone, and shows how long each step takes.
    for round in 0..ROUNDS {
        havoc.random = StdRng::seed_from_u64(round);
        conversation
            .run(&format!(
                "!role-is vip ordinary\nmod /shop add name:Pass {round} price:{PRICE} role:@vip lasts:1h stock:{STOCK}"
            ))
            .await?;
        for buyer in (0..BUYERS).map(member) {
            conversation.run(&format!("{buyer} /shop show\n{buyer} [Pass {round}]")).await?;
        }
        let paid = press_twice(&mut havoc, "Confirm", "You bought").await?;
        let due = Vec::from_iter(holders().into_iter().map(|holds| i64::from(holds) * PRICE as i64));
        ensure!(paid == due, "round {round}: they paid {paid:?} for roles worth {due:?}");
        let given = sandbox.discord.read(|world| world.roles_given);
        ensure!(u64::from(given) == (round + 1) * STOCK as u64, "round {round}: {given} roles were given");
        havoc.wait("expiry", Duration::from_secs(3_601), true).await?;
        ensure!(holders() == [false; BUYERS], "round {round}: a role was kept");

        conversation.run(&format!("mod /drop amount:9 claims:{STOCK}")).await?;
        let mut paid = press_twice(&mut havoc, "Claim", "You claimed").await?;
        paid.sort_unstable();
        ensure!(paid == [-9, -9, -9, -9, -9, 0, 0, 0], "round {round}: the drop moved {paid:?}");
    }
    ensure!(u64::from(havoc.kills) == 3 * (ROUNDS - 1), "there were {} kills", havoc.kills);
    eprintln!("{} kills, of which {} cut an act short", havoc.kills, havoc.cut_short);
    sandbox.close().await
}
