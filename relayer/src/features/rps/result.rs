//! Announcing how a match ended, from the chain's events alone: it may have ended while the relayer was away.

use parlor_client::events::{MatchRefunded, MatchSettled};
use parlor_client::history::Event;
use parlor_client::state::MatchPhase;
use parlor_rules::rps::Pick;
use serenity::all::UserId;

use super::cards::{verdicts, MatchView};
use super::invitations::Stage;
use super::messages::Part;
use super::Matches;
use crate::engine::{Next, Observation};
use crate::message::Message;
use crate::store::{CalledOff, Entry, GameKind, GameResult, MatchRow, Progress, Verdict};

impl Matches {
    pub(super) async fn finish(&self, seen: &Observation<'_>, row: &MatchRow) -> anyhow::Result<Next> {
        let ending = seen.ending().await?;
        match ending.events.first().map(|past| &past.event) {
            Some(Event::MatchSettled(result)) => self.announce_winnings(row, result, seen.now).await?,
            Some(Event::MatchRefunded(result)) => self.announce_refund(row, result).await?,
            _ if row.progress == Progress::Opening => {}
            _ => {
                ending.await_more()?;
                self.announce_end(row).await?;
            }
        }
        self.store.delete_match(&row.address).await?;
        self.clocks.forget(&row.address);
        Ok(Next::Never)
    }

    /// `endings` are each player's verdict and payout, in seat order.
    async fn record(
        &self,
        row: &MatchRow,
        view: &MatchView<'_>,
        at: i64,
        endings: impl Iterator<Item = (Verdict, u64)>,
    ) {
        let result = |(player, (verdict, payout)): (&UserId, _)| GameResult {
            game: row.address,
            server: row.server,
            user: player.get(),
            at,
            asset: view.game.asset,
            kind: GameKind::Match,
            verdict,
            stake: view.game.terms.stake,
            payout,
            outcome: 0,
            round: 0,
            short: 0,
        };
        let results = view.players.iter().zip(endings).map(result);
        let records = results.flat_map(|result| result.records(view.unit.is_points())).collect();
        self.journal.write(Entry { name: format!("match:{}:ended", row.address), records }).await;
    }

    /// For a match whose result the node can't give.
    async fn announce_end(&self, row: &MatchRow) -> anyhow::Result<()> {
        let (messages, notice) =
            (self.messages(row), Message::text("This game is over. `/balance` shows what it paid."));
        if row.round > 0 {
            messages.post(Part::Result, &notice).await?;
        }
        for part in row.invited().into_iter().map(Part::Invitation).chain([Part::Card, Part::Round(row.round)]) {
            messages.revise(part, &notice).await?;
        }
        Ok(())
    }

    async fn close_cards(
        &self,
        row: &MatchRow,
        view: &MatchView<'_>,
        card: &Message,
        for_guests: &str,
    ) -> anyhow::Result<()> {
        let messages = self.messages(row);
        messages.show(Part::Card, card).await?;
        messages.revise(Part::Round(row.round), &view.prompt_closed(row.round)).await?;
        self.show_invitations(row, view, Stage::Over(for_guests)).await
    }

    async fn announce_winnings(&self, row: &MatchRow, result: &MatchSettled, now: i64) -> anyhow::Result<()> {
        let (messages, view) = (self.messages(row), self.view(row.address, &result.game).await?);
        self.record(row, &view, now, verdicts(&result.points).zip(result.payouts.iter().copied())).await;
        messages.post(Part::Result, &view.game_over(result)).await?;
        for (player, payout) in view.players.iter().zip(&result.payouts) {
            messages.post(Part::OwnResult(*player), &view.winnings(*payout)).await?;
        }
        let last_round = result.picks.rchunks(view.players.len()).next().unwrap_or_default();
        let picks = view.picks(&last_round.iter().filter_map(|code| Pick::from_code(*code)).collect::<Vec<_>>());
        self.close_cards(row, &view, &view.played(result), &format!("{picks}\n{}", view.final_result(result))).await
    }

    async fn announce_refund(&self, row: &MatchRow, result: &MatchRefunded) -> anyhow::Result<()> {
        let (messages, view) = (self.messages(row), self.view(row.address, &result.game).await?);
        let (playing, late) = (result.game.phase == MatchPhase::Playing, result.refunded_at >= result.game.deadline);
        let refunds = std::iter::repeat((Verdict::Refunded, result.game.terms.stake));
        self.record(row, &view, result.refunded_at, refunds).await;
        let season_ended = view.unit.is_points() && self.servers.get(row.server()).await?.is_season_ending();
        let notice = view.refunded(match row.called_off {
            None if season_ended && !late => "The season ended.",
            _ if late && playing => "The game was not finished within an hour.",
            _ if late => "The game did not start within 10 minutes.",
            Some(CalledOff::ByHost) => "The host cancelled the game.",
            Some(CalledOff::AllRejected) => "Everyone invited said no.",
            Some(CalledOff::NotShown) => "The game could not go on, because the bot could not post its buttons.",
            Some(CalledOff::RecordsLost) | None => "The game could not go on, because the bot lost its records.",
        });
        if playing {
            messages.post(Part::Result, &Message::text(&notice)).await?;
        }
        if playing || row.channel().is_none() {
            for player in &view.players {
                messages
                    .post(Part::OwnResult(*player), &Message::text(format!("Rock-Paper-Scissors: {notice}")))
                    .await?;
            }
        }
        self.close_cards(row, &view, &view.ended(&notice), &notice).await
    }
}
