//! Plays each file in `tests/conversations` with `parlor-sandbox play`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_sandbox::{Binaries, Conversation, Options};

/// Enough of the transcript to see what led to a failure.
const SHOWN_LINES: usize = 15;
/// How the names of conversations with tokens or wallets begin. All others are played on both ledgers.
const NEED_A_VALIDATOR: [&str; 5] = ["bot_dice_", "cli_", "dice_", "sandbox_", "tokens_"];

/// A trial for each conversation in a folder, played with these flags.
fn trials_in(directory: &Path, prefix: &str, flags: &'static [&'static str]) -> Vec<Trial> {
    let entries = std::fs::read_dir(directory).expect("the conversations are readable");
    let mut files: Vec<_> = entries.map(|entry| entry.expect("the conversations are readable").path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
    files.sort();
    let trial = |file: PathBuf| {
        let name = format!("{prefix}::{}", file.file_stem().unwrap_or_default().display());
        Trial::test(name, move || play(&file, flags).map_err(|error| format!("{error:#}").into()))
    };
    files.into_iter().map(trial).collect()
}

pub fn trials() -> Vec<Trial> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("conversations");
    let of_play_itself = [
        crate::trial::trial("conversations::play::stops_at_a_failing_line", async { stops_at_a_failing_line() }),
        crate::trial::trial("conversations::play::a_broken_rule_fails_the_line", a_broken_rule_fails_the_line()),
        crate::trial::trial("conversations::play::exit_codes", async { a_failing_command_must_be_expected() }),
    ];
    let needs_validator =
        |trial: &Trial| NEED_A_VALIDATOR.iter().any(|start| trial.name().contains(&format!("::{start}")));
    let mut embedded = trials_in(&directory, "conversations::embedded", &["--ledger", "embedded"]);
    embedded.retain(|trial| !needs_validator(trial));
    // A run on MySQL is about the queries, which are the same on both ledgers.
    let mut on_validator = trials_in(&directory, "conversations", &[]);
    on_validator.retain(|trial| needs_validator(trial) || std::env::var_os("PARLOR_TEST_MYSQL").is_none());
    on_validator.into_iter().chain(embedded).chain(of_play_itself).collect()
}

/// The built `parlor-sandbox`.
pub fn parlor_sandbox() -> Result<Command> {
    let mut command = Command::new(Binaries::find(None, None)?.parlor.with_file_name("parlor-sandbox"));
    command.env_remove("DISCORD_TOKEN").env_remove("DISCORD_TOKEN_FILE");
    Ok(command)
}

fn play(file: &Path, flags: &[&str]) -> Result<()> {
    let script = std::fs::read_to_string(file)?;
    let states_a_result = |line: &str| line.starts_with("expect ") || line.starts_with("!balance ");
    ensure!(script.lines().any(states_a_result), "it has no `expect` and no `!balance`, so a refusal would pass");
    let played = parlor_sandbox()?.arg("play").args(flags).arg(file).output().context("cannot run parlor-sandbox")?;
    let transcript = String::from_utf8_lossy(&played.stdout);
    let lines: Vec<_> = transcript.lines().collect();
    let tail = lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n");
    ensure!(played.status.success(), "{tail}\n\n{}", String::from_utf8_lossy(&played.stderr));
    check_exit_codes(&script, &transcript)
}

/// A `$` line must succeed, unless the expectations that follow it have `expect "exit":CODE`.
fn check_exit_codes(script: &str, transcript: &str) -> Result<()> {
    let mut unexpected = Vec::new();
    for printed in transcript.lines() {
        let printed: serde_json::Value = serde_json::from_str(printed)?;
        let (Some(code @ 1..), Some(number)) = (printed["exit"].as_u64(), printed["line"].as_u64()) else { continue };
        let mut expectations = script
            .lines()
            .skip(number as usize)
            .take_while(|line| line.starts_with("expect ") || line.starts_with("refute "));
        if !expectations.any(|line| line == format!(r#"expect "exit":{code}"#)) {
            unexpected.push(format!("line {number} exits with {code}: {}", printed["text"]));
        }
    }
    ensure!(unexpected.is_empty(), "{}", unexpected.join("\n"));
    Ok(())
}

fn a_failing_command_must_be_expected() -> Result<()> {
    let failed = r#"{"line":1,"to":"cli:bob","text":"no","exit":1}"#;
    check_exit_codes("bob $ dice join\nexpect no\nexpect \"exit\":1", failed)?;
    let error = check_exit_codes("bob $ dice join\nexpect no\nbalances\nexpect \"exit\":1", failed).err();
    ensure!(error.is_some_and(|error| error.to_string().starts_with("line 1 exits with 1")));
    Ok(())
}

fn stops_at_a_failing_line() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    for (failing, cause) in [
        ("expect points", "did not print"),
        ("refute house", "printed `house`"),
        ("!balance alice icy 1", "has 0 icy"),
        ("alice [Join]", "no enabled button"),
        ("alice $ verify {signature}", "no signature"),
    ] {
        std::fs::write(&file, format!("\u{feff}stop\r\n\r\nbalances\r\n{failing}\r\nbalances\r\n"))?;
        let played = parlor_sandbox()?.arg("play").arg(file.path()).output()?;
        let printed = String::from_utf8(played.stdout)?;
        let lines: Vec<_> = printed.lines().collect();
        ensure!(played.status.code() == Some(1) && lines.len() == 2, "{failing}: {printed}");
        ensure!(lines[0] == r#"{"line":3,"balances":{"house":{}}}"#, "{printed}");
        ensure!(lines[1].starts_with(r#"{"line":4,"error":"#) && lines[1].contains(cause), "{printed}");
    }
    Ok(())
}

async fn a_broken_rule_fails_the_line() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let url = format!("{}/api/v10/users/@me", conversation.sandbox.discord.url());
    reqwest::Client::builder().no_proxy().build()?.get(url).send().await?;
    let step = conversation.line("balances").await;
    ensure!(step.error().is_some_and(|error| error.contains("Unauthorized")), "{}", step.json_lines());
    conversation.sandbox.close().await
}
