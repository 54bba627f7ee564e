//! `parlor serve`: starting each part, and stopping cleanly.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, Context};
use solana_signer::Signer;
use tokio::net::TcpListener;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::chain::Sender;
use crate::discord::{setup, Gateway};
use crate::games::{Games, Services};
use crate::health::Health;
use crate::outbox::{Api, Outbox};
use crate::settings::{LogFormat, LogLevel, LogSettings, Settings};
use crate::store::{InFlight, Store};
use crate::{deployment, web};

/// What is still under way after this is in the database, and goes on at the next start.
const DRAIN: Duration = Duration::from_secs(10);

pub async fn run(settings: Settings) -> anyhow::Result<()> {
    start_logging(&settings.log);
    let stop = stop_signal()?;
    let (client, key, aliases, api) =
        (settings.client()?, settings.relayer_key()?, settings.alias_key()?, Api::new(&settings)?);
    let store = Store::open(&settings.database_url()?, &settings.folder).await?;
    let mut lock = store.lock(settings.discord.shard, settings.discord.shards).await?;
    let address = settings.web.listen;
    let listener =
        TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address} (`web.listen`)"))?;
    deployment::require_keys(&client, &key.pubkey(), &aliases).await?;
    setup::application(&api).await?;

    let health = Arc::new(Health::new(Duration::from_millis(settings.chain.poll_ms)));
    let outbox = Outbox::start(&settings.discord, api.clone(), store.clone(), health.clone()).await?;
    let in_flight = InFlight::start(store.clone(), settings.discord.shard, health.clone());
    let sender = Sender::start(&settings, client.rpc.clone(), key, store.clone(), in_flight.clone(), health.clone());
    tracing::info!(relayer = %sender.address(), program = %client.program.id(), %address, "starting");
    let services =
        Services { settings, client, aliases, store: store.clone(), in_flight, sender, outbox, health: health.clone() };
    let games = Games::start(services).await?;
    let mut gateway = Gateway::prepare(api, games.clone()).await?;

    let draining = async {
        stop.await;
        games.stop_admitting();
        tracing::info!("stopping");
        let idle = async {
            while health.report().busy > 0 {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        let _ = tokio::time::timeout(DRAIN, idle).await;
    };
    let mut halt = games.halt.subscribe();
    tokio::select! {
        Ok(reason) = halt.wait_for(Option::is_some) => return Err(anyhow!(reason.clone().unwrap_or_default())),
        () = draining => {}
        error = gateway.run() => return Err(error),
        error = lock.lost() => return Err(anyhow!("lost the database lock, so another relayer could take over: {error}")),
        never = web::serve(listener, games.clone()) => match never {},
    }
    let _ = tokio::time::timeout(DRAIN, store.close()).await;
    tracing::info!("stopped");
    Ok(())
}

/// Only Parlor's own events are logged: serenity's hold reply tokens, and sqlx's hold queries.
fn start_logging(settings: &LogSettings) {
    let level = match settings.level {
        LogLevel::Error => LevelFilter::ERROR,
        LogLevel::Warn => LevelFilter::WARN,
        LogLevel::Info => LevelFilter::INFO,
        LogLevel::Debug => LevelFilter::DEBUG,
    };
    // On a full disk a line is lost. Reporting that would fail too, and end the task that logged it.
    let lines =
        tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_ansi(false).log_internal_errors(false);
    let lines = match settings.format {
        LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
        LogFormat::Text => lines.boxed(),
    };
    let _ = tracing_subscriber::registry().with(lines).with(Targets::new().with_target("parlor", level)).try_init();
}

fn stop_signal() -> std::io::Result<impl std::future::Future<Output = ()>> {
    use tokio::signal::unix::{signal, SignalKind};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    // Past a limit on file size, writes should fail as on a full disk. Unhandled, this signal would end the process.
    let _handled = signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}
