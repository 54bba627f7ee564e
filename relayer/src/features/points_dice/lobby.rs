//! Opening a table, and what members do while it has a free seat.

use std::sync::Arc;

use parlor_client::secret::Secret;
use parlor_client::{NewSeat, Pubkey};
use parlor_rules::points_dice::{stakes_held, MAX_HELD, MIN_HELD};

use super::rows::{Stage, State, TableRow};
use super::PointsDice;
use crate::chain::Intent;
use crate::engine::hosted::{CalledOff, Hosted, Lobby, NewGame, Player, Stake};
use crate::engine::{points, Actor};
use crate::ids::UserId;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, say, Text};

fn highest_stake(player: &Player) -> u64 {
    player.purse.balance / u64::from(MIN_HELD)
}

impl PointsDice {
    /// A player's seat, the points that it holds, and those in words.
    async fn seat(&self, player: &Player<'_>, stake: u64, secret: [u8; 32]) -> Result<(NewSeat, u64, Text), Refusal> {
        let Some(held) = stakes_held(player.purse.balance, stake) else {
            let lack =
                say!(dice_too_poor, least = MIN_HELD, stake = points(stake), balance = points(player.purse.balance));
            let most =
                (highest_stake(player) > 0).then(|| say!(dice_highest_stake, most = points(highest_stake(player))));
            return player.staker.refuse(join!(" "; lack, most)).await;
        };
        let seat = NewSeat { relayer: self.chain.relayer(), purse: player.staker.purse, held, secret: Secret(secret) };
        let amount = stake * u64::from(held);
        Ok((seat, amount, say!(dice_seat_holds, held, amount = points(amount))))
    }

    /// `invited` is the only member who may join, and is not the actor.
    pub async fn open(self: &Arc<Self>, actor: &Actor, stake: Stake<'_>, invited: Option<UserId>) -> Reply {
        let (program, server) = (self.chain.program(), actor.server()?);
        actor.require_card(&self.channels).await?;
        let unit = self.assets.points(server);
        let new = self.hosting.new_game(&**self, actor, (stake, &unit), invited.as_slice()).await?;
        let (NewGame { address, host, .. }, is_solo) = (&new, invited == Some(UserId::BOT));
        let solo = if is_solo { Some(self.hosting.solo(server, actor.user, host.snapshot.now).await?) } else { None };
        let most = solo.as_ref().map_or(u64::MAX, |solo| solo.room / u64::from(MAX_HELD)).min(highest_stake(host));
        let stake = host.amount(stake, most).await?;
        let game = State { channel: Some(actor.channel), invited, secrets: rand::random(), ..State::default() };
        let (seat, amount, holding) = self.seat(host, stake, game.secrets[0]).await?;
        let solo = solo.map(|solo| solo.game(*address, stake, seat.held)).transpose()?;
        let row = TableRow { address: *address, server, host: Some(actor.user), revision: 0, game };
        let open = program.dealt_open(seat, unit.asset(), host.purse.next_game(), stake);
        let done = if is_solo { join!(" "; say!(dice_solo_begins), holding) } else { say!(dice_opened, holding) };
        self.hosting.open((self, &new, solo), row.add(&self.db), (open, amount), done).await
    }

    /// Has the bot take the other seat.
    pub async fn play_bot(self: &Arc<Self>, actor: &Actor, address: Pubkey) -> Reply {
        let lobby = &mut self.hosting.enter(self, actor, address).await?;
        let table = &lobby.account;
        self.hosting.call_bot(actor, lobby, &self.seated(table), (table.stake, table.seats[0].held)).await?;
        let done = say!(dice_solo_begins).into();
        lobby.row.game.invited = Some(UserId::BOT);
        if !lobby.row.change(&self.db, Some(actor.saved(&done))).await? {
            refuse!(cannot_save);
        }
        Ok(done)
    }

    /// Keeps a seat for the opponent of a game that was played.
    pub async fn rematch(self: &Arc<Self>, actor: &Actor, played: Pubkey, stake: u64) -> Reply {
        let rematch = self.hosting.rematch(&**self, actor, played).await?;
        let other = rematch.others.first().copied();
        match rematch.open.iter().min_by_key(|open| open.players[0] == actor.user) {
            Some(open) if open.players[0] == actor.user => refuse!(dice_rematch_yours, other, channel = open.channel),
            Some(open) => refuse!(dice_rematch_theirs, other, channel = open.channel),
            None => self.open(actor, Stake::Exactly(stake), other).await,
        }
    }

    pub async fn join(self: &Arc<Self>, actor: &Actor, address: Pubkey) -> Reply {
        let Lobby { row, account: table, .. } = &self.hosting.enter(self, actor, address).await?;
        let (host, unit) = (self.seated(table)[0], self.assets.points(row.server));
        if host == actor.user {
            refuse!(dice_already_in);
        }
        if let Some(guest) = row.game.invited.filter(|guest| *guest != actor.user) {
            refuse!(dice_seat_kept, guest);
        }
        let guest = self.hosting.guest(actor, row.server, (table.stake, &unit)).await?;
        let (seat, amount, holding) = self.seat(&guest, table.stake, row.game.secrets[1]).await?;
        let join = Intent::on(address, self.chain.program().dealt_join(seat, address));
        let done = guest.sit::<Self>(join, amount, say!(dice_joined, holding)).await?;
        let place = self.messages(row).open_thread(&[host, actor.user]).await;
        Ok(join!(" "; done.content, say!(dice_play_in, place)).into())
    }

    pub async fn cancel(self: &Arc<Self>, actor: &Actor, address: Pubkey) -> Reply {
        let Lobby { row, account: table, .. } = &mut self.hosting.enter(self, actor, address).await?;
        if row.host != Some(actor.user) {
            refuse!(only_host_cancels);
        }
        let done = say!(dice_cancelled, held = points(table.seats.iter().map(|seat| table.holding(seat)).sum())).into();
        row.game.stage = Stage::CalledOff(CalledOff::ByHost);
        if !row.change(&self.db, Some(actor.saved(&done))).await? {
            refuse!(cannot_save);
        }
        Ok(done)
    }
}
