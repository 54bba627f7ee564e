//! `parlor purse`: a wallet's tokens in the program, and what the relayer may stake of them.

mod link;

use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use clap::Subcommand;
use parlor_client::read::size_of;
use parlor_client::state::{Asset, AssetKind, Purse};
use parlor_client::{associated_account, create_associated_account, Instruction, ParlorError, Pubkey};

use super::options::Options;
use super::terminal::{columns, say};
use super::units::{of_asset, parse_amount, seconds};
use super::wallet::Wallet;
use crate::cli::tokens;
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
    Show,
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
        Command::Show => show(wallet).await,
    }
}

/// One wallet's purse for one token, which may not exist yet.
pub struct Holding<'a> {
    wallet: &'a Wallet,
    address: Pubkey,
    asset: Asset,
    purse: Option<Purse>,
}

impl<'a> Holding<'a> {
    async fn find(wallet: &'a Wallet, token: &str) -> Result<Self> {
        Self::read(wallet, tokens::named(&wallet.client, token).await?).await
    }

    pub async fn read(wallet: &'a Wallet, (address, asset): (Pubkey, Asset)) -> Result<Self> {
        let purse = wallet.client.read(&wallet.client.program.wallet_purse(&address, &wallet.address())).await?;
        Ok(Self { wallet, address, asset, purse })
    }

    fn balance(&self) -> u64 {
        self.purse.as_ref().map_or(0, |purse| purse.balance)
    }

    fn revision(&self) -> u32 {
        self.purse.as_ref().and_then(|purse| purse.custody).map_or(0, |custody| custody.revision)
    }

    fn shown(&self, amount: u64) -> String {
        of_asset(amount, &self.asset)
    }

    /// Sends `instruction`, after making the purse if there is none.
    async fn send(&self, instruction: Instruction, done: &str) -> Result<()> {
        let open = || self.wallet.client.program.purse_open(self.wallet.address(), self.address);
        let instructions: Vec<_> = self.purse.is_none().then(open).into_iter().chain([instruction]).collect();
        self.wallet.send(&instructions, done).await
    }

    /// What the wallet holds, and how much of that must stay in it: of SOL, enough to pay for the withdrawal.
    async fn in_wallet(&self) -> Result<(u64, u64)> {
        let client = &self.wallet.client;
        if self.asset.kind != AssetKind::Sol {
            return Ok((client.holding(&self.asset, &self.wallet.address()).await?, 0));
        }
        let (held, kept) = self.wallet.funds().await?;
        let rent = if self.purse.is_none() { client.rpc.rent(size_of::<Purse>()).await? } else { 0 };
        Ok((held.saturating_sub(rent), kept))
    }

    /// The most that the purse and the wallet have between them, if so many lamports of `rent` are paid too.
    pub async fn means(&self, rent: u64) -> Result<u64> {
        let (held, kept) = self.in_wallet().await?;
        let kept = kept + if self.asset.kind == AssetKind::Sol { rent } else { 0 };
        Ok(self.balance().saturating_add(held.saturating_sub(kept)))
    }

    /// What makes the purse hold at least `amount`, and its revision after that.
    pub fn topping_up(&self, amount: u64) -> (Vec<Instruction>, u32) {
        let (program, me, revision) = (&self.wallet.client.program, self.wallet.address(), self.revision());
        let Some(lacking @ 1..) = amount.checked_sub(self.balance()) else { return (Vec::new(), revision) };
        let open = self.purse.is_none().then(|| program.purse_open(me, self.address));
        let deposit = program.purse_deposit(me, self.address, &self.asset, revision, lacking);
        (open.into_iter().chain([deposit]).collect(), revision.wrapping_add(1))
    }

    async fn deposit(&self, amount: &str) -> Result<()> {
        let (client, me) = (&self.wallet.client, self.wallet.address());
        let (held, kept) = self.in_wallet().await?;
        let spendable = held.saturating_sub(kept);
        let reserve = match kept {
            0 => String::new(),
            kept => format!("; {} stays in the wallet, to pay for withdrawing", self.shown(kept)),
        };
        ensure!(spendable > 0, "wallet {me} has no {} to deposit{reserve}", self.asset.symbol);
        let amount = parse_amount(amount, &self.asset.symbol, self.asset.decimals, Some(spendable))?;
        ensure!(amount <= spendable, "the wallet can deposit at most {}{reserve}", self.shown(spendable));
        let done = format!(
            "Deposited {}{}. The purse holds {}.\nThe allowance is unchanged: {}.",
            self.shown(amount),
            if amount == spendable { &reserve } else { "" },
            self.shown(self.balance().saturating_add(amount)),
            self.allowance(client.rpc.now().await?)
        );
        self.send(client.program.purse_deposit(me, self.address, &self.asset, self.revision(), amount), &done).await
    }

