//! The relayer against Discord as it really behaves.

use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use futures::future::try_join_all;
use libtest_mimic::Trial;
use parlor_sandbox::chain::LedgerKind::Embedded;
use parlor_sandbox::discord::{Gateway, Id, Reply, Throttled};
use parlor_sandbox::{Conversation, Options, Sandbox};
use serde_json::json;

use super::machine::health;
use crate::cli::shell::holds;
use crate::trial::{trial, until};

pub fn trials() -> Vec<Trial> {
    vec![
        trial("faults::discord::a_closed_gateway_is_reported", a_lost_gateway_is_reported(Gateway::Down)),
        trial("faults::discord::a_silent_gateway_is_reported", a_lost_gateway_is_reported(Gateway::Silent)),
        trial("faults::discord::a_press_that_cannot_be_answered_costs_no_round", an_unanswered_press_costs_no_round()),
        trial("faults::discord::a_post_is_found_among_any_others", a_post_is_found_among_any_others()),
        trial("faults::discord::only_changed_commands_are_registered", only_changed_commands_are_registered()),
        trial("faults::discord::what_cannot_be_read_is_counted", what_cannot_be_read_is_counted()),
        trial("faults::discord::threads_leave_the_sidebar_soon", threads_leave_the_sidebar_soon()),
        trial("faults::discord::a_crowd_delays_no_other_server", a_crowd_delays_no_other_server()),
        trial("faults::discord::a_delivered_answer_outlasts_a_kill", a_delivered_answer_outlasts_a_kill()),
    ]
}

async fn started(script: &str) -> Result<Conversation> {
    let mut conversation = Conversation::start_on(Embedded, Options::for_tests()?).await?;
    conversation.run(script).await?;
    Ok(conversation)
}

/// Returns the message that will hold the answer.
async fn send(sandbox: &Sandbox, member: &str, server: &str, line: &str) -> Result<Id> {
    match sandbox.discord.command(sandbox.discord.place(member, server), line).await?.reply {
        Reply::Message(id) => Ok(id),
        other => bail!("{line} got {other:?}"),
    }
}

/// No game is open, so only the regular heartbeat can notice.
async fn a_lost_gateway_is_reported(state: Gateway) -> Result<()> {
    let mut conversation = started("alice /register").await?;
    let sandbox = conversation.sandbox.clone();
    sandbox.discord.set_gateway(state);
    until("it was logged", || sandbox.relayer().log().contains("lost the connection to Discord")).await?;
    let (status, report) = health(&sandbox).await?;
    ensure!(status == 503 && report["problems"] == json!(["there is no connection to Discord's gateway"]), "{report}");
    conversation.run("alice /daily\nexpect did not respond\n!gateway up\nalice /daily\nexpect You claimed").await?;
    ensure!(health(&sandbox).await?.0 == 200, "it did not recover");
    sandbox.close().await
}

async fn an_unanswered_press_costs_no_round() -> Result<()> {
    let mut conversation =
        started("alice /rps new players:2 amount:100 rounds:1\nbob [Join]\nbob [Rock]\nwait 50s").await?;
    let sandbox = conversation.sandbox.clone();
    let (discord, alice) = (&sandbox.discord, sandbox.discord.place("alice", "alpha"));
    let (round, button) = discord.find_button(alice.user, alice.channel, "Paper", false)?;
    discord.throttle(Throttled::Answers, Duration::from_secs(30));
    let pressed = discord.press(alice.user, round, button["custom_id"].as_str().context("no id")?).await?;
    ensure!(pressed.reply == Reply::Silence, "it got {:?}", pressed.reply);
    until("it gave up", || sandbox.relayer().log().contains("cannot acknowledge")).await?;
    // The relayer goes on trying to say so, and is not idle until Discord lets it.
    sandbox.wait(Duration::from_secs(31)).await?;
    conversation.run("wait 1s\nrefute missed this round\nalice [Paper]\n!balance alice points 10100").await?;
    sandbox.close().await
}

/// The channel's history has members whose avatar decorations a strict reader fails on.
async fn a_post_is_found_among_any_others() -> Result<()> {
    let mut conversation = Conversation::start_on(Embedded, Options { mysql: None, ..Options::for_tests()? }).await?;
    let sandbox = conversation.sandbox.clone();
    conversation.run("alice /rps new players:@bob amount:100\nstop").await?;
    // As if the card had been posted two minutes ago, and Discord's answer had been lost.
    let unsure = "UPDATE outbox SET waiting = 1, message_id = 0, attempted_at = (unixepoch() - 120) * 1000 \
                  WHERE id LIKE '%:card'";
    ensure!(rusqlite::Connection::open(sandbox.directory().join("parlor.db"))?.execute(unsure, [])? == 1);
    conversation.run("start\ncarol /question question:Posted?\nexpect \"to\":\"channel\"").await?;
    let posted = sandbox.discord.read(|world| world.transcript());
    let cards = posted.iter().filter(|it| it.text.contains("New Rock-Paper-Scissors Game")).count();
    ensure!(cards == 1, "the card was posted {cards} times");
    sandbox.close().await
}

