use std::path::PathBuf;

use clap::{Parser, Subcommand};
use parlor_relayer::settings::Settings;

#[derive(Parser)]
struct Arguments {
    #[arg(long, env = "PARLOR_CONFIG", global = true)]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot and serve the app
    Serve,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let Arguments { config, command: Command::Serve } = Arguments::parse();
    parlor_relayer::serve::run(Settings::load(config.as_deref())?).await
}
