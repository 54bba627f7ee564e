//! What an operator relies on: one relayer at a time, a clean stop, a lost database, shards, quiet cards and logs.

use std::time::{Duration, Instant};

use anchor_lang::Discriminator;
use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_client::state::Table;
use parlor_client::Pubkey;
use parlor_sandbox::discord::{user_id, ChannelKind, Place, TOKEN_PREFIX};
use parlor_sandbox::{Conversation, Options};
use serde_json::{json, Value};
use solana_signer::Signer;

use crate::trial::{trial, until, PATIENCE};

const DEFAULT_CARD_EDIT: Duration = Duration::from_secs(3);

pub fn trials() -> Vec<Trial> {
    let mut trials = vec![
        trial("faults::second_relayer_is_refused", second_relayer_is_refused()),
        trial("faults::sigterm_finishes_what_was_begun", sigterm_finishes_what_was_begun()),
        trial("faults::a_failing_search_stops_no_other", a_failing_search_stops_no_other()),
        trial("faults::a_card_in_a_thread_needs_its_own_permission", a_card_in_a_thread_needs_its_own_permission()),
        trial("faults::a_card_in_an_archived_thread_stays_true", a_card_in_an_archived_thread_stays_true()),
        trial("faults::card_edits_are_merged", card_edits_are_merged()),
        trial("faults::logs_hold_no_secrets", logs_hold_no_secrets()),
    ];
    if Options::for_tests().is_ok_and(|options| options.mysql.is_some()) {
        // The mysql suite runs the trials named as conversations.
        trials.push(trial("conversations::on_mysql::two_shards", two_shards()));
        trials.push(trial("conversations::on_mysql::a_round_waits_for_shard_0", a_round_waits_for_shard_0()));
        trials.push(trial("conversations::on_mysql::second_relayer_is_refused", second_relayer_is_refused()));
    }
    trials
}

async fn second_relayer_is_refused() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    conversation.run("alice /register").await?;
    let mut second = tokio::process::Command::from(conversation.sandbox.cli_command("admin").await?);
    // On a port of its own, so that only the database can stop it.
    second.arg("serve").env("PARLOR_WEB_LISTEN", "127.0.0.1:0").kill_on_drop(true);
    let ended = tokio::time::timeout(PATIENCE, second.output()).await.context("the second relayer ran on")??;
    let said = String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).to_lowercase();
    ensure!(!ended.status.success() && said.contains("another relayer"), "it ended with {}: {said}", ended.status);
    conversation
        .run("bob /register\n!balance bob points 10000\nrestart\ncarol /register\n!balance carol points 10000")
        .await?;
    conversation.sandbox.close().await
}

/// The signal comes at the worst moment: Alice sees her bet accepted, and the relayer does not know that yet.
async fn sigterm_finishes_what_was_begun() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    conversation.run("alice /register\nbob /register\nalice /question question:In time?").await?;
    let bet = async |member| {
        let place = sandbox.discord.place(member, "alpha");
        sandbox.discord.command(place, "/predict prediction:1 outcome:yes amount:300").await
    };
    let held = sandbox.discord.hold_acknowledgements().await;
    bet("alice").await?;
    let too_late = async {
        until("the relayer began to stop", || sandbox.relayer().log().contains(r#""message":"stopping""#)).await?;
        bet("bob").await?;
        drop(held);
        Ok(())
    };
    let (statuses, ()) = tokio::try_join!(sandbox.terminate_relayer(), too_late)?;
    ensure!(matches!(statuses[..], [status] if status.success()), "it ended with {statuses:?}");

    let posted = sandbox.discord.take_posted();
    for (to, words) in [("only:alice", "You bet"), ("only:bob", "I'm restarting")] {
        ensure!(posted.iter().any(|it| it.to == to && it.text.contains(words)), "no `{words}` in {posted:?}");
    }
    let balances = "!balance alice points 9700\n!balance bob points 10000";
    conversation.run(&format!("{balances}\nstart\n{balances}")).await?;
    sandbox.close().await
}

/// A table that the relayer can't read makes every search for tables fail.
async fn a_failing_search_stops_no_other() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let chain = &conversation.sandbox.chain;
    chain
        .edit(Pubkey::new_unique(), |it| {
            (it.owner, it.lamports, it.data) = (parlor::ID, 1_000_000, Table::DISCRIMINATOR.into())
        })
        .await?;
    conversation.sandbox.set("database.when_lost", r#""refund""#)?;
    let script = "
        alice /register
        alice /rps new players:2 amount:300
        !balance alice points 9700
        !wipe-database
        !balance alice points 10000";
    conversation.run(script).await?;
    ensure!(conversation.sandbox.relayer().log().contains("cannot search for tables"), "no search failed");
    conversation.sandbox.close().await
}

/// Alice, in the thread of a match that she is playing for 100 points.
async fn in_a_thread() -> Result<(Conversation, Place)> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    conversation.run("alice /register\nbob /register\nalice /rps new players:2 amount:100\nbob [Join]").await?;
    let thread = conversation.sandbox.discord.read(|world| {
        world.channels.iter().find(|(_, it)| matches!(it.kind, ChannelKind::Thread { .. })).map(|(id, _)| *id)
    });
    Ok((conversation, Place { user: user_id("alice"), channel: thread.context("there is no thread")? }))
}

