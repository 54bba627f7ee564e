//! Taking picks and closing rounds. Picks stay in the database until the last round is over.

use std::sync::Arc;

use parlor_client::Pubkey;
use parlor_rules::rps::{self, Pick, ROUND_SECONDS};

use super::{invitation_id, message_id, thread};
use crate::chain::Intent;
use crate::games::follow::{Kind, Next};
use crate::games::{refuse, Answer, Caller, Games};
use crate::message::{Message, Place};
use crate::outbox::Showing;
use crate::store::{CalledOff, MatchRow, Picked, SavedAnswer};
use crate::views::rps::{pick_name, MatchView};

/// How long past its stated end a round waits for its buttons to be posted, before the match is refunded.
const POSTING_SECONDS: i64 = 240;
/// A round may last this much longer than its message says, to save an edit.
const SLACK_SECONDS: i64 = 5;

impl Games {
    /// Does not wait for the game's lock, which a slow node could keep until the round is over.
    pub async fn pick(self: &Arc<Self>, caller: &Caller, address: Pubkey, round: u8, pick: Pick) -> Answer {
        let Some(row) = self.store.rps_match(&address).await?.filter(|row| row.round > 0) else {
            refuse!("That game is over.")
        };
        if !row.players.contains(&caller.user) {
            refuse!("You are not playing in this game.");
        }
        let (name, emoji) = pick_name(pick);
        let done = Message::text(format!("You picked {name} {emoji} for round {round}. Nobody else can see it yet."));
        let answer = Some(SavedAnswer { interaction: caller.interaction, message: &done });
        match self.store.save_pick_with(&address, round, caller.user, pick, answer).await? {
            Picked::Now => self.touch(Kind::Match, address, row.server),
            Picked::Before => refuse!("You have already picked in round {round}, and your first pick stands."),
            Picked::TooLate => refuse!("Round {round} is over."),
        }
        Ok(done)
    }

    /// A round is closed in the database before its summary is posted, so no pick can follow a summary.
    pub(super) async fn advance_rounds(
        self: &Arc<Self>,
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

        if view.players.iter().all(|player| pick(row.round, player).is_some()) {
            return self.open_next_round(row, now).await;
        }
        self.await_picks(row, view, now).await
    }

    /// Nobody misses a round without having had its buttons for a minute.
    async fn await_picks(self: &Arc<Self>, row: MatchRow, view: &MatchView<'_>, now: i64) -> anyhow::Result<Next> {
        let id = message_id(&row, &format!("round:{}", row.round));
        let stated = row.round_deadline.max(self.health.last_outage(now) + ROUND_SECONDS);
        let (games, address, server) = (self.clone(), row.address, row.server);
        self.outbox.after_delivery(&id, move || games.touch(Kind::Match, address, server));
        let prompt = view.prompt(row.round, stated);
        self.outbox.show(&id, &thread(&row), &prompt).await?;
        // Whoever accepted in a DM may be unable to see the channel, and must not forfeit for that.
        for guest in row.invited.iter().filter(|user| view.players.contains(user)) {
            self.outbox.revise(&invitation_id(&row, *guest), &view.invitation_in_play(row.round, stated)).await?;
        }

        let wait = |until: i64| Ok(self.await_answers(!row.invited.is_empty(), now, until.min(view.game.deadline)));
        let buttons = match self.outbox.showing(&id).await? {
            Showing::At(delivery) => delivery,
            Showing::NotYet if now < stated + POSTING_SECONDS => return wait(stated + POSTING_SECONDS),
            Showing::NotYet | Showing::GivenUp => {
                self.store.call_off_match(&row.address, CalledOff::NotShown).await?;
                return Ok(Next::Now);
            }
        };
        let deadline = self.round_clocks.deadline(row.address, buttons, now).max(stated);
        if deadline > stated + SLACK_SECONDS {
            self.store.save_match(&MatchRow { round_deadline: deadline, ..row }).await?;
            return Ok(Next::Now);
        }
        if now < deadline {
            return wait(deadline);
        }
        if !self.outbox.is_deleted(buttons, &prompt).await? {
            return self.open_next_round(row, now).await;
        }
        let row = MatchRow { round_deadline: now + ROUND_SECONDS, ..row };
        self.store.save_match(&row).await?;
        self.outbox.post_again(&id, &view.prompt(row.round, row.round_deadline)).await?;
        Ok(Next::Now)
    }

    async fn open_next_round(&self, row: MatchRow, now: i64) -> anyhow::Result<Next> {
        self.store.save_match(&MatchRow { round: row.round + 1, round_deadline: now + ROUND_SECONDS, ..row }).await?;
        Ok(Next::Now)
    }
}
