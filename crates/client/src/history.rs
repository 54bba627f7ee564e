//! Results, read back from the events in past transactions.

use anchor_lang::event::EVENT_IX_TAG_LE;
use anchor_lang::{AnchorDeserialize, Discriminator};
use futures::{stream, StreamExt, TryStreamExt};
use parlor::events_v1;
use serde_json::{json, Value};
use solana_signature::Signature;

use crate::events::*;
use crate::{Client, Pubkey, RpcError};

const PAGE: usize = 100;
const CONCURRENT_READS: usize = 4;

#[derive(Clone, Debug)]
pub enum Event {
    TableLeft(TableLeft),
    TableCollected(TableCollected),
    MatchSettled(MatchSettled),
    MatchRefunded(MatchRefunded),
    QuestionSettled(QuestionSettled),
    QuestionPaid(QuestionPaid),
    QuestionCorrected(QuestionCorrected),
    DealtSettled(DealtSettled),
    DealtRefunded(DealtRefunded),
}

impl Event {
    /// Reads the data of an inner instruction that the program sent to itself, in whichever version.
    pub fn decode(data: &[u8]) -> Option<Self> {
        fn read<T: AnchorDeserialize + Discriminator>(data: &[u8]) -> Option<T> {
            T::deserialize(&mut data.strip_prefix(T::DISCRIMINATOR)?).ok()
        }
        let data = data.strip_prefix(EVENT_IX_TAG_LE)?;
        None.or_else(|| read(data).map(Self::TableLeft))
            .or_else(|| read(data).map(Self::TableCollected))
            .or_else(|| read(data).map(Self::MatchSettled))
            .or_else(|| read(data).map(Self::MatchRefunded))
            .or_else(|| read(data).map(Self::QuestionSettled))
            .or_else(|| read(data).map(Self::QuestionPaid))
            .or_else(|| read(data).map(Self::QuestionCorrected))
            .or_else(|| read(data).map(Self::DealtSettled))
            .or_else(|| read(data).map(Self::DealtRefunded))
            .or_else(|| read(data).map(|old: events_v1::QuestionDecided| Self::QuestionSettled(old.into())))
            .or_else(|| read(data).map(|old: events_v1::BetsPaid| Self::QuestionPaid(old.into())))
            .or_else(|| read(data).and_then(events_v1::BetsCorrected::in_new_form).map(Self::QuestionCorrected))
    }

    /// The table, match or question that it is about.
    pub fn game(&self) -> Pubkey {
        match self {
            Self::TableLeft(event) => event.address,
            Self::TableCollected(event) => event.address,
            Self::MatchSettled(event) => event.address,
            Self::MatchRefunded(event) => event.address,
            Self::QuestionSettled(event) => event.address,
            Self::QuestionPaid(event) => event.address,
            Self::QuestionCorrected(event) => event.address,
            Self::DealtSettled(event) => event.address,
            Self::DealtRefunded(event) => event.address,
        }
    }

    /// Sorts the events of one game as they happened: its ending, its payouts, then each round of corrections.
    fn position(&self) -> (u8, u32, u64) {
        match self {
            Self::QuestionPaid(batch) => (1, batch.question.bets_paid, 0),
            Self::QuestionCorrected(QuestionCorrected { correction, .. }) => {
                (2, correction.round, correction.winners_paid.saturating_add(correction.losers_paid))
            }
            _ => (0, 0, 0),
        }
    }
}

/// An event, and the transaction that it happened in.
#[derive(Clone, Debug)]
pub struct PastEvent {
    pub signature: Signature,
    pub event: Event,
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// The program's events in a `getTransaction` answer. A failed transaction has none, whatever it logged.
fn events_in(transaction: &Value, program: &Pubkey) -> Vec<Event> {
    let meta = &transaction["meta"];
    if !meta["err"].is_null() {
        return Vec::new();
    }
    let loaded = &meta["loadedAddresses"];
    let keys: Vec<_> = list(&transaction["transaction"]["message"]["accountKeys"])
        .chain(list(&loaded["writable"]))
        .chain(list(&loaded["readonly"]))
        .collect();
    let program = program.to_string();
    list(&meta["innerInstructions"])
        .flat_map(|group| list(&group["instructions"]))
        .filter(|inner| {
            inner["programIdIndex"].as_u64().and_then(|at| keys.get(at as usize)).is_some_and(|key| **key == program)
        })
        .filter_map(|inner| Event::decode(&bs58::decode(inner["data"].as_str()?).into_vec().ok()?))
        .collect()
}

impl Client {
    /// The events of one transaction; `None` if the node does not have it.
    pub async fn events(&self, signature: &Signature) -> Result<Option<Vec<Event>>, RpcError> {
        let options =
            json!({"encoding": "json", "commitment": self.rpc.commitment(), "maxSupportedTransactionVersion": 1});
        let transaction: Option<Value> =
            self.rpc.call("getTransaction", json!([signature.to_string(), options])).await?;
        Ok(transaction.map(|transaction| events_in(&transaction, &self.program.id())))
    }

    /// The event that ended a game, followed for a question by its payouts and corrections so far, oldest first.
    /// Empty if the node knows of no ending. Reads backwards, a page at a time, and stops at the ending.
    pub async fn result(&self, game: &Pubkey) -> Result<Vec<PastEvent>, RpcError> {
        let mut records = Vec::new();
        let mut before = Value::Null;
        loop {
            let options = json!({"commitment": self.rpc.commitment(), "limit": PAGE, "before": before});
            let page: Vec<Value> = self.rpc.call("getSignaturesForAddress", json!([game.to_string(), options])).await?;
            let landed: Vec<Signature> = page
                .iter()
                .filter(|entry| entry["err"].is_null())
                .filter_map(|entry| entry["signature"].as_str()?.parse().ok())
                .collect();
            // The ending of a table or match is nearly always its last transaction.
            let (newest, older) = landed.split_at(landed.len().min(1));
            for signatures in [newest, older] {
                let mut transactions = stream::iter(signatures.to_vec())
                    .map(|signature| async move { self.events(&signature).await.map(|events| (signature, events)) })
                    .buffered(CONCURRENT_READS);
                while let Some((signature, events)) = transactions.try_next().await? {
                    let events =
                        events.ok_or_else(|| RpcError::malformed("it lists a transaction that it cannot give"))?;
                    for event in events.into_iter().rev().filter(|event| event.game() == *game) {
                        let ending = !matches!(event, Event::QuestionPaid(_) | Event::QuestionCorrected(_));
                        records.push(PastEvent { signature, event });
                        if ending {
                            records.reverse();
                            // Nodes may list the transactions of one slot in any order.
                            records.sort_by_key(|record| record.event.position());
                            return Ok(records);
                        }
                    }
                }
            }
            match page.last() {
                Some(last) if page.len() == PAGE => before = last["signature"].clone(),
                _ => return Ok(Vec::new()),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::Correction;

    #[test]
    fn corrections_sort_by_round_and_then_by_the_stakes_already_corrected() {
        let batch = |(round, winners_paid, losers_paid)| {
            let correction = Correction { round, winners_paid, losers_paid, ..Correction::default() };
            let (address, asset) = (Pubkey::default(), Pubkey::default());
            Event::QuestionCorrected(QuestionCorrected { address, asset, correction, bets: Vec::new() })
        };
        let positions = [(1, 0, 0), (1, 0, 5), (1, 7, 5), (2, 0, 0)].map(batch).map(|event| event.position());
        assert!(positions.is_sorted_by(|earlier, later| earlier < later));
    }
}
