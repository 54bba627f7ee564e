//! The calls that Parlor makes.

use std::str::FromStr;
use std::sync::atomic::Ordering;

use base64::prelude::{Engine, BASE64_STANDARD};
use futures::{stream, StreamExt, TryStreamExt};
use serde::{de, Deserialize, Deserializer};
use serde_json::{json, Value};
use solana_hash::Hash;
use solana_rpc_client_types::filter::{Memcmp, RpcFilterType};
use solana_rpc_client_types::request::{MAX_GET_SIGNATURE_STATUSES_QUERY_ITEMS, MAX_MULTIPLE_ACCOUNTS};
use solana_rpc_client_types::response::{Response, RpcPrioritizationFee};
use solana_signature::Signature;

use super::{Commitment, Rpc, RpcError};
use crate::refusal::ChainError;
use crate::Pubkey;

pub const MAX_ACCOUNTS: usize = MAX_MULTIPLE_ACCOUNTS;
pub const MAX_STATUSES: usize = MAX_GET_SIGNATURE_STATUSES_QUERY_ITEMS;
/// What to try when a node refuses a list of addresses as too long. Some providers' free plans take 5.
const SMALLER_PAGES: [usize; 3] = [25, 5, 1];
const CONCURRENT_PAGES: usize = 4;
/// The Clock sysvar, which [`clock_time`] reads.
pub const CLOCK: Pubkey = Pubkey::from_str_const("SysvarC1ock11111111111111111111111111111111");

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct RawAccount {
    pub lamports: u64,
    #[serde(deserialize_with = "parsed")]
    pub owner: Pubkey,
    pub executable: bool,
    #[serde(deserialize_with = "base64_data")]
    pub data: Vec<u8>,
}

