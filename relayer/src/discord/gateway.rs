//! The connection that interactions arrive on. serenity keeps it alive and resumes it.

use anyhow::{anyhow, bail};
use serenity::all::{
    ClientBuilder, ConnectionStage, Context, EventHandler, GatewayIntents, Interaction, Ready, ResumedEvent,
    ShardStageUpdateEvent,
};
use url::Url;

use super::setup::with_retries;
use super::Dispatcher;
use crate::outbox::{Api, ApiError};
use crate::settings::Settings;

pub struct Gateway {
    client: serenity::Client,
    shard: (u32, u32),
}

#[serenity::async_trait]
impl EventHandler for Dispatcher {
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        self.handle(interaction).await;
    }

    async fn ready(&self, _: Context, ready: Ready) {
        tracing::info!(bot = ready.user.name, servers = ready.guilds.len(), "connected to Discord");
        self.health.set_discord(true);
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        self.health.set_discord(true);
    }

    async fn shard_stage_update(&self, _: Context, update: ShardStageUpdateEvent) {
        if update.old == ConnectionStage::Connected {
            tracing::warn!("lost the connection to Discord");
        }
        self.health.set_discord(update.new == ConnectionStage::Connected);
    }
}

impl Gateway {
    /// Registers the commands and finds the gateway.
    pub(crate) async fn prepare(settings: &Settings, dispatcher: Dispatcher) -> anyhow::Result<Self> {
        let api = dispatcher.api.clone();
        if settings.discord.shard == 0 {
            let application = api.http.application_id().ok_or(ApiError::Unreachable)?;
            let (path, commands) =
                (format!("applications/{application}/commands"), serde_json::json!(dispatcher.router.definitions()));
            with_retries(|| api.put(&path, &commands)).await?;
        }
        let url = with_retries(|| api.get::<serenity::all::Gateway>("gateway")).await?.url;
        let host = |url: &str| Url::parse(url).ok().and_then(|url| url.host_str().map(str::to_owned));
        if settings.discord.api_url.as_deref().is_some_and(|api_url| host(api_url) != host(&url)) {
            bail!("`discord.api_url` names a gateway on another host");
        }
        let builder = ClientBuilder::new_with_http(Api::connection(settings, true)?, GatewayIntents::empty());
        let shard = (settings.discord.shard, settings.discord.shards);
        let client = builder.event_handler(dispatcher).await.map_err(ApiError::from)?;
        // If its own request for the address fails, serenity falls back to Discord's public gateway.
        *client.ws_url.lock().await = url;
        Ok(Self { client, shard })
    }

    /// Returns only if Discord ends the connection for good.
    pub async fn run(&mut self) -> anyhow::Error {
        match self.client.start_shard(self.shard.0, self.shard.1).await {
            Err(serenity::Error::Gateway(error)) => anyhow!("Discord refused the connection: {error}"),
            _ => anyhow!("the connection to Discord ended"),
        }
    }
}
