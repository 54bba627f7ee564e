//! Taking picks and closing rounds. Picks stay in the database until the last round is over.

use std::sync::Arc;

use parlor_client::state::Match;
use parlor_client::Pubkey;
use parlor_rules::bot;
use parlor_rules::rps::{self, Pick, ROUND_SECONDS};

use super::cards::{pick_name, MatchView};
use super::invitations::Stage;
use super::rows::{MatchRow, Picked};
use super::Matches;
use crate::engine::hosted::{CalledOff, Hosted, Part};
use crate::engine::{last_dm_outage, Actor, Clock, Next, OpenTurn};
use crate::ids::UserId;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{say, Text};

/// The message that has a round's buttons.
pub fn part(round: u8) -> Part {
    Part::Numbered("round", round.into())
}

impl Matches {
    /// Does not wait for the game's lock, which a slow node could keep until the round is over.
    pub async fn pick(self: &Arc<Self>, actor: &Actor, game: Pubkey, round: u8, pick: Pick) -> Reply {
        let Some(row) = self.row(game).await?.filter(|row| row.round > 0) else { refuse!(game_over) };
        if !row.players.contains(&actor.user) {
            refuse!(rps_not_playing);
        }
        let (name, emoji) = pick_name(pick);
        let done = say!(rps_picked, name, emoji, round).into();
        match row.pick(&self.db, (round, actor.user), pick, Some(actor.saved(&done))).await? {
            Picked::Now => self.hosting.touch(self, game, row.server),
            Picked::Before => refuse!(rps_picked_before, round),
            Picked::TooLate => refuse!(rps_round_over, round),
        }
        Ok(done)
    }

    pub(super) async fn open_rounds(&self, rows: Vec<MatchRow>, user: UserId) -> Result<Vec<OpenTurn>, Refusal> {
        let (snapshot, mut open) =
            (self.chain.read(&Vec::from_iter(rows.iter().map(|row| row.address))).await?, Vec::new());
        for row @ &MatchRow { address, round, round_deadline, .. } in &rows {
            let Some(game) = snapshot.get::<Match>(&address)?.filter(|game| round <= game.terms.rounds) else {
                continue;
            };
            let view = self.view(address, &game).await?;
            open.push(match row.picks(&self.db).await?.get(&(round, user)) {
                None => OpenTurn { ends: Some(round_deadline), message: view.prompt(round, round_deadline) },
                Some(pick) => OpenTurn { ends: None, message: view.waiting(round, *pick) },
            });
        }
        Ok(open)
    }

    /// A round is closed in the database before its summary is posted, so no pick can follow a summary.
    pub(super) async fn advance_rounds(
        self: &Arc<Self>,
        row: MatchRow,
        view: &MatchView<'_>,
        now: i64,
    ) -> anyhow::Result<Next> {
        let messages = self.messages(&row);
        if row.round == 0 {
            messages.show(Part::Card, view.started()).await?;
            // One whom the relayer seated got no invitation to play in.
            let seated = view.seated_unasked(&row.invited);
            let invited = row.invited.iter().copied().filter(|guest| Some(*guest) != seated).collect();
            return self.open_next_round(MatchRow { players: view.players.clone(), invited, ..row }, now).await;
        }
        let stored = row.picks(&self.db).await?;
        let pick = |round, player: &UserId| stored.get(&(round, *player)).copied();
        let played: Vec<Pick> = (1..row.round)
            .flat_map(|round| view.players.iter().map(move |player| pick(round, player).unwrap_or(Pick::Missed)))
            .collect();
        let mut so_far = Text::Nothing;
        if let Some(picks) = played.rchunks(view.players.len()).next() {
            let last = row.round - 1;
            so_far = view.round_result(last, picks, &rps::points(view.players.len(), &played));
            messages.revise(part(last), view.prompt_closed(last)).await?;
            messages.post(Part::Numbered("summary", last.into()), view.summary(last, &so_far)).await?;
        }
        if row.round > view.game.terms.rounds {
            let settle = self.chain.program().match_settle(self.chain.relayer(), row.address, view.game, &played);
            return self.hosting.close::<Self>(row.address, row.server, settle).await;
        }
        if view.players.contains(&UserId::BOT) && pick(row.round, &UserId::BOT).is_none() {
            row.pick(&self.db, (row.round, UserId::BOT), bot::pick(rand::random()), None).await?;
            return Ok(Next::Now);
        }
        if view.players.iter().all(|player| pick(row.round, player).is_some()) {
            return self.open_next_round(row, now).await;
        }
        self.await_picks(row, view, &so_far, now).await
    }

    /// Nobody misses a round without having had its buttons for a minute.
    async fn await_picks(
        self: &Arc<Self>,
        row: MatchRow,
        view: &MatchView<'_>,
        so_far: &Text,
        now: i64,
    ) -> anyhow::Result<Next> {
        let (round, messages) = (row.round, self.messages(&row));
        let prompt = |end| view.prompt(round, end);
        let (deadline, clock) =
            self.hosting.await_turn((self, &row), part(round), (row.round_deadline, now), prompt).await?;
        // Whoever accepted in a DM may be unable to see the channel, and must not forfeit for that.
        let place = messages.shown_in(part(round)).await?.or(messages.shown_in(part(1)).await?);
        self.show_invitations(&row, view, Stage::Round { round, deadline, so_far, place }).await?;
        match clock {
            Clock::Running(until) => return Ok(self.await_guests(&row, now, until.min(view.game.deadline))),
            Clock::RunOut | Clock::DeletedAgain => match self.end_for_guests(&row, now).await? {
                Some(round_deadline) => MatchRow { round_deadline, ..row }.save(&self.db).await?,
                None => return self.open_next_round(row, now).await,
            },
            Clock::Extended(round_deadline) => MatchRow { round_deadline, ..row }.save(&self.db).await?,
            Clock::NeverShown => self.call_off(row, CalledOff::NotShown).await?,
        }
        Ok(Next::Now)
    }

    /// A later end for the round, if a guest's pick in a DM could have been lost on its way through another shard.
    async fn end_for_guests(&self, row: &MatchRow, now: i64) -> anyhow::Result<Option<i64>> {
        if self.settings.discord.shard == 0 {
            return Ok(None);
        }
        let picks = row.picks(&self.db).await?;
        if !row.invited.iter().any(|guest| row.players.contains(guest) && !picks.contains_key(&(row.round, *guest))) {
            return Ok(None);
        }
        let end = last_dm_outage(&self.db, now).await? + ROUND_SECONDS;
        Ok((now < end).then_some(end))
    }

    async fn open_next_round(&self, row: MatchRow, now: i64) -> anyhow::Result<Next> {
        MatchRow { round: row.round + 1, round_deadline: now + ROUND_SECONDS, ..row }.save(&self.db).await?;
        Ok(Next::Now)
    }
}
