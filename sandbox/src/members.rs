//! Members' throwaway wallets, and the `parlor` command line as each of them.

use std::io::{Read, Seek};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use parlor_rules::amount;
use solana_keypair::Keypair;
use solana_signer::Signer;

use crate::chain::{LedgerKind, LAMPORTS_PER_SOL};
use crate::discord::Reply;
use crate::house::{DECIMALS, ICY};
use crate::process::{self, Process};
use crate::{files, Sandbox};

const STARTING_SOL: u64 = 100;
const LONGEST_NAME: usize = 32;
const COMMAND_TIME: Duration = Duration::from_secs(300);

/// A name that Discord could give a user, and that is safe as a file name.
pub fn is_name(word: &str) -> bool {
    word.len() <= LONGEST_NAME
        && word.starts_with(|c: char| c.is_ascii_lowercase())
        && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_')
}

pub fn check_name(word: &str) -> Result<&str> {
    ensure!(
        is_name(word),
        "`{word}` is not a name: use up to {LONGEST_NAME} lower-case letters, digits and _, starting with a letter"
    );
    Ok(word)
}

impl Sandbox {
    /// The members `admin` and `relayer` hold the House's two keys.
    pub fn wallet_file(&self, member: &str) -> PathBuf {
        self.directory().join("wallets").join(format!("{member}.json"))
    }

    /// A member's wallet, made with 100 SOL when it is first needed.
    pub async fn wallet(&self, member: &str) -> Result<Keypair> {
        let file = self.wallet_file(check_name(member)?);
        let _one_at_a_time = self.making_wallet.lock().await;
        let is_new = !file.exists();
        let wallet = files::keypair(&file)?;
        if is_new {
            self.chain.top_up(wallet.pubkey(), STARTING_SOL * LAMPORTS_PER_SOL).await?;
        }
        Ok(wallet)
    }

    /// `parlor`, set up with the sandbox's settings and a member's wallet.
    pub async fn cli_command(&self, member: &str) -> Result<std::process::Command> {
        self.wallet(member).await?;
        let mut command = process::command(&self.binaries.parlor);
        command
            .env("PARLOR_CONFIG", &self.relayer().settings_file)
            .envs((self.chain.kind() == LedgerKind::Validator).then(|| ("PARLOR_CHAIN_RPC_URL", self.chain.url())))
            .env("PARLOR_KEYPAIR", self.wallet_file(member))
            .env("PARLOR_HOME", self.directory().join("homes").join(member));
        Ok(command)
    }

    /// Runs `parlor` as a member, and returns its exit code and all that it printed.
    pub async fn cli(&self, member: &str, arguments: &[impl AsRef<std::ffi::OsStr>]) -> Result<(i32, String)> {
        let mut output = tempfile::tempfile()?;
        let mut command = self.cli_command(member).await?;
        command.args(arguments).stdout(output.try_clone()?).stderr(output.try_clone()?);
        let process = Process::spawn(command)?;
        let status = tokio::time::timeout(COMMAND_TIME, process.wait()).await;
        let mut printed = Vec::new();
        output.rewind()?;
        output.read_to_end(&mut printed)?;
        let printed = String::from_utf8_lossy(&printed).trim_end().to_owned();
        let status = status.with_context(|| format!("`parlor` did not end within {COMMAND_TIME:?}: {printed}"))??;
        match status.code() {
            // Rust's code for a panic: a crash is never a refusal.
            Some(101) | None => bail!("`parlor` crashed ({status}): {printed}"),
            Some(code) => Ok((code, printed)),
        }
    }

    /// Puts test tokens in a member's wallet.
    pub async fn mint(&self, member: &str, amount: &str, token: &str) -> Result<()> {
        let (wallet, amount) = (self.wallet(member).await?.pubkey(), amount::parse(amount, DECIMALS, None)?);
        if self.is_icy(token)? {
            return self.house.mint_icy(&self.chain, wallet, amount).await;
        }
        self.chain.top_up(wallet, self.chain.lamports(wallet).await?.saturating_add(amount)).await
    }

    /// Links a member's wallet, deposits an amount and adds it to her allowance, by the commands that she would use.
    pub async fn fund(&self, member: &str, server: &str, amount: &str, token: &str) -> Result<()> {
        let (wallet, units) = (self.wallet(member).await?.pubkey(), amount::parse(amount, DECIMALS, None)?);
        if self.is_icy(token)? {
            self.house.mint_icy(&self.chain, wallet, units).await?;
        } else {
            self.chain.top_up(wallet, units.saturating_add(LAMPORTS_PER_SOL)).await?;
        }
        let limit = self.allowance_limit(wallet, token).await?.saturating_add(units);
        let (link, limit) = (self.wallet_link(member, server).await?, amount::format(limit, DECIMALS));
        let steps: [&[&str]; 3] =
            [&["purse", "link", &link], &["purse", "deposit", amount, token], &["purse", "allow", &limit, token]];
        for step in steps {
            let (code, printed) = self.cli(member, step).await?;
            ensure!(code == 0, "`parlor purse {}` failed: {printed}", step[1]);
        }
        Ok(())
    }

    /// Asks `/wallet` for a link, and leaves no trace of having asked.
    async fn wallet_link(&self, member: &str, server: &str) -> Result<String> {
        ensure!(self.relayer().is_started(), "a wallet can be linked only while the relayer runs");
        let answer = self.discord.command(self.discord.place(member, server), "/wallet").await?;
        let Reply::Message(id) = answer.reply else { bail!("the bot did not answer /wallet") };
        self.idle().await?;
        let posted = self.discord.change(|world| world.retract(id)).context("the answer to /wallet is gone")?;
        let link = posted.links.iter().find(|link| link.contains("link="));
        link.cloned().with_context(|| format!("/wallet gave no link: {}", posted.text))
    }

    fn is_icy(&self, token: &str) -> Result<bool> {
        ensure!(
            self.chain.kind() == LedgerKind::Validator,
            "the embedded ledger has points only; leave out --ledger for tokens"
        );
        let is_icy = token.eq_ignore_ascii_case(ICY);
        ensure!(is_icy || token.eq_ignore_ascii_case("sol"), "the sandbox has only sol and icy to give, not `{token}`");
        Ok(is_icy)
    }
}
