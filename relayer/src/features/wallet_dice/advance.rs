//! Finding tables, keeping their cards true, and closing those that players leave behind.

use std::sync::Arc;

use anyhow::Context;
use parlor_client::events::{TableCollected, TableLeft};
use parlor_client::history::Event;
use parlor_client::overdue::Overdue;
use parlor_client::read::Search;
use parlor_client::state::{Referral, Session, Table, TablePhase};
use parlor_client::Pubkey;
use parlor_rules::dice::Player;

use super::cards::{closed, TableView};
use super::rows::TableRow;
use super::{WalletDice, INVITE_SECONDS};
use crate::chain::Intent;
use crate::db::Entry;
use crate::engine::{results, Game, GameKind, Next, Observation, Played, Progress, Verdict};
use crate::ids::{ServerId, UserId};
use crate::refusal::Refusal;
use crate::settings::Id;
use crate::text::say;
use crate::wall_clock::DAY;

/// How long a winner has to collect before the relayer does it for them.
const COLLECT_SECONDS: i64 = 600;

/// A host who declines their wallet's prompt gets the same address for their next table, whatever its terms.
fn is_other_bet(row: &TableRow, table: &Table) -> bool {
    row.progress == Progress::Opening && !row.offers(table)
}

#[async_trait::async_trait]
impl Game for WalletDice {
    fn name(&self) -> &'static str {
        "table"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> anyhow::Result<Next> {
        let (chain, address, now) = (&self.chain, seen.address, seen.now);
        let is_ours = |row: &TableRow| row.progress != Progress::Done && self.follower.owns(row.server);
        let Some(row) = TableRow::by_address(&self.db, address).await?.filter(is_ours) else { return Ok(Next::Never) };
        let Some(table) = seen.account::<Table>()? else { return self.finish(seen, &row).await };
        if is_other_bet(&row, &table) {
            return self.release(&address).await;
        }
        if row.progress == Progress::Opening {
            row.set_progress(&self.db, Progress::Live).await?;
        }
        let url = self.settings.app_url(&format!("table/{address}"));
        self.show_card(&row, TableView { row: &row, table: &table }.card(now, url)).await?;

        // Its players get some time to close it themselves.
        let grace = if table.phase == TablePhase::Open { DAY } else { COLLECT_SECONDS };
        if !table.is_overdue(now) {
            return Ok(Next::At(table.deadline));
        }
        if now < table.deadline + grace {
            return Ok(Next::At(table.deadline + grace));
        }
        let close = match table.ending(now) {
            None => chain.program().dice_leave(chain.relayer(), address, &table),
            Some(ending) => {
                let winner =
                    chain.get::<Referral>(chain.program().referral(&table.seat(ending.winner()).wallet)).await?;
                chain.program().dice_collect(address, &table, &winner.context("the winner has no Referral")?)
            }
        };
        chain.step(Intent::on(address, close)).await?;
        self.close_sessions(address, &table).await?;
        Ok(Next::Now)
    }

    async fn unfinished(&self) -> anyhow::Result<Vec<(Pubkey, Option<ServerId>)>> {
        Ok(TableRow::unfinished(&self.db).await?.iter().filter_map(|row| Some((row.address?, row.server))).collect())
    }

    async fn involves(&self, user: UserId, server: ServerId) -> Result<bool, Refusal> {
        let names = |row: &TableRow| row.server == Some(server) && [row.host, row.opponent].contains(&Some(user));
        Ok(TableRow::unfinished(&self.db).await?.iter().any(names))
    }

    /// Follows this shard's invitations; shard 0 also takes every table that began elsewhere.
    async fn discover(self: Arc<Self>, now: i64) -> anyhow::Result<()> {
        let follower = &self.follower;
        for row in TableRow::unfinished(&self.db).await?.into_iter().filter(|row| follower.owns(row.server)) {
            match row.address {
                Some(address) if !follower.follows(&address) => follower.touch(self.clone(), address, row.server),
                None if now >= row.created_at + INVITE_SECONDS => self.expire_invite(&row).await?,
                _ => {}
            }
        }
        if !follower.owns(None) {
            return Ok(());
        }
        for (address, table) in self.chain.search(Search::<Table>::all()).await? {
            if !follower.follows(&address) && self.feed_row(address, &table).add(&self.db).await? {
                follower.touch(self.clone(), address, None);
            }
        }
        Ok(())
    }
}

