//! Reads asked for at about the same time share one call, which also brings the chain's clock.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use parlor_client::rpc::{clock_time, CLOCK, MAX_ACCOUNTS};
use parlor_client::{Client, Pubkey, RpcError};
use tokio::sync::{mpsc, oneshot, Semaphore};

use crate::chain::Snapshot;

const LINGER: Duration = Duration::from_millis(5);
const CONCURRENT_CALLS: usize = 8;

type Answer = Result<Arc<Snapshot>, RpcError>;

struct Request {
    addresses: Vec<Pubkey>,
    answer: oneshot::Sender<Answer>,
}

pub struct Reader(mpsc::UnboundedSender<Request>);

impl Reader {
    pub fn start(client: Client) -> Self {
        let (requests, queue) = mpsc::unbounded_channel();
        tokio::spawn(gather(client, queue));
        Self(requests)
    }

    /// Reflects every transaction that this relayer has seen land.
    pub async fn read(&self, addresses: &[Pubkey]) -> Answer {
        let (answer, answered) = oneshot::channel();
        let _ = self.0.send(Request { addresses: addresses.to_vec(), answer });
        answered.await.unwrap_or_else(|_| Err(RpcError::Unreachable("the relayer is stopping".into())))
    }
}

async fn gather(client: Client, mut queue: mpsc::UnboundedReceiver<Request>) {
    let calls = Arc::new(Semaphore::new(CONCURRENT_CALLS));
    while let Some(first) = queue.recv().await {
        let permit = calls.clone().acquire_owned().await;
        if queue.len() < MAX_ACCOUNTS / 2 {
            tokio::time::sleep(LINGER).await;
        }
        let mut addresses: HashSet<Pubkey> = first.addresses.into_iter().collect();
        let mut answers = vec![first.answer];
        // Stops a few short, so that the last request seldom spills into a second call.
        while addresses.len() < MAX_ACCOUNTS - 5 {
            let Ok(request) = queue.try_recv() else { break };
            addresses.extend(request.addresses);
            answers.push(request.answer);
        }
        let client = client.clone();
        tokio::spawn(async move {
            let snapshot = fetch(&client, addresses.into_iter().collect()).await;
            drop(permit);
            for answer in answers {
                let _ = answer.send(snapshot.clone());
            }
        });
    }
}

async fn fetch(client: &Client, mut addresses: Vec<Pubkey>) -> Answer {
    addresses.insert(0, CLOCK);
    let (slot, found) = client.rpc.accounts_at(&addresses).await?;
    let accounts: HashMap<_, _> =
        addresses.into_iter().zip(found).filter_map(|(address, account)| Some((address, account?))).collect();
    Ok(Arc::new(Snapshot { slot, now: clock_time(accounts.get(&CLOCK))?, program: client.program, accounts }))
}