/// The chain's time, in seconds since 1970.
pub fn clock_time(clock: Option<&RawAccount>) -> Result<i64, RpcError> {
    let bytes = clock.and_then(|clock| clock.data.get(32..40)?.try_into().ok());
    bytes.map(i64::from_le_bytes).ok_or_else(|| RpcError::malformed("it has no clock"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Blockhash {
    #[serde(rename = "blockhash", deserialize_with = "parsed")]
    pub hash: Hash,
    #[serde(rename = "lastValidBlockHeight")]
    pub last_valid_height: u64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Tip {
    #[serde(rename = "absoluteSlot")]
    pub slot: u64,
    #[serde(rename = "blockHeight")]
    pub height: u64,
}

/// What a node knows of a signature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Unknown,
    /// In a block that has not reached the commitment.
    Seen,
    Final(Result<(), ChainError>),
}

#[derive(Deserialize)]
struct Keyed {
    #[serde(deserialize_with = "parsed")]
    pubkey: Pubkey,
    account: RawAccount,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RawStatus {
    slot: u64,
    err: Option<Value>,
    confirmation_status: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Simulation {
    err: Option<Value>,
    units_consumed: Option<u32>,
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: std::fmt::Display>>(input: D) -> Result<T, D::Error> {
    String::deserialize(input)?.parse().map_err(de::Error::custom)
}

fn base64_data<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<u8>, D::Error> {
    let (data, _encoding) = <(String, String)>::deserialize(input)?;
    BASE64_STANDARD.decode(data).map_err(de::Error::custom)
}

fn one_each<T>(values: Vec<T>, asked: usize) -> Result<Vec<T>, RpcError> {
    (values.len() == asked).then_some(values).ok_or_else(|| RpcError::malformed("a list has the wrong length"))
}

fn strings<T: ToString>(items: &[T]) -> Vec<String> {
    items.iter().map(T::to_string).collect()
}

/// The upper quartile of the slots in which anyone paid for priority. A node reports each slot's cheapest
/// transaction, which in most slots paid nothing, so the zeros say little about what it takes to land.
fn going_price(mut prices: Vec<u64>) -> u64 {
    prices.retain(|price| *price > 0);
    prices.sort_unstable();
    prices.get(prices.len() * 3 / 4).copied().unwrap_or(0)
}

type Accounts = Vec<Option<RawAccount>>;

impl Rpc {
    async fn page_of_accounts(&self, addresses: &[Pubkey]) -> Result<(u64, Accounts), RpcError> {
        let params = json!([strings(addresses), self.reading(json!({"encoding": "base64"}))]);
        let answer: Response<Vec<_>> = self.call("getMultipleAccounts", params).await?;
        self.saw_slot(answer.context.slot);
        Ok((answer.context.slot, one_each(answer.value, addresses.len())?))
    }

    /// The first page is read before the others, so that none of them is older than it.
    async fn accounts_in_pages(&self, addresses: &[Pubkey], size: usize) -> Result<(u64, Accounts), RpcError> {
        let (first, rest) = addresses.split_at(addresses.len().min(size));
        let (slot, mut accounts) = self.page_of_accounts(first).await?;
        let pages: Vec<_> = rest.chunks(size).map(|page| self.page_of_accounts(page)).collect();
        let pages: Vec<_> = stream::iter(pages).buffered(CONCURRENT_PAGES).try_collect().await?;
        accounts.extend(pages.into_iter().flat_map(|(_, page)| page));
        Ok((slot, accounts))
    }

    /// Accounts, and the slot at which the first was read; none is older. It makes as many calls as the node needs.
    pub async fn accounts_at(&self, addresses: &[Pubkey]) -> Result<(u64, Vec<Option<RawAccount>>), RpcError> {
        let mut size = self.0.accounts_per_call.load(Ordering::Relaxed);
        loop {
            match self.accounts_in_pages(addresses, size).await {
                Ok(read) => {
                    self.0.accounts_per_call.fetch_min(size, Ordering::Relaxed);
                    return Ok(read);
                }
                Err(error) => {
                    let smaller = SMALLER_PAGES.into_iter().find(|smaller| *smaller < size.min(addresses.len()));
                    size = smaller.filter(|_| error.may_be_too_large()).ok_or(error)?;
                }
            }
        }
    }

    pub async fn accounts(&self, addresses: &[Pubkey]) -> Result<Vec<Option<RawAccount>>, RpcError> {
        if addresses.is_empty() {
            return Ok(Vec::new());
        }
        Ok(self.accounts_at(addresses).await?.1)
    }

    pub async fn account(&self, address: &Pubkey) -> Result<Option<RawAccount>, RpcError> {
        Ok(self.accounts(&[*address]).await?.pop().flatten())
    }

    pub async fn lamports(&self, address: &Pubkey) -> Result<u64, RpcError> {
        Ok(self.account(address).await?.map_or(0, |account| account.lamports))
    }

    /// The chain's time, by which every deadline is judged.
    pub async fn now(&self) -> Result<i64, RpcError> {
        clock_time(self.account(&CLOCK).await?.as_ref())
    }

    /// A program's accounts that hold each filter's bytes at its offset.
    pub async fn program_accounts(
        &self,
        program: &Pubkey,
        filters: &[(usize, &[u8])],
    ) -> Result<Vec<(Pubkey, RawAccount)>, RpcError> {
        let filters: Vec<_> = filters
            .iter()
            .map(|(offset, bytes)| RpcFilterType::Memcmp(Memcmp::new_base58_encoded(*offset, bytes)))
            .collect();
        let params = json!([program.to_string(), self.reading(json!({"encoding": "base64", "filters": filters}))]);
        let found: Vec<Keyed> = self.call("getProgramAccounts", params).await?;
        Ok(found.into_iter().map(|keyed| (keyed.pubkey, keyed.account)).collect())
    }

    /// The rent deposit for an account of this size. Its rate changes, so it is never assumed.
    pub async fn rent(&self, bytes: usize) -> Result<u64, RpcError> {
        self.call("getMinimumBalanceForRentExemption", json!([bytes])).await
    }

    pub async fn blockhash(&self) -> Result<Blockhash, RpcError> {
        Ok(self.call::<Response<_>>("getLatestBlockhash", json!([self.reading(json!({}))])).await?.value)
    }

    pub async fn tip(&self) -> Result<Tip, RpcError> {
        self.call("getEpochInfo", json!([self.reading(json!({}))])).await
    }

    /// A price that has lately been enough to write these accounts, in micro-lamports a compute unit.
    pub async fn priority_fee(&self, writable: &[Pubkey]) -> Result<u64, RpcError> {
        let slots: Vec<RpcPrioritizationFee> =
            self.call_once("getRecentPrioritizationFees", &json!([strings(writable)])).await?;
        Ok(going_price(slots.iter().map(|slot| slot.prioritization_fee).collect()))
    }

    /// The compute units that a transaction would use. It need not be signed.
    pub async fn simulate(&self, wire: &[u8]) -> Result<Result<u32, ChainError>, RpcError> {
        let options = self.reading(json!({"encoding": "base64", "sigVerify": false, "replaceRecentBlockhash": true}));
        let answer: Response<Simulation> =
            self.call("simulateTransaction", json!([BASE64_STANDARD.encode(wire), options])).await?;
        match answer.value {
            Simulation { err: Some(error), .. } => Ok(Err(ChainError::from_json(&error))),
            Simulation { units_consumed, .. } => {
                units_consumed.map(Ok).ok_or_else(|| RpcError::malformed("no compute units"))
            }
        }
    }

    /// Offers a transaction once. Neither answer says whether it will land: only its status does.
    pub async fn submit(&self, wire: &[u8]) -> Result<(), RpcError> {
        let options = json!({"encoding": "base64", "skipPreflight": true, "preflightCommitment": self.commitment()});
        self.call_once::<Value>("sendTransaction", &json!([BASE64_STANDARD.encode(wire), options])).await.map(drop)
    }

    /// Up to [`MAX_STATUSES`] statuses, and the slot at which they were read.
    pub async fn statuses(
        &self,
        signatures: &[Signature],
        search_history: bool,
    ) -> Result<(u64, Vec<Status>), RpcError> {
        let params = json!([strings(signatures), {"searchTransactionHistory": search_history}]);
        let answer: Response<Vec<Option<RawStatus>>> = self.call("getSignatureStatuses", params).await?;
        let statuses = one_each(answer.value, signatures.len())?.into_iter().map(|status| {
            let Some(status) = status else { return Status::Unknown };
            match (status.confirmation_status.as_deref(), self.commitment()) {
                (Some("finalized"), _) | (Some("confirmed"), Commitment::Confirmed) => {
                    self.saw_slot(status.slot);
                    Status::Final(status.err.map_or(Ok(()), |error| Err(ChainError::from_json(&error))))
                }
                _ => Status::Seen,
            }
        });
        Ok((answer.context.slot, statuses.collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slots_in_which_nobody_paid_do_not_set_the_price() {
        assert_eq!(going_price([vec![0; 142], (1..=8).map(|n| n * 1_000).collect()].concat()), 7_000);
        assert_eq!(going_price(vec![0; 150]), 0);
    }
}
