//! Finding tables, keeping their cards true, and closing those that players leave behind.

use std::sync::Arc;

use anyhow::Context;
use parlor_client::history::Event;
use parlor_client::state::{Referral, Table, TablePhase};
use parlor_client::Pubkey;

use super::INVITE_SECONDS;
use crate::chain::Intent;
use crate::games::follow::{Kind, Look, Next};
use crate::games::Games;
use crate::store::{Progress, TableRow};
use crate::views::dice::{closed, TableView};
use crate::wall_clock::DAY;

/// How long a winner has to collect before the relayer does it for them.
const COLLECT_SECONDS: i64 = 600;

impl Games {
    /// Follows this shard's invitations; shard 0 also takes every table that began elsewhere.
    pub(in crate::games) async fn find_tables(self: &Arc<Self>, now: i64) -> anyhow::Result<()> {
        for row in self.store.unfinished_tables().await?.into_iter().filter(|row| self.settings.owns(row.server)) {
            match row.address {
                Some(address) if !self.followed.contains(&address) => self.touch(Kind::Table, address, row.server),
                None if now >= row.created_at + INVITE_SECONDS => self.expire_invite(&row).await?,
                _ => {}
            }
        }
        if !self.settings.owns(0) {
            return Ok(());
        }
        for (address, table) in self.client.all::<Table>().await? {
            if !self.followed.contains(&address) && self.store.add_table(&self.feed_row(address, &table)).await? {
                self.touch(Kind::Table, address, 0);
            }
        }
        Ok(())
    }

    fn feed_row(&self, address: Pubkey, table: &Table) -> TableRow {
        TableRow {
            id: address.to_string(),
            address: Some(address),
            key_hash: String::new(),
            server: 0,
            channel: self.settings.discord.dice_feed_channel.map_or(0, |channel| channel.0),
            host: 0,
            opponent: 0,
            opponent_wallet: None,
            stake: table.stake,
            created_at: table.created_at,
            progress: Progress::Live,
        }
    }

    async fn expire_invite(&self, row: &TableRow) -> anyhow::Result<()> {
        self.show_table(row, &closed("The table was never opened.")).await?;
        Ok(self.store.expire_invite(&row.id).await?)
    }

    pub(in crate::games) async fn advance_table(&self, look: &Look<'_>) -> anyhow::Result<Next> {
        let (address, now) = (look.address, look.chain.now);
        let row = self
            .store
            .table(&address)
            .await?
            .filter(|row| row.progress != Progress::Done && self.settings.owns(row.server));
        let Some(row) = row else { return Ok(Next::Never) };
        let Some(table) = look.chain.get::<Table>(&address)? else { return self.finish_table(look, &row).await };
        if row.progress == Progress::Opening {
            self.store.set_table_progress(&row.id, Progress::Live).await?;
        }
        let url = self.app_url(&format!("table/{address}"));
        self.show_table(&row, &TableView { row: &row, table: &table }.card(now, url)).await?;

        let grace = if table.phase == TablePhase::Open { DAY } else { COLLECT_SECONDS };
        if let Some(due) = [table.deadline, table.deadline + grace].into_iter().find(|due| now < *due) {
            return Ok(Next::At(due));
        }
        let close = match table.ending(now) {
            None => self.program.dice_leave(self.relayer, address, &table),
            Some(ending) => {
                let referral = self.program.referral(&table.seat(ending.winner()).wallet);
                let winner: Option<Referral> = self.reader.read(&[referral]).await?.get(&referral)?;
                self.program.dice_collect(address, &table, &winner.context("the winner has no Referral")?)
            }
        };
        self.step(Intent::on(address, close)).await?;
        Ok(Next::Now)
    }

    async fn finish_table(&self, look: &Look<'_>, row: &TableRow) -> anyhow::Result<Next> {
        if row.channel != 0 {
            let ending = look.ending(self).await?;
            let card = match ending.iter().flatten().next().map(|record| &record.event) {
                Some(Event::TableCollected(result)) => TableView { row, table: &result.table }
                    .collected(result, self.app_url(&format!("check/{}", look.address))),
                Some(Event::TableLeft(result)) => TableView { row, table: &result.table }.left(),
                _ if row.progress == Progress::Opening => {
                    let expiry = row.created_at + INVITE_SECONDS;
                    if look.chain.now < expiry {
                        return Ok(Next::At(expiry));
                    }
                    self.expire_invite(row).await?;
                    return Ok(Next::Never);
                }
                _ if ending.is_none() => closed("This game is over."),
                _ => look.await_history().map(|()| closed("This game is over."))?,
            };
            self.show_table(row, &card).await?;
        }
        self.store.set_table_progress(&row.id, Progress::Done).await?;
        Ok(Next::Never)
    }
}
