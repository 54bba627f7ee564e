//! `parlor move`, and the backups that are made of the same dump.

mod backups;
mod size;
mod to_a_cluster;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::{Conversation, Options, Sandbox};
use sqlx::{AssertSqlSafe, Connection, Executor, MySqlConnection};

use crate::cli::shell::{holds, Parlor};
use crate::trial::trial;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("moving::to_a_validator_and_mysql_through_kills", to_a_cluster::through_kills()),
        trial("moving::to_a_chain_with_the_same_addresses", to_a_cluster::with_the_same_key()),
        trial("moving::a_bad_target_stops_it_first", to_a_cluster::bad_targets()),
        trial("moving::to_mysql_and_back", to_mysql_and_back()),
        trial("moving::backups::mysql", backups::restore_what_was_there(LedgerKind::Embedded, true)),
        trial("moving::backups::cluster", backups::restore_what_was_there(LedgerKind::Validator, false)),
        trial("moving::backups::cluster_and_mysql", backups::restore_what_was_there(LedgerKind::Validator, true)),
        trial("moving::in_bounded_memory", size::in_bounded_memory()),
    ]
}

fn mysql() -> Result<String> {
    std::env::var("PARLOR_TEST_MYSQL").context("run `cargo xtask test moving`, or set PARLOR_TEST_MYSQL")
}

/// The URL of an empty one.
async fn new_database() -> Result<String> {
    let (mut url, name) = (mysql()?.parse::<reqwest::Url>()?, format!("moved_{:x}", rand::random::<u64>()));
    MySqlConnection::connect(url.as_str()).await?.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await?;
    url.set_path(&name);
    Ok(url.into())
}

async fn start(kind: LedgerKind, on_mysql: bool) -> Result<(Arc<Sandbox>, Conversation)> {
    let options = Options { mysql: on_mysql.then(mysql).transpose()?, ..Options::for_tests()? };
    let sandbox = Arc::new(Sandbox::start_on(kind, options).await?);
    Ok((sandbox.clone(), Conversation::new(sandbox)))
}

fn parlor(sandbox: &Sandbox, arguments: &[&(dyn AsRef<std::ffi::OsStr> + Sync)]) -> Parlor {
    let mut command = tokio::process::Command::new(&sandbox.binaries.parlor);
    command.args(arguments).kill_on_drop(true);
    Parlor(command)
}

fn moving(old: &Sandbox, to: &Path) -> Parlor {
    parlor(old, &[&"move", &"--from", &old.relayer().settings_file, &"--to", &to])
}

/// A sandbox's settings with other values, in a file beside them.
fn settings_with(sandbox: &Sandbox, changes: &[(&str, &str, &str)]) -> Result<PathBuf> {
    let mut settings: toml::Table = std::fs::read_to_string(&sandbox.relayer().settings_file)?.parse()?;
    for (section, key, value) in changes {
        settings[*section].as_table_mut().context("no such section")?.insert(key.to_string(), (*value).into());
    }
    let file = sandbox.directory().join(format!("{:x}.toml", rand::random::<u64>()));
    std::fs::write(&file, settings.to_string())?;
    Ok(file)
}

/// All that members and moderators can read, but for those who are in a running game.
async fn views(conversation: &mut Conversation) -> Result<Vec<String>> {
    let members = (1..=12).map(|n| format!("m{n}")).chain(["ann", "ben", "dee"].map(String::from));
    let own = members.flat_map(|member| ["history", "stats"].map(|command| format!("{member} /{command}")));
    let lists =
        ["leaderboard", "leaderboard by:gain", "leaderboard by:accuracy period:all", "leaderboard by:gain period:week"];
    let shared = lists.into_iter().chain(["season show", "settings show", "shop show", "slate show"]);
    let mut views = Vec::new();
    for line in own.chain(shared.map(|command| format!("mod /{command}"))) {
        let step = conversation.run(&line).await?;
        // Only a cluster has settings for tokens. A running game's stakes come back.
        let text = &step.output[0].message().context("no answer")?.text;
        let text = text.split("**Tokens**").next().unwrap_or(text).split("✏️ marks").next().unwrap_or(text);
        let steady = |line: &str| {
            if ["mat", "max:", "sol:"].iter().any(|it| line.contains(&format!(" {it}"))) {
                line.split(" (").next().unwrap_or(line).to_owned()
            } else {
                line.into()
            }
        };
        views.push(format!("{line}: {}", Vec::from_iter(text.lines().map(steady)).join("\n")));
    }
    Ok(views)
}

fn require_same(before: &[String], after: &[String]) -> Result<()> {
    let differing = before.iter().zip(after).find(|(before, after)| before != after);
    ensure!(differing.is_none() && before.len() == after.len(), "{differing:#?}");
    Ok(())
}

/// The ledger stays where it is at first, and is copied on the way back. Nothing is refunded.
async fn to_mysql_and_back() -> Result<()> {
    let (sandbox, mut conversation) = start(LedgerKind::Embedded, false).await?;
    conversation.run(include_str!("two_weeks.txt")).await?;
    let (before, url) = (views(&mut conversation).await?, new_database().await?);
    conversation.run("stop").await?;
    holds(&moving(&sandbox, &settings_with(&sandbox, &[("database", "url", &url)])?).succeeds().await?, &["Moved"])?;
    for when_lost in ["stop", "refund"] {
        let serve = parlor(&sandbox, &[&"serve", &"--config", &sandbox.relayer().settings_file]);
        serve.env("PARLOR_DATABASE_WHEN_LOST", when_lost).fails("its servers have been moved").await?;
    }
    sandbox.set("database.url", &format!("{url:?}"))?;
    conversation.run("start").await?;
    require_same(&before, &views(&mut conversation).await?)?;
    conversation
        .run("ann /daily\nexpect already claimed\nmat [Rock]\nmax [Paper]\nexpect End of Round 1\nstop")
        .await?;

    let back = [("database", "url", "sqlite://back.db"), ("chain", "ledger_file", "copy.db")];
    let back = settings_with(&sandbox, &back)?;
    moving(&sandbox, &back).succeeds().await?;
    let export = parlor(&sandbox, &[&"points", &"export", &"--config", &back]).succeeds().await?;
    holds(&export, &[",dee,0", ",mat,10000"])?;
    sandbox.set("database.url", "'sqlite://back.db'")?;
    conversation.run("start").await?;
    require_same(&before, &views(&mut conversation).await?)?;
    sandbox.close().await
}
