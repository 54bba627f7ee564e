//! Starting again: with transactions in flight, with games under way, or with the database gone.

use std::collections::HashMap;
use std::sync::Arc;

use parlor_client::state::{Match, Question};

use super::follow::Kind;
use super::{Games, Refusal};
use crate::message::Message;
use crate::settings::WhenLost;
use crate::store::{CalledOff, MatchRow, Progress, QuestionRow};

const CUT_SHORT: &str = "I restarted before I could do that, so it did not count. Nothing changed; please try again.";
const LOST: &str =
    "the chain has open games that the database lacks. Check DATABASE_URL and `database.url`, or restore \
                    the database from a backup. To refund those games instead, start once with \
                    PARLOR_DATABASE_WHEN_LOST=refund";

impl Games {
    /// Call before doing anything about a game that the database lacks.
    pub(super) fn halt_unless_refunding(&self) -> anyhow::Result<()> {
        if self.settings.database.when_lost == WhenLost::Stop {
            self.halt.send_replace(Some(LOST.into()));
            anyhow::bail!(LOST);
        }
        Ok(())
    }

    pub(super) async fn require_records(self: &Arc<Self>) -> anyhow::Result<()> {
        if self.settings.database.when_lost == WhenLost::Stop {
            self.adopt_lost_games().await?;
        }
        Ok(())
    }

    /// It may have ended since a search listed it.
    async fn exists(&self, address: &parlor_client::Pubkey) -> anyhow::Result<bool> {
        Ok(self.reader.read(&[*address]).await?.raw(address).is_some())
    }

    pub(super) async fn recover(self: &Arc<Self>) -> anyhow::Result<()> {
        // A game stays locked until its transactions' fates are known, as it was before the restart.
        let mut turns = HashMap::new();
        let unanswered = self.store.unanswered_interactions(self.settings.discord.shard, self.settings.discord.shards);
        let mut unanswered: HashMap<_, _> = unanswered.await?.into_iter().map(|row| (row.id, row)).collect();
        for (intent, outcome) in self.sender.resume().await? {
            if let Some(game) = intent.game.filter(|game| !turns.contains_key(game)) {
                turns.insert(game, Arc::new(self.game_locks.lock(game).await));
            }
            let turn = intent.game.and_then(|game| turns.get(&game).cloned());
            intent.interaction.and_then(|id| unanswered.remove(&id));
            let (outbox, in_flight, busy) = (self.outbox.clone(), self.in_flight.clone(), self.health.busy());
            tokio::spawn(async move {
                let outcome = outcome.await;
                drop(turn);
                if let Some(receipt) = intent.receipt {
                    let message = outcome
                        .result
                        .map_or_else(|failure| Refusal::from(failure).into_message(), |_| receipt.message);
                    outbox.reply(&receipt.token, &message).await;
                }
                intent.interaction.into_iter().for_each(|id| in_flight.remove_interaction(id));
                drop((outcome.record, busy));
            });
        }
        for row in unanswered.into_values() {
            let (outbox, in_flight, busy) = (self.outbox.clone(), self.in_flight.clone(), self.health.busy());
            tokio::spawn(async move {
                outbox.reply(&row.token, &row.answer.unwrap_or_else(|| Message::text(CUT_SHORT))).await;
                in_flight.remove_interaction(row.id);
                drop(busy);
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
            if self.store.rps_match(address).await?.is_none() && self.exists(address).await? {
                self.halt_unless_refunding()?;
                let row = MatchRow {
                    called_off: Some(CalledOff::RecordsLost),
                    ..MatchRow::new(*address, server, 0, Vec::new())
                };
                self.store.save_match(&row).await?;
                self.touch(Kind::Match, *address, server);
            }
        }
        let questions = self.client.all::<Question>().await?;
        for (address, question) in &questions {
            let Some(server) = unfollowed(address, &question.server) else { continue };
            let _turn = self.game_locks.lock(*address).await;
            if self.store.question(address).await?.is_none() && self.exists(address).await? {
                self.halt_unless_refunding()?;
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
                self.touch(Kind::Question, *address, server);
            }
        }
        Ok(())
    }
}
