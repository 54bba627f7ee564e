//! The sender under pressure, and a relayer that is given the wrong keys.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anchor_lang::AccountSerialize;
use anyhow::{bail, ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_client::state::{Bet, Purse};
use parlor_sandbox::discord::Reply;
use parlor_sandbox::proxy::{Proxy, Weather};
use parlor_sandbox::{Conversation, Options, Step};
use solana_keypair::Keypair;

use crate::trial::{trial, until, PATIENCE};

const BETTORS: usize = 6;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("faults::a_refused_bet_does_not_sink_those_packed_with_it", a_refused_bet_does_not_sink_the_others()),
        trial("faults::a_refused_bet_does_not_sink_an_unsimulated_pack", a_refused_bet_in_a_crowd()),
        trial("faults::a_limit_that_falls_short_is_simulated_again", a_limit_that_falls_short_is_simulated_again()),
        trial("faults::a_full_queue_refuses_politely", a_full_queue_refuses_politely()),
        trial("faults::a_slow_node_costs_no_pick", a_slow_node_costs_no_pick()),
        trial("faults::a_search_that_hangs_delays_no_deadline", a_search_that_hangs_delays_no_deadline()),
        trial("faults::wrong_keys_and_settings_are_named_at_start", wrong_keys_and_settings_are_named()),
        trial("faults::a_program_of_another_version_is_named", a_program_of_another_version_is_named()),
    ]
}

fn setup() -> String {
    format!("!repeat {BETTORS} user{{n}} /register\nuser1 /question question:Together?")
}

fn everyone_bets() -> String {
    let bets: Vec<_> = (1..=BETTORS).map(|n| format!("user{n} /predict prediction:1 outcome:yes amount:100")).collect();
    format!("!together {}", bets.join(" ;; "))
}

fn said(step: &Step, words: &str) -> usize {
    step.output.iter().filter(|output| output.message().is_some_and(|message| message.text.contains(words))).count()
}

async fn bets_on_chain(conversation: &Conversation) -> Result<usize> {
    Ok(conversation.sandbox.chain.client().all::<Bet>().await?.len())
}

/// A fault that the relayer does not look for, so that only the program can refuse this purse's bet.
async fn spoil_a_purse(conversation: &Conversation) -> Result<()> {
    let client = conversation.sandbox.chain.client();
    let (address, purse) = client.all::<Purse>().await?.pop().context("no purse")?;
    let mut data = Vec::new();
    Purse { in_play: u64::MAX, ..purse }.try_serialize(&mut data)?;
    conversation.sandbox.chain.edit(address, |account| account.data = data).await
}

async fn a_refused_bet_does_not_sink_the_others() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    conversation.run(&setup()).await?;
    spoil_a_purse(&conversation).await?;
    let step = conversation.run(&everyone_bets()).await?;
    ensure!((said(&step, "You bet"), said(&step, "too large to count")) == (BETTORS - 1, 1), "{step:?}");
    ensure!(bets_on_chain(&conversation).await? == BETTORS - 1);
    conversation.sandbox.close().await
}

/// The first wave is simulated, and the second is sent on its estimate.
async fn a_refused_bet_in_a_crowd() -> Result<()> {
    const CROWD: usize = 24;
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    let proxy = Proxy::start(&sandbox.chain).await?;
    sandbox.set("chain.rpc_url", &format!("{:?}", proxy.url()))?;
    let registrations: Vec<_> = (1..=CROWD).map(|n| format!("user{n} /register")).collect();
    conversation.run(&format!("!together {}\nuser1 /question question:Together?", registrations.join(" ;; "))).await?;

    for refused in [0, 1] {
        if refused > 0 {
            spoil_a_purse(&conversation).await?;
        }
        proxy.take_counts();
        // Released together, the bets share transactions however slowly they were typed.
        let held = proxy.hold().await;
        for n in 1..=CROWD {
            let place = sandbox.discord.place(&format!("user{n}"), "alpha");
            sandbox.discord.command(place, "/predict prediction:1 outcome:yes amount:100").await?;
        }
        drop(held);
        let step = conversation.run("wait 1s").await?;
        ensure!((said(&step, "You bet"), said(&step, "too large to count")) == (CROWD - refused, refused), "{step:?}");
    }
    let calls = proxy.take_counts().calls;
    ensure!(calls.get("simulateTransaction") < calls.get("sendTransaction"), "every pack was simulated: {calls:?}");
    let staked: u64 = sandbox.chain.client().all::<Bet>().await?.iter().map(|(_, bet)| bet.total).sum();
    ensure!(staked == 100 * (2 * CROWD as u64 - 1), "{staked} points are staked");
    sandbox.close().await
}

