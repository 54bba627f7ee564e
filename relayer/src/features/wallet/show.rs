//! `/wallet`.

use std::sync::Arc;

use super::{cards, Wallets};
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::refusal::Answer;

options! {
    pub struct ShowWallet for Wallets {}
}

impl Command for ShowWallet {
    const NAME: &str = "wallet";
    const DESCRIPTION: &str = "Link a wallet, and see your tokens and allowance";

    async fn run(self, wallets: &Arc<Wallets>, caller: &Caller) -> Answer {
        let wallet = wallets.store.wallet(caller.user.get()).await?;
        // Whoever has a wallet can always reach their purse, whatever this server allows.
        if wallet.is_none() || wallets.settings.is_embedded() {
            wallets.assets.require_tokens(caller.server()?)?;
        }
        let (purses, now) = wallets.purses(wallet).await?;
        let alias = wallets.aliases.user(caller.user);
        let backup = wallets.settings.backup_app_url("purse");
        Ok(cards::wallet(wallet, &purses, &alias, now, wallets.new_link(caller).await?, backup))
    }
}
