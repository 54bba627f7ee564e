//! Announcing how a match ended, from the chain's events alone: it may have ended while the relayer was away.

use parlor_client::events::{MatchRefunded, MatchSettled};
use parlor_client::history::Event;
use parlor_client::state::MatchPhase;

use super::{message_id, thread};
use crate::games::follow::{Look, Next};
use crate::games::Games;
use crate::message::{Message, Place};
use crate::store::{CalledOff, MatchRow, Progress};
use crate::views::rps::MatchView;

impl Games {
    pub(super) async fn finish_match(&self, look: &Look<'_>, row: &MatchRow) -> anyhow::Result<Next> {
        let ending = look.ending(self).await?;
        match ending.iter().flatten().next().map(|record| &record.event) {
            Some(Event::MatchSettled(result)) => self.announce_winnings(row, result).await?,
            Some(Event::MatchRefunded(result)) => self.announce_refund(row, result).await?,
            _ if row.progress == Progress::Opening => {}
            _ => {
                if ending.is_some() {
                    look.await_history()?;
                }
                self.announce_end(row).await?;
            }
        }
        self.store.delete_match(&row.address).await?;
        self.round_clocks.forget(&row.address);
        Ok(Next::Never)
    }

    /// For a match whose result the node can't give.
    async fn announce_end(&self, row: &MatchRow) -> anyhow::Result<()> {
        let notice = Message::text("This game is over. `/balance` shows what it paid.");
        if row.round > 0 {
            self.outbox.post(&message_id(row, "result"), &thread(row), &notice).await?;
        }
        let invitations = row.invited.iter().map(|user| super::invitation_id(row, *user));
        for id in invitations.chain([message_id(row, "card"), message_id(row, &format!("round:{}", row.round))]) {
            self.outbox.revise(&id, &notice).await?;
        }
        Ok(())
    }

    async fn close_cards(&self, row: &MatchRow, view: &MatchView<'_>, how: &str) -> anyhow::Result<()> {
        self.outbox.show(&message_id(row, "card"), &Place::Channel(row.channel), &view.ended(how)).await?;
        self.outbox.revise(&message_id(row, &format!("round:{}", row.round)), &view.prompt_closed(row.round)).await?;
        self.close_invitations(row, view, &[]).await
    }

    async fn tell(&self, row: &MatchRow, player: u64, message: &Message) -> anyhow::Result<()> {
        Ok(self.outbox.post(&message_id(row, &format!("result:{player}")), &Place::Direct(player), message).await?)
    }

    async fn announce_winnings(&self, row: &MatchRow, result: &MatchSettled) -> anyhow::Result<()> {
        let view = self.match_view(row.address, &result.game).await?;
        self.outbox.post(&message_id(row, "result"), &thread(row), &view.game_over(result)).await?;
        for (player, payout) in view.players.iter().zip(&result.payouts) {
            self.tell(row, *player, &view.winnings(*payout)).await?;
        }
        self.close_cards(row, &view, "Played and paid.").await
    }

    async fn announce_refund(&self, row: &MatchRow, result: &MatchRefunded) -> anyhow::Result<()> {
        let view = self.match_view(row.address, &result.game).await?;
        let (playing, late) = (result.game.phase == MatchPhase::Playing, result.refunded_at >= result.game.deadline);
        let notice = view.refunded(match row.called_off {
            _ if late && playing => "The game was not finished within an hour.",
            _ if late => "The game did not start within 10 minutes.",
            Some(CalledOff::ByHost) => "The host cancelled the game.",
            Some(CalledOff::AllRejected) => "Everyone invited said no.",
            Some(CalledOff::NotShown) => "The game could not go on, because the bot could not post its buttons.",
            Some(CalledOff::RecordsLost) | None => "The game could not go on, because the bot lost its records.",
        });
        if playing {
            self.outbox.post(&message_id(row, "result"), &thread(row), &Message::text(&notice)).await?;
        }
        if playing || row.channel == 0 {
            for player in &view.players {
                self.tell(row, *player, &Message::text(format!("Rock-Paper-Scissors: {notice}"))).await?;
            }
        }
        self.close_cards(row, &view, &notice).await
    }
}
