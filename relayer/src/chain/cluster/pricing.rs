//! One cached blockhash and one cached priority fee for all transactions.

use std::time::{Duration, Instant};

use parlor_client::rpc::Blockhash;
use parlor_client::{Pubkey, Rpc, RpcError};
use tokio::sync::Mutex;

use crate::settings::ChainSettings;

/// Short beside a blockhash's life, so that a transaction has nearly all of it to land in.
const BLOCKHASH_AGE: Duration = Duration::from_secs(2);
const PRICE_AGE: Duration = Duration::from_secs(30);
/// Micro-lamports a unit: the least offered after a transaction has expired once.
const RETRY_PRICE: u64 = 1_000;

pub struct Pricing {
    rpc: Rpc,
    payer: Pubkey,
    /// The operator's floor and cap. The cap wins.
    min_price: u64,
    max_price: u64,
    blockhash: Mutex<Option<(Instant, Blockhash)>>,
    price: Mutex<Option<(Instant, u64)>>,
}

impl Pricing {
    pub fn new(rpc: Rpc, payer: Pubkey, settings: &ChainSettings) -> Self {
        let (min_price, max_price) = (settings.min_priority_fee, settings.max_priority_fee);
        Self { rpc, payer, min_price, max_price, blockhash: Mutex::default(), price: Mutex::default() }
    }

    /// A blockhash that outlives the height `expired`.
    pub async fn blockhash(&self, expired: u64) -> Result<Blockhash, RpcError> {
        let mut cached = self.blockhash.lock().await;
        match *cached {
            Some((at, blockhash)) if at.elapsed() < BLOCKHASH_AGE && blockhash.last_valid_height > expired => {
                Ok(blockhash)
            }
            _ => {
                let blockhash = self.rpc.blockhash().await?;
                *cached = Some((Instant::now(), blockhash));
                Ok(blockhash)
            }
        }
    }

    /// The going price or the operator's floor, raised tenfold for each time that the transaction has expired, up to the operator's cap.
    pub async fn price(&self, expiries: u32) -> u64 {
        let mut cached = self.price.lock().await;
        let going = match *cached {
            Some((at, price)) if at.elapsed() < PRICE_AGE => price,
            _ => {
                let price = self.rpc.priority_fee(&[self.payer]).await.unwrap_or(0);
                *cached = Some((Instant::now(), price));
                price
            }
        };
        escalate(going.max(self.min_price), expiries).min(self.max_price)
    }
}

fn escalate(going: u64, expiries: u32) -> u64 {
    match expiries {
        0 => going,
        _ => going.max(RETRY_PRICE).saturating_mul(10u64.saturating_pow(expiries)),
    }
}
