//! The `parlor` command line. It may use the rest of this crate; nothing uses it.

mod data_folder;
mod dice;
mod doctor;
mod forget;
mod house;
mod import;
mod init;
mod moving;
mod operator;
mod options;
mod points;
mod purse;
mod question;
mod rescue;
mod reset_clock;
mod signer;
mod site;
mod terminal;
mod text_file;
mod tokens;
mod units;
mod verify;
mod wallet;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use self::options::Options;
use self::terminal::remark;
use crate::files;

/// Liar's Dice, Rock-Paper-Scissors and predictions for Discord
#[derive(Parser)]
#[command(name = "parlor", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Play Liar's Dice with a keypair
    #[command(subcommand)]
    Dice(dice::Command),
    /// Deposit, allow and withdraw the tokens that you stake from Discord
    #[command(subcommand)]
    Purse(purse::Command),
    /// Read, bet on or judge a question in tokens, by the link on its card
    #[command(subcommand)]
    Question(question::Command),
    /// Compute a finished game again from the chain, and show the working
    Verify(verify::Command),
    /// Settle or refund every game that is past its deadline; needs no relayer
    Rescue(rescue::Command),
    /// Make the relayer's keys and settings, and print the bot's invitation link
    Init(init::Command),
    /// Run the bot: with --data DIR a points server that sets itself up, otherwise on a Solana cluster
    Serve,
    /// Save the settings, keys, database and any ledger as one file; the bot may be running
    Backup {
        /// The archive to make; it will hold the keys and the bot's token
        file: PathBuf,
    },
    /// Put a backup in place; stop the bot first
    Restore { file: PathBuf },
    /// Take every server to another database, to a cluster, or both; stop the bot first
    Move(moving::Command),
    /// Put a points server's clock back, if a wrong one has left it ahead; stop the server first
    ResetClock,
    /// Check Discord, the clock, the files, the node, the keys, overdue games and every vault
    Doctor,
    /// Have the bot erase a user from every server, as their own /forget does
    Forget {
        /// Their id on Discord
        user: crate::settings::Id,
    },
    /// Set up and administer the House
    House(house::Command),
    /// Export or import a server's points as CSV
    #[command(subcommand)]
    Points(points::Command),
    /// Take over from another bot, or from a sandbox
    #[command(subcommand)]
    Import(import::Command),
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    match tokio::runtime::Runtime::new().map_err(Into::into).and_then(|runtime| runtime.block_on(run(cli))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            remark!("Error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(Cli { command, options }: Cli) -> Result<()> {
    match command {
        Command::Dice(command) => dice::run(command, &options).await,
        Command::Purse(command) => purse::run(command, &options).await,
        Command::Question(command) => question::run(command, &options).await,
        Command::Verify(command) => verify::run(command, &options).await,
        Command::Rescue(command) => rescue::run(command, &options).await,
        Command::Init(command) => init::run(command, &options),
        Command::Doctor => doctor::run(options.settings()?).await,
        Command::Serve => {
            options.data.iter().try_for_each(|folder| data_folder::prepare(folder, &options))?;
            crate::serve::run(options.settings()?).await
        }
        Command::Backup { file } => data_folder::back_up(&file, &options).await,
        Command::Restore { file } => data_folder::restore(&file, &options).await,
        Command::Move(command) => moving::run(command).await,
        Command::ResetClock => reset_clock::run(&options.settings()?).await,
        Command::Forget { user } => forget::run(user, &options.settings()?).await,
        Command::House(command) => house::run(command, &options).await,
        Command::Points(command) => points::run(command, &options).await,
        Command::Import(command) => import::run(command, &options).await,
    }
}
