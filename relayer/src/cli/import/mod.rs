//! `parlor import`: taking over from the Node prediction bot, or from a sandbox.

mod carry_over;
mod commands;
mod config;
mod journal;
mod merge;
mod sandbox;
mod tables;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Subcommand;

use super::operator::Operator;
use super::options::Options;
use super::points::{totals, transfer};
use super::terminal::{counted, quoted, remark, say};
use super::text_file;
use crate::discord::setup::invitation_link;
use crate::settings::Id;

#[derive(Subcommand)]
pub enum Command {
    /// Carry over the Node prediction bot's settings, balances and question numbers; stop that bot first
    PredictionBot {
        /// That bot's config.json
        #[arg(value_name = "CONFIG")]
        file: PathBuf,
        /// Its database, as mysql://USER@HOST:PORT/DATABASE [default: predictions, on localhost as root]
        #[arg(long, value_name = "URL")]
        from: Option<String>,
        /// The server's id [default: its GUILD_ID]
        #[arg(long, value_name = "ID")]
        server: Option<Id>,
        /// Also return the bets on these questions, which that bot closed and never paid
        #[arg(long = "return", value_name = "NUMBERS", value_delimiter = ',')]
        unpaid: Vec<u32>,
        #[command(flatten)]
        flags: transfer::Flags,
    },
    /// Move a sandbox's --data folder to the embedded ledger, in the new folder that --data names; stop it first
    Sandbox {
        /// The sandbox's folder, which is left as it is
        old: PathBuf,
    },
}

pub async fn run(command: Command, options: &Options) -> Result<()> {
    match command {
        Command::PredictionBot { file, from, server, unpaid, flags } => {
            prediction_bot(file, from, server, &unpaid, flags, options).await
        }
        Command::Sandbox { old } => {
            sandbox::import(&old, options.data.as_deref().context("name the new folder with --data DIR")?)
        }
    }
}

async fn prediction_bot(
    file: PathBuf,
    from: Option<String>,
    server: Option<Id>,
    unpaid: &[u32],
    flags: transfer::Flags,
    options: &Options,
) -> Result<()> {
    let config = config::parse(&text_file::read(&file)?).with_context(|| format!("cannot use {}", file.display()))?;
    config.unknown.iter().for_each(|key| remark!("{} is not a setting of that bot, and is skipped.", quoted(key)));
    let server = server.map(|server| server.0).or(config.guild_id);
    let server = server.context("the bot's GUILD_ID is not filled in; name the server with --server")?;

    // Everything is read and checked before anything is written.
    let settings = options.settings()?;
    let edit = carry_over::Edit::prepare(&options.settings_file(), &settings, server, &config)?;
    let tables = tables::read(from.as_deref(), config.db_password.as_deref(), unpaid).await?;
    tables.notes.iter().for_each(|note| remark!("{note}"));
    say!("Read {}.", totals(&tables.members));
    let (bets, questions) = (counted(tables.open_bets, "bet"), counted(tables.open_questions, "open question"));
    say!("That includes {} points returned from {bets} on {questions}.", tables.returned);
    if !tables.closed.is_empty() {
        say!("That bot does not record which of its closed questions it paid. Name any that it did not with --return, as in --return 7,12:");
    }
    for (number, text, bets, staked) in &tables.closed {
        say!(
            "  {number}: {}, with {staked} points in {}",
            quoted(text.as_deref().unwrap_or_default()),
            counted(*bets as usize, "bet")
        );
    }
    say!("The bot's last question was number {}.", tables.last_question);

    let operator = Operator::new(settings).await?;
    let plan = transfer::Plan::new(&operator, server, &tables.members, tables.last_question, &flags).await?;
    plan.review().await?;
    if !flags.dry_run {
        edit.write()?;
    }
    plan.carry_out().await?;

    let settings = options.settings()?;
    if !flags.dry_run && config.bot_token.is_some() && settings.discord_token().ok() == config.bot_token {
        if let Err(error) = commands::remove(&settings, server).await {
            remark!("The old bot's slash commands are still in the server; run this again to remove them: {error:#}");
        }
        if let Some(application) = config.client_id {
            say!("Grant the permissions that Parlor uses: {}", invitation_link(application));
        }
    }
    Ok(())
}
