//! `/metrics`, in Prometheus's text format.

use std::sync::atomic::Ordering::Relaxed;

use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;

use crate::chain::Usage;
use crate::health::Health;

pub fn text(health: &Health, usage: Usage) -> String {
    let (report, mut registry) = (health.report(), Registry::with_prefix("parlor"));
    registry.register("interactions", "Commands, buttons and forms handled", health.interactions.0.clone());
    registry.register("transactions", "Transactions sent", health.transactions.0.clone());
    registry.register("messages", "Attempts to post or edit a message", health.messages.0.clone());
    registry.register("rpc_requests", "Requests to the RPC node", ConstCounter::new(usage.requests));
    for (name, help, value) in [
        ("up", "1 while the health check passes", report.ok.into()),
        ("clock_ok", "1 while this machine's clock agrees with Discord's", report.clock.into()),
        ("backup_ok", "0 from a daily backup that failed until one is made", report.backup.into()),
        ("busy", "Interactions, game steps and messages under way", report.busy),
        ("queued", "Actions waiting for the chain", usage.queued as i64),
        ("followed_games", "Tables, matches and questions in progress", health.followed.load(Relaxed) as i64),
        ("relayer_lamports", "What the relayer key holds", health.lamports.load(Relaxed) as i64),
        ("spent_today_lamports", "Fees and lasting rent paid today", usage.spent_today as i64),
    ] {
        registry.register(name, help, ConstGauge::new(value));
    }
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &registry).expect("writing to a string cannot fail");
    text
}
