//! Running a server from Discord: its settings, its members' points and their history, and who may play.

mod adjustment;
mod buttons;
mod causes;
mod keys;
mod setting;
mod values;

use std::sync::Arc;

use serenity::all::{GuildId, Mentionable, UserId};

use crate::chain::Chain;
use crate::discord::command::commands;
use crate::discord::{Caller, Router};
use crate::engine::{Budget, Channels, Journal, Locks, Purses, Server, Servers, Services};
use crate::message::Message;
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::store::{Action, Record, Store};

commands! { Moderation:
    settings_show::ShowSettings,
    settings_set::SetSetting,
    settings_reset::ResetSetting,
    add_points::AddPoints,
    set_points::SetPoints,
    exclude::Exclude,
    readmit::Readmit,
    history::History,
}

pub struct Moderation {
    settings: Arc<Settings>,
    chain: Arc<dyn Chain>,
    store: Store,
    outbox: Arc<Outbox>,
    budget: Arc<Budget>,
    channels: Arc<Channels>,
    servers: Arc<Servers>,
    journal: Arc<Journal>,
    purses: Arc<Purses>,
    users: Arc<Locks<UserId>>,
    reports: Arc<Locks<GuildId>>,
}

impl Moderation {
    pub fn new(services: &Services) -> Self {
        Self {
            settings: services.settings.clone(),
            chain: services.chain.clone(),
            store: services.store.clone(),
            outbox: services.outbox.clone(),
            budget: services.budget.clone(),
            channels: services.channels.clone(),
            servers: services.servers.clone(),
            journal: services.journal.clone(),
            purses: services.purses.clone(),
            users: services.users.clone(),
            reports: services.reports.clone(),
        }
    }

    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        add_commands(router, self);
        router.button::<buttons::HistoryPage>(self);
    }

    /// The caller's server, if they moderate it. `to` is what they want to do.
    async fn moderated(&self, caller: &Caller, to: &str) -> Result<Arc<Server>, Refusal> {
        let server = self.servers.get(caller.server()?).await?;
        caller.require_moderator(&server.games, to)?;
        Ok(server)
    }

    /// What the caller is doing, at the chain's time.
    async fn action(&self, caller: &Caller, kind: &str) -> Result<Action, Refusal> {
        Ok(Action::new(kind, caller.user, self.chain.read(&[]).await?.now))
    }
}

/// The records of a moderator's action. `words` follow their name in the log channel.
fn log(server: &Server, caller: &Caller, action: Action, words: &str) -> Vec<Record> {
    server.log(
        format!("log:{}", caller.interaction),
        action,
        Message::text(format!("{} {words}", caller.user.mention())),
    )
}
