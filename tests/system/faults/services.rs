//! The relayer against what Discord, RPC providers and MySQL really refuse.

use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use libtest_mimic::Trial;
use md5::{Digest, Md5};
use parlor_client::state::Bet;
use parlor_sandbox::discord::{server_id, user_id, Place, Reply};
use parlor_sandbox::proxy::{Fault, Plan, Proxy, Weather};
use parlor_sandbox::{Conversation, Options};
use sqlx::{Connection, MySqlConnection};

use crate::cli::shell::{holds, parlor};
use crate::trial::{trial, until};

const CHEAP_PLAN: Plan = Plan { most_addresses: Some(5), keeps_no_history: true, refuses_browsers: true };

pub fn trials() -> Vec<Trial> {
    let mut trials = vec![
        // Named as a conversation, so that the mysql suite runs it too.
        trial("conversations::services::games_are_paid_within_every_limit", games_are_paid_within_every_limit()),
        trial("faults::services::expiry_without_history", expiry_without_history()),
        trial("faults::services::a_forgotten_bet_is_not_denied", a_forgotten_bet_is_not_denied()),
        trial("faults::services::the_priority_fee_has_a_floor_and_a_cap", the_priority_fee_has_a_floor_and_a_cap()),
        trial("faults::services::doctor_tries_history_and_browsers", doctor_tries_history_and_browsers()),
        trial("faults::services::a_private_thread_needs_the_bot_in_it", a_private_thread_needs_the_bot_in_it()),
        trial("faults::services::a_long_limit_is_asked_about_once", a_long_limit_is_asked_about_once()),
    ];
    if Options::for_tests().is_ok_and(|options| options.mysql.is_some()) {
        trials.push(trial("conversations::on_mysql::a_version_1_lock_is_respected", a_version_1_lock_is_respected()));
    }
    trials
}

async fn behind(plan: Plan, script: &str) -> Result<(Conversation, Proxy)> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let proxy = Proxy::start(&conversation.sandbox.chain).await?;
    proxy.set_plan(plan);
    conversation.sandbox.set("chain.rpc_url", &format!("{:?}", proxy.url()))?;
    conversation.run(script).await?;
    Ok((conversation, proxy))
}

async fn games_are_paid_within_every_limit() -> Result<()> {
    let bets: Vec<_> = (1..=8).map(|n| format!("user{n} /predict prediction:1 outcome:yes amount:100")).collect();
    let script = format!(
        "!route-limits on
        !repeat 9 user{{n}} /register
        !repeat 6 user1 /question question:Number {{n}}?
        !together {}
        user9 /predict prediction:1 outcome:no amount:400
        user1 /result prediction:1 outcome:yes
        user1 [Confirm]
        user9 [Agree]
        expect Resolved: **yes**
        expect Prediction #1 is over
        !balance user8 points 10050
        !balance user9 points 9600
        user1 /rps new players:@user2 amount:50 rounds:1
        user2 [Accept]
        user1 [Rock]
        user2 [Paper]
        expect End of Round 1
        expect This game is over
        !balance user1 points 10000
        !balance user2 points 10100",
        bets.join(" ;; ")
    );
    let (conversation, _proxy) = behind(CHEAP_PLAN, &script).await?;
    let limited = conversation.sandbox.discord.limited_requests();
    ensure!(limited == 0, "the bot ran into a route's limit {limited} times, although the headers announced it");
    conversation.sandbox.close().await
}

/// Alice's bet is signed and recorded, and meets `fault` on its way.
async fn bet_through(conversation: &Conversation, proxy: &Proxy, fault: Fault) -> Result<()> {
    let discord = &conversation.sandbox.discord;
    proxy.take_counts();
    proxy.set(
        Weather { faults: vec![fault], sends: 1.0, stalled: Some("getSignatureStatuses"), ..Weather::default() },
        0,
    );
    discord.command(discord.place("alice", "alpha"), "/predict prediction:1 outcome:yes amount:700").await?;
    until("the bet was sent", || !proxy.take_counts().faults.is_empty()).await
}

async fn pass_blocks(conversation: &Conversation, blocks: u64) -> Result<()> {
    let end = conversation.sandbox.chain.pass_slot().await? + blocks;
    while conversation.sandbox.chain.pass_slot().await? <= end {}
    Ok(())
}

/// The bet is dropped until it expires, while the node remembers and once it has forgotten. Then it is signed again.
async fn expiry_without_history() -> Result<()> {
    let (mut conversation, proxy) = behind(CHEAP_PLAN, "alice /register\nalice /question question:Lost?").await?;
    for (blocks, balance) in [(150, 9_300), (400, 8_600)] {
        bet_through(&conversation, &proxy, Fault::Drop).await?;
        conversation.run("stop").await?;
        pass_blocks(&conversation, blocks).await?;
        proxy.set(Weather::default(), 0);
        conversation.run(&format!("start\nexpect You bet 700\n!balance alice points {balance}")).await?;
    }
    conversation.sandbox.close().await
}

