//! Counting what each server's transactions cost.

use std::future::Future;
use std::sync::Arc;

use parlor_client::send::LAMPORTS_PER_SIGNATURE;

use super::intent::Deposits;
use super::{Chain, Intent, Sent};
use crate::db::{InFlight, Spending};
use crate::health::Health;
use crate::settings::Settings;

pub struct Meter {
    has_budget: bool,
    in_flight: InFlight,
    health: Arc<Health>,
}

impl Meter {
    pub fn new(settings: &Settings, in_flight: InFlight, health: Arc<Health>) -> Self {
        Self { has_budget: settings.limits.has_budget(), in_flight, health }
    }

    /// Has `send` carry the intent, and if it lands, charges its server one plain fee and its rent.
    pub async fn count<F: Future<Output = Sent>>(
        &self,
        chain: &impl Chain,
        intent: Intent,
        send: impl FnOnce(Intent) -> F,
    ) -> Sent {
        let Some(server) = intent.server.filter(|_| self.has_budget) else { return send(intent).await };
        let Deposits { accounts, bytes } = intent.deposits;
        // A payout must not wait for a figure that is only counted.
        let rent = if accounts == 0 { 0 } else { chain.rent(bytes).await.unwrap_or(0) };
        let spent = (LAMPORTS_PER_SIGNATURE + intent.lasting_rent) as i64;
        let sent = send(intent).await;
        if sent.result.is_ok() {
            let spending = Spending { spent, deposits: accounts * rent as i64 };
            self.in_flight.add_spending(server, self.health.chain_day(), spending);
        }
        sent
    }
}
