//! A hosted game's next step, as far as that is the same for all: its refund, its turns' clock, and its end.

use std::sync::Arc;

use parlor_client::overdue::Overdue;
use parlor_client::read::Search;
use parlor_client::{Instruction, Pubkey};

use super::messages::Part;
use super::{CalledOff, Hosted, Hosting, Phase, Seating};
use crate::chain::Intent;
use crate::db::{self, Entry};
use crate::engine::{results, Clock, Game, GameResult, Next, Observation, OpenTurn, Played, Turn, Verdict};
use crate::ids::{ServerId, UserId};
use crate::message::Message;
use crate::refusal::Refusal;
use crate::text::{join, say, Text};

#[async_trait::async_trait]
impl<H: Hosted> Game for H {
    fn name(&self) -> &'static str {
        H::NAME
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> anyhow::Result<Next> {
        let (hosting, address) = (self.hosting(), seen.address);
        let Some(mut row) = self.row(address).await? else { return Ok(Next::Never) };
        let Seating { server, phase, .. } = H::seating(&row);
        let Some(account) = seen.account::<H::Account>()? else { return finish(&*self, &row, phase, seen).await };
        if phase == Phase::Opening {
            self.mark_open(&mut row).await?;
        }
        if is_late::<H>(&account, seen.now) || matches!(phase, Phase::CalledOff(_)) {
            return hosting.close::<H>(address, server, self.refund(address, &account)).await;
        }
        let in_points = H::belongs_to(&account).0 == hosting.assets.points(server).asset();
        if in_points && phase != Phase::Decided && hosting.servers.get(server).await?.is_season_ending() {
            self.call_off(row, CalledOff::SeasonEnded).await?;
            return Ok(Next::Now);
        }
        self.play(row, &account, seen.now).await
    }

    async fn unfinished(&self) -> anyhow::Result<Vec<(Pubkey, Option<ServerId>)>> {
        Ok(self.rows(None).await?.iter().map(H::seating).map(|it| (it.address, Some(it.server))).collect())
    }

    async fn in_points(&self, server: ServerId) -> Result<Vec<Pubkey>, Refusal> {
        let mut addresses: Vec<_> = self.seatings(server).await?.iter().map(|it| it.address).collect();
        let (snapshot, points) = (self.hosting().chain.read(&addresses).await?, self.hosting().assets.points(server));
        // One with no account is opening or ending, and may be in points.
        addresses.retain(|at| !matches!(snapshot.get(at), Ok(Some(it)) if H::belongs_to(&it).0 != points.asset()));
        Ok(addresses)
    }

    async fn seatings(&self, server: ServerId) -> Result<Vec<Seating>, Refusal> {
        Ok(self.rows(Some(server)).await?.iter().map(H::seating).collect())
    }

