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
        match self.client.result(&look.address).await?.first().map(|record| &record.event) {
            Some(Event::MatchSettled(result)) => self.announce_winnings(row, result).await?,
            Some(Event::MatchRefunded(result)) => self.announce_refund(row, result).await?,
            _ if row.progress == Progress::Opening => {}
            _ => {
                look.await_history()?;
                self.outbox
                    .revise(
                        &message_id(row, "card"),
                        &Message::text("This game is over. `/balance` shows what it paid."),
                    )
                    .await?;
            }
        }
        self.store.delete_match(&row.address).await?;
        Ok(Next::Never)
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
