//! Linking a member to the wallet whose purses pay their stakes in tokens.

mod cards;
mod commands;
mod funding;
mod link;
mod routes;
pub(super) mod url_token;

use std::sync::Arc;

pub use link::LINK_PREAMBLE;
use parlor_client::state::Purse;
use parlor_client::Pubkey;

use crate::chain::Chain;
use crate::db::{self, sql, Db};
use crate::engine::{part, Actor, Aliases, Assets, Unit};
use crate::ids::UserId;
use crate::refusal::{Refusal, Reply};
use crate::settings::Settings;
use crate::text::{say, Text};

part! {
    pub struct Wallets { settings: Arc<Settings>, chain: Arc<dyn Chain>, db: Db, aliases: Arc<Aliases>, assets: Arc<Assets> }
}

impl Wallets {
    pub async fn wallet_of(&self, user: UserId) -> db::Result<Option<Pubkey>> {
        sql!("SELECT wallet FROM wallets WHERE user_id = ?", user).find(&self.db, |row| row.get("wallet")).await
    }

    pub async fn user_of(&self, wallet: Pubkey) -> db::Result<Option<UserId>> {
        sql!("SELECT user_id FROM wallets WHERE wallet = ?", wallet).find(&self.db, |row| row.get("user_id")).await
    }

    pub async fn show(&self, actor: &Actor) -> Reply {
        let wallet = self.wallet_of(actor.user).await?;
        // Whoever has a wallet can always reach their purse, whatever this server allows.
        if wallet.is_none() || self.settings.is_embedded() {
            self.assets.require_tokens(actor.server()?)?;
        }
        let ((purses, now), backup) = (self.purses(wallet).await?, self.settings.backup_app_url("purse"));
        let url = self.settings.app_url(&format!("purse?link={}", self.new_link(actor).await?));
        Ok(cards::wallet(wallet, &purses, &self.aliases.user(actor.user), now, url, backup))
    }

    /// A wallet's purses, and the chain's time.
    async fn purses(&self, wallet: Option<Pubkey>) -> Result<(Vec<(Unit, Purse)>, i64), Refusal> {
        let (program, tokens) = (self.chain.program(), self.assets.tokens().await?);
        let addresses: Vec<_> = wallet
            .iter()
            .flat_map(|wallet| tokens.iter().map(|unit| program.wallet_purse(&unit.asset(), wallet)))
            .collect();
        let (snapshot, mut purses) = (self.chain.read(&addresses).await?, Vec::new());
        for (unit, address) in tokens.into_iter().zip(&addresses) {
            purses.extend(snapshot.get(address)?.map(|purse| (unit, purse)));
        }
        Ok((purses, snapshot.now))
    }

    /// What a member has of each token, in words.
    pub async fn holdings(&self, user: UserId) -> Result<Vec<Text>, Refusal> {
        let Some(wallet) = self.wallet_of(user).await? else { return Ok(Vec::new()) };
        let held = self.purses(Some(wallet)).await?.0.into_iter().filter(|(_, it)| it.balance > 0 || it.in_play > 0);
        let in_words = |(unit, purse): (Unit, Purse)| match purse.in_play {
            0 => unit.show(purse.balance),
            in_play => say!(wallet_holding, balance = unit.show(purse.balance), in_play = unit.show(in_play)),
        };
        Ok(held.map(in_words).collect())
    }
}