    async fn allow(&self, amount: &str, lasting: Duration) -> Result<()> {
        let (client, me) = (&self.wallet.client, self.wallet.address());
        let limit = parse_amount(amount, &self.asset.symbol, self.asset.decimals, Some(self.balance()))?;
        let earlier = self.purse.as_ref().map(|purse| purse.alias).filter(|alias| *alias != [0; 16]);
        let (alias, name) = match (link::remembered(self.wallet).await?, earlier) {
            (Some(link), _) => (link.alias, link.name),
            (None, Some(alias)) => (alias, "the Discord account that this purse last allowed".into()),
            (None, None) => bail!("this wallet is not linked; run /wallet in Discord, then `parlor purse link URL`"),
        };
        let now = client.rpc.now().await?;
        let expires_at = now.checked_add_unsigned(lasting.as_secs()).context(ParlorError::BadDeadline)?;
        let done =
            format!("Allowed up to {} to be staked for {name}, for {}.", self.shown(limit), seconds(expires_at - now));
        self.send(client.program.purse_allow(me, self.address, self.revision(), alias, limit, expires_at), &done).await
    }

    async fn revoke(&self) -> Result<()> {
        let (wallet, symbol) = (self.wallet, &self.asset.symbol);
        ensure!(self.purse.is_some(), "this wallet has no {symbol} purse, so it has no allowance to revoke");
        let instruction = wallet.client.program.purse_revoke(wallet.address(), self.address, self.revision());
        wallet.send(&[instruction], &format!("Revoked the {symbol} allowance.")).await
    }

    async fn withdraw(&self, amount: &str) -> Result<()> {
        let (program, me, balance) = (&self.wallet.client.program, self.wallet.address(), self.balance());
        let in_play = match self.purse.as_ref().map_or(0, |purse| purse.in_play) {
            0 => String::new(),
            staked => format!(", with {} in play", self.shown(staked)),
        };
        ensure!(balance > 0, "the purse holds no {}{in_play}", self.asset.symbol);
        let amount = parse_amount(amount, &self.asset.symbol, self.asset.decimals, Some(balance))?;
        ensure!(amount <= balance, "the purse holds only {}{in_play}", self.shown(balance));

        // Asking for everything, not for a number, can't be defeated by a stake that lands first.
        let part = (amount < balance).then_some(amount);
        let recipient = associated_account(&self.asset, &me);
        let withdraw = program.purse_withdraw(me, self.address, &self.asset, recipient, self.revision(), part);
        let instructions: Vec<_> =
            create_associated_account(&self.asset, &me, &me).into_iter().chain([withdraw]).collect();
        let done =
            format!("Withdrew {}. The purse holds {}{in_play}.", self.shown(amount), self.shown(balance - amount));
        self.wallet.send(&instructions, &done).await
    }

    fn allowance(&self, now: i64) -> String {
        match self.purse.as_ref().and_then(|purse| purse.custody).filter(|custody| custody.limit > 0) {
            None => "none".into(),
            Some(custody) if custody.expires_at <= now => "expired".into(),
            Some(custody) => {
                let (remaining, limit) = (self.shown(custody.remaining), self.shown(custody.limit));
                format!("{remaining} of {limit}, for {}", seconds(custody.expires_at - now))
            }
        }
    }
}

async fn show(wallet: &Wallet) -> Result<()> {
    let client = &wallet.client;
    let linked = link::remembered(wallet).await?.map(|link| format!(", linked to {}", link.name));
    say!("Wallet {}{}", wallet.address(), linked.unwrap_or_default());
    let now = client.rpc.now().await?;
    let mut rows = vec![["In the wallet", "In the purse", "In play", "Allowance"].map(String::from)];
    for token in client.tokens().await? {
        let holding = Holding::read(wallet, token).await?;
        rows.push([
            holding.shown(client.holding(&holding.asset, &wallet.address()).await?),
            holding.shown(holding.balance()),
            holding.shown(holding.purse.as_ref().map_or(0, |purse| purse.in_play)),
            holding.allowance(now),
        ]);
    }
    say!("{}", if rows.len() > 1 { columns(&rows) } else { "This House has no tokens.".into() });
    Ok(())
}
