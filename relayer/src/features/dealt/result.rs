//! Announcing how a table ended, from the chain's events: it may have ended while the relayer was away.

use anyhow::Context;
use parlor_client::events::{DealtRefunded, DealtSettled};
use parlor_client::history::Event;
use parlor_client::state::DealtTable;
use parlor_rules::dealt::settle;
use parlor_rules::dice::roll_both;

use super::messages::Part;
use super::play::Play;
use super::{cards, Dealer};
use crate::engine::{Next, Observation};
use crate::message::{list, Message};
use crate::store::{typed, DealtRow, DealtStage, Entry, GameKind, GameResult, Verdict};

impl Dealer {
    pub(super) async fn finish(&self, seen: &Observation<'_>, row: &DealtRow) -> anyhow::Result<Next> {
        self.close_turns(row).await?;
        let ending = seen.ending().await?;
        match ending.events.first().map(|past| &past.event) {
            Some(Event::DealtSettled(result)) => self.announce_winner(row, result, seen.now).await?,
            Some(Event::DealtRefunded(result)) => self.announce_refund(row, result).await?,
            _ if row.game.stage == DealtStage::Opening => {}
            _ => {
                ending.await_more()?;
                self.announce_end(row).await?;
            }
        }
        self.store.delete_dealt_table(&row.address).await?;
        self.clocks.forget(&row.address);
        Ok(Next::Never)
    }

    /// The turn before the last is still open if the game was refunded just after its bid.
    async fn close_turns(&self, row: &DealtRow) -> anyhow::Result<()> {
        let Some(play) = Play::of(row) else { return Ok(()) };
        for turn in play.turn().saturating_sub(1)..=play.turn() {
            self.messages(row).revise(Part::Turn(turn), &play.prompt_closed(turn)).await?;
        }
        Ok(())
    }

    /// `endings` are each player's verdict and payout, in seat order. A result's stake is all that its seat held.
    async fn record(&self, row: &DealtRow, table: &DealtTable, at: i64, endings: Vec<(Verdict, u64)>) {
        let results = table.seats.iter().zip(endings).map(|(seat, (verdict, payout))| GameResult {
            game: row.address,
            server: row.server,
            user: self.aliases.user_behind(&seat.alias).get(),
            at,
            asset: table.asset,
            kind: GameKind::Dice,
            verdict,
            stake: table.holding(seat),
            payout,
            outcome: 0,
            round: 0,
            short: 0,
        });
        let records = results.flat_map(|result| result.records(true)).collect();
        self.journal.write(Entry { name: format!("dealt:{}:ended", row.address), records }).await;
    }

    async fn announce_winner(&self, row: &DealtRow, result: &DealtSettled, now: i64) -> anyhow::Result<()> {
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
        self.record(row, table, now, [1, 2].map(verdict).into_iter().zip(result.payouts).collect()).await;
        let (messages, (card, announcement)) = (self.messages(row), play.played(&settled));
        messages.post(Part::Result, &announcement).await?;
        Ok(messages.show(Part::Card, &card).await?)
    }

    async fn announce_refund(&self, row: &DealtRow, result: &DealtRefunded) -> anyhow::Result<()> {
        let DealtRefunded { table, refunded_at, .. } = result;
        let refunds = table.seats.iter().map(|seat| (Verdict::Refunded, table.holding(seat))).collect();
        self.record(row, table, *refunded_at, refunds).await;
        let why = match row.game.stage {
            DealtStage::Cancelled => "The host cancelled the game.",
            DealtStage::SeasonEnded => "The season ended.",
            DealtStage::NotShown => "The game could not go on, because the bot could not post its buttons.",
            _ if !table.is_joined() && *refunded_at >= table.open_until() => "Nobody joined within 10 minutes.",
            _ if *refunded_at >= table.deadline => "The game was not finished within an hour.",
            _ => "The game could not go on, because the bot lost its records.",
        };
        let (messages, seated) = (self.messages(row), self.seated(table));
        let notice = format!("{why} Every stake was refunded.");
        if table.is_joined() {
            let text = format!("{}: {notice}", list(&seated));
            messages.post(Part::Result, &Message { content: text, ..Message::default().notifying(&seated) }).await?;
        }
        if row.channel().is_none() || row.game.stage == DealtStage::NotShown {
            for player in &seated {
                messages.post(Part::OwnResult(*player), &Message::text(format!("Liar's Dice: {notice}"))).await?;
            }
        }
        Ok(messages.show(Part::Card, &cards::closed(&seated, &notice)).await?)
    }

    /// For a table whose result the node can't give. The row still has the hands of a challenge.
    async fn announce_end(&self, row: &DealtRow) -> anyhow::Result<()> {
        let (messages, notice) = (self.messages(row), "This game is over. `/balance` shows what it paid.");
        let Some(play) = Play::of(row) else {
            let host = typed(row.host);
            return Ok(messages.revise(Part::Card, &cards::closed(host.as_slice(), notice)).await?);
        };
        let showdown = settle(play.held, &play.bids, true, roll_both(row.game.secrets.each_ref())).ok();
        let notice = match showdown.filter(|_| row.game.stage == DealtStage::Challenged) {
            Some(settled) => format!("{}\n{notice}", play.how_it_ended(&settled.ending)),
            None => notice.to_owned(),
        };
        messages.post(Part::Result, &Message::text(&notice)).await?;
        Ok(messages.revise(Part::Card, &cards::closed(&play.players, &notice)).await?)
    }
}
