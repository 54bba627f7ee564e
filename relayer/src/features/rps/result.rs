//! Recording and announcing how a match ended.

use anyhow::Result;
use parlor_client::events::{MatchRefunded, MatchSettled};
use parlor_client::state::MatchPhase;
use parlor_rules::rps::Pick;

use super::cards::{verdicts, MatchView};
use super::invitations::Stage;
use super::rows::MatchRow;
use super::{rounds, Matches};
use crate::engine::hosted::{Hosting, Part};
use crate::engine::Verdict;
use crate::ids::UserId;
use crate::message::Message;
use crate::text::{join, say, Text};

/// Not if nothing was at stake, or if its one member has only just played it.
fn is_worth_a_dm(view: &MatchView<'_>) -> bool {
    view.has_stake() && !view.players.contains(&UserId::BOT)
}

impl Matches {
    /// `endings` are each player's verdict and payout, in seat order.
    async fn record(
        &self,
        row: &MatchRow,
        view: &MatchView<'_>,
        at: i64,
        endings: impl Iterator<Item = (Verdict, u64)>,
        idle: &[UserId],
    ) -> Result<()> {
        let seats = view
            .players
            .iter()
            .zip(endings)
            .map(|(user, (verdict, paid))| (*user, verdict, view.game.terms.stake, paid));
        Ok(self.hosting.record::<Self>((row, view.game), at, seats.collect(), idle).await?)
    }

    async fn close_cards(&self, row: &MatchRow, view: &MatchView<'_>, card: Message, for_guests: &Text) -> Result<()> {
        self.messages(row).show(Part::Card, card).await?;
        self.messages(row).revise(rounds::part(row.round), view.prompt_closed(row.round)).await?;
        self.show_invitations(row, view, Stage::Over(for_guests)).await
    }

    pub(super) async fn announce_winnings(&self, row: &MatchRow, result: &MatchSettled, now: i64) -> Result<()> {
        let (messages, view) = (self.messages(row), self.view(row.address, &result.game).await?);
        let picks_of = |seat| result.picks.iter().skip(seat).step_by(view.players.len());
        let idle = (0..view.players.len()).filter(|seat| picks_of(*seat).all(|code| *code == Pick::Missed.code()));
        let idle: Vec<_> = idle.map(|seat| view.players[seat]).collect();
        self.record(row, &view, now, verdicts(&result.points).zip(result.payouts.iter().copied()), &idle).await?;
        messages.post(Part::Result, messages.checkable(view.game_over(result))).await?;
        for (player, payout) in view.players.iter().zip(&result.payouts).filter(|_| is_worth_a_dm(&view)) {
            messages.post(Part::Direct("result", *player), messages.checkable(view.winnings(*payout))).await?;
        }
        let last_round = result.picks.rchunks(view.players.len()).next().unwrap_or_default();
        let picks = view.picks(&last_round.iter().filter_map(|code| Pick::from_code(*code)).collect::<Vec<_>>());
        let card = messages.checkable(view.played(result));
        self.close_cards(row, &view, card, &join!("\n\n"; picks, view.final_result(result))).await
    }

    pub(super) async fn announce_refund(&self, row: &MatchRow, result: &MatchRefunded) -> Result<()> {
        let (messages, view) = (self.messages(row), self.view(row.address, &result.game).await?);
        let (playing, stake) = (result.game.phase == MatchPhase::Playing, result.game.terms.stake);
        self.record(row, &view, result.refunded_at, std::iter::repeat((Verdict::Refunded, stake)), &[]).await?;
        let why = Hosting::refund_reason::<Self>(&result.game, row.called_off, result.refunded_at);
        let notice = if view.has_stake() { say!(rps_refunded, why, stake = view.unit.show(stake)) } else { why };
        if playing {
            messages.post(Part::Result, messages.checkable(notice.clone())).await?;
        }
        if view.has_stake() && (playing || row.channel.is_none()) {
            for player in &view.players {
                messages.post(Part::Direct("result", *player), say!(rps_notice, notice)).await?;
            }
        }
        self.close_cards(row, &view, view.ended(notice.clone()), &notice).await
    }
}
