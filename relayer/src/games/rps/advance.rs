//! A match's next step.

use parlor_client::state::{Match, MatchPhase};
use parlor_rules::rps::MIN_PLAYERS;

use super::{invitation_id, message_id};
use crate::chain::Intent;
use crate::games::follow::{Look, Next};
use crate::games::Games;
use crate::message::Place;
use crate::store::{CalledOff, MatchRow, Progress};
use crate::views::rps::MatchView;

impl Games {
    pub(in crate::games) async fn advance_match(self: &std::sync::Arc<Self>, look: &Look<'_>) -> anyhow::Result<Next> {
        let Some(mut row) = self.store.rps_match(&look.address).await? else { return Ok(Next::Never) };
        let Some(game) = look.chain.get::<Match>(&look.address)? else { return self.finish_match(look, &row).await };
        if row.progress == Progress::Opening {
            row.progress = Progress::Live;
            self.store.save_match(&row).await?;
        }
        if look.chain.now >= game.deadline
            || matches!(row.called_off, Some(CalledOff::RecordsLost | CalledOff::NotShown))
        {
            return self.refund_match(&row, &game).await;
        }
        let view = self.match_view(look.address, &game).await?;
        match game.phase {
            MatchPhase::Lobby => self.advance_lobby(&row, &view, look.chain.now).await,
            MatchPhase::Playing => self.advance_rounds(row, &view, look.chain.now).await,
        }
    }

    async fn refund_match(&self, row: &MatchRow, game: &Match) -> anyhow::Result<Next> {
        self.step(Intent::on(row.address, self.program.match_refund(self.relayer, row.address, game))).await?;
        Ok(Next::Now)
    }

    async fn advance_lobby(&self, row: &MatchRow, view: &MatchView<'_>, now: i64) -> anyhow::Result<Next> {
        let rejections = self.store.rejections(&row.address).await?;
        let unseated = row.invited.iter().copied().filter(|user| !view.players.contains(user));
        let (rejected, awaited): (Vec<_>, Vec<_>) = unseated.partition(|user| rejections.contains(user));
        let seats = usize::from(view.game.terms.seats) - rejected.len();
        if seats < usize::from(MIN_PLAYERS) {
            self.store.call_off_match(&row.address, CalledOff::AllRejected).await?;
            return self.refund_match(row, view.game).await;
        }
        if view.players.len() >= seats {
            self.step(Intent::on(row.address, self.program.match_start(self.relayer, row.address, view.game))).await?;
            return Ok(Next::Now);
        }
        self.outbox.show(&message_id(row, "card"), &Place::Channel(row.channel), &view.lobby(&awaited, seats)).await?;
        for user in &awaited {
            self.outbox.post(&invitation_id(row, *user), &Place::Direct(*user), &view.invitation(row.channel)).await?;
        }
        self.close_invitations(row, view, &awaited).await?;
        Ok(self.await_answers(!awaited.is_empty(), now, view.game.deadline))
    }

    /// Takes the buttons off every invitation but those still `awaited`.
    pub(super) async fn close_invitations(
        &self,
        row: &MatchRow,
        view: &MatchView<'_>,
        awaited: &[u64],
    ) -> anyhow::Result<()> {
        for user in row.invited.iter().filter(|user| !awaited.contains(user)) {
            self.outbox
                .revise(&invitation_id(row, *user), &view.invitation_answered(view.players.contains(user)))
                .await?;
        }
        Ok(())
    }
}
