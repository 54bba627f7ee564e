//! Announcing a tournament, and opening its pot.

use std::sync::Arc;

use parlor_client::state::MAX_POINTS;
use parlor_rules::amount;

use super::bracket::Contest;
use super::rows::{Stage, Tournament};
use super::{address, Tournaments, LEAST_ENTRANTS, MOST_ENTRANTS};
use crate::db::Effects;
use crate::engine::{bad_amount, bare_amount, points, running_house, Actor, Deed, GameKind, Server, Unit};
use crate::features::prediction::arranged::{Asked, Details, NewPrize, PartOf};
use crate::features::typed_time::seconds_until;
use crate::message::excerpt;
use crate::refusal::{refuse, Refusal, Reply};
use crate::settings::Payout;
use crate::text::{join, moment, say};
use crate::wall_clock::DAY;

/// Those who joined an hour ago can't be taken to be there still.
const LOBBY_SECONDS: i64 = 3_600;
const LATEST_START_DAYS: i64 = 30;

/// What a host asks for, as they typed it.
pub struct Terms {
    pub contest: Contest,
    pub entry: Option<String>,
    pub prize: Option<String>,
    pub seats: Option<i64>,
    pub starts: Option<String>,
}

fn entry(actor: &Actor, typed: &str, unit: &Unit) -> Result<u64, Refusal> {
    let bare = bare_amount(typed, unit, &actor.typist()).map_err(|cause| bad_amount(typed, cause))?;
    match amount::parse_or_zero(&bare, 0, None).map_err(|error| bad_amount(typed, error))? {
        entry if entry > MAX_POINTS => refuse!(tournament_entry_too_large, most = points(MAX_POINTS)),
        entry => Ok(entry),
    }
}

fn seconds_to_start(actor: &Actor, typed: &str, server: &Server, now: i64) -> Result<i64, Refusal> {
    match seconds_until(typed, now, server.games.time_zone.as_ref(), &actor.typist()) {
        Ok(seconds) if (1..=LATEST_START_DAYS * DAY).contains(&seconds) => Ok(seconds),
        Ok(_) => refuse!(tournament_start_out_of_range, days = LATEST_START_DAYS),
        Err(fault) => refuse!(tournament_start_wrong, typed = excerpt(typed), fault),
    }
}

impl Tournaments {
    pub async fn open(self: &Arc<Self>, actor: &Actor, terms: Terms) -> Reply {
        let (server, program) = (self.servers.get(actor.server()?).await?, self.chain.program());
        let (unit, snapshot) = (self.assets.points(server.id), self.chain.read(&[program.house()]).await?);
        server.require_player(actor.user, snapshot.now)?;
        server.require_game_channel(actor)?;
        actor.require_card(&self.channels).await?;
        running_house(program, &snapshot)?;
        let seats = terms.seats.map_or(Ok(MOST_ENTRANTS), usize::try_from);
        let Some(seats) = seats.ok().filter(|seats| (LEAST_ENTRANTS..=MOST_ENTRANTS).contains(seats)) else {
            refuse!(tournament_wrong_seats, least = LEAST_ENTRANTS, most = MOST_ENTRANTS)
        };
        let entry = terms.entry.map_or(Ok(0), |typed| entry(actor, &typed, &unit))?;
        let starts = terms.starts.map(|typed| seconds_to_start(actor, &typed, &server, snapshot.now)).transpose()?;
        self.budget.require_share(server.id).await?;

        let _guards = (self.lock(actor.request).await, self.users.lock(actor.user).await);
        self.servers.get(server.id).await?.require_points_free()?;
        let prize = match &terms.prize {
            Some(typed) => self.predictions.new_prize(actor, (&server, &unit), typed).await?,
            None => NewPrize::default(),
        };
        let tournament = Tournament {
            id: actor.request,
            server: server.id,
            channel: actor.channel,
            host: actor.user,
            contest: terms.contest,
            entry,
            prize: prize.amount,
            seats,
            lobby_ends: snapshot.now + starts.unwrap_or(LOBBY_SECONDS),
            is_timed: starts.is_some(),
            pot: None,
            spectators: None,
            entrants: Vec::new(),
            draw: Vec::new(),
            stage: Stage::Opening,
        };
        let counting = self.hosting.require_room(&server, actor.user, address(tournament.id)).await?;
        tournament.save(&mut *self.db.connection().await?).await?;
        drop(counting);
        self.touch(tournament.id, server.id);
        self.open_lobby(actor, (&server, tournament.at(Stage::Lobby)), prize, snapshot.now).await
    }

    async fn open_lobby(
        &self,
        actor: &Actor,
        (server, tournament): (&Server, Tournament),
        NewPrize { amount, sponsor }: NewPrize<'_>,
        now: i64,
    ) -> Reply {
        let (prize, is_servers) = (points(amount), amount > 0 && sponsor.is_none());
        let done = join!(" ";
            say!(tournament_opened),
            tournament.is_timed.then(|| say!(tournament_starts_at, at = moment(tournament.lobby_ends))),
            is_servers.then(|| say!(prize_from_server, prize)),
            sponsor.is_some().then(|| say!(tournament_prize_staked, prize)),
        );
        let mut effects = Effects::default();
        if is_servers {
            let deed = Deed { amount: amount as i64, ..Deed::new("prize", server.id, actor.user, now) };
            let words = say!(log_prize, by = actor.user, tag = GameKind::Tournament, prize);
            effects = server.log(tournament.message_id("log:prize"), deed, words);
        }
        if tournament.entry == 0 && sponsor.is_none() {
            return Ok(self.journal.save(actor, effects.with(tournament), done).await);
        }
        let words = |text| server.voice.render(&text);
        let asked = Asked {
            channel: actor.channel,
            creator: actor.user,
            text: words(say!(tournament_pot_text)),
            answers: (1..=tournament.seats).map(|seat| words(say!(tournament_seat, seat))).collect(),
            closes_at: tournament.deadline(),
            payout: Payout::Pool,
            changes: true,
            prize: amount,
            sponsor: sponsor.as_ref().map(|sponsor| (sponsor.purse, sponsor.alias)),
            part_of: Some(PartOf::Tournament { id: tournament.id, entry: Some(tournament.entry.max(1)) }),
            details: Details::default(),
        };
        let (pot, open) = self.predictions.arrange(server, asked).await?;
        let effects = effects.with(Tournament { pot: Some(pot.address), ..tournament });
        match sponsor {
            Some(sponsor) => {
                sponsor.commit_with(&pot.snapshot, (open, effects), (GameKind::Tournament, amount), done).await
            }
            None => self.journal.commit(actor, open, effects, done).await,
        }
    }
}
