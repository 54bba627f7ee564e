//! Linking a member to the wallet whose purses pay their stakes in tokens.

mod cards;
mod link;
mod routes;
pub(super) mod url_token;

use std::sync::Arc;

pub use link::LINK_PREAMBLE;
use serenity::all::GuildId;

use crate::chain::Chain;
use crate::discord::command::commands;
use crate::discord::{Caller, Router};
use crate::engine::{Aliases, Assets, Funding, Services};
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
}

#[async_trait::async_trait]
impl Funding for Wallets {
    async fn refuse(&self, caller: &Caller, lack: String) -> Refusal {
        match self.new_link(caller).await {
            Ok(url) => Refusal::Said(Box::new(Message::text(lack).with([cards::link_button(url)]))),
            Err(refusal) => refusal,
        }
    }
}

pub fn help(settings: &Settings, server: GuildId) -> String {
    let section = "**Tokens and Liar's Dice**\n\
                   `/wallet` links a wallet, so that you can add `token` to a match or a question. \
                   Only your wallet can withdraw. ";
    if settings.has_tokens(server.get()) { section } else { "" }.into()
}
