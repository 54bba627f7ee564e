//! Answers the calls that `parlor-client` makes, in process, so that the command line works here as on a cluster.

use std::str::FromStr;

use base64::prelude::{Engine, BASE64_STANDARD};
use parlor_client::rpc::{CallError, RawAccount, Transport, CLOCK};
use parlor_client::{Pubkey, RpcError, DECLARED_ID};
use serde_json::{json, Value};
use solana_hash::Hash;
use solana_rpc_client_types::filter::RpcFilterType;
use solana_signature::Signature;
use solana_transaction::Transaction;

use crate::clock::BLOCKHASH_SECONDS;
use crate::error::Error;
use crate::writer::Work;
use crate::Ledger;

const INVALID_PARAMETERS: i64 = -32602;
const NO_SUCH_METHOD: i64 = -32601;

impl Error {
    /// The code of an [`RpcError`] that comes from a ledger's own failure.
    pub const RPC_CODE: i64 = -1;
}

impl From<Error> for RpcError {
    fn from(error: Error) -> Self {
        Self::Node { code: Error::RPC_CODE, message: error.to_string() }
    }
}

fn invalid(what: &str) -> RpcError {
    RpcError::Node { code: INVALID_PARAMETERS, message: format!("invalid {what}") }
}

fn parsed<T: FromStr>(value: &Value) -> Result<T, RpcError> {
    value.as_str().and_then(|text| text.parse().ok()).ok_or_else(|| invalid("address or signature"))
}

fn all_parsed<T: FromStr>(values: &Value) -> Result<Vec<T>, RpcError> {
    values.as_array().into_iter().flatten().map(parsed).collect()
}

fn transaction(encoded: &Value) -> Result<Transaction, RpcError> {
    let wire = encoded.as_str().and_then(|text| BASE64_STANDARD.decode(text).ok());
    wire.and_then(|wire| wincode::deserialize(&wire).ok()).ok_or_else(|| invalid("transaction"))
}

fn account_json(RawAccount { lamports, owner, executable, data }: RawAccount) -> Value {
    json!({"lamports": lamports, "owner": owner.to_string(), "executable": executable, "data": [BASE64_STANDARD.encode(data), "base64"]})
}

/// A blockhash here is just its height, which is the second in which it was given out.
fn blockhash(height: u64) -> Hash {
    Hash::new_from_array(std::array::from_fn(|at| height.to_le_bytes().get(at).copied().unwrap_or(0)))
}

fn height_of(blockhash: &Hash) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|at| blockhash.as_ref()[at]))
}

#[async_trait::async_trait]
impl Transport for Ledger {
    async fn call(&self, method: &str, params: &Value) -> Result<Value, CallError> {
        Ok(self.answer(method, &params[0], &params[1]).await?)
    }
}

impl Ledger {
    async fn answer(&self, method: &str, subject: &Value, options: &Value) -> Result<Value, RpcError> {
        let slot = self.reader.head()?.slot;
        let (height, at_slot) = (slot / 1_000, |value: Value| json!({"context": {"slot": slot}, "value": value}));
        Ok(match method {
            "getMultipleAccounts" => at_slot(self.accounts_json(&all_parsed(subject)?)?),
            "getProgramAccounts" => self.search_json(&options["filters"])?,
            "getMinimumBalanceForRentExemption" => {
                self.rent(subject.as_u64().ok_or_else(|| invalid("size"))? as usize).into()
            }
            "getEpochInfo" => json!({"absoluteSlot": slot, "blockHeight": height}),
            "getRecentPrioritizationFees" => json!([]),
            "getLatestBlockhash" => at_slot(
                json!({"blockhash": blockhash(height).to_string(), "lastValidBlockHeight": height + BLOCKHASH_SECONDS}),
            ),
            "simulateTransaction" => at_slot(match self.run(Work::Simulate(transaction(subject)?)).await?.result {
                Ok(units) => json!({"unitsConsumed": units}),
                Err(error) => json!({"err": error}),
            }),
            "sendTransaction" => {
                let transaction = transaction(subject)?;
                transaction.verify().map_err(|_| invalid("signature"))?;
                let height = height_of(&transaction.message.recent_blockhash);
                self.run(Work::Signed { transaction, height }).await?.signature.to_string().into()
            }
            "getSignatureStatuses" => {
                let status = |signature: &Signature| {
                    let status = self.reader.status(signature)?;
                    Ok(json!(
                        status.map(|(slot, err)| json!({"slot": slot, "err": err, "confirmationStatus": "finalized"}))
                    ))
                };
                at_slot(all_parsed(subject)?.iter().map(status).collect::<Result<_, Error>>()?)
            }
            "getSignaturesForAddress" => self.signatures_json(&parsed(subject)?, options)?,
            "getTransaction" => self.transaction_json(&parsed(subject)?)?,
            _ => return Err(RpcError::Node { code: NO_SUCH_METHOD, message: format!("a ledger has no {method}") }),
        })
    }

