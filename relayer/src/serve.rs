//! `parlor serve`: starting each part, and stopping cleanly.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, Context};
use solana_signer::Signer;
use tokio::net::TcpListener;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::chain::{Chain, Cluster, Embedded, Meter};
use crate::discord::{setup, Admission, Dispatcher, Gateway};
use crate::engine::Services;
use crate::health::Health;
use crate::outbox::{Api, Outbox};
use crate::settings::{LogFormat, LogLevel, LogSettings, Settings};
use crate::store::{InFlight, Store};
use crate::{backup, deployment, features, web};

/// What is still under way after this is in the database, and goes on at the next start.
const DRAIN: Duration = Duration::from_secs(10);
const TIDY_EVERY: Duration = Duration::from_secs(600);

pub async fn run(settings: Settings) -> anyhow::Result<()> {
    start_logging(&settings.log);
    let (settings, stop) = (Arc::new(settings), stop_signal()?);
    // Before the database, which a ledger that is damaged or missing must leave as it is.
    let ledger = settings.ledger()?;
    let client = ledger.as_ref().map_or_else(|| settings.client(), |ledger| Ok(ledger.client()))?;
    let (key, aliases, api) = (settings.relayer_key()?, settings.alias_key()?, Api::new(&settings)?);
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
    tracing::info!(relayer = %key.pubkey(), program = %client.program.id(), %address, "starting");
    let chain: Arc<dyn Chain> = match ledger {
        Some(ledger) => {
            tokio::spawn(backup::keep_daily(settings.clone()));
            let meter = Meter::new(&settings, in_flight.clone(), health.clone());
            Arc::new(Embedded::new(ledger, key.pubkey(), settings.chain.queue, health.clone(), meter))
        }
        None => {
            Arc::new(Cluster::start(&settings, client, key, store.clone(), in_flight.clone(), health.clone()).await?)
        }
    };
    let services = Services::new(
        settings.clone(),
        chain.clone(),
        aliases,
        store.clone(),
        in_flight.clone(),
        outbox.clone(),
        health.clone(),
    );
    let features::Features { router, routes, games } = features::all(&services);
    services.start(games).await?;

    let admission = Arc::new(Admission::new(settings.clone(), store.clone(), health.clone()));
    tokio::spawn(tidy(store.clone(), outbox.clone(), admission.clone()));
    let dispatcher = Dispatcher {
        api,
        router,
        admission: admission.clone(),
        outbox,
        in_flight,
        health: health.clone(),
        serving: Default::default(),
    };
    let mut gateway = Gateway::prepare(&settings, dispatcher).await?;
    let site = web::Site { settings, health: health.clone(), chain };

    let draining = async {
        stop.await;
        admission.stop();
        tracing::info!("stopping");
        let idle = async {
            while health.report().busy > 0 {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        let _ = tokio::time::timeout(DRAIN, idle).await;
    };
    tokio::select! {
        error = services.follower.halted() => return Err(error),
        () = draining => {}
        error = gateway.run() => return Err(error),
        error = lock.lost() => return Err(anyhow!("lost the database lock, so another relayer could take over: {error}")),
        never = web::serve(listener, site, routes) => match never {},
    }
    let _ = tokio::time::timeout(DRAIN, store.close()).await;
    tracing::info!("stopped");
    Ok(())
}

async fn tidy(store: Store, outbox: Arc<Outbox>, admission: Arc<Admission>) {
    loop {
        admission.forget_idle_users();
        if let Err(error) = outbox.prune().await {
            tracing::warn!(%error, "cannot forget old messages");
        }
        tokio::time::sleep(TIDY_EVERY).await;
        // Not at the start, when entries from before a long stop are still to be offered again.
        if let Err(error) = store.prune_entries().await {
            tracing::warn!(%error, "cannot forget old entries");
        }
    }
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
