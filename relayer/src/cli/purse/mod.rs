//! `parlor purse`: a wallet's tokens in the program, and what the relayer may stake of them.

mod holding;
mod link;

use anyhow::Result;
use clap::Subcommand;
pub use holding::Holding;
use serde_json::json;

use super::options::Options;
use super::terminal::{columns, say};
use super::wallet::Wallet;
use crate::settings::Span;

#[derive(Subcommand)]
pub enum Command {
    /// Prove to the relayer that this wallet is yours
    Link {
        /// The link that /wallet gave you in Discord, in quotes; never use one from somebody else
        #[arg(value_name = "URL")]
        link: String,
        /// Link even if this wallet was linked to another Discord user
        #[arg(long)]
        replace: bool,
    },
    /// Move tokens from the wallet into its purse, leaving the allowance as it is
    Deposit {
        /// Such as 5, 0.25, half or all
        #[arg(allow_negative_numbers = true)]
        amount: String,
        /// A symbol or a mint
        token: String,
    },
    /// Let the relayer stake up to an amount for your Discord account, replacing any earlier allowance
    Allow {
        /// Such as 5, 0.25, half or all
        #[arg(allow_negative_numbers = true)]
        amount: String,
        /// A symbol or a mint
        token: String,
        /// How long it lasts
        #[arg(long = "for", value_name = "DURATION", default_value = "30d")]
        lasting: Span,
    },
    /// End the allowance; stakes in play are still paid to the purse
    Revoke {
        /// A symbol or a mint
        token: String,
    },
    /// Move tokens from the purse back into the wallet
    Withdraw {
        /// Such as 5, 0.25, half or all
        #[arg(allow_negative_numbers = true)]
        amount: String,
        /// A symbol or a mint
        token: String,
    },
    /// Show each token's balances and allowance
    Show {
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
}

pub async fn run(command: Command, options: &Options) -> Result<()> {
    let wallet = &options.wallet()?;
    match command {
        Command::Link { link, replace } => link::prove(wallet, &link, replace).await,
        Command::Deposit { amount, token } => Holding::find(wallet, &token).await?.deposit(&amount).await,
        Command::Allow { amount, token, lasting } => {
            Holding::find(wallet, &token).await?.allow(&amount, lasting.0).await
        }
        Command::Revoke { token } => Holding::find(wallet, &token).await?.revoke().await,
        Command::Withdraw { amount, token } => Holding::find(wallet, &token).await?.withdraw(&amount).await,
        Command::Show { json } => show(wallet, json).await,
    }
}

async fn show(wallet: &Wallet, as_json: bool) -> Result<()> {
    let (client, me) = (&wallet.client, wallet.address());
    let (linked, now) = (link::remembered(wallet).await?.map(|link| link.name), client.rpc.now().await?);
    let (mut rows, mut purses) =
        (vec![["In the wallet", "In the purse", "In play", "Allowance"].map(String::from)], Vec::new());
    for token in client.tokens().await? {
        let (in_wallet, holding) = (client.holding(&token.1, &me).await?, Holding::read(wallet, token).await?);
        rows.push(holding.row(in_wallet, now));
        purses.push(holding.json(in_wallet, now));
    }
    if as_json {
        say!("{}", json!({"wallet": me.to_string(), "linkedTo": linked, "purses": purses}));
        return Ok(());
    }
    say!("Wallet {me}{}", linked.map(|name| format!(", linked to {name}")).unwrap_or_default());
    say!("{}", if rows.len() > 1 { columns(&rows) } else { "This House has no tokens.".into() });
    Ok(())
}
