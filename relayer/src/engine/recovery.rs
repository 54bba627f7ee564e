//! Finishing the requests that were under way when the relayer last stopped.

use std::collections::HashMap;
use std::sync::Arc;

use super::Services;
use crate::message::Message;
use crate::refusal::Refusal;
use crate::text::say;

pub async fn finish_interrupted(services: &Services) -> anyhow::Result<()> {
    let Services { settings, chain, db, outbox, health, follower, journal, in_flight, .. } = services;
    let unfinished = db.unfinished_requests(settings.discord.shard, settings.discord.shards).await?;
    let mut unfinished: HashMap<_, _> = unfinished.into_iter().map(|row| (row.id, row)).collect();

    // A game stays locked until it is known what became of its transactions, as it was before the restart.
    let mut guards = HashMap::new();
    let recovery = Arc::new(journal.recovery.clone().write_owned().await);
    let tokens = unfinished.iter().map(|(id, row)| (*id, row.token.clone())).collect();
    for intent in chain.resume(&tokens).await? {
        if let Some(game) = intent.game.filter(|game| !guards.contains_key(game)) {
            guards.insert(game, Arc::new(follower.locks.lock(game).await));
        }
        let guard = intent.game.and_then(|game| guards.get(&game).cloned());
        let row = intent.request.and_then(|id| unfinished.remove(&id));
        let (outbox, in_flight, busy) = (outbox.clone(), in_flight.clone(), health.busy());
        let (journal, recovery) = (journal.clone(), recovery.clone());
        tokio::spawn(async move {
            let sent = intent.sent.await;
            if let Some(entry) = intent.entry.filter(|_| sent.result.is_ok()) {
                journal.write(entry).await;
            }
            drop((guard, recovery));
            if let Some(receipt) = intent.receipt {
                let voice = row.as_ref().map(|row| row.language).unwrap_or_default().into();
                let refused = |failure| Refusal::from(failure).into_message().render(&voice);
                outbox.reply(&receipt.token, None, &sent.result.map_or_else(refused, |_| receipt.message)).await;
            }
            row.into_iter().for_each(|row| in_flight.remove_request(row.id));
            drop((sent.row, busy));
        });
    }

    // These never reached the chain.
    for row in unfinished.into_values() {
        let (outbox, in_flight, busy) = (outbox.clone(), in_flight.clone(), health.busy());
        tokio::spawn(async move {
            let reply = row.reply.unwrap_or_else(|| Message::from(say!(cut_short)).render(&row.language.into()));
            // The reply may have gone out just before the stop.
            match row.token {
                Some(token) if !outbox.is_answered(row.id, &token).await => outbox.reply(&token, None, &reply).await,
                _ => {}
            }
            in_flight.remove_request(row.id);
            drop(busy);
        });
    }
    Ok(())
}
