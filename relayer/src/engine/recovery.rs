//! Answering the interactions that were under way when the relayer last stopped.

use std::collections::HashMap;
use std::sync::Arc;

use super::Services;
use crate::message::{Message, ReplyToken};
use crate::refusal::Refusal;

const CUT_SHORT: &str = "I restarted before I could do that, so it did not count. Nothing changed; please try again.";

pub async fn answer_interrupted(services: &Services) -> anyhow::Result<()> {
    let Services { settings, chain, store, outbox, health, follower, journal, in_flight, .. } = services;
    let unanswered = store.unanswered_interactions(settings.discord.shard, settings.discord.shards).await?;
    let mut unanswered: HashMap<_, _> = unanswered.into_iter().map(|row| (row.id, row)).collect();

    // A game stays locked until it is known what became of its transactions, as it was before the restart.
    let mut guards = HashMap::new();
    let recovery = Arc::new(journal.begin_recovery().await);
    let tokens = unanswered.iter().map(|(id, row)| (*id, row.token.clone())).collect();
    for intent in chain.resume(&tokens).await? {
        if let Some(game) = intent.game.filter(|game| !guards.contains_key(game)) {
            guards.insert(game, Arc::new(follower.locks.lock(game).await));
        }
        let guard = intent.game.and_then(|game| guards.get(&game).cloned());
        let row = intent.interaction.and_then(|id| unanswered.remove(&id));
        let (outbox, in_flight, busy) = (outbox.clone(), in_flight.clone(), health.busy());
        let (journal, recovery) = (journal.clone(), recovery.clone());
        tokio::spawn(async move {
            let sent = intent.sent.await;
            if let Some(entry) = intent.entry.filter(|_| sent.result.is_ok()) {
                journal.write(entry).await;
            }
            drop((guard, recovery));
            if let Some(receipt) = intent.receipt {
                let message =
                    sent.result.map_or_else(|failure| Refusal::from(failure).into_message(), |_| receipt.message);
                outbox.reply(&receipt.token, &message).await;
            }
            row.into_iter().for_each(|row| in_flight.remove_interaction(row.id));
            drop((sent.row, busy));
        });
    }

    // These never reached the chain.
    for row in unanswered.into_values() {
        let (outbox, in_flight, busy) = (outbox.clone(), in_flight.clone(), health.busy());
        tokio::spawn(async move {
            // The answer may have gone out just before the stop.
            if row.token != ReplyToken::none() && !outbox.is_answered(row.id, &row.token).await {
                outbox.reply(&row.token, &row.answer.unwrap_or_else(|| Message::text(CUT_SHORT))).await;
            }
            in_flight.remove_interaction(row.id);
            drop(busy);
        });
    }
    Ok(())
}
