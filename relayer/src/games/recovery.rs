//! Starting again: with transactions in flight, with games under way, or with the database gone.

use std::collections::HashMap;
use std::sync::Arc;

use parlor_client::state::{Match, Question};

use super::follow::Kind;
use super::{Games, Refusal};
use crate::store::{CalledOff, MatchRow, Progress, QuestionRow};

impl Games {
    pub(super) async fn recover(self: &Arc<Self>) -> anyhow::Result<()> {
        // A game stays locked until its transactions' fates are known, as it was before the restart.
        let mut turns = HashMap::new();
        for (intent, outcome) in self.sender.resume().await? {
            if let Some(game) = intent.game.filter(|game| !turns.contains_key(game)) {
                turns.insert(game, Arc::new(self.game_locks.lock(game).await));
            }
            let turn = intent.game.and_then(|game| turns.get(&game).cloned());
            let (outbox, busy) = (self.outbox.clone(), self.health.busy());
            tokio::spawn(async move {
                let outcome = outcome.await;
                drop(turn);
                if let Some(receipt) = intent.receipt {
                    let message = outcome
                        .result
                        .map_or_else(|failure| Refusal::from(failure).into_message(), |_| receipt.message);
                    outbox.reply(&receipt.token, &message).await;
                }
                drop((outcome.record, busy));
            });
        }
        for game in self.store.matches().await? {
            self.touch(Kind::Match, game.address, game.server);
        }
        for question in self.store.unfinished_questions(None).await? {
            self.touch(Kind::Question, question.address, question.server);
        }
        Ok(())
    }

    /// Gives a row to each of this shard's games that has none. Its text or picks are gone, so `advance` refunds it.
    pub(super) async fn adopt_lost_games(self: &Arc<Self>) -> anyhow::Result<()> {
        let unfollowed = |address, server| {
            let server = self.aliases.open(server).1;
            (self.settings.owns(server) && !self.followed.contains(address)).then_some(server)
        };
        let matches = self.client.all::<Match>().await?;
        for (address, game) in &matches {
            let Some(server) = unfollowed(address, &game.terms.server) else { continue };
            let _turn = self.game_locks.lock(*address).await;
            if self.store.rps_match(address).await?.is_none() {
                let row = MatchRow {
                    called_off: Some(CalledOff::RecordsLost),
                    ..MatchRow::new(*address, server, 0, Vec::new())
                };
                self.store.save_match(&row).await?;
            }
            self.touch(Kind::Match, *address, server);
        }
        let questions = self.client.all::<Question>().await?;
        for (address, question) in &questions {
            let Some(server) = unfollowed(address, &question.server) else { continue };
            let _turn = self.game_locks.lock(*address).await;
            if self.store.question(address).await?.is_none() {
                let row = QuestionRow {
                    address: *address,
                    server,
                    number: question.terms.number,
                    channel: 0,
                    creator: 0,
                    asset: question.asset,
                    text: String::new(),
                    answers: Vec::new(),
                    created_at: question.created_at,
                    progress: Progress::Live,
                };
                self.store.save_question(&row).await?;
            }
            self.touch(Kind::Question, *address, server);
        }
        Ok(())
    }
}