async fn a_card_in_an_archived_thread_stays_true() -> Result<()> {
    let (mut conversation, place) = in_a_thread().await?;
    conversation.sandbox.discord.command(place, "/question question:Still here?").await?;
    let script = "wait 1s\n!archive\nbob /predict prediction:1 outcome:yes amount:700\nexpect 700 points in 1 bet";
    conversation.run(script).await?;
    conversation.sandbox.close().await
}

async fn a_card_in_a_thread_needs_its_own_permission() -> Result<()> {
    let (mut conversation, place) = in_a_thread().await?;
    let sandbox = conversation.sandbox.clone();
    for (permissions, outcome) in [
        ("!deny SEND_MESSAGES_IN_THREADS", "expect I can't post here\n!balance alice points 9900"),
        ("!allow SEND_MESSAGES_IN_THREADS\n!deny SEND_MESSAGES", "expect 1 seat free\n!balance alice points 9600"),
    ] {
        conversation.run(permissions).await?;
        sandbox.discord.command(place, "/rps new players:2 amount:300").await?;
        conversation.run(&format!("wait 1s\n{outcome}")).await?;
    }
    sandbox.close().await
}

async fn card_edits_are_merged() -> Result<()> {
    const BETTORS: usize = 20;
    let mut conversation = Conversation::start(Options { card_edit: None, ..Options::for_tests()? }).await?;
    let sandbox = conversation.sandbox.clone();
    conversation.run(&format!("!repeat {BETTORS} user{{n}} /register\nuser1 /question question:Busy?")).await?;
    let began = Instant::now();
    for n in 1..=BETTORS {
        let place = sandbox.discord.place(&format!("user{n}"), "alpha");
        sandbox.discord.command(place, "/predict prediction:1 outcome:yes amount:111").await?;
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    sandbox.idle().await?;
    // A slower machine is allowed more edits, so this bounds their rate and not the machine's speed.
    let allowed = 1 + began.elapsed().as_millis() / DEFAULT_CARD_EDIT.as_millis();
    let edits: Vec<_> = sandbox.discord.take_posted().into_iter().filter(|it| it.to == "channel").collect();
    ensure!(edits.len() as u128 <= allowed, "{} edits where {allowed} are allowed", edits.len());
    let card = &edits.last().context("the card was never edited")?.text;
    ensure!(card.replace(',', "").contains(&(111 * BETTORS).to_string()), "the last edit misses bets: {card}");
    sandbox.close().await
}

async fn logs_hold_no_secrets() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    let mut secrets = vec![
        sandbox.discord.token().to_owned(),
        TOKEN_PREFIX.to_owned(),
        sandbox.house.alias_key.to_hex(),
        sandbox.house.relayer.to_base58_string(),
        format!("{:?}", &sandbox.house.relayer.to_bytes()[..8]).trim_matches(['[', ']']).to_owned(),
    ];
    conversation.run("!set log.level \"debug\"\nstart").await?;
    // Failed requests are the likeliest to be logged whole.
    sandbox.discord.set_outage(Some(parlor_sandbox::discord::Outage::new(0.3, 1)));
    for (command, parameter) in [("/wallet", "link="), ("/dice stake:0.02", "key=")] {
        let step = conversation.run(&format!("alice {command}")).await?;
        let secret = step.messages().flat_map(|message| &message.links).find_map(|link| link.split_once(parameter));
        secrets.push(secret.with_context(|| format!("{command} gave no link"))?.1.to_owned());
    }
    let dice_secret = hex::encode(rand::random::<[u8; 32]>());
    let http = reqwest::Client::builder().no_proxy().build()?;
    let (table, wallet) = (sandbox.house.icy.pubkey().to_string(), sandbox.house.admin.pubkey().to_string());
    for (route, body) in [
        ("dice/reveal", json!({"table": table, "secret": dice_secret})),
        ("link/challenge", json!({"token": secrets[5], "wallet": wallet})),
    ] {
        http.post(format!("{}/api/{route}", sandbox.relayer().url())).json(&body).send().await?;
    }
    secrets.push(dice_secret);
    let script =
        "alice /register\nbob /register\nalice /rps new players:2 amount:100 rounds:2\nbob [Join]\nalice [Scissors]";
    conversation.run(script).await?;

    let log = sandbox.relayer().log();
    ensure!(!log.is_empty(), "there is no log to search");
    for line in log.lines() {
        serde_json::from_str::<Value>(line).with_context(|| format!("not JSON: {line}"))?;
        ensure!(!secrets.iter().any(|secret| line.contains(secret)), "a secret was logged: {line}");
        let pick = line.to_lowercase().replace("rock-paper-scissors", "").contains("scissors");
        ensure!(!pick, "a pick was logged: {line}");
    }
    sandbox.close().await
}

