//! Opening a match, and what members do in its lobby.

use std::sync::Arc;

use parlor_client::state::{Match, MatchTerms};
use parlor_client::Pubkey;
use parlor_rules::rps::{DEFAULT_ROUNDS, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS};

use super::rows::MatchRow;
use super::Matches;
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::hosted::{CalledOff, Hosted, Lobby, NewGame, Stake};
use crate::engine::{Actor, Common, Line, Unit};
use crate::ids::UserId;
use crate::message::Message;
use crate::refusal::{refuse, Reply};
use crate::text::{join, say};

#[derive(Debug, PartialEq)]
pub enum Players {
    /// Only these users may join.
    Invited(Vec<UserId>),
    /// Anyone may; the host's seat is counted.
    Seats(u64),
}

/// What a host asks for.
pub struct Terms<'a> {
    pub players: Players,
    pub unit: Unit,
    pub stake: Stake<'a>,
    pub rounds: Option<i64>,
}

impl Matches {
    pub async fn open(self: &Arc<Self>, actor: &Actor, Terms { players, unit, stake, rounds }: Terms<'_>) -> Reply {
        let (program, server) = (self.chain.program(), actor.server()?);
        actor.require_card(&self.channels).await?;
        let (seats, invited) = match players {
            Players::Seats(seats) => (seats, Vec::new()),
            Players::Invited(mut users) => {
                users.retain(|user| *user != actor.user);
                if users.is_empty() {
                    refuse!(rps_against_self);
                }
                if users.len() > 1 && users.contains(&UserId::BOT) {
                    refuse!(solo_with_others);
                }
                (users.len() as u64 + 1, users)
            }
        };
        let Some(seats) = u8::try_from(seats).ok().filter(|seats| (MIN_PLAYERS..=MAX_PLAYERS).contains(seats)) else {
            refuse!(rps_wrong_seats, least = MIN_PLAYERS, most = MAX_PLAYERS)
        };
        let rounds = u8::try_from(rounds.unwrap_or(DEFAULT_ROUNDS.into()));
        let Some(rounds) = rounds.ok().filter(|rounds| (1..=MAX_ROUNDS).contains(rounds)) else {
            refuse!(rps_wrong_rounds, most = MAX_ROUNDS)
        };
        let is_solo = invited == [UserId::BOT];
        if is_solo && !unit.is_points() {
            refuse!(solo_points_only);
        }
        let new = self.hosting.new_game(&**self, actor, (stake, &unit), &invited).await?;
        let NewGame { address, host, house, .. } = &new;
        let solo = if is_solo { Some(self.hosting.solo(server, actor.user, host.snapshot.now).await?) } else { None };
        let stake = host.amount(stake, solo.as_ref().map_or(u64::MAX, |solo| solo.room)).await?;
        if stake < unit.min_stake() {
            refuse!(rps_stake_too_small, least = unit.show(unit.min_stake()));
        }
        host.staker.require_funds(&host.purse, stake, host.snapshot.now).await?;
        let solo = solo.map(|solo| solo.game(*address, stake, 1)).transpose()?;

        let row =
            MatchRow { players: vec![actor.user], invited, ..MatchRow::new(*address, server, Some(actor.channel)) };
        let (number, fee_bps) = (host.purse.next_game(), if unit.is_points() { 0 } else { house.fee.fee_bps });
        let terms = MatchTerms { server: self.aliases.server(server), number, stake, fee_bps, seats, rounds };
        let open = program.match_open(self.chain.relayer(), unit.asset(), host.staker.purse, host.staker.alias, terms);
        let done = join!(" "; say!(rps_opened, stake = unit.show(stake)), is_solo.then(|| say!(rps_solo_begins)));
        self.hosting.open((self, &new, solo), row.save(&self.db), (open, stake), done).await
    }

    /// Has the bot take a seat in a lobby that nobody has joined.
    pub async fn play_bot(self: &Arc<Self>, actor: &Actor, address: Pubkey) -> Reply {
        let lobby @ Lobby { row, account: game, .. } = &self.hosting.enter(self, actor, address).await?;
        self.hosting.call_bot(actor, lobby, &self.seated(game), (game.terms.stake, 1)).await?;
        let (invited, done) = ([&row.invited[..], &[UserId::BOT]].concat(), say!(rps_solo_begins).into());
        MatchRow { invited, ..row.clone() }.save_with(&self.db, actor.saved(&done)).await?;
        Ok(done)
    }

    /// Invites the players of a match to another on the same terms.
    pub async fn rematch(self: &Arc<Self>, actor: &Actor, played: Pubkey, rounds: u8) -> Reply {
        let rematch = self.hosting.rematch(&**self, actor, played).await?;
        if let Some(open) = rematch.open.first() {
            refuse!(rps_rematch_open, host = open.players[0], channel = open.channel);
        }
        let (unit, players) = (self.assets.unit(rematch.own.asset).await?, Players::Invited(rematch.others.clone()));
        self.open(actor, Terms { players, unit, stake: Stake::Exactly(rematch.own.stake), rounds: Some(rounds.into()) })
            .await
    }

