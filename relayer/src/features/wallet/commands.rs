//! `/wallet`.

use std::sync::Arc;

use super::Wallets;
use crate::discord::{commands, Router};

commands! { for Wallets: struct Show("wallet", about_wallet) {} }

impl Wallets {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        router.of(self).command(async |it, actor, Show {}| it.show(&actor).await);
    }
}