/// Alpha is on shard 1, but Discord sends every press in a DM to shard 0.
async fn two_shards() -> Result<()> {
    let mut conversation = Conversation::start(Options { shards: 2, ..Options::for_tests()? }).await?;
    let sandbox = conversation.sandbox.clone();
    sandbox.add_server("beta")?;
    conversation.run("fund alice 50 icy\nserver beta\nfund bob 50 icy").await?;
    for server in ["beta", "alpha"] {
        let script = format!(
            "server {server}
            alice /register
            bob /register
            alice /question question:In {server}?
            alice /predict prediction:1 outcome:yes amount:300
            bob /predict prediction:1 outcome:no amount:200
            alice /rps new players:@bob amount:10 token:icy rounds:1
            bob [Accept]
            wait 1s
            alice [Rock]
            !delete Round 1 of 1
            bob [Scissors]
            wait 1s
            wait 1s
            refute Game Over"
        );
        conversation.run(&script).await?;
    }
    let script = "
        restart
        mod /result prediction:1 outcome:yes
        mod [Confirm]
        !balance alice points 10200
        server beta
        !balance alice points 9700
        mod /result prediction:1 outcome:no
        mod [Confirm]
        !balance bob points 10200
        !balance alice icy 69.2
        !balance bob icy 30
        !balance house icy 0.8";
    conversation.run(script).await?;
    let results = sandbox
        .discord
        .read(|world| world.transcript())
        .into_iter()
        .filter(|it| it.to == "thread" && it.text.contains("Game Over"));
    let servers: Vec<_> = results.filter_map(|message| message.server).collect();
    ensure!(servers == ["beta", "alpha"], "results were posted in {servers:?}");
    sandbox.close().await
}

/// The match is on shard 1, and Bob's buttons are in a DM.
async fn a_round_waits_for_shard_0() -> Result<()> {
    let mut conversation = Conversation::start(Options { shards: 2, ..Options::for_tests()? }).await?;
    let script = "
        alice /rps new players:@bob amount:100 rounds:1
        bob [Accept]
        wait 1s
        alice [Rock]";
    conversation.run(script).await?;
    let sandbox = conversation.sandbox.clone();
    sandbox.kill_shard(0).await?;
    // Not the conversation's `wait`, which would start that relayer again.
    for seconds in [150, 30] {
        sandbox.wait(Duration::from_secs(seconds)).await?;
        sandbox.sweep().await?;
    }
    let transcript = sandbox.discord.read(|world| world.transcript());
    ensure!(!transcript.iter().any(|it| it.text.contains("missed this round")), "the round ended without shard 0");
    sandbox.start_relayer().await?;
    // The round has its whole time from when shard 0 came back.
    let script = "
        wait 1s
        wait 35s
        refute missed this round
        wait 60s
        expect missed this round
        !balance alice points 10100";
    conversation.run(script).await?;
    sandbox.close().await
}