async fn a_forgotten_bet_is_not_denied() -> Result<()> {
    let (mut conversation, proxy) = behind(CHEAP_PLAN, "alice /register\nalice /question question:Landed?").await?;
    bet_through(&conversation, &proxy, Fault::LoseReply).await?;
    conversation.run("stop").await?;
    while conversation.sandbox.chain.snapshot().await?.all::<Bet>().is_empty() {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    pass_blocks(&conversation, 400).await?;
    proxy.set(Weather::default(), 0);
    proxy.tampering().alter = Some(|answer| {
        let statuses = answer.pointer_mut("/result/value").and_then(|value| value.as_array_mut());
        statuses
            .into_iter()
            .flatten()
            .filter(|it| it.get("confirmationStatus").is_some())
            .for_each(|it| drop(it.take()));
    });
    conversation.run("start\nexpect can't tell me whether\nrefute Nothing changed\n!balance alice points 9300").await?;
    proxy.tampering().alter = None;
    conversation.run("bob /register\nexpect Welcome").await?;
    conversation.sandbox.close().await
}

async fn the_priority_fee_has_a_floor_and_a_cap() -> Result<()> {
    let (mut conversation, proxy) = behind(Plan::default(), "").await?;
    for (member, setting, price) in [
        ("alice", "", 1_000u64),
        ("bob", "!set chain.min_priority_fee 7777", 7_777),
        ("carol", "!set chain.max_priority_fee 555", 555),
    ] {
        // The data of the compute budget's instruction that sets the price, after its length.
        let offer = [&[9, 3][..], &price.to_le_bytes()].concat();
        ensure!(!proxy.has_seen(&offer));
        conversation.run(&format!("{setting}\n{member} /register")).await?;
        ensure!(proxy.has_seen(&offer), "no transaction offered {price}");
    }
    conversation.sandbox.close().await
}

async fn doctor_tries_history_and_browsers() -> Result<()> {
    let (conversation, proxy) = behind(Plan::default(), "").await?;
    let doctor = async || {
        let command = parlor(&conversation.sandbox, "admin", &format!("doctor --url {}", proxy.url())).await?;
        anyhow::Ok(command.env("PARLOR_WEB_PUBLIC_RPC_URL", proxy.url()))
    };
    holds(&doctor().await?.succeeds().await?, &["ok    History", "ok    App's node"])?;
    proxy.set_plan(CHEAP_PLAN);
    let report = doctor().await?.fails("1 check failed").await?;
    holds(&report, &["warn  History", "this node keeps no history", "FAIL  App's node", "403", "web.public_rpc_url"])?;
    let verify = format!("verify {} --url {}", parlor_client::Pubkey::new_unique(), proxy.url());
    parlor(&conversation.sandbox, "admin", &verify).await?.fails("this node keeps no history").await?;
    proxy.set_plan(Plan { most_addresses: Some(0), ..Plan::default() });
    holds(&doctor().await?.fails("failed").await?, &["this plan takes 0 addresses a call"])?;
    conversation.sandbox.close().await
}

async fn a_private_thread_needs_the_bot_in_it() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    conversation.run("alice /register").await?;
    let thread = |has_bot| Place {
        user: user_id("alice"),
        channel: sandbox.discord.change(|world| world.private_thread(server_id("alpha"), has_bot)),
    };
    let before = sandbox.chain.transactions().await?;
    for command in ["/rps new players:2 amount:300", "/question question:Here?", "/dice stake:0.02"] {
        sandbox.discord.command(thread(false), command).await?;
        conversation.run("wait 1s\nexpect I am not in this private thread").await?;
    }
    ensure!(sandbox.chain.transactions().await? == before, "a refused game reached the chain");
    sandbox.discord.command(thread(true), "/rps new players:2 amount:300").await?;
    conversation.run("wait 1s\nexpect 1 seat free\n!balance alice points 9700").await?;
    sandbox.close().await
}

async fn a_long_limit_is_asked_about_once() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let script = "!throttle messages 10m\n!repeat 3 alice /question question:Number {n}?\n!repeat 5 wait 1m";
    conversation.run(script).await?;
    let limited = conversation.sandbox.discord.limited_requests();
    ensure!(limited == 1, "Discord had to refuse {limited} requests");
    let cards = conversation.run("wait 5m").await?.text();
    let order: Vec<_> = (1..=3).map(|n| cards.find(&format!("Number {n}?"))).collect();
    ensure!(order[0].is_some() && order.is_sorted(), "{cards}");
    conversation.sandbox.close().await
}

/// Version 1 had MySQL work out this name: `CONCAT('parlor:', MD5(DATABASE()), ':', SHARD, '/', SHARDS)`.
async fn a_version_1_lock_is_respected() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    let url = parlor_relayer::settings::Settings::load(Some(&sandbox.relayer().settings_file))?.database.url;
    let database = url.rsplit('/').next().context("no database")?;
    let mut old = MySqlConnection::connect(&url).await?;
    let hash = hex::encode(Md5::digest(database));
    // MariaDB still has the function, and so can vouch for the hash.
    if let Ok(theirs) = sqlx::query_scalar::<_, String>("SELECT MD5(DATABASE())").fetch_one(&mut old).await {
        ensure!(theirs == hash);
    }
    sqlx::query("SELECT GET_LOCK(?, 0)").bind(format!("parlor:{hash}:0/1")).execute(&mut old).await?;
    let Err(refusal) = sandbox.start_relayer().await else { bail!("two relayers served one shard") };
    ensure!(refusal.to_string().contains("another relayer is already serving"), "{refusal}");
    old.close().await?;
    conversation.run("start").await?;
    let answer = sandbox.discord.command(sandbox.discord.place("alice", "alpha"), "/help").await?;
    ensure!(matches!(answer.reply, Reply::Message(_)));
    sandbox.close().await
}
