//! A table's next step.

use std::sync::Arc;

use anyhow::Context;
use parlor_client::overdue::Overdue;
use parlor_client::read::Search;
use parlor_client::secret::Secret;
use parlor_client::state::{Bid, DealtTable};
use parlor_client::{DealtMoves, Pubkey};
use parlor_rules::dice::MOVE_SECONDS;
use serenity::all::GuildId;

use super::messages::Part;
use super::play::Play;
use super::{cards, Dealer};
use crate::chain::Intent;
use crate::engine::{Clock, Game, Next, Observation, Turn};
use crate::features::turn::with_advice;
use crate::store::{DealtGame, DealtRow, DealtStage};

#[async_trait::async_trait]
impl Game for Dealer {
    fn name(&self) -> &'static str {
        "dealt tables"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> anyhow::Result<Next> {
        use DealtStage::*;
        let Some(row) = self.store.dealt_table(&seen.address).await? else { return Ok(Next::Never) };
        let Some(table) = seen.account::<DealtTable>()? else { return self.finish(seen, &row).await };
        let season_ending = self.servers.get(row.server()).await?.is_season_ending();
        match row.game.stage {
            _ if table.is_overdue(seen.now) => self.refund(&row, &table).await,
            Cancelled | SeasonEnded | NotShown | RecordsLost => self.refund(&row, &table).await,
            Challenged | TimedOut => self.settle(&row, &table).await,
            _ if season_ending => self.change(row, |game| game.stage = SeasonEnded).await,
            Opening => self.change(row, |game| game.stage = Waiting).await,
            Waiting if table.is_joined() => self.deal(row, &table).await,
            Waiting if seen.now >= table.open_until() => self.refund(&row, &table).await,
            Waiting => {
                let host = self.seated(&table)[0];
                let card = cards::lobby(row.address, host, row.invited(), table.stake, table.open_until());
                self.messages(&row).show(Part::Card, &card).await?;
                Ok(Next::At(table.open_until()))
            }
            Playing => self.await_move(row, &table, seen.now).await,
        }
    }

    async fn unfinished(&self) -> anyhow::Result<Vec<(Pubkey, Option<GuildId>)>> {
        Ok(self.store.dealt_tables(None).await?.iter().map(|row| (row.address, Some(row.server()))).collect())
    }

    async fn in_points(&self, server: GuildId) -> anyhow::Result<Vec<Pubkey>> {
        Ok(self.store.dealt_tables(Some(server.get())).await?.iter().map(|row| row.address).collect())
    }

    async fn needing_records(&self) -> anyhow::Result<Vec<(Pubkey, GuildId)>> {
        let tables = self.chain.search(Search::<DealtTable>::all()).await?;
        Ok(tables.iter().map(|(address, table)| (*address, self.aliases.server_behind(&table.server))).collect())
    }

    async fn replace_lost_record(&self, seen: &Observation<'_>, server: GuildId) -> anyhow::Result<()> {
        let Some(table) = seen.account::<DealtTable>()? else { return Ok(()) };
        if self.store.dealt_table(&seen.address).await?.is_none() {
            seen.may_refund_as_lost()?;
            let (address, server, host) = (seen.address, server.get(), self.seated(&table)[0].get());
            let game = DealtGame { stage: DealtStage::RecordsLost, ..DealtGame::default() };
            self.store.add_dealt_table(&DealtRow { address, server, host, revision: 0, game }).await?;
        }
        Ok(())
    }
}

impl Dealer {
    /// If a player has moved since `row` was read, their move stands and this change is dropped.
    async fn change(&self, mut row: DealtRow, change: impl FnOnce(&mut DealtGame)) -> anyhow::Result<Next> {
        change(&mut row.game);
        self.store.change_dealt_table(&row, None).await?;
        Ok(Next::Now)
    }

    async fn refund(&self, row: &DealtRow, table: &DealtTable) -> anyhow::Result<Next> {
        let refund = self.chain.program().dealt_refund(self.chain.relayer(), row.address, table);
        self.chain.step(Intent::on(row.address, refund).closing::<DealtTable>(1, row.server())).await?;
        Ok(Next::Now)
    }

    async fn settle(&self, row: &DealtRow, table: &DealtTable) -> anyhow::Result<Next> {
        let moves = DealtMoves {
            secrets: row.game.secrets.map(Secret),
            bids: row.game.bids.iter().map(|&(quantity, face)| Bid { quantity, face }).collect(),
            challenged: row.game.stage == DealtStage::Challenged,
        };
        let settle = self.chain.program().dealt_settle(self.chain.relayer(), row.address, table, moves);
        self.chain.step(Intent::on(row.address, settle).closing::<DealtTable>(1, row.server())).await?;
        Ok(Next::Now)
    }

    /// Copies the seats into the row, so that a move needs no read of the chain.
    async fn deal(&self, row: DealtRow, table: &DealtTable) -> anyhow::Result<Next> {
        // The program would not accept other secrets, as a database from an old backup might have.
        let mut seats = table.seats.iter().zip(row.game.secrets.map(Secret));
        if seats.any(|(seat, secret)| secret.commitment(&row.address, &seat.purse) != seat.commitment) {
            return self.change(row, |game| game.stage = DealtStage::RecordsLost).await;
        }
        let seated = self.seated(table);
        let begin = |game: &mut DealtGame| {
            game.stage = DealtStage::Playing;
            game.players = [0, 1].map(|seat| seated[seat].get());
            game.held = [0, 1].map(|seat| table.seats[seat].held);
            game.stake = table.stake;
        };
        self.change(row, begin).await
    }

    /// Nobody runs out of time without having had their turn's buttons for all of it.
    async fn await_move(self: &Arc<Self>, row: DealtRow, table: &DealtTable, now: i64) -> anyhow::Result<Next> {
        if row.game.turn_ends == 0 {
            return self.change(row, |game| game.turn_ends = now + MOVE_SECONDS).await;
        }
        let play = Play::of(&row).context("a game in play has no players")?;
        let (messages, turn, id) = (self.messages(&row), play.turn(), Part::Turn(play.turn()).id(&row));
        let timed = Turn { game: row.address, message: &id, seconds: MOVE_SECONDS };
        let stated = self.clocks.stated_end(timed, row.game.turn_ends, now);
        if let Some(last) = turn.checked_sub(1) {
            messages.revise(Part::Turn(last), &play.prompt_closed(last)).await?;
        }
        let (dealer, address, server) = (self.clone(), row.address, row.server());
        self.outbox.after_delivery(&id, move || dealer.touch(address, server));
        let prompt = |ends| with_advice(play.prompt(ends), self.clocks.was_deleted(timed));
        messages.show(Part::Turn(turn), &prompt(stated)).await?;
        messages.show(Part::Card, &play.card(stated)).await?;

        match self.clocks.read(timed, prompt, stated, now).await? {
            Clock::Running(until) => Ok(Next::At(until.min(table.deadline))),
            Clock::Extended(ends) => self.change(row, |game| game.turn_ends = ends).await,
            Clock::RunOut | Clock::DeletedAgain => self.change(row, |game| game.stage = DealtStage::TimedOut).await,
            Clock::NeverShown => self.change(row, |game| game.stage = DealtStage::NotShown).await,
        }
    }
}
