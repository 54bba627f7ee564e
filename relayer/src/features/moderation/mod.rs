//! Running a server from Discord: its settings, its members' points, and who may play.

mod adjustment;
mod commands;
mod exclusion;
mod keys;
mod setting;
mod values;

use std::sync::Arc;

pub use adjustment::Adjusted;

use crate::chain::Chain;
use crate::db::Effects;
use crate::engine::{part, Actor, Assets, Budget, Deed, Follower, Journal, Locks, Purses, Server, Servers};
use crate::ids::UserId;
use crate::outbox::Channels;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::text::Text;

part! {
    pub struct Moderation {
        settings: Arc<Settings>,
        chain: Arc<dyn Chain>,
        assets: Arc<Assets>,
        budget: Arc<Budget>,
        channels: Arc<Channels>,
        follower: Arc<Follower>,
        servers: Arc<Servers>,
        journal: Arc<Journal>,
        purses: Arc<Purses>,
        users: Arc<Locks<UserId>>,
    }
}

impl Moderation {
    /// The actor's server, if they moderate it.
    async fn moderated(&self, actor: &Actor, otherwise: Text) -> Result<Arc<Server>, Refusal> {
        let server = self.servers.get(actor.server()?).await?;
        actor.require_moderator(&server.games, otherwise).map(|()| server)
    }

    /// What the actor is doing, at the chain's time.
    async fn deed(&self, actor: &Actor, kind: &str) -> Result<Deed, Refusal> {
        Ok(Deed::new(kind, actor.server()?, actor.user, self.chain.now().await?))
    }
}

fn log(server: &Server, actor: &Actor, deed: Deed, words: Text) -> Effects {
    server.log(format!("log:{}", actor.request), deed, words)
}