    fn accounts_json(&self, addresses: &[Pubkey]) -> Result<Value, Error> {
        let read = self.reader.accounts(addresses)?;
        let built_in = |data, executable| Some(RawAccount { lamports: 1, owner: Pubkey::default(), executable, data });
        let account = |(address, stored): (&Pubkey, _)| match *address {
            // The time is the last of the clock's five numbers.
            CLOCK => built_in([&[0; 32][..], &read.head.time.to_le_bytes()].concat(), false),
            _ if *address == DECLARED_ID => built_in(Vec::new(), true),
            _ => stored,
        };
        Ok(addresses.iter().zip(read.found).map(account).map(|account| json!(account.map(account_json))).collect())
    }

    fn search_json(&self, filters: &Value) -> Result<Value, RpcError> {
        let filters: Vec<RpcFilterType> = serde_json::from_value(filters.clone()).map_err(|_| invalid("filter"))?;
        let bytes = |filter: &RpcFilterType| match filter {
            RpcFilterType::Memcmp(filter) => Some((filter.offset(), filter.bytes()?.into_owned())),
            _ => None,
        };
        let filters: Vec<_> = filters.iter().map(bytes).collect::<Option<_>>().ok_or_else(|| invalid("filter"))?;
        let found = self.reader.matching(&filters.iter().map(|(at, bytes)| (*at, &bytes[..])).collect::<Vec<_>>())?;
        Ok(found
            .into_iter()
            .map(|(address, it)| json!({"pubkey": address.to_string(), "account": account_json(it)}))
            .collect())
    }

    /// Newest first. Only transactions with events are in the history.
    fn signatures_json(&self, game: &Pubkey, options: &Value) -> Result<Value, Error> {
        let mut signatures: Vec<_> =
            self.reader.events(game)?.iter().rev().map(|past| past.signature.to_string()).collect();
        signatures.dedup();
        let start =
            signatures.iter().position(|signature| options["before"] == **signature).map_or(0, |before| before + 1);
        let page = signatures.into_iter().skip(start).take(options["limit"].as_u64().unwrap_or(1_000) as usize);
        Ok(page.map(|signature| json!({"signature": signature, "err": null})).collect())
    }

    /// As much of a transaction as is kept: its events.
    fn transaction_json(&self, signature: &Signature) -> Result<Value, Error> {
        let inner = |(_, data): (_, Vec<u8>)| json!({"programIdIndex": 0, "data": bs58::encode(data).into_string()});
        let inner: Vec<_> = self.reader.emitted_by(signature)?.into_iter().map(inner).collect();
        if inner.is_empty() && self.reader.status(signature)?.is_none() {
            return Ok(Value::Null);
        }
        Ok(json!({
            "transaction": {"message": {"accountKeys": [DECLARED_ID.to_string()]}},
            "meta": {"err": null, "innerInstructions": [{"instructions": inner}]},
        }))
    }
}
