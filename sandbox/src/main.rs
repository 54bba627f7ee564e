//! The `parlor-sandbox` command.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};
use parlor_sandbox::chain::{LedgerKind, Pace};
use parlor_sandbox::{chat, lively, Binaries, Options, Sandbox};
use tokio::signal::unix::{signal, SignalKind};

/// A local Solana validator and a local Discord around the real Parlor bot. Nothing in it is worth money.
#[derive(Parser)]
#[command(name = "parlor-sandbox", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    parts: Parts,
}

#[derive(Subcommand)]
enum Command {
    /// Start the sandbox with its chat page
    #[command(args_override_self = true)]
    Up {
        /// Keep the chain, keys and database in this directory
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
        /// The chat page's port; the app, RPC and its websocket take the next three. 0 picks free ones
        #[arg(long, default_value_t = 8897)]
        port: u16,
        /// Print the addresses as one line of JSON
        #[arg(long)]
        json: bool,
        /// Begin a new sandbox with a few games already played in the local Discord
        #[arg(long)]
        lively: bool,
    },
    /// Run a conversation in a fresh sandbox, printing JSON Lines; exit 1 if a line fails
    Play {
        /// The conversation; - reads standard input
        file: PathBuf,
        /// Give the relayer a throwaway database on this MySQL or MariaDB server, in place of SQLite
        #[arg(long, value_name = "URL", env = "PARLOR_TEST_MYSQL", hide_env_values = true)]
        mysql: Option<String>,
    },
}

#[derive(Args)]
struct Parts {
    /// Where the program runs
    #[arg(long, global = true, value_enum, default_value_t)]
    ledger: LedgerKind,
    /// The `parlor` binary [default: next to this one]
    #[arg(long, global = true, value_name = "FILE")]
    parlor: Option<PathBuf>,
    /// The compiled program [default: parlor.so next to this binary, or in ../deploy]
    #[arg(long, global = true, value_name = "FILE")]
    program: Option<PathBuf>,
    /// Check each of the bot's requests against Discord's OpenAPI document
    #[arg(long, global = true, value_name = "FILE", env = "DISCORD_OPENAPI")]
    openapi: Option<PathBuf>,
    /// The time between blocks while no transaction waits; a blockhash lasts 150 blocks
    #[arg(long, global = true, value_name = "MS", default_value_t = 200, value_parser = clap::value_parser!(u64).range(5..=10_000))]
    slot_ms: u64,
}

#[tokio::main]
async fn main() -> ExitCode {
    match run(Cli::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(Cli { command, parts }: Cli) -> Result<()> {
    let mut options =
        Options { openapi: parts.openapi, ..Options::quick(Binaries::find(parts.parlor, parts.program)?) };
    options.pace.slot = Duration::from_millis(parts.slot_ms);
    match command {
        Command::Play { file, mysql } => {
            let script = if file.as_os_str() == "-" {
                std::io::read_to_string(std::io::stdin())
            } else {
                std::fs::read_to_string(&file)
            };
            let script = script.with_context(|| format!("cannot read {}", file.display()))?;
            // A reader that has gone, such as `head`, is no reason to panic.
            let print = |step: &parlor_sandbox::Step| drop(std::io::stdout().write_all(step.json_lines().as_bytes()));
            let interrupted = interruption()?;
            tokio::select! {
                played = parlor_sandbox::play_on(parts.ledger, Options { mysql, ..options }, &script, print) => played,
                () = interrupted => anyhow::bail!("interrupted"),
            }
        }
        Command::Up { data, port, json, lively } => {
            // Whoever gives a token means real members to play, and the local Discord would swallow their messages.
            let has_token = ["DISCORD_TOKEN", "DISCORD_TOKEN_FILE"]
                .iter()
                .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
            if let Some(data) = data.as_ref().filter(|_| has_token) {
                anyhow::bail!(
                    "the sandbox never connects to Discord. To serve its members, run `parlor import sandbox {} --data \
                     DIR` and then `parlor serve --data DIR`. To use its chat page, unset DISCORD_TOKEN and DISCORD_TOKEN_FILE",
                    data.display()
                );
            }
            let (poll, card_edit) = (Some(Duration::from_millis(200)), Some(Duration::from_millis(500)));
            let pace = Pace { frozen: false, ..options.pace };
            up(parts.ledger, Options { data, port, pace, poll, card_edit, ..options }, lively, json).await
        }
    }
}

async fn up(ledger: LedgerKind, options: Options, lively: bool, json: bool) -> Result<()> {
    let lasts = options.data.is_some();
    let interrupted = interruption()?;
    let sandbox = Arc::new(Sandbox::start_on(ledger, options).await?);
    let serve = async {
        chat::populate(&sandbox)?;
        sandbox.start_relayer().await?;
        if lively && sandbox.is_new() {
            // An operator's own settings, such as a higher smallest bet, may not allow these games.
            if let Err(error) = lively::play(sandbox.clone()).await {
                eprintln!("The opening games stopped early, at: {error:#}\n");
            }
        }
        announce(&sandbox, json, lasts);
        tokio::select! {
            served = chat::serve(sandbox.clone()) => served,
            ended = watch(&sandbox) => ended,
        }
    };
    let served = tokio::select! {
        biased;
        () = interrupted => Ok(()),
        served = serve => served,
    };
    served.and(sandbox.terminate_relayer().await.map(drop))
}

/// Ends with the relayer, so that whatever supervises the sandbox can start both again.
async fn watch(sandbox: &Sandbox) -> Result<()> {
    loop {
        sandbox.relayer().check()?;
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}

fn interruption() -> Result<impl std::future::Future<Output = ()>> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

fn announce(sandbox: &Sandbox, json: bool, lasts: bool) {
    let chat = sandbox.chat_url();
    let on_validator = sandbox.chain.kind() == LedgerKind::Validator;
    let (app, rpc, settings) =
        (sandbox.relayer().url(), on_validator.then(|| sandbox.chain.url()), &sandbox.relayer().settings_file);
    if json {
        let (program, admin) = (parlor::ID.to_string(), sandbox.wallet_file("admin"));
        let addresses = serde_json::json!({
            "chat": chat, "app": app, "rpc": rpc, "program_id": program, "settings": settings, "admin_key": admin,
        });
        return println!("{addresses}");
    }
    println!("Parlor is up. Play at {chat}\n");
    if let Some(rpc) = rpc {
        println!("  app       {app}\n  RPC       {rpc}");
    }
    println!("  settings  {}\n", settings.display());
    match lasts {
        true => println!("Ctrl-C stops it. Everything is kept in {}.", sandbox.directory().display()),
        false => println!("Ctrl-C stops it and forgets everything; --data DIR would keep it."),
    }
}