async fn a_limit_that_falls_short_is_simulated_again() -> Result<()> {
    static UNDERSTATED: AtomicBool = AtomicBool::new(false);
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let proxy = Proxy::start(&conversation.sandbox.chain).await?;
    conversation.sandbox.set("chain.rpc_url", &format!("{:?}", proxy.url()))?;
    conversation.run("alice /register\nalice /question question:Enough?").await?;
    proxy.tampering().alter = Some(|answer| {
        let units = answer.pointer_mut("/result/value/unitsConsumed");
        if let Some(units) = units.filter(|_| !UNDERSTATED.swap(true, Ordering::SeqCst)) {
            *units = 1.into();
        }
    });
    let before = conversation.sandbox.chain.transactions().await?;
    conversation.run("alice [yes] 100\nexpect You bet\n!balance alice points 9900").await?;
    ensure!(conversation.sandbox.chain.transactions().await? == before + 2, "the first try did not fail");
    conversation.sandbox.close().await
}

async fn a_full_queue_refuses_politely() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let proxy = Proxy::start(&conversation.sandbox.chain).await?;
    conversation.sandbox.set("chain.rpc_url", &format!("{:?}", proxy.url()))?;
    conversation.run(&format!("!set chain.queue 2\n{}", setup())).await?;
    proxy.set(Weather { latency: Duration::from_millis(500), ..Weather::default() }, 0);

    let step = conversation.run(&everyone_bets()).await?;
    let (placed, refused) = (said(&step, "You bet"), said(&step, "very busy"));
    ensure!(placed >= 2 && refused >= 1 && placed + refused == BETTORS, "{step:?}");
    ensure!(bets_on_chain(&conversation).await? == placed);
    conversation.sandbox.close().await
}

/// Alice's pick makes the relayer read the chain. Bob picks in time, but that reading ends after the deadline.
async fn a_slow_node_costs_no_pick() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    let proxy = Proxy::start(&sandbox.chain).await?;
    sandbox.set("chain.rpc_url", &format!("{:?}", proxy.url()))?;
    conversation
        .run("alice /register\nbob /register\nalice /rps new players:2 amount:100 rounds:1\nbob [Join]")
        .await?;

    let held = proxy.hold().await;
    for (member, label) in [("alice", "Rock"), ("bob", "Paper")] {
        let place = sandbox.discord.place(member, "alpha");
        let (message, button) = sandbox.discord.find_button(place.user, place.channel, label, false)?;
        let answer =
            sandbox.discord.press(place.user, message, button["custom_id"].as_str().context("a link")?).await?;
        let Reply::Message(response) = answer.reply else { bail!("{label} was not acknowledged") };
        until("the pick was confirmed", || !sandbox.discord.is_thinking(response)).await?;
    }
    sandbox.wait(Duration::from_secs(61)).await?;
    drop(held);
    conversation.run("wait 1s\nexpect @bob chose PAPER\n!balance bob points 10100").await?;
    sandbox.close().await
}

