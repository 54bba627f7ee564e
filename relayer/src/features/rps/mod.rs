//! Rock-Paper-Scissors: a lobby on chain, rounds in the database, and a payout by score.

mod advance;
pub(super) mod buttons;
mod cards;
mod invitations;
mod lobby;
mod messages;
mod opening;
mod rematch;
mod result;
mod rounds;

use std::sync::Arc;

use cards::MatchView;
use messages::Messages;
use parlor_client::state::Match;
use parlor_client::{Pubkey, RpcError};
use serenity::all::{GuildId, UserId};

use crate::chain::Chain;
use crate::discord::command::commands;
use crate::discord::Router;
use crate::engine::{Aliases, Assets, Clocks, Follower, Hosting, Journal, Locks, Next, Servers, Services, Stakes};
use crate::outbox::Outbox;
use crate::settings::Settings;
use crate::store::{MatchRow, Store};

commands! { Matches:
    new::NewMatch,
}

pub struct Matches {
    settings: Arc<Settings>,
    chain: Arc<dyn Chain>,
    store: Store,
    outbox: Arc<Outbox>,
    aliases: Arc<Aliases>,
    assets: Arc<Assets>,
    follower: Arc<Follower>,
    users: Arc<Locks<UserId>>,
    stakes: Arc<Stakes>,
    servers: Arc<Servers>,
    journal: Arc<Journal>,
    hosting: Arc<Hosting>,
    /// By the match that was played. Take it before any other lock.
    rematches: Locks<Pubkey>,
    clocks: Clocks,
}

impl Matches {
    pub fn new(services: &Services, stakes: Arc<Stakes>) -> Self {
        Self {
            settings: services.settings.clone(),
            chain: services.chain.clone(),
            store: services.store.clone(),
            outbox: services.outbox.clone(),
            aliases: services.aliases.clone(),
            assets: services.assets.clone(),
            follower: services.follower.clone(),
            users: services.users.clone(),
            stakes,
            servers: services.servers.clone(),
            journal: services.journal.clone(),
            hosting: services.hosting.clone(),
            rematches: Locks::default(),
            clocks: Clocks::new(services.outbox.clone(), services.health.clone()),
        }
    }

    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        add_commands(router, self);
        router.button::<buttons::Join>(self);
        router.button::<buttons::Reject>(self);
        router.button::<buttons::Leave>(self);
        router.button::<buttons::Start>(self);
        router.button::<buttons::Cancel>(self);
        router.button::<buttons::Choose>(self);
        router.button::<buttons::Rematch>(self);
    }

    /// Has a match advance soon.
    fn touch(self: &Arc<Self>, address: Pubkey, server: GuildId) {
        self.follower.touch(self.clone(), address, Some(server));
    }

    /// Discord sends what happens in DMs to shard 0, so another shard learns of an answer there only by looking.
    fn await_answers(&self, row: &MatchRow, now: i64, deadline: i64) -> Next {
        Next::At(if !row.invited.is_empty() && self.settings.discord.shard != 0 { now + 1 } else { deadline })
    }

    fn messages<'a>(&'a self, row: &'a MatchRow) -> Messages<'a> {
        Messages { outbox: &self.outbox, store: &self.store, row }
    }

    fn players(&self, game: &Match) -> Vec<UserId> {
        game.players.iter().map(|player| self.aliases.user_behind(&player.alias)).collect()
    }

    async fn view<'a>(&self, address: Pubkey, game: &'a Match) -> Result<MatchView<'a>, RpcError> {
        Ok(MatchView { address, game, unit: self.assets.unit(game.asset).await?, players: self.players(game) })
    }
}