    async fn involves(&self, user: UserId, server: ServerId) -> Result<bool, Refusal> {
        let seatings = self.seatings(server).await?;
        let snapshot = self.hosting().chain.read(&Vec::from_iter(seatings.iter().map(|it| it.address))).await?;
        for Seating { address, players, invited, .. } in seatings {
            // Who sat in a lobby whose account has closed is not known until its refund is written.
            let is_seated = snapshot.get(&address)?.is_none_or(|account| self.seated(&account).contains(&user));
            if is_seated || players.contains(&user) || invited.contains(&user) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn open_turns(&self, user: UserId, server: ServerId) -> Result<Vec<OpenTurn>, Refusal> {
        let mut rows = self.rows(Some(server)).await?;
        rows.retain(
            |row| matches!(H::seating(row), Seating { phase: Phase::Playing, players, .. } if players.contains(&user)),
        );
        self.turns(rows, user).await
    }

    async fn needing_records(&self) -> anyhow::Result<Vec<(Pubkey, ServerId)>> {
        let (accounts, aliases) = (self.hosting().chain.search(Search::all()).await?, &self.hosting().aliases);
        Ok(accounts.iter().map(|(address, it)| (*address, aliases.server_behind(&H::belongs_to(it).1))).collect())
    }

    async fn replace_lost_record(&self, seen: &Observation<'_>, server: ServerId) -> anyhow::Result<()> {
        if seen.account::<H::Account>()?.is_some() && self.row(seen.address).await?.is_none() {
            seen.may_refund_as_lost()?;
            self.add_lost(seen.address, server).await?;
        }
        Ok(())
    }
}

fn is_late<H: Hosted>(account: &H::Account, now: i64) -> bool {
    account.is_overdue(now) || H::lobby_ends(account).is_some_and(|end| now >= end)
}

/// The game may have ended while the relayer was away, so only the chain's events say how.
async fn finish<H: Hosted>(game: &H, row: &H::Row, phase: Phase, seen: &Observation<'_>) -> anyhow::Result<Next> {
    let ending = seen.ending().await?;
    let event = ending.events.first().map(|past| &past.event);
    let is_known = game.announce(row, event, seen.now).await? || phase == Phase::Opening;
    if !is_known {
        ending.await_more()?;
        game.announce_unknown(row).await?;
    }
    game.hosting().count_solo(seen.address, is_known).await?;
    game.delete(seen.address).await?;
    game.hosting().clocks.forget(&seen.address);
    Ok(Next::Ended)
}

impl Hosting {
    /// Has a game advance soon.
    pub fn touch<H: Hosted>(&self, game: &Arc<H>, address: Pubkey, server: ServerId) {
        self.follower.touch(game.clone(), address, Some(server));
    }

    /// Lands the payout or the refund that closes a game's account.
    pub async fn close<H: Hosted>(&self, address: Pubkey, server: ServerId, how: Instruction) -> anyhow::Result<Next> {
        self.chain.step(Intent::on(address, how).closing::<H::Account>(1, server)).await?;
        Ok(Next::Now)
    }

    /// Shows a turn's buttons, and reads its clock. `saved` is the end that the game has for it, and `prompt` takes the
    /// end to state. That end is returned too.
    pub async fn await_turn<H: Hosted>(
        &self,
        (game, row): (&Arc<H>, &H::Row),
        part: Part,
        (saved, now): (i64, i64),
        prompt: impl Fn(i64) -> Message,
    ) -> anyhow::Result<(i64, Clock)> {
        let messages = self.messages::<H>(row);
        let (id, Seating { address, server, .. }) = (messages.id(part), H::seating(row));
        let turn = Turn { game: address, server: H::seating(row).server, message: &id, seconds: H::TURN_SECONDS };
        let (stated, game) = (self.clocks.stated_end(turn, saved, now), game.clone());
        self.outbox.after_delivery(&id, move || game.hosting().touch(&game, address, server));
        let prompt = |end| {
            let (prompt, advice) = (prompt(end), self.clocks.was_deleted(turn).then(|| say!(turn_was_deleted)));
            Message { content: join!("\n"; prompt.content, advice), ..prompt }
        };
        messages.show(part, prompt(stated)).await?;
        Ok((stated, self.clocks.read(turn, prompt, stated, now).await?))
    }

    /// Writes each seat's player, verdict, stake and payout, in seat order. `idle` are those who never moved.
    pub async fn record<H: Hosted>(
        &self,
        (row, account): (&H::Row, &H::Account),
        at: i64,
        seats: Vec<(UserId, Verdict, u64, u64)>,
        idle: &[UserId],
    ) -> db::Result<()> {
        let (Seating { address, server, .. }, asset) = (H::seating(row), H::belongs_to(account).0);
        let played = Played::new(address, &*self.servers.get(server).await?, at, asset, H::KIND);
        let (bot, members): (Vec<_>, Vec<_>) = seats.into_iter().partition(|(user, ..)| *user == UserId::BOT);
        let result = |(user, verdict, stake, paid)| GameResult {
            is_solo: !bot.is_empty(),
            never_moved: idle.contains(&user),
            ..played.by(user, verdict, stake, paid)
        };
        let all: Vec<_> = members.into_iter().map(result).collect();
        let effects = results::effects(&all, asset == self.assets.points(server).asset());
        self.journal.write(Entry { name: format!("{}:{address}:ended", H::NAME), effects }).await;
        Ok(())
    }

    /// Why a game was refunded at this time.
    pub fn refund_reason<H: Hosted>(account: &H::Account, called_off: Option<CalledOff>, at: i64) -> Text {
        match called_off {
            _ if is_late::<H>(account, at) && H::lobby_ends(account).is_some() => say!(lobby_expired, game = H::NAME),
            _ if is_late::<H>(account, at) => say!(game_expired),
            Some(CalledOff::ByHost) => say!(host_cancelled),
            Some(CalledOff::AllRejected) => say!(all_rejected),
            Some(CalledOff::SeasonEnded) => say!(season_ended_it),
            Some(CalledOff::NotShown) => say!(buttons_not_shown),
            Some(CalledOff::NotNeeded) => say!(game_not_needed),
            Some(CalledOff::RecordsLost) | None => say!(records_lost),
        }
    }
}
