//! Linking a member to the wallet whose purses pay their stakes in tokens.

mod cards;
mod commands;
mod link;
mod routes;
pub(super) mod url_token;

use std::sync::Arc;

pub use link::LINK_PREAMBLE;
use parlor_client::state::Purse;
use parlor_client::Pubkey;

use crate::chain::Chain;
use crate::db::{self, sql, Db};
use crate::engine::{part, Actor, Aliases, Assets, Funding, Server, Unit};
use crate::ids::UserId;
use crate::message::Message;
use crate::refusal::{Refusal, Reply};
use crate::settings::Settings;
use crate::text::{join, say, Text};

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
        Ok(cards::wallet(wallet, &purses, &self.aliases.user(actor.user), now, self.new_link(actor).await?, backup))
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

#[async_trait::async_trait]
impl Funding for Wallets {
    async fn purse(&self, actor: &Actor, server: &Server, unit: &Unit) -> Result<Pubkey, Refusal> {
        self.assets.require_tokens(server.id)?;
        match self.wallet_of(actor.user).await? {
            Some(wallet) => Ok(self.chain.program().wallet_purse(&unit.asset(), &wallet)),
            None => Err(self.refuse(actor, server, say!(wallet_needed, symbol = unit.name())).await),
        }
    }

    async fn refuse(&self, actor: &Actor, _: &Server, lack: Text) -> Refusal {
        let advice = Message::from(join!("\n"; lack, say!(wallet_how_to_fund)));
        self.new_link(actor)
            .await
            .map_or_else(|fault| fault, |url| Refusal::Said(advice.with([cards::link_button(url)]).into()))
    }
}
