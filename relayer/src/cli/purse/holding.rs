//! A wallet's purse for one token: what it holds, and changing that.

use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use parlor_client::read::size_of;
use parlor_client::state::{Asset, AssetKind, Custody, Purse};
use parlor_client::{associated_account, create_associated_account, Instruction, ParlorError, Pubkey};
use parlor_rules::amount::is_all;
use parlor_rules::unit;
use serde_json::{json, Value};

use super::link;
use crate::cli::tokens;
use crate::cli::units::{of_asset, parse_amount, seconds, token_json};
use crate::cli::wallet::Wallet;

/// One wallet's purse for one token, which may not exist yet.
pub struct Holding<'a> {
    wallet: &'a Wallet,
    address: Pubkey,
    asset: Asset,
    purse: Option<Purse>,
}

impl<'a> Holding<'a> {
    pub async fn find(wallet: &'a Wallet, token: &str) -> Result<Self> {
        Self::read(wallet, tokens::named(&wallet.client, token).await?).await
    }

    pub async fn read(wallet: &'a Wallet, (address, asset): (Pubkey, Asset)) -> Result<Self> {
        let purse = wallet.client.read(&wallet.client.program.wallet_purse(&address, &wallet.address())).await?;
        Ok(Self { wallet, address, asset, purse })
    }

    fn balance(&self) -> u64 {
        self.purse.as_ref().map_or(0, |purse| purse.balance)
    }

    fn in_play(&self) -> u64 {
        self.purse.as_ref().map_or(0, |purse| purse.in_play)
    }

    /// Its allowance, which may have expired.
    fn granted(&self) -> Option<Custody> {
        self.purse.as_ref().and_then(|purse| purse.custody).filter(|custody| custody.limit > 0)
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

    pub async fn deposit(&self, amount: &str) -> Result<()> {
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

    pub async fn allow(&self, amount: &str, lasting: Duration) -> Result<()> {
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

    pub async fn revoke(&self) -> Result<()> {
        let (wallet, symbol) = (self.wallet, &self.asset.symbol);
        ensure!(self.purse.is_some(), "this wallet has no {symbol} purse, so it has no allowance to revoke");
        let instruction = wallet.client.program.purse_revoke(wallet.address(), self.address, self.revision());
        wallet.send(&[instruction], &format!("Revoked the {symbol} allowance.")).await
    }

    pub async fn withdraw(&self, typed: &str) -> Result<()> {
        let (program, me, balance) = (&self.wallet.client.program, self.wallet.address(), self.balance());
        let in_play = match self.in_play() {
            0 => String::new(),
            staked => format!(", with {} in play", self.shown(staked)),
        };
        ensure!(balance > 0, "the purse holds no {}{in_play}", self.asset.symbol);
        let amount = parse_amount(typed, &self.asset.symbol, self.asset.decimals, Some(balance))?;
        ensure!(amount <= balance, "the purse holds only {}{in_play}", self.shown(balance));

        // `all` names no number, so it can't be defeated by a stake that lands first.
        let part = (!is_all(&unit::strip(typed, &self.asset.symbol)?)).then_some(amount);
        let recipient = associated_account(&self.asset, &me);
        let withdraw = program.purse_withdraw(me, self.address, &self.asset, recipient, self.revision(), part);
        let instructions: Vec<_> =
            create_associated_account(&self.asset, &me, &me).into_iter().chain([withdraw]).collect();
        let done =
            format!("Withdrew {}. The purse holds {}{in_play}.", self.shown(amount), self.shown(balance - amount));
        self.wallet.send(&instructions, &done).await
    }

    fn allowance(&self, now: i64) -> String {
        match self.granted() {
            None => "none".into(),
            Some(custody) if custody.expires_at <= now => "expired".into(),
            Some(custody) => {
                let (remaining, limit) = (self.shown(custody.remaining), self.shown(custody.limit));
                format!("{remaining} of {limit}, for {}", seconds(custody.expires_at - now))
            }
        }
    }

    /// Under the headings of `parlor purse show`.
    pub fn row(&self, in_wallet: u64, now: i64) -> [String; 4] {
        [self.shown(in_wallet), self.shown(self.balance()), self.shown(self.in_play()), self.allowance(now)]
    }

    pub fn json(&self, in_wallet: u64, now: i64) -> Value {
        let allowance = self.granted().filter(|it| now < it.expires_at).map(|it| {
            json!({"limit": it.limit.to_string(), "remaining": it.remaining.to_string(), "expiresAt": it.expires_at})
        });
        json!({
            "token": token_json(&self.asset),
            "mint": tokens::mint_of(&self.asset).map(|mint| mint.to_string()),
            "inWallet": in_wallet.to_string(),
            "balance": self.balance().to_string(),
            "inPlay": self.in_play().to_string(),
            "allowance": allowance,
        })
    }
}
