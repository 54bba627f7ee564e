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
use crate::db::{Db, InFlight};
use crate::discord::{setup, Admission, Dispatcher, Gateway};
use crate::engine::Services;
use crate::health::Health;
use crate::outbox::{Api, Outbox};
use crate::settings::{LogFormat, LogLevel, LogSettings, Settings};
use crate::{backup, deployment, features, pairing, wall_clock, web};

/// What is still under way after this is in the database, and goes on at the next start.
const DRAIN: Duration = Duration::from_secs(10);
const ASK_TIME_EVERY: Duration = Duration::from_secs(30);
const TIDY_EVERY: Duration = Duration::from_secs(600);

pub async fn run(settings: Settings) -> anyhow::Result<()> {
    start_logging(&settings.log);
    let (settings, stop) = (Arc::new(settings), stop_signal()?);
    // Before the database, which a ledger that is damaged or missing must leave as it is.
    let ledger = settings.ledger()?;
    let client = ledger.as_ref().map_or_else(|| settings.client(), |ledger| Ok(ledger.client()))?;
    let (key, aliases, api) = (settings.relayer_key()?, settings.alias_key()?, Api::new(&settings)?);
    deployment::require_keys(&client, &key.pubkey(), &aliases).await?;
    if ledger.is_none() {
        deployment::require_same_version(&client, &key.pubkey()).await?;
    }
    let db = pairing::open_database(&settings).await?;
    let mut lock = db.lock(settings.discord.shard, settings.discord.shards).await?;
    let address = settings.web.listen;
    let listener =
        TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address} (`web.listen`)"))?;
    if let Err(error) = pairing::require(&settings, &db, settings.database.when_lost).await {
        // A log that is left behind would be applied to whichever file is put in the database's place.
        db.close().await;
        return Err(error);
    }
    // Before anything is dated, so that it goes by Discord's time if this machine's is wrong.
    setup::application(&api).await?;
    tokio::spawn(watch_clock(api.clone()));

    let health = Arc::new(Health::new(Duration::from_millis(settings.chain.poll_ms)));
    let in_flight = InFlight::start(db.clone(), ledger.clone(), settings.discord.shard, health.clone());
    tracing::info!(relayer = %key.pubkey(), program = %client.program.id(), %address, "starting");
    let chain: Arc<dyn Chain> = match ledger.clone() {
        Some(ledger) => {
            ledger.keep_ticking().await?;
            tokio::spawn(backup::keep_daily(settings.clone(), health.clone()));
            let meter = Meter::new(&settings, in_flight.clone(), health.clone());
            Arc::new(Embedded::new(ledger, key.pubkey(), settings.chain.queue, health.clone(), meter))
        }
        None => Arc::new(Cluster::start(&settings, client, key, db.clone(), in_flight.clone(), health.clone()).await?),
    };
    let services =
        Services::new(settings.clone(), chain.clone(), aliases, (db.clone(), in_flight), api.clone(), health.clone())
            .await?;
    let features::Features { router, routes, games, .. } = features::all(&services);
    services.start(games).await?;

    let admission = Arc::new(Admission::new(settings.clone(), db.clone(), health.clone()));
    tokio::spawn(tidy(db.clone(), services.outbox.clone(), admission.clone()));
    router.register(&api, settings.discord.shard).await?;
    let dispatcher = Dispatcher::new(&services, api.clone(), router, admission.clone());
    let gateway = Gateway::find(&services, &api, dispatcher).await?;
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
    let _ = tokio::time::timeout(DRAIN, db.close()).await;
    if let Some(ledger) = ledger {
        // Records how far the database has got, which may be further than at the ledger's last commit.
        let _ = ledger.skip(0).await;
    }
    tracing::info!("stopped");
    Ok(())
}

/// While the clocks disagree, asks Discord again: its time is only carried forward here, and a machine may have slept.
async fn watch_clock(api: Api) {
    let mut was_wrong = false;
    loop {
        if wall_clock::fault().is_some() {
            let _ = api.get::<serde::de::IgnoredAny>("gateway").await;
        }
        let fault = wall_clock::fault();
        match (&fault, was_wrong) {
            (Some(fault), false) => tracing::error!(fault, "going by Discord's clock"),
            (None, true) => tracing::info!("this machine's clock is right again"),
            _ => {}
        }
        was_wrong = fault.is_some();
        tokio::time::sleep(if was_wrong { ASK_TIME_EVERY } else { Duration::from_secs(1) }).await;
    }
}

async fn tidy(db: Db, outbox: Arc<Outbox>, admission: Arc<Admission>) {
    loop {
        admission.forget_idle_users();
        if let Err(error) = outbox.prune().await {
            tracing::warn!(%error, "cannot forget old messages");
        }
        tokio::time::sleep(TIDY_EVERY).await;
        // Not at the start, when entries from before a long stop are still to be offered again.
        if let Err(error) = db.prune_entries().await {
            tracing::warn!(%error, "cannot forget old entries");
        }
    }
}

/// Only Parlor's own events are logged: twilight's may hold reply tokens, and sqlx's hold queries.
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
