//! Taking picks and closing rounds. Picks stay in the database until the last round is over.

use std::sync::Arc;

use parlor_client::state::Match;
use parlor_rules::rps::{self, Pick, ROUND_SECONDS};
use serenity::all::{GuildId, UserId};

use super::buttons::{Choose, PickCode};
use super::cards::{pick_name, MatchView};
use super::invitations::Stage;
use super::messages::Part;
use super::Matches;
use crate::chain::Intent;
use crate::discord::button::Press;
use crate::discord::Caller;
use crate::engine::{last_dm_outage, Clock, Next, Turn};
use crate::features::turn::{with_advice, OpenTurn};
use crate::message::{colour, Message};
use crate::outbox::Showing;
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{typed, CalledOff, MatchRow, Picked};

impl Press for Choose {
    type Feature = Matches;
    /// A pick costs nothing, and has a deadline.
    const PACED: bool = false;

    /// Does not wait for the game's lock, which a slow node could keep until the round is over.
    async fn run(self, matches: &Arc<Matches>, caller: &Caller) -> Answer {
        let Self { game, round, pick: PickCode(pick) } = self;
        let Some(row) = matches.store.rps_match(&game).await?.filter(|row| row.round > 0) else {
            refuse!("That game is over.")
        };
        if !row.players().contains(&caller.user) {
            refuse!("You are not playing in this game.");
        }
        let (name, emoji) = pick_name(pick);
        let done = Message::text(format!("You picked {name} {emoji} for round {round}. Nobody else can see it yet."));
        match matches.store.save_pick_with(&game, round, caller.user.get(), pick, caller.saved(&done)).await? {
            Picked::Now => matches.touch(game, row.server()),
            Picked::Before => refuse!("You have already picked in round {round}, and your first pick stands."),
            Picked::TooLate => refuse!("Round {round} is over."),
        }
        Ok(done)
    }
}

impl Matches {
    pub async fn open_turns(&self, user: UserId, server: GuildId) -> Result<Vec<OpenTurn>, Refusal> {
        let mut rows = self.store.matches_in(server.get()).await?;
        rows.retain(|row| row.round > 0 && row.players().contains(&user));
        let snapshot = self.chain.read(&rows.iter().map(|row| row.address).collect::<Vec<_>>()).await?;
        let mut open = Vec::new();
        for MatchRow { address, round, round_deadline, .. } in rows {
            let Some(game) = snapshot.get::<Match>(&address)?.filter(|game| round <= game.terms.rounds) else {
                continue;
            };
            let view = self.view(address, &game).await?;
            open.push(match self.store.picks(&address).await?.get(&(round, user.get())) {
                None => OpenTurn { ends: Some(round_deadline), message: view.prompt(round, round_deadline) },
                Some(pick) => {
                    let body = format!("You picked {}. The round waits for the others.", pick_name(*pick).0);
                    OpenTurn { ends: None, message: Message::card(view.round_title(round), body, colour::PLAYING) }
                }
            });
        }
        Ok(open)
    }

    /// A round is closed in the database before its summary is posted, so no pick can follow a summary.
    pub(super) async fn advance_rounds(
        self: &Arc<Self>,
        mut row: MatchRow,
        view: &MatchView<'_>,
        now: i64,
    ) -> anyhow::Result<Next> {
        let (chain, messages) = (&self.chain, self.messages(&row));
        if row.round == 0 {
            messages.show(Part::Card, &view.started()).await?;
            row.players = view.players.iter().map(|player| player.get()).collect();
            return self.open_next_round(row, now).await;
        }
        let stored = self.store.picks(&row.address).await?;
        let pick = |round, player: &UserId| stored.get(&(round, player.get())).copied();
        let played: Vec<Pick> = (1..row.round)
            .flat_map(|round| view.players.iter().map(move |player| pick(round, player).unwrap_or(Pick::Missed)))
            .collect();
        let mut so_far = String::new();
        if let Some(picks) = played.rchunks(view.players.len()).next() {
            let last = row.round - 1;
            so_far = view.round_result(last, picks, &rps::points(view.players.len(), &played));
            messages.revise(Part::Round(last), &view.prompt_closed(last)).await?;
            messages.post(Part::Summary(last), &view.summary(last, &so_far)).await?;
        }
        if row.round > view.game.terms.rounds {
            let settle = chain.program().match_settle(chain.relayer(), row.address, view.game, &played);
            chain.step(Intent::on(row.address, settle).closing::<Match>(1, row.server())).await?;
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
        so_far: &str,
        now: i64,
    ) -> anyhow::Result<Next> {
        let (id, messages) = (Part::Round(row.round).id(&row), self.messages(&row));
        let turn = Turn { game: row.address, message: &id, seconds: ROUND_SECONDS };
        let stated = self.clocks.stated_end(turn, row.round_deadline, now);
        let (matches, address, server) = (self.clone(), row.address, row.server());
        self.outbox.after_delivery(&id, move || matches.touch(address, server));
        let prompt = |end| with_advice(view.prompt(row.round, end), self.clocks.was_deleted(turn));
        messages.show(Part::Round(row.round), &prompt(stated)).await?;
        let showing = self.outbox.showing(&id).await?;
        // Whoever accepted in a DM may be unable to see the channel, and must not forfeit for that.
        let first = self.outbox.showing(&Part::Round(1).id(&row)).await?;
        let place = [&showing, &first].into_iter().find_map(|round| match round {
            Showing::At(delivery) => typed(delivery.channel),
            _ => None,
        });
        self.show_invitations(&row, view, Stage::Round { round: row.round, deadline: stated, so_far, place }).await?;

        match self.clocks.read(turn, prompt, stated, now).await? {
            Clock::Running(until) => return Ok(self.await_answers(&row, now, until.min(view.game.deadline))),
            Clock::RunOut | Clock::DeletedAgain => match self.end_for_guests(&row, now).await? {
                Some(round_deadline) => self.store.save_match(&MatchRow { round_deadline, ..row }).await?,
                None => return self.open_next_round(row, now).await,
            },
            Clock::Extended(round_deadline) => self.store.save_match(&MatchRow { round_deadline, ..row }).await?,
            Clock::NeverShown => self.store.call_off_match(&address, CalledOff::NotShown).await?,
        }
        Ok(Next::Now)
    }

    /// A later end for the round, if a guest's pick in a DM could have been lost on its way through another shard.
    async fn end_for_guests(&self, row: &MatchRow, now: i64) -> anyhow::Result<Option<i64>> {
        if self.settings.discord.shard == 0 {
            return Ok(None);
        }
        let picks = self.store.picks(&row.address).await?;
        let is_awaited = |guest: &u64| row.players.contains(guest) && !picks.contains_key(&(row.round, *guest));
        if !row.invited.iter().any(is_awaited) {
            return Ok(None);
        }
        let end = last_dm_outage(&self.store, now).await? + ROUND_SECONDS;
        Ok((now < end).then_some(end))
    }

    async fn open_next_round(&self, row: MatchRow, now: i64) -> anyhow::Result<Next> {
        self.store.save_match(&MatchRow { round: row.round + 1, round_deadline: now + ROUND_SECONDS, ..row }).await?;
        Ok(Next::Now)
    }
}
