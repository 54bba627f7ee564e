//! Opening a slate's questions one by one. None takes a bet until all are open, so if one can't be, none is.

use anyhow::Result;

use super::rows::{Planned, Slate, Stage};
use super::sheet::Sheet;
use super::Slates;
use crate::chain::Intent;
use crate::db::{Effects, Entry};
use crate::engine::{Next, Server};
use crate::features::prediction::betting_time::betting_time;
use crate::features::prediction::details::Details;
use crate::features::prediction::opening::{Asked, PartOf};
use crate::ids::RoleId;
use crate::message::{escape, Message};
use crate::refusal::Refusal;
use crate::text::say;

impl Slates {
    /// The questions that are on chain say how far it has got, so none is opened twice.
    pub(super) async fn open_next(&self, mut sheet: Sheet, planned: &[Planned], by_moderator: bool) -> Result<Next> {
        let server = self.servers.get(sheet.slate.server).await?;
        // Any other row is from a transaction that never landed.
        sheet.entries.retain(|entry| entry.question.is_some() || entry.is_over());
        let Sheet { slate, unit, entries, now } = &sheet;
        let left = planned.get(entries.len()..).unwrap_or_default();
        let is_late = left.iter().any(|question| question.closes_at.is_some_and(|at| at <= *now));
        if is_late
            || entries.iter().any(|entry| !entry.is_undecided())
            || (unit.is_points() && server.is_season_ending())
        {
            return self.abandon(&sheet, &server).await;
        }
        let Some(Planned { text, answers, closes_at }) = left.first().cloned() else {
            let posted = Slate { stage: Stage::Posted { confirmed: None, summaries: Vec::new() }, ..slate.clone() };
            // Its own message, so that a card which is posted again pings nobody.
            let ping = server.games.ping_role.map(|role| RoleId::of(role.0)).map(|role| {
                slate.post(
                    &server,
                    "ping",
                    Message { roles: vec![role], ..say!(slate_ping, role, name = escape(&slate.name)).into() },
                )
            });
            let effects =
                Effects::of(posted).with(slate.post(&server, "card", sheet.card((&[], false)))).with_all(ping);
            self.journal.write(Entry { name: slate.message_id("posted"), effects }).await;
            return Ok(Next::Now);
        };
        let next = self.next_number(server.id, None).await?;
        let usual = next.snapshot.now + betting_time(None, unit, &server.games, *now).map_err(Refusal::from)?;
        let asked = Asked {
            channel: slate.channel,
            creator: slate.creator,
            text,
            answers,
            closes_at: closes_at.unwrap_or(usual),
            payout: slate.payout,
            changes: true,
            prize: 0,
            sponsor: None,
            part_of: Some(PartOf::Slate(slate.id)),
            details: Details { asked_by_moderator: by_moderator, ..Details::default() },
        };
        let (_, open) = self.prepare(&next, (&server, unit), asked).await?;
        self.chain.step(open.for_server(server.id)).await?;
        Ok(Next::Now)
    }

    async fn abandon(&self, Sheet { slate, entries, .. }: &Sheet, server: &Server) -> Result<Next> {
        for entry in entries.iter().filter(|entry| entry.is_undecided()) {
            let (address, _guard) = (entry.row.address, self.follower.locks.lock(entry.row.address).await);
            let refund = self.chain.program().question_refund(self.chain.relayer(), address);
            self.chain.step(Intent::on(address, refund).for_server(server.id)).await?;
            self.0.touch(address, server.id);
        }
        let notice = Message::from(say!(slate_abandoned, name = escape(&slate.name))).pinging(&[slate.creator]);
        self.announce(slate, "abandoned", notice).await?;
        slate.delete(&self.db).await?;
        Ok(Next::Never)
    }
}
