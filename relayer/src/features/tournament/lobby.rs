//! What members do to a tournament before it starts.

use std::sync::Arc;

use parlor_client::state::{Bet, Purse, Question, Wager};
use rand::seq::SliceRandom;

use super::rows::{Entrant, Stage, Tournament, TournamentId, Why};
use super::{bracket, Tournaments, LEAST_ENTRANTS};
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{points, running_house, Actor, Common, Deed, GameKind, Guard, Line, Wish};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, moment, say, when};

/// A lobby that is open, held still while one actor acts on it.
struct Lobby {
    tournament: Tournament,
    now: i64,
    _guards: [Guard; 2],
}

impl Tournament {
    /// With its players drawn at random.
    pub fn begun(&self) -> Self {
        let mut players = self.users();
        players.shuffle(&mut rand::rng());
        Self { draw: bracket::draw(&players), ..self.at(Stage::Playing) }
    }
}

impl Tournaments {
    async fn enter(self: &Arc<Self>, actor: &Actor, id: TournamentId) -> Result<Lobby, Refusal> {
        let _guards = [self.lock(id).await, self.users.lock(actor.user).await];
        let found = Tournament::find(&self.db, id).await?.filter(|it| Some(it.server) == actor.server);
        let (Some(tournament), now) = (found, self.chain.now().await?) else { refuse!(tournament_over) };
        match tournament.stage {
            Stage::Lobby if now < tournament.lobby_ends => {}
            Stage::Lobby => refuse!(tournament_lobby_closed),
            Stage::Playing => refuse!(tournament_started),
            _ => refuse!(tournament_over),
        }
        self.servers.get(tournament.server).await?.require_points_free()?;
        // It advances once the actor lets go of it, and shows whatever they did.
        self.touch(id, tournament.server);
        Ok(Lobby { tournament, now, _guards })
    }

    pub async fn join(self: &Arc<Self>, actor: &Actor, id: TournamentId) -> Reply {
        let Lobby { tournament, now, .. } = &self.enter(actor, id).await?;
        let (&Tournament { server, entry, .. }, program) = (tournament, self.chain.program());
        if tournament.entrant(actor.user).is_some() {
            refuse!(tournament_already_in);
        }
        let is_free = |seat: &u8| tournament.entrants.iter().all(|entrant| entrant.seat != *seat);
        let Some(seat) = (0..tournament.seats as u8).find(is_free) else { refuse!(tournament_full) };
        let mut joined = tournament.clone();
        joined.entrants.push(Entrant {
            user: actor.user,
            seat,
            name: actor.name.clone(),
            username: actor.username.clone(),
        });
        let done = join!(" ";
            say!(tournament_joined, has_entry = entry > 0, entry = points(entry)),
            tournament.is_timed.then(|| say!(tournament_starts_at, at = moment(tournament.lobby_ends))),
            say!(tournament_will_ping),
        );
        let Some(pot) = tournament.pot.filter(|_| entry > 0) else {
            let server = self.servers.get(server).await?;
            server.require_player(actor.user, *now)?;
            self.breaks.require_none(actor.user).await?;
            self.budget.require_share(server.id).await?;
            let welcome = self.purses.register(actor.user, &server).await?.then(|| server.welcome());
            return Ok(self.journal.save(actor, Effects::of(joined), join!(" "; done, welcome)).await);
        };

        let unit = self.assets.points(server);
        let staker = self.stakes.staker(actor, server, &unit, Wish::exactly(entry)).await?;
        let snapshot = self.chain.read(&[program.house(), pot, staker.purse]).await?;
        running_house(program, &snapshot)?;
        let Some(question) = snapshot.get::<Question>(&pot)? else { refuse!(tournament_over) };
        let purse = staker.purse_in(&snapshot).await?;
        staker.require_funds(&purse, entry, snapshot.now).await?;
        let wager = Wager { alias: staker.alias, outcome: seat, earlier: 0, amount: entry };
        let bet = program.bet_place(self.chain.relayer(), (pot, &question), (staker.purse, &purse), wager);
        let bet = Intent::on(pot, bet).opening_sized(1, Bet::bytes(Bet::VERSION));
        staker.commit_with(&snapshot, (bet, Effects::of(joined)), (GameKind::Tournament, entry), done).await
    }

    pub async fn leave(self: &Arc<Self>, actor: &Actor, id: TournamentId) -> Reply {
        let Lobby { tournament, now, .. } = &self.enter(actor, id).await?;
        let (&Tournament { server, entry, .. }, program) = (tournament, self.chain.program());
        if tournament.entrant(actor.user).is_none() {
            refuse!(tournament_not_in);
        }
        let mut left = tournament.clone();
        left.entrants.retain(|entrant| entrant.user != actor.user);
        let (effects, done) = (Effects::of(left), say!(tournament_left, has_entry = entry > 0, entry = points(entry)));
        let Some(pot) = tournament.pot.filter(|_| entry > 0) else {
            return Ok(self.journal.save(actor, effects, done).await);
        };
        let (bet, purse) =
            (program.bet(&pot, &self.aliases.member(actor.user, server)), self.purses.address(actor.user, server));
        let snapshot = self.chain.read(&[bet, purse]).await?;
        let Some((bet, purse)) = snapshot.get::<Bet>(&bet)?.zip(snapshot.get::<Purse>(&purse)?) else {
            refuse!(tournament_over)
        };
        let undo = Intent::on(pot, program.bet_undo(self.chain.relayer(), &bet, &purse));
        let line = Line::new(server, actor.user, *now, Common::Refunded(GameKind::Tournament), 0);
        let undo = undo.closing_sized(1, Bet::bytes(bet.version), server);
        self.journal.commit(actor, undo, effects.with(line.staking(-(entry as i64))), done).await
    }

    pub async fn start(self: &Arc<Self>, actor: &Actor, id: TournamentId) -> Reply {
        let Lobby { tournament, .. } = &self.enter(actor, id).await?;
        if !actor.is_moderator(&self.servers.get(tournament.server).await?.games) {
            if actor.user != tournament.host {
                refuse!(tournament_not_yours, host = tournament.host);
            }
            // Or a host could win it from entrants who are not there yet.
            if tournament.is_timed {
                refuse!(tournament_not_yet, when = when(tournament.lobby_ends));
            }
        }
        if tournament.entrants.len() < LEAST_ENTRANTS {
            refuse!(tournament_too_few, least = LEAST_ENTRANTS, entrants = tournament.entrants.len());
        }
        Ok(self.journal.save(actor, Effects::of(tournament.begun()), say!(tournament_you_started)).await)
    }

    pub async fn cancel(self: &Arc<Self>, actor: &Actor, id: TournamentId) -> Reply {
        let Lobby { tournament, now, .. } = &self.enter(actor, id).await?;
        let (server, host, mut effects) =
            (self.servers.get(tournament.server).await?, tournament.host, Effects::default());
        if actor.user != host {
            actor.require_moderator(&server.games, say!(tournament_not_yours, host))?;
            let deed = Deed { target: Some(host), ..Deed::new("cancel", server.id, actor.user, *now) };
            effects = server.log(tournament.message_id("log:cancel"), deed, say!(log_cancelled, by = actor.user, host));
        }
        let cancelled = tournament.at(Stage::CalledOff(Why::CancelledBy(actor.user)));
        let done = join!(" "; say!(tournament_you_cancelled), tournament.pot.map(|_| say!(tournament_refunded)));
        Ok(self.journal.save(actor, effects.with(cancelled), done).await)
    }
}
