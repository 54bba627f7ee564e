//! Proving a wallet through a single-use link.

use parlor_client::alias::Alias;
use parlor_client::Pubkey;
use serenity::all::UserId;
use solana_signature::Signature;

use super::url_token::{new_token, token_hash};
use super::Wallets;
use crate::discord::Caller;
use crate::refusal::{refuse, Refusal};
use crate::store::{typed, Link};

/// How every message that links a wallet begins. The command line signs no other.
pub const LINK_PREAMBLE: &str = "Link this wallet to a Discord user in Parlor. Signing moves no funds.\n\n";
const LINK_SECONDS: i64 = 600;
const SPENT: &str = "This link has expired or was already used. Ask for a new one with /wallet.";

/// What a wallet must sign, and whom it would be linked to.
pub struct Challenge {
    pub message: String,
    pub name: String,
    pub alias: Alias,
    user: UserId,
}

impl Wallets {
    pub(super) async fn new_link(&self, caller: &Caller) -> Result<String, Refusal> {
        let now = self.chain.read(&[]).await?.now;
        let token = new_token();
        let link = Link { user: caller.user.get(), name: caller.username.clone(), expires_at: now + LINK_SECONDS };
        self.store.save_link(&token_hash(&token), &link, now).await?;
        Ok(self.settings.app_url(&format!("purse?link={token}")))
    }

    /// The alias of the user whose wallet this is now.
    pub(super) async fn linked_alias(&self, wallet: &Pubkey) -> Result<Option<Alias>, Refusal> {
        Ok(self.store.wallet_user(wallet).await?.and_then(typed).map(|user| self.aliases.user(user)))
    }

    pub(super) async fn link_challenge(&self, token: &str, wallet: &Pubkey) -> Result<Challenge, Refusal> {
        let hash = token_hash(token);
        let Some(link) = self.store.link(&hash).await? else { refuse!("{SPENT}") };
        if self.chain.read(&[]).await?.now >= link.expires_at {
            refuse!("{SPENT}");
        }
        let name: String = link.name.chars().filter(|c| !c.is_control()).collect();
        let message = format!(
            "{LINK_PREAMBLE}Discord user: {name} ({})\nWallet: {wallet}\nSite: {}\nNonce: {}",
            link.user,
            self.settings.public_url(),
            &hash[..32],
        );
        let user = typed(link.user).unwrap_or_default();
        Ok(Challenge { message, name, alias: self.aliases.user(user), user })
    }

    pub(super) async fn prove_link(
        &self,
        token: &str,
        wallet: &Pubkey,
        signature: &Signature,
    ) -> Result<Challenge, Refusal> {
        let challenge = self.link_challenge(token, wallet).await?;
        if !signature.verify(wallet.as_ref(), challenge.message.as_bytes()) {
            refuse!("That is not this wallet's signature of the message.");
        }
        if !self.store.use_link(&token_hash(token), challenge.user.get(), wallet).await? {
            refuse!("{SPENT}");
        }
        Ok(challenge)
    }
}