async fn only_changed_commands_are_registered() -> Result<()> {
    let mut conversation = started("start\nrestart\nrestart").await?;
    let (sandbox, discord) = (conversation.sandbox.clone(), conversation.sandbox.discord.clone());
    let (registrations, commands) = discord.read(|world| (world.registrations, world.commands.clone()));
    ensure!(registrations == 1, "it registered them {registrations} times");
    ensure!(commands.iter().all(|command| command["integration_types"] == json!([0])));

    let help = send(&sandbox, "alice", "alpha", "/help").await?;
    sandbox.idle().await?;
    let id = |name| commands.iter().find(|it| it["name"] == name).and_then(|it| it["id"].as_str()).unwrap_or_default();
    let links = [format!("</daily:{}>", id("daily")), format!("</rps new:{}>", id("rps"))];
    holds(&discord.read(|world| world.messages[&help].embeds[0].to_string()), &[&links[0], &links[1]])?;

    // As after an upgrade, while Discord refuses any change.
    discord.change(|world| world.commands[0]["description"] = "An old one".into());
    discord.throttle(Throttled::Commands, Duration::from_secs(432));
    conversation.run("restart\nalice /daily\nexpect You claimed\nwait 433s").await?;
    until("the change was registered", || discord.read(|world| world.commands == commands)).await?;
    sandbox.close().await
}

async fn what_cannot_be_read_is_counted() -> Result<()> {
    let mut conversation = started("start").await?;
    let sandbox = conversation.sandbox.clone();
    sandbox.discord.dispatch("INTERACTION_CREATE", json!({"id": "1", "token": "hush", "type": "hush"}));
    conversation.run("alice /register\nexpect Welcome").await?;
    let metrics = reqwest::Client::builder().no_proxy().build()?.get(format!("{}/metrics", sandbox.relayer().url()));
    holds(&metrics.send().await?.text().await?, &[r#"parlor_interactions_total{outcome="dropped"} 1"#])?;
    let log = sandbox.relayer().log();
    ensure!(log.contains("dropped an event from Discord") && !log.contains("hush"), "{log}");
    sandbox.close().await
}

async fn threads_leave_the_sidebar_soon() -> Result<()> {
    let script = "alice /rps new players:2 amount:5\nbob [Join]\ncarol /dice stake:100 token:points\ndave [Join]";
    let sandbox = started(script).await?.sandbox;
    let minutes: Vec<_> = sandbox.discord.read(|world| world.thread_minutes.values().copied().collect());
    ensure!(minutes == [60, 60], "{minutes:?}");
    sandbox.close().await
}

/// It compares the order of the answers, and not their times.
async fn a_crowd_delays_no_other_server() -> Result<()> {
    const CROWD: usize = 100;
    let sandbox = started("server beta\nbob /daily\nserver alpha\nalice /daily").await?.sandbox;
    let crowd = try_join_all((0..CROWD).map(|_| send(&sandbox, "alice", "alpha", "/stats"))).await?;
    let waiting = || crowd.iter().filter(|answer| sandbox.discord.is_thinking(**answer)).count();
    let before = waiting();
    let other = send(&sandbox, "bob", "beta", "/stats").await?;
    until("the other server was answered", || !sandbox.discord.is_thinking(other)).await?;
    ensure!(waiting() > before / 2, "it waited while {before} of the crowd fell to {}", waiting());
    sandbox.idle().await?;
    ensure!(waiting() == 0, "some of the crowd got no answer");
    sandbox.close().await
}

async fn a_delivered_answer_outlasts_a_kill() -> Result<()> {
    let script = "alice /question question:Kept?\nmod /result prediction:1 outcome:yes\nmod /refund prediction:1";
    let sandbox = started(script).await?.sandbox;
    let (discord, moderator) = (&sandbox.discord, sandbox.discord.place("mod", "alpha"));
    let (confirm, button) = discord.find_button(moderator.user, moderator.channel, "Confirm", true)?;
    let text = |id: Id| discord.read(|world| world.transcribe(&world.messages[&id]).text);

    let held = discord.hold_answers().await;
    discord.press(moderator.user, confirm, button["custom_id"].as_str().context("no id")?).await?;
    let refused = send(&sandbox, "alice", "alpha", "/addpoints user:@alice amount:5").await?;
    let shown = send(&sandbox, "bob", "alpha", "/help").await?;
    let answers = [(confirm, "was refunded"), (refused, "Only a moderator"), (shown, "Start here")];
    until("all were answered", || answers.iter().all(|(id, words)| text(*id).contains(words))).await?;
    sandbox.kill_relayer().await?;
    drop(held);
    sandbox.start_relayer().await?;
    sandbox.idle().await?;
    answers.iter().try_for_each(|(id, words)| holds(&text(*id), &[words]))?;
    sandbox.close().await
}
