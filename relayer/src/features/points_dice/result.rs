//! Recording and announcing how a table ended.

use anyhow::{Context, Result};
use parlor_client::events::{DealtRefunded, DealtSettled};
use parlor_client::state::DealtTable;
use parlor_rules::dice::roll_both;
use parlor_rules::points_dice::settle;

use super::play::Play;
use super::rows::{Stage, TableRow};
use super::{cards, PointsDice};
use crate::engine::hosted::{CalledOff, Hosted, Hosting, Part};
use crate::engine::Verdict;
use crate::ids::UserId;
use crate::message::Message;
use crate::text::{join, joined, say};

impl PointsDice {
    /// `endings` are each player's verdict and payout, in seat order. A result's stake is all that its seat held.
    async fn record(
        &self,
        row: &TableRow,
        table: &DealtTable,
        at: i64,
        endings: Vec<(Verdict, u64)>,
        idle: &[UserId],
    ) -> Result<()> {
        let seats = table.seats.iter().zip(self.seated(table)).zip(endings);
        let seats = seats.map(|((seat, user), (verdict, paid))| (user, verdict, table.holding(seat), paid));
        Ok(self.hosting.record::<Self>((row, table), at, seats.collect(), idle).await?)
    }

    pub(super) async fn announce_winner(&self, row: &TableRow, result: &DealtSettled, now: i64) -> Result<()> {
        let (table, seated) = (&result.table, self.seated(&result.table));
        let play = Play {
            address: row.address,
            players: [0, 1].map(|seat| seated[seat]),
            held: [0, 1].map(|seat| table.seats[seat].held),
            stake: table.stake,
            bids: result.bids.iter().filter_map(|bid| bid.ranked()).collect(),
        };
        let settled = settle(play.held, &play.bids, result.challenged, roll_both(result.secrets.each_ref()));
        let settled = settled.ok().context("the program settled a game that the rules refuse")?;
        let verdict = |number| if number == result.winner { Verdict::Won } else { Verdict::Lost };
        let idle = seated.get(play.turn() + usize::from(result.challenged)..).unwrap_or_default();
        self.record(row, table, now, [1, 2].map(verdict).into_iter().zip(result.payouts).collect(), idle).await?;
        let (messages, (card, announcement)) = (self.messages(row), play.played(&settled));
        messages.post(Part::Result, messages.checkable(announcement)).await?;
        Ok(messages.show(Part::Card, messages.checkable(card)).await?)
    }

    pub(super) async fn announce_refund(&self, row: &TableRow, result: &DealtRefunded) -> Result<()> {
        let (DealtRefunded { table, refunded_at, .. }, messages) = (result, self.messages(row));
        let refunds = table.seats.iter().map(|seat| (Verdict::Refunded, table.holding(seat))).collect();
        self.record(row, table, *refunded_at, refunds, &[]).await?;
        let called_off = if let Stage::CalledOff(why) = row.game.stage { Some(why) } else { None };
        let why = Hosting::refund_reason::<Self>(table, called_off, *refunded_at);
        let notice = if table.stake > 0 { say!(dice_refunded, why) } else { why };
        let seated = self.seated(table);
        if table.is_joined() {
            let pings: Vec<_> = seated.iter().copied().filter(|player| *player != UserId::BOT).collect();
            let content = join!(": "; joined(&pings, ", "), notice.clone());
            messages.post(Part::Result, Message { pings, ..messages.checkable(content) }).await?;
        }
        if row.game.channel.is_none() || called_off == Some(CalledOff::NotShown) {
            for player in &seated {
                messages.post(Part::Direct("result", *player), say!(dice_notice, notice)).await?;
            }
        }
        Ok(messages.show(Part::Card, cards::closed(&seated, notice)).await?)
    }

    /// The row still has the hands of a challenge.
    pub(super) async fn announce_from_row(&self, row: &TableRow) -> Result<()> {
        let (messages, notice) = (self.messages(row), say!(result_unknown));
        let Some(play) = Play::of(row) else {
            return Ok(messages.revise(Part::Card, cards::closed(row.host.as_slice(), notice)).await?);
        };
        let showdown = settle(play.held, &play.bids, true, roll_both(row.game.secrets.each_ref())).ok();
        let showdown = showdown.filter(|_| row.game.stage == Stage::Challenged);
        let notice = join!("\n"; showdown.map(|settled| play.how_it_ended(&settled.ending)), notice);
        messages.post(Part::Result, notice.clone()).await?;
        Ok(messages.revise(Part::Card, cards::closed(&play.players, notice)).await?)
    }
}