    fn seat(&self, game: &Match, actor: &Actor) -> Option<usize> {
        self.seated(game).iter().position(|player| *player == actor.user)
    }

    /// Adds where the rounds are to the reply to a change after which play begins.
    async fn begun(&self, row: &MatchRow, done: Message, players: &[UserId]) -> Reply {
        let place = self.messages(row).open_thread(players).await;
        Ok(join!(" "; done.content, say!(rps_pick_in, place)).into())
    }

    pub async fn join(self: &Arc<Self>, actor: &Actor, address: Pubkey) -> Reply {
        let Lobby { row, account: game, .. } = &self.hosting.enter(self, actor, address).await?;
        if self.seat(game, actor).is_some() {
            refuse!(rps_already_in);
        }
        if !row.invited.is_empty() && !row.invited.contains(&actor.user) {
            refuse!(rps_invited_only);
        }
        let rejections = row.rejections(&self.db).await?;
        if rejections.contains(&actor.user) {
            refuse!(rps_seat_gone);
        }
        let (unit, stake) = (self.assets.unit(game.asset).await?, game.terms.stake);
        let guest = self.hosting.guest(actor, row.server, (stake, &unit)).await?;
        guest.staker.require_funds(&guest.purse, stake, guest.snapshot.now).await?;
        let join = self.chain.program().match_join(
            self.chain.relayer(),
            address,
            game,
            guest.staker.purse,
            guest.staker.alias,
        );
        let players = [self.seated(game), vec![actor.user]].concat();
        let is_full = players.len() + rejections.len() >= usize::from(game.terms.seats);
        let later = (!is_full).then(|| say!(rps_will_ping, channel = row.channel));
        let done = join!(" "; say!(rps_joined, stake = unit.show(stake)), later);
        let done = guest.sit::<Self>(Intent::on(address, join), stake, done).await?;
        match is_full {
            true => self.begun(row, done, &players).await,
            false => Ok(done),
        }
    }

    pub async fn reject(self: &Arc<Self>, actor: &Actor, address: Pubkey) -> Reply {
        let Lobby { row, account: game, .. } = &self.hosting.enter(self, actor, address).await?;
        if self.seat(game, actor).is_some() {
            refuse!(rps_already_joined);
        }
        let done = say!(rps_you_rejected).into();
        if !row.invited.contains(&actor.user) || !row.reject(&self.db, actor.user, actor.saved(&done)).await? {
            refuse!(rps_not_invited);
        }
        Ok(done)
    }

    pub async fn leave(self: &Arc<Self>, actor: &Actor, address: Pubkey) -> Reply {
        let lobby @ Lobby { row, account: game, now, .. } = &self.hosting.enter(self, actor, address).await?;
        let purse = match self.seat(game, actor) {
            None => refuse!(rps_not_in),
            Some(0) => return self.refund_now(actor, lobby).await,
            Some(seat) => game.players[seat].purse,
        };
        let leave = self.chain.program().match_leave(self.chain.relayer(), address, game, purse);
        let line = Line::new(row.server, actor.user, *now, Common::Refunded(Self::KIND), 0)
            .staking(-(game.terms.stake as i64));
        let effects = Effects::default().with_all(self.assets.unit(game.asset).await?.is_points().then_some(line));
        self.journal.commit(actor, Intent::on(address, leave), effects, say!(rps_left)).await
    }

    pub async fn start(self: &Arc<Self>, actor: &Actor, address: Pubkey) -> Reply {
        let Lobby { row, account: game, .. } = &self.hosting.enter(self, actor, address).await?;
        if self.seat(game, actor) != Some(0) {
            refuse!(rps_only_host_starts);
        }
        if game.players.len() < usize::from(MIN_PLAYERS) {
            refuse!(rps_nobody_joined);
        }
        let start = Intent::on(address, self.chain.program().match_start(self.chain.relayer(), address, game));
        let done = self.journal.commit(actor, start, Effects::default(), say!(rps_you_started)).await?;
        self.begun(row, done, &self.seated(game)).await
    }

    pub async fn cancel(self: &Arc<Self>, actor: &Actor, address: Pubkey) -> Reply {
        let lobby = self.hosting.enter(self, actor, address).await?;
        if self.seat(&lobby.account, actor) != Some(0) {
            refuse!(only_host_cancels);
        }
        self.refund_now(actor, &lobby).await
    }

    /// The refund names the lobby's revision, so it fails if the game has started meanwhile.
    async fn refund_now(&self, host: &Actor, Lobby { row, account, .. }: &Lobby<Self>) -> Reply {
        self.call_off(row.clone(), CalledOff::ByHost).await?;
        let refund = Intent::on(row.address, self.refund(row.address, account)).closing::<Match>(1, row.server);
        self.journal.commit(host, refund, Effects::default(), say!(rps_cancelled)).await
    }
}