async fn a_search_that_hangs_delays_no_deadline() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    let proxy = Proxy::start(&sandbox.chain).await?;
    sandbox.set("chain.rpc_url", &format!("{:?}", proxy.url()))?;
    conversation.run("alice /register\nalice /rps new players:2 amount:100").await?;
    proxy.set(Weather { stalled: Some("getProgramAccounts"), ..Weather::default() }, 0);
    let mut polls = 0;
    until("the relayer polled on beside a search", || {
        polls += proxy.take_counts().calls.get("getMultipleAccounts").unwrap_or(&0);
        polls > 20
    })
    .await?;
    sandbox.wait(Duration::from_secs(600)).await?;
    until("the lobby was refunded", || sandbox.discord.take_posted().iter().any(|it| it.text.contains("was refunded")))
        .await?;
    conversation.run("!balance alice points 10000").await?;
    sandbox.close().await
}

async fn wrong_keys_and_settings_are_named() -> Result<()> {
    let conversation = Conversation::start(Options::for_tests()?).await?;
    for (variable, value, named) in [
        ("PARLOR_ALIAS_KEY", "ab".repeat(32), "alias key is not the one"),
        ("PARLOR_RELAYER_KEY", format!("{:?}", Keypair::new().to_bytes()), "but the House's is"),
        ("PARLOR_CHAIN_PROGRAM_ID", parlor_client::Pubkey::new_unique().to_string(), "there is no program"),
        ("DISCORD_TOKEN", "not.the.token".to_owned(), "does not accept the bot token"),
        ("DATABASE_URL", "postgres://user:hunter2@127.0.0.1/parlor".to_owned(), "must look like sqlite://"),
        ("PARLOR_GAMES_MAXIMUM", "9999999".to_owned(), "PARLOR_GAMES_MAXIMUM"),
    ] {
        let mut serve = tokio::process::Command::from(conversation.sandbox.cli_command("admin").await?);
        serve.arg("serve").env(variable, &value).kill_on_drop(true);
        let ended = tokio::time::timeout(PATIENCE, serve.output()).await.context("the relayer ran on")??;
        let error = String::from_utf8_lossy(&ended.stderr);
        ensure!(!ended.status.success() && error.contains(named), "with a wrong {variable}: {error}");
        let public = variable == "PARLOR_CHAIN_PROGRAM_ID";
        ensure!(public || !error.contains(&value), "the value of {variable} was printed");
    }
    Ok(())
}

/// The node answers as such a program would. The `program` suite shows that this one answers so.
async fn a_program_of_another_version_is_named() -> Result<()> {
    fn refuse_with<const CODE: u32>(answer: &mut serde_json::Value) {
        if answer.pointer("/result/value/unitsConsumed").is_some() {
            answer["result"]["value"]["err"] = serde_json::json!({"InstructionError": [2, {"Custom": CODE}]});
        }
    }
    const NO_SUCH_INSTRUCTION: u32 = anchor_lang::error::ErrorCode::InstructionFallbackNotFound as u32;
    const TOO_NEW: u32 = anchor_lang::error::ERROR_CODE_OFFSET + parlor_client::ParlorError::ProgramTooNew as u32;
    let conversation = Conversation::start(Options::for_tests()?).await?;
    let proxy = Proxy::start(&conversation.sandbox.chain).await?;
    for (alter, named) in
        [(refuse_with::<NO_SUCH_INSTRUCTION> as fn(&mut _), "is too old"), (refuse_with::<TOO_NEW>, "is too new")]
    {
        proxy.tampering().alter = Some(alter);
        for command in ["serve", "doctor"] {
            let mut parlor = tokio::process::Command::from(conversation.sandbox.cli_command("admin").await?);
            parlor.args([command, "--url", &proxy.url()]).kill_on_drop(true);
            let ended = tokio::time::timeout(PATIENCE, parlor.output()).await.context("the relayer ran on")??;
            let printed = String::from_utf8([ended.stdout, ended.stderr].concat())?;
            ensure!(!ended.status.success() && printed.contains(named), "{command}: {printed}");
        }
    }
    Ok(())
}
