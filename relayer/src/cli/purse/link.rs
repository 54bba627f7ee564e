//! Proving a wallet to the relayer, and remembering the alias that it answers with.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use parlor_client::alias::Alias;
use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};
use serde_json::json;
use solana_signer::Signer;
use url::Url;

use crate::cli::files;
use crate::cli::site::{post, AppLink};
use crate::cli::terminal::{confirm, printable, say};
use crate::cli::wallet::Wallet;
use crate::deployment;
use crate::features::wallet::LINK_PREAMBLE;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Link {
    #[serde(with = "hex")]
    pub alias: Alias,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    #[serde(flatten)]
    link: Link,
}

#[derive(Deserialize)]
struct Challenge {
    #[serde(rename = "linkedWallet")]
    linked_wallet: Option<String>,
    message: String,
    #[serde(with = "hex")]
    alias: Alias,
}

/// An alias means something only under its alias key, so each House's links are kept apart.
async fn path(wallet: &Wallet) -> Result<PathBuf> {
    let fingerprint = deployment::house(&wallet.client).await?.alias_fingerprint;
    Ok(files::home()?.join("links").join(format!("{}-{}.json", wallet.address(), hex::encode(&fingerprint[..8]))))
}

pub async fn remembered(wallet: &Wallet) -> Result<Option<Link>> {
    read(&path(wallet).await?)
}

fn read(path: &Path) -> Result<Option<Link>> {
    let bytes = match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let saved = serde_json::from_slice::<Saved>(&bytes).ok().filter(|saved| saved.version == VERSION);
    let saved = saved.with_context(|| format!("{} is damaged or from a newer parlor; link again", path.display()))?;
    Ok(Some(saved.link))
}

/// The relayer's address and the single-use token, from `RELAYER/#/purse?link=TOKEN`.
fn parse(link: &str) -> Option<(Url, String)> {
    let link = AppLink::parse(link)?;
    let token = link.parameter("link")?;
    Some((link.relayer, token))
}

/// Any other message could be a transaction, another site's sign-in, or another relayer's challenge passed on.
fn require_link_message(message: &str, wallet: &Pubkey, relayer: &Url) -> Result<()> {
    let field = |name| message.lines().find_map(|line| line.strip_prefix(name));
    let site = field("Site: ").and_then(|site| Url::parse(&format!("{site}/")).ok());
    ensure!(
        message.starts_with(LINK_PREAMBLE)
            && message.chars().all(|c| c == '\n' || !c.is_control())
            && field("Wallet: ") == Some(&wallet.to_string())
            && site.as_ref() == Some(relayer),
        "the server asked for a signature on something other than a link of this wallet to that site; nothing was signed"
    );
    Ok(())
}

pub async fn prove(wallet: &Wallet, link: &str, replace: bool) -> Result<()> {
    let (relayer, token) = parse(link).context("that is not a link from /wallet; they end in #/purse?link=…")?;
    let (path, address) = (path(wallet).await?, wallet.address().to_string());

    let Challenge { message, alias, linked_wallet } =
        post(&relayer, "api/link/challenge", json!({"token": token, "wallet": address})).await?;
    require_link_message(&message, &wallet.address(), &relayer)?;
    say!("{message}\n");
    if let Some(other) = linked_wallet.filter(|linked| *linked != address) {
        say!(
            "This replaces their link to {}. Its purses keep their funds, which only it can withdraw.\n",
            printable(&other)
        );
    }
    // A file that can't be read is mended by linking again.
    if let Some(earlier) = read(&path).ok().flatten().filter(|link| link.alias != alias && !replace) {
        bail!(
            "this wallet is linked to {}, and that link is another Discord user's; if they are you too, add --replace",
            earlier.name
        );
    }
    let question = "Whoever that is can play with what you allow. Is it you, and did you type /wallet yourself?";
    ensure!(confirm(question)?, "nothing was signed");
    let signature = wallet.keypair.sign_message(message.as_bytes()).to_string();
    let proof = json!({"token": token, "wallet": address, "signature": signature});
    let Link { alias, name } = post(&relayer, "api/link/prove", proof).await?;

    let name = printable(&name);
    files::replace(&path, &serde_json::to_vec(&Saved { version: VERSION, link: Link { alias, name: name.clone() } })?)?;
    say!("Linked {address} to the Discord user {name}.");
    say!("Go on with `parlor purse deposit` and `parlor purse allow`.");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_the_relayer_and_the_token() {
        for link in
            ["https://example.com/parlor/#/purse?link=a%2Bb", "https://example.com/parlor#/purse?x=1&link=a%2Bb"]
        {
            let (relayer, token) = parse(link).unwrap();
            assert_eq!((relayer.as_str(), token.as_str()), ("https://example.com/parlor/", "a+b"));
        }
        for link in ["", "https://example.com/", "https://example.com/#/purse", "file:///#/purse?link=a"] {
            assert_eq!(parse(link), None, "{link}");
        }
    }

    #[test]
    fn only_a_link_of_this_wallet_to_this_site_is_signed() {
        let (wallet, relayer) = (Pubkey::new_unique(), Url::parse("https://example.com/parlor/").unwrap());
        let good = format!("{LINK_PREAMBLE}Discord user: zoë (7)\nWallet: {wallet}\nSite: https://example.com/parlor");
        assert!(require_link_message(&good, &wallet, &relayer).is_ok());
        for message in [
            format!("Sign in to example.com\nWallet: {wallet}\nSite: https://example.com/parlor"),
            "Link a wallet".into(),
            format!("\u{1}\0\u{1}{wallet}"),
            format!("\n{wallet}"),
            good.replace("example.com", "example.org"),
            good.replace(&wallet.to_string(), &Pubkey::new_unique().to_string()),
            good.replace("zoë", "\u{1b}[2K"),
        ] {
            assert!(require_link_message(&message, &wallet, &relayer).is_err(), "{message}");
        }
    }
}
