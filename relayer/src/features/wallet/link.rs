//! Proving a wallet through a single-use link.

use parlor_client::alias::Alias;
use parlor_client::{memo, Pubkey};
use solana_signature::Signature;

use super::url_token::{new_token, token_hash};
use super::Wallets;
use crate::db::{sql, Row};
use crate::engine::Actor;
use crate::ids::UserId;
use crate::refusal::{refuse, Refusal};

/// How every message that links a wallet begins. The command line signs no other, so it is in no other language.
pub const LINK_PREAMBLE: &str = "Link this wallet to a Discord user in Parlor. Signing moves no funds.\n\n";
const LINK_SECONDS: i64 = 600;

/// What a wallet must sign, and whom it would be linked to.
pub struct Challenge {
    pub message: String,
    pub name: String,
    pub alias: Alias,
    /// The wallet that the user has now, which a proof would replace.
    pub linked_wallet: Option<Pubkey>,
    user: UserId,
}

/// A wallet's signature of a challenge's message.
pub enum Proof {
    Message(Signature),
    /// A transaction that has the message as a memo.
    Memo(Vec<u8>),
}

impl Wallets {
    pub(super) async fn new_link(&self, actor: &Actor) -> Result<String, Refusal> {
        let (now, token) = (self.chain.now().await?, new_token());
        sql!("DELETE FROM links WHERE expires_at <= ?", now).run(&self.db).await?;
        let insert = "INSERT INTO links (token_hash, user_id, name, expires_at) VALUES (?, ?, ?, ?)";
        sql!("{insert}", token_hash(&token), actor.user, &*actor.username, now + LINK_SECONDS).run(&self.db).await?;
        Ok(token)
    }

    pub(super) async fn link_challenge(&self, token: &str, wallet: Pubkey) -> Result<Challenge, Refusal> {
        let hash = token_hash(token);
        let read = |row: &Row| Ok((row.get("user_id")?, row.get::<String>("name")?, row.get::<i64>("expires_at")?));
        let link = sql!("SELECT * FROM links WHERE token_hash = ?", &*hash).find(&self.db, read).await?;
        let Some((user, mut name, expires_at)) = link else { refuse!(link_spent) };
        if self.chain.now().await? >= expires_at {
            refuse!(link_spent);
        }
        name.retain(|c| !c.is_control());
        let (site, nonce) = (self.settings.public_url(), &hash[..32]);
        let message =
            format!("{LINK_PREAMBLE}Discord user: {name} ({user})\nWallet: {wallet}\nSite: {site}\nNonce: {nonce}");
        Ok(Challenge {
            message,
            name,
            alias: self.aliases.user(user),
            linked_wallet: self.wallet_of(user).await?,
            user,
        })
    }

    /// Spends the link and all the user's others, and makes `wallet` theirs alone.
    pub(super) async fn prove_link(&self, token: &str, wallet: Pubkey, proof: Proof) -> Result<Challenge, Refusal> {
        let challenge = self.link_challenge(token, wallet).await?;
        let is_signed = match proof {
            Proof::Message(signature) => signature.verify(wallet.as_ref(), challenge.message.as_bytes()),
            Proof::Memo(transaction) => memo::is_signed(&transaction, &wallet, &challenge.message),
        };
        if !is_signed {
            refuse!(link_wrong_signature);
        }
        let mut sql = self.db.begin().await?;
        if !sql!("DELETE FROM links WHERE token_hash = ?", token_hash(token)).run(&mut sql).await? {
            refuse!(link_spent);
        }
        sql!("DELETE FROM links WHERE user_id = ?", challenge.user).run(&mut sql).await?;
        sql!("REPLACE INTO wallets (user_id, wallet) VALUES (?, ?)", challenge.user, wallet).run(&mut sql).await?;
        sql.commit().await.map_err(crate::db::DbError::from)?;
        Ok(challenge)
    }
}
