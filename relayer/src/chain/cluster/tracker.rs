//! Follows every transaction in flight with one status call, offering its bytes again until it has landed, failed or expired.

use std::time::{Duration, Instant};

use parlor_client::send::{landings, Landing, Signed, RESEND_AFTER};
use parlor_client::Rpc;
use tokio::sync::{mpsc, oneshot};

/// Beyond this many in flight, status calls come faster in step. Each then still serves as many transactions, and
/// they stay few beside the calls that simulate and offer those.
const BUSY_FLIGHTS: u32 = 8;
const SHORTEST_POLL: Duration = Duration::from_millis(25);

struct Flight {
    signed: Signed,
    since: Instant,
    offered: Instant,
    landing: oneshot::Sender<Landing>,
}

pub struct Tracker {
    rpc: Rpc,
    flights: mpsc::UnboundedSender<Flight>,
}

impl Tracker {
    pub fn start(rpc: Rpc, poll: Duration) -> Self {
        let (flights, new) = mpsc::unbounded_channel();
        tokio::spawn(track(rpc.clone(), poll, new));
        Self { rpc, flights }
    }

    /// Never `Pending`: however long the node is away, this waits for the truth.
    pub async fn follow(&self, signed: Signed) -> Landing {
        offer(&self.rpc, &signed);
        let (landing, known) = oneshot::channel();
        let _ = self.flights.send(Flight { signed, since: Instant::now(), offered: Instant::now(), landing });
        match known.await {
            Ok(landing) => landing,
            Err(_stopping) => std::future::pending().await,
        }
    }
}

fn offer(rpc: &Rpc, signed: &Signed) {
    let (rpc, wire, signature) = (rpc.clone(), signed.wire.clone(), signed.signature);
    tokio::spawn(async move {
        if let Err(error) = rpc.submit(&wire).await {
            tracing::debug!(%signature, %error, "the node did not accept a transaction, or has it already");
        }
    });
}

fn pause(poll: Duration, flights: usize) -> Duration {
    let flights = u32::try_from(flights).unwrap_or(u32::MAX).max(BUSY_FLIGHTS);
    (poll * BUSY_FLIGHTS / flights).max(SHORTEST_POLL.min(poll))
}

async fn track(rpc: Rpc, poll: Duration, mut new: mpsc::UnboundedReceiver<Flight>) {
    let mut flights = Vec::new();
    loop {
        if flights.is_empty() && new.recv_many(&mut flights, 1).await == 0 {
            return;
        }
        tokio::time::sleep(pause(poll, flights.len() + new.len())).await;
        flights.extend(std::iter::from_fn(|| new.try_recv().ok()));

        let sent: Vec<_> =
            flights.iter().map(|flight| (flight.signed.signature, flight.signed.last_valid_height)).collect();
        let check_expiry = flights.iter().any(|flight| flight.since.elapsed() > RESEND_AFTER * 2);
        let landings = landings(&rpc, &sent, check_expiry).await.unwrap_or_else(|error| {
            tracing::warn!(%error, "cannot check on transactions");
            vec![Landing::Pending; sent.len()]
        });
        for (mut flight, landing) in std::mem::take(&mut flights).into_iter().zip(landings) {
            if landing != Landing::Pending {
                let _ = flight.landing.send(landing);
                continue;
            }
            if flight.offered.elapsed() >= RESEND_AFTER {
                offer(&rpc, &flight.signed);
                flight.offered = Instant::now();
            }
            flights.push(flight);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_crowd_shortens_the_pause() {
        let pauses = [1, 8, 16, 10_000].map(|flights| pause(Duration::from_millis(250), flights).as_millis());
        assert_eq!(pauses, [250, 250, 125, 25]);
        assert_eq!(pause(Duration::from_millis(10), 10_000).as_millis(), 10);
    }
}
