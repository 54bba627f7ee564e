//! `/wallet`, and proving a wallet through a single-use link.

use parlor_client::alias::Alias;
use parlor_client::Pubkey;
use sha2::{Digest, Sha256};
use solana_signature::Signature;

use super::{refuse, Answer, Caller, Games, Refusal};
use crate::store::Link;
use crate::views;

/// How every message that links a wallet begins. The command line signs no other.
pub const LINK_PREAMBLE: &str = "Link this wallet to a Discord user in Parlor. Signing moves no funds.\n\n";
const LINK_SECONDS: i64 = 600;
const SPENT: &str = "This link has expired or was already used. Ask for a new one with /wallet.";

/// What a wallet must sign, and whom it would be linked to.
pub struct Challenge {
    pub message: String,
    pub name: String,
    pub alias: Alias,
    user: u64,
}

/// An unguessable word for a URL.
pub(super) fn new_token() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

/// Only this is stored, so that a copy of the database opens no link.
pub(super) fn token_hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

impl Games {
    pub(super) async fn new_link(&self, caller: &Caller) -> Result<String, Refusal> {
        let now = self.reader.read(&[]).await?.now;
        let token = new_token();
        let link = Link { user: caller.user, name: caller.username.clone(), expires_at: now + LINK_SECONDS };
        self.store.save_link(&token_hash(&token), &link, now).await?;
        Ok(self.app_url(&format!("purse?link={token}")))
    }

    pub async fn wallet(&self, caller: &Caller) -> Answer {
        let wallet = self.store.wallet(caller.user).await?;
        // Whoever has a wallet can always reach their purse, whatever this server allows.
        if wallet.is_none() {
            self.require_tokens(caller.server()?)?;
        }
        let tokens = self.tokens().await?;
        let addresses: Vec<_> = wallet
            .iter()
            .flat_map(|wallet| tokens.iter().map(|unit| self.program.wallet_purse(&unit.asset, wallet)))
            .collect();
        let chain = self.reader.read(&addresses).await?;
        let mut purses = Vec::new();
        for (unit, address) in tokens.into_iter().zip(&addresses) {
            purses.extend(chain.get(address)?.map(|purse| (unit, purse)));
        }
        Ok(views::wallet::wallet(
            wallet,
            &purses,
            &self.aliases.user(caller.user),
            chain.now,
            self.new_link(caller).await?,
        ))
    }

    pub async fn link_challenge(&self, token: &str, wallet: &Pubkey) -> Result<Challenge, Refusal> {
        let hash = token_hash(token);
        let Some(link) = self.store.link(&hash).await? else { refuse!("{SPENT}") };
        if self.reader.read(&[]).await?.now >= link.expires_at {
            refuse!("{SPENT}");
        }
        let name: String = link.name.chars().filter(|c| !c.is_control()).collect();
        let message = format!(
            "{LINK_PREAMBLE}Discord user: {name} ({})\nWallet: {wallet}\nSite: {}\nNonce: {}",
            link.user,
            self.settings.public_url(),
            &hash[..32],
        );
        Ok(Challenge { message, name, alias: self.aliases.user(link.user), user: link.user })
    }

    pub async fn prove_link(&self, token: &str, wallet: &Pubkey, signature: &Signature) -> Result<Challenge, Refusal> {
        let challenge = self.link_challenge(token, wallet).await?;
        if !signature.verify(wallet.as_ref(), challenge.message.as_bytes()) {
            refuse!("That is not this wallet's signature of the message.");
        }
        if !self.store.use_link(&token_hash(token), challenge.user, wallet).await? {
            refuse!("{SPENT}");
        }
        Ok(challenge)
    }
}
