//! The buttons of a lobby and of its invitations.

use std::sync::Arc;

use parlor_client::state::{Match, MatchPhase};
use parlor_client::Pubkey;
use parlor_rules::rps::MIN_PLAYERS;
use serenity::all::UserId;

use super::buttons::{Cancel, Join, Leave, Reject, Start};
use super::Matches;
use crate::chain::{Chain, Intent};
use crate::discord::button::Press;
use crate::discord::Caller;
use crate::engine::{running_house, Guard};
use crate::message::Message;
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{CalledOff, Cause, GameKind, Line, MatchRow, Record};

/// A lobby that is open, held still while one user acts on it.
struct Lobby<'a> {
    chain: &'a dyn Chain,
    caller: &'a Caller,
    row: MatchRow,
    game: Match,
    /// The caller's place among the players.
    seat: Option<usize>,
    now: i64,
    _guards: [Guard; 2],
}

impl<'a> Lobby<'a> {
    async fn enter(matches: &'a Arc<Matches>, caller: &'a Caller, address: Pubkey) -> Result<Self, Refusal> {
        let guards = [matches.users.lock(caller.user).await, matches.follower.locks.lock(address).await];
        let snapshot = matches.chain.read(&[address]).await?;
        let (Some(row), Some(game)) = (matches.store.rps_match(&address).await?, snapshot.get::<Match>(&address)?)
        else {
            refuse!("That game is over.")
        };
        if game.phase != MatchPhase::Lobby {
            refuse!("That game has already started.");
        }
        if snapshot.now >= game.deadline || row.called_off == Some(CalledOff::RecordsLost) {
            refuse!("That lobby has closed, and its stakes are being refunded.");
        }
        // It advances once the caller lets go of the game, and shows whatever they did.
        matches.touch(address, row.server());
        let seat = matches.players(&game).iter().position(|player| *player == caller.user);
        Ok(Self { chain: &*matches.chain, caller, row, game, seat, now: snapshot.now, _guards: guards })
    }

    /// The answer to a change after which play begins. It links to where the rounds are.
    async fn begun(&self, matches: &Matches, done: &str, players: &[UserId]) -> Message {
        let place = matches.messages(&self.row).open_thread(players).await;
        Message::text(format!("{done} Pick in <#{place}>."))
    }

    /// The refund names the lobby's revision, so it fails if the game has started meanwhile.
    async fn call_off(&self, matches: &Matches) -> Answer {
        matches.store.call_off_match(&self.row.address, CalledOff::ByHost).await?;
        let refund = self.chain.program().match_refund(self.chain.relayer(), self.row.address, &self.game);
        let refund = Intent::on(self.row.address, refund).closing::<Match>(1, self.row.server());
        self.caller
            .commit(self.chain, refund, Message::text("You cancelled the game, and every stake was refunded."))
            .await
    }
}

impl Press for Join {
    type Feature = Matches;

    async fn run(self, matches: &Arc<Matches>, caller: &Caller) -> Answer {
        let lobby = Lobby::enter(matches, caller, self.game).await?;
        let Lobby { chain, row, game, .. } = &lobby;
        if lobby.seat.is_some() {
            refuse!("You are already in this game.");
        }
        if !row.invited.is_empty() && !row.invited().contains(&caller.user) {
            refuse!("This game is for invited players only.");
        }
        let rejections = matches.store.rejections(&self.game).await?;
        if rejections.contains(&caller.user.get()) {
            refuse!("You rejected this invitation, so your seat is gone.");
        }
        let (unit, stake) = (matches.assets.unit(game.asset).await?, game.terms.stake);
        let staker = matches.stakes.staker(caller, row.server(), &unit).await?;
        let snapshot = chain.read(&[chain.program().house(), staker.purse]).await?;
        running_house(chain.program(), &snapshot)?;
        staker.require_funds(&staker.purse_in(&snapshot).await?, stake, snapshot.now).await?;
        let join = chain.program().match_join(chain.relayer(), self.game, game, staker.purse, staker.alias);
        let (join, staked) = (Intent::on(self.game, join), (GameKind::Match, stake));
        let joined = format!("You're in, with {} staked.", unit.show(stake));
        let players = [matches.players(game), vec![caller.user]].concat();
        if players.len() + rejections.len() < usize::from(game.terms.seats) {
            let later = format!("{joined} I will ping you in the game's thread in <#{}> when it starts.", row.channel);
            return staker.commit(&snapshot, join, staked, later).await;
        }
        let done = staker.commit(&snapshot, join, staked, joined).await?;
        Ok(lobby.begun(matches, &done.content, &players).await)
    }
}

impl Press for Reject {
    type Feature = Matches;

    async fn run(self, matches: &Arc<Matches>, caller: &Caller) -> Answer {
        let lobby = Lobby::enter(matches, caller, self.game).await?;
        if lobby.seat.is_some() {
            refuse!("You have already joined. Press Leave on the game's card to take your stake back.");
        }
        let done = Message::text("You rejected the invitation.");
        let is_invited = lobby.row.invited().contains(&caller.user);
        if !is_invited || !matches.store.save_rejection_with(&self.game, caller.user.get(), caller.saved(&done)).await?
        {
            refuse!("You have no open invitation to this game.");
        }
        Ok(done)
    }
}

impl Press for Leave {
    type Feature = Matches;

    async fn run(self, matches: &Arc<Matches>, caller: &Caller) -> Answer {
        let lobby = Lobby::enter(matches, caller, self.game).await?;
        let Lobby { chain, game, .. } = &lobby;
        match lobby.seat {
            None => refuse!("You are not in this game."),
            Some(0) => lobby.call_off(matches).await,
            Some(seat) => {
                let leave = chain.program().match_leave(chain.relayer(), self.game, game, game.players[seat].purse);
                let line = Line::new(lobby.row.server(), caller.user, lobby.now, Cause::Refunded(GameKind::Match), 0);
                let line = Record::Line(line.staking(-(game.terms.stake as i64)));
                let records = Vec::from_iter(matches.assets.unit(game.asset).await?.is_points().then_some(line));
                let done = Message::text("You left, and your stake was refunded.");
                matches.journal.commit(caller, Intent::on(self.game, leave), records, done).await
            }
        }
    }
}

impl Press for Start {
    type Feature = Matches;

    async fn run(self, matches: &Arc<Matches>, caller: &Caller) -> Answer {
        let lobby = Lobby::enter(matches, caller, self.game).await?;
        let Lobby { chain, game, .. } = &lobby;
        if lobby.seat != Some(0) {
            refuse!("Only the host can start this game.");
        }
        if game.players.len() < usize::from(MIN_PLAYERS) {
            refuse!("A game needs at least two players, and nobody has joined yet.");
        }
        let (start, players) = (chain.program().match_start(chain.relayer(), self.game, game), matches.players(game));
        let done = caller.commit(*chain, Intent::on(self.game, start), Message::text("The game has started.")).await?;
        Ok(lobby.begun(matches, &done.content, &players).await)
    }
}

impl Press for Cancel {
    type Feature = Matches;

    async fn run(self, matches: &Arc<Matches>, caller: &Caller) -> Answer {
        let lobby = Lobby::enter(matches, caller, self.game).await?;
        if lobby.seat != Some(0) {
            refuse!("Only the host can cancel this game.");
        }
        lobby.call_off(matches).await
    }
}
