//! The calls that Parlor makes.

use std::str::FromStr;

use base64::prelude::{Engine, BASE64_STANDARD};
use serde::{de, Deserialize, Deserializer};
use serde_json::{json, Value};
use solana_hash::Hash;
use solana_signature::Signature;

use super::{Commitment, Rpc, RpcError};
use crate::refusal::Refusal;
use crate::Pubkey;

pub const MAX_ACCOUNTS: usize = 100;
pub const MAX_STATUSES: usize = 256;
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
    Final(Result<(), Refusal>),
}

#[derive(Deserialize)]
struct AtSlot<T> {
    context: Context,
    value: T,
}

#[derive(Deserialize)]
struct Context {
    slot: u64,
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

impl Rpc {
    /// Up to [`MAX_ACCOUNTS`] accounts, and the slot at which they were read.
    pub async fn accounts_at(&self, addresses: &[Pubkey]) -> Result<(u64, Vec<Option<RawAccount>>), RpcError> {
        let params = json!([strings(addresses), self.reading(json!({"encoding": "base64"}))]);
        let answer: AtSlot<Vec<_>> = self.call("getMultipleAccounts", params).await?;
        self.saw_slot(answer.context.slot);
        Ok((answer.context.slot, one_each(answer.value, addresses.len())?))
    }

    pub async fn accounts(&self, addresses: &[Pubkey]) -> Result<Vec<Option<RawAccount>>, RpcError> {
        let mut accounts = Vec::with_capacity(addresses.len());
        for page in addresses.chunks(MAX_ACCOUNTS) {
            accounts.extend(self.accounts_at(page).await?.1);
        }
        Ok(accounts)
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
            .map(|(offset, bytes)| json!({"memcmp": {"offset": offset, "bytes": bs58::encode(bytes).into_string()}}))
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
        Ok(self.call::<AtSlot<_>>("getLatestBlockhash", json!([self.reading(json!({}))])).await?.value)
    }

    pub async fn tip(&self) -> Result<Tip, RpcError> {
        self.call("getEpochInfo", json!([self.reading(json!({}))])).await
    }

    /// The median price lately paid to write these accounts, in micro-lamports a compute unit.
    pub async fn priority_fee(&self, writable: &[Pubkey]) -> Result<u64, RpcError> {
        let slots: Vec<Value> = self.call_once("getRecentPrioritizationFees", &json!([strings(writable)])).await?;
        let mut prices: Vec<u64> = slots.iter().filter_map(|slot| slot["prioritizationFee"].as_u64()).collect();
        prices.sort_unstable();
        Ok(prices.get(prices.len() / 2).copied().unwrap_or(0))
    }

    /// The compute units that a transaction would use. It need not be signed.
    pub async fn simulate(&self, wire: &[u8]) -> Result<Result<u32, Refusal>, RpcError> {
        let options = self.reading(json!({"encoding": "base64", "sigVerify": false, "replaceRecentBlockhash": true}));
        let answer: AtSlot<Simulation> =
            self.call("simulateTransaction", json!([BASE64_STANDARD.encode(wire), options])).await?;
        match answer.value {
            Simulation { err: Some(error), .. } => Ok(Err(Refusal::from_json(&error))),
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
        let answer: AtSlot<Vec<Option<RawStatus>>> = self.call("getSignatureStatuses", params).await?;
        let statuses = one_each(answer.value, signatures.len())?.into_iter().map(|status| {
            let Some(status) = status else { return Status::Unknown };
            match (status.confirmation_status.as_deref(), self.commitment()) {
                (Some("finalized"), _) | (Some("confirmed"), Commitment::Confirmed) => {
                    self.saw_slot(status.slot);
                    Status::Final(status.err.map_or(Ok(()), |error| Err(Refusal::from_json(&error))))
                }
                _ => Status::Seen,
            }
        });
        Ok((answer.context.slot, statuses.collect()))
    }
}