impl WalletDice {
    fn feed_row(&self, address: Pubkey, table: &Table) -> TableRow {
        let feed = self.settings.discord.dice_feed_channel.map(Id::typed);
        let row = TableRow::new(address.to_string(), feed, table.stake, table.created_at);
        TableRow { address: Some(address), progress: Progress::Live, ..row }
    }

    /// Counts a table in its server's statistics, but only for the players whom its card names, so that a leaderboard
    /// ties nobody else to a wallet.
    async fn record(&self, row: &TableRow, collected: &TableCollected) -> anyhow::Result<()> {
        let (Some(server), TableCollected { address, table, winner, payout, .. }) = (row.server, collected) else {
            return Ok(());
        };
        let (at, asset) = (collected.collected_at, self.chain.program().sol_asset());
        let played = Played::new(*address, &*self.servers.get(server).await?, at, asset, GameKind::Dice);
        let result = |player: Player| {
            let (verdict, paid) =
                if player.index() + 1 == usize::from(*winner) { (Verdict::Won, *payout) } else { (Verdict::Lost, 0) };
            Some(played.by(TableView { row, table }.user(player)?, verdict, table.wagered(player), paid))
        };
        let all: Vec<_> = [Player::One, Player::Two].into_iter().filter_map(result).collect();
        self.journal
            .write(Entry { name: format!("table:{address}:ended"), effects: results::effects(&all, false) })
            .await;
        Ok(())
    }

    /// Leaves an invitation open, and its table to be found like any that began elsewhere.
    async fn release(&self, address: &Pubkey) -> anyhow::Result<Next> {
        TableRow::release(*address).run(&self.db).await?;
        Ok(Next::Never)
    }

    /// Returns the players' budgets, once their table has closed.
    async fn close_sessions(&self, address: Pubkey, table: &Table) -> anyhow::Result<()> {
        let program = self.chain.program();
        for seat in &table.seats {
            if let Some(session) = self.chain.get::<Session>(program.session(&address, &seat.wallet)).await? {
                self.chain.step(Intent::on(address, program.session_close(&session))).await?;
            }
        }
        Ok(())
    }

    async fn expire_invite(&self, row: &TableRow) -> anyhow::Result<()> {
        let why = if row.awaits_opponent() { say!(table_not_taken_up) } else { say!(table_never_opened) };
        Ok(self.end_invitation(row, why).await?)
    }

    async fn finish(&self, seen: &Observation<'_>, row: &TableRow) -> anyhow::Result<Next> {
        if row.channel.is_some() {
            let ending = seen.ending().await?;
            let card = match ending.events.first().map(|past| &past.event) {
                Some(
                    Event::TableCollected(TableCollected { table, .. }) | Event::TableLeft(TableLeft { table, .. }),
                ) if is_other_bet(row, table) => {
                    return self.release(&seen.address).await;
                }
                Some(Event::TableCollected(result)) => {
                    self.record(row, result).await?;
                    let url = self.settings.check_url(seen.address).unwrap_or_default();
                    TableView { row, table: &result.table }.collected(result, url)
                }
                Some(Event::TableLeft(result)) => TableView { row, table: &result.table }.left(),
                _ if row.progress == Progress::Opening => {
                    let expiry = row.created_at + INVITE_SECONDS;
                    if seen.now < expiry {
                        return Ok(Next::At(expiry));
                    }
                    self.expire_invite(row).await?;
                    return Ok(Next::Never);
                }
                _ => ending.await_more().map(|()| closed(say!(table_over)))?,
            };
            self.show_card(row, card).await?;
        }
        row.set_progress(&self.db, Progress::Done).await?;
        Ok(Next::Ended)
    }
}
