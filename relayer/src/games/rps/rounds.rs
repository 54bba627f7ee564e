//! Taking picks and closing rounds. Picks stay in the database until the last round is over.

use std::sync::Arc;

use parlor_client::Pubkey;
use parlor_rules::rps::{self, Pick, ROUND_SECONDS};

use super::{invitation_id, message_id, thread};
use crate::chain::Intent;
use crate::games::follow::{Kind, Next};
use crate::games::{refuse, Answer, Caller, Games};
use crate::message::{Message, Place};
use crate::store::{MatchRow, Picked};
use crate::views::rps::{pick_name, MatchView};

impl Games {
    /// Does not wait for the game's lock, which a slow node could keep until the round is over.
    pub async fn pick(self: &Arc<Self>, caller: &Caller, address: Pubkey, round: u8, pick: Pick) -> Answer {
        let Some(row) = self.store.rps_match(&address).await?.filter(|row| row.round > 0) else {
            refuse!("That game is over.")
        };
        if !row.players.contains(&caller.user) {
            refuse!("You are not playing in this game.");
        }
        match self.store.save_pick(&address, round, caller.user, pick).await? {
            Picked::Now => self.touch(Kind::Match, address, row.server),
            Picked::Before => refuse!("You have already picked in round {round}, and your first pick stands."),
            Picked::TooLate => refuse!("Round {round} is over."),
        }
        let (name, emoji) = pick_name(pick);
        Ok(Message::text(format!("You picked {name} {emoji} for round {round}. Nobody else can see it yet.")))
    }

    /// A round is closed in the database before its summary is posted, so no pick can follow a summary.
    pub(super) async fn advance_rounds(
        &self,
        mut row: MatchRow,
        view: &MatchView<'_>,
        now: i64,
    ) -> anyhow::Result<Next> {
        let stored = self.store.picks(&row.address).await?;
        let pick = |round, player: &u64| stored.get(&(round, *player)).copied();
        let played: Vec<Pick> = (1..row.round)
            .flat_map(|round| view.players.iter().map(move |player| pick(round, player).unwrap_or(Pick::Missed)))
            .collect();

        if row.round == 0 {
            self.outbox.show(&message_id(&row, "card"), &Place::Channel(row.channel), &view.started()).await?;
            self.close_invitations(&row, view, &[]).await?;
            row.players = view.players.clone();
            return self.open_next_round(row, now).await;
        }
        if let Some(picks) = played.rchunks(view.players.len()).next() {
            let last = row.round - 1;
            let summary = view.summary(last, picks, &rps::points(view.players.len(), &played));
            self.outbox.revise(&message_id(&row, &format!("round:{last}")), &view.prompt_closed(last)).await?;
            self.outbox.post(&message_id(&row, &format!("summary:{last}")), &thread(&row), &summary).await?;
        }
        if row.round > view.game.terms.rounds {
            self.step(Intent::on(
                row.address,
                self.program.match_settle(self.relayer, row.address, view.game, &played),
            ))
            .await?;
            return Ok(Next::Now);
        }

        let deadline = row.round_deadline.max(self.health.last_outage(now) + ROUND_SECONDS);
        if now >= deadline || view.players.iter().all(|player| pick(row.round, player).is_some()) {
            return self.open_next_round(row, now).await;
        }
        self.outbox
            .show(&message_id(&row, &format!("round:{}", row.round)), &thread(&row), &view.prompt(row.round, deadline))
            .await?;
        // Whoever accepted in a DM may be unable to see the channel, and must not forfeit for that.
        for guest in row.invited.iter().filter(|user| view.players.contains(user)) {
            self.outbox.revise(&invitation_id(&row, *guest), &view.invitation_in_play(row.round, deadline)).await?;
        }
        Ok(self.await_answers(!row.invited.is_empty(), now, deadline.min(view.game.deadline)))
    }

    async fn open_next_round(&self, row: MatchRow, now: i64) -> anyhow::Result<Next> {
        self.store.save_match(&MatchRow { round: row.round + 1, round_deadline: now + ROUND_SECONDS, ..row }).await?;
        Ok(Next::Now)
    }
}
