//! Linking a member to the wallet whose purses pay their stakes in tokens.

mod cards;
mod link;
mod routes;
pub(super) mod url_token;

use std::sync::Arc;

pub use link::LINK_PREAMBLE;
use parlor_client::state::Purse;
use parlor_client::Pubkey;
use serenity::all::UserId;

use crate::chain::Chain;
use crate::discord::command::commands;
use crate::discord::Router;
use crate::engine::{Aliases, Assets, Funding, Lack, Services, Unit};
use crate::message::Message;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::store::Store;

commands! { Wallets:
    show::ShowWallet,
}

pub struct Wallets {
    settings: Arc<Settings>,
    chain: Arc<dyn Chain>,
    store: Store,
    aliases: Arc<Aliases>,
    assets: Arc<Assets>,
}

impl Wallets {
    pub fn new(services: &Services) -> Self {
        Self {
            settings: services.settings.clone(),
            chain: services.chain.clone(),
            store: services.store.clone(),
            aliases: services.aliases.clone(),
            assets: services.assets.clone(),
        }
    }

    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        add_commands(router, self);
    }

    /// A wallet's purses, and the chain's time.
    async fn purses(&self, wallet: Option<Pubkey>) -> Result<(Vec<(Unit, Purse)>, i64), Refusal> {
        let (program, tokens) = (self.chain.program(), self.assets.tokens().await?);
        let addresses: Vec<_> = wallet
            .iter()
            .flat_map(|wallet| tokens.iter().map(|unit| program.wallet_purse(&unit.asset(), wallet)))
            .collect();
        let snapshot = self.chain.read(&addresses).await?;
        let mut purses = Vec::new();
        for (unit, address) in tokens.into_iter().zip(&addresses) {
            purses.extend(snapshot.get(address)?.map(|purse| (unit, purse)));
        }
        Ok((purses, snapshot.now))
    }

    /// What a member has of each token, in words.
    pub(super) async fn holdings(&self, user: UserId) -> Result<Vec<String>, Refusal> {
        let Some(wallet) = self.store.wallet(user.get()).await? else { return Ok(Vec::new()) };
        let held = self.purses(Some(wallet)).await?.0.into_iter().filter(|(_, it)| it.balance > 0 || it.in_play > 0);
        let in_words = |(unit, purse): (Unit, Purse)| match purse.in_play {
            0 => unit.show(purse.balance),
            in_play => format!("{} and {} in play", unit.show(purse.balance), unit.show(in_play)),
        };
        Ok(held.map(in_words).collect())
    }
}

#[async_trait::async_trait]
impl Funding for Wallets {
    async fn refuse(&self, lack: Lack<'_>) -> Refusal {
        let text = format!(
            "{}\nTo deposit, or to set the most that I may stake for you, press **Open my purse** and fill in \
             **Deposit** or **Allowance**.",
            lack.words
        );
        match self.new_link(lack.caller).await {
            Ok(url) => Refusal::Said(Box::new(Message::text(text).with([cards::link_button(url)]))),
            Err(refusal) => refusal,
        }
    }
}
