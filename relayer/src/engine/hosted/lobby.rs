//! Opening a hosted game, taking a seat in it, and asking for a rematch.

use std::future::Future;
use std::sync::Arc;

use parlor_client::state::{House, Purse};
use parlor_client::{Instruction, Pubkey};

use super::solo::SoloGame;
use super::{Hosted, Hosting, Phase, Seating};
use crate::chain::{Intent, Snapshot};
use crate::db;
use crate::engine::locks::Claim;
use crate::engine::{results, running_house, Actor, Game, GameResult, Guard, Server, Staker, Unit, Wish};
use crate::ids::{ServerId, UserId};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::Text;

#[derive(Clone, Copy)]
pub enum Stake<'a> {
    Typed(&'a str),
    Exactly(u64),
}

/// An actor who is about to take a seat.
pub struct Player<'a> {
    pub staker: Staker<'a>,
    pub purse: Purse,
    /// Has that purse.
    pub snapshot: Arc<Snapshot>,
}

/// A game that is about to be opened. It and its host are locked for as long as this is kept.
pub struct NewGame<'a> {
    pub address: Pubkey,
    pub host: Player<'a>,
    pub house: House,
    _guards: (Claim<'a, Pubkey>, Guard),
}

/// A lobby that is open, held still while one actor acts on it.
pub struct Lobby<H: Hosted> {
    pub row: H::Row,
    pub account: H::Account,
    pub now: i64,
    _guards: [Guard; 2],
}

/// A player's wish to play a game again. The others' wait for as long as this is kept.
pub struct Rematch {
    pub own: GameResult,
    pub others: Vec<UserId>,
    /// The lobbies that are open for the same players. Two often press at once, and would each wait for the other.
    pub open: Vec<Seating>,
    _guard: Guard,
}

impl Player<'_> {
    /// `all` is at most `most`.
    pub async fn amount(&self, stake: Stake<'_>, most: u64) -> Result<u64, Refusal> {
        match stake {
            Stake::Typed(amount) => self.staker.amount(amount, &self.purse, most).await,
            Stake::Exactly(stake) => Ok(stake),
        }
    }

    /// Lands the intent that takes their seat, which holds `amount`.
    pub async fn sit<H: Hosted>(&self, intent: Intent, amount: u64, done: Text) -> Reply {
        self.staker.commit(&self.snapshot, intent, (H::KIND, amount), done).await
    }
}

impl Hosting {
    pub async fn new_game<'a>(
        &'a self,
        game: &impl Hosted,
        actor: &'a Actor,
        (stake, unit): (Stake<'_>, &'a Unit),
        invited: &[UserId],
    ) -> Result<NewGame<'a>, Refusal> {
        let (program, guard) = (self.chain.program(), self.users.lock(actor.user).await);
        let wish = match stake {
            Stake::Typed(amount) => Wish::typed(actor, amount, unit),
            Stake::Exactly(amount) => Wish::exactly(amount),
        };
        let staker = self.stakes.staker(actor, actor.server()?, unit, wish).await?;
        staker.server.require_game_channel(actor)?;
        for guest in invited {
            staker.server.require_guest(*guest)?;
            self.breaks.require_guest(*guest).await?;
        }
        let mut claim = self.follower.locks.claim();
        loop {
            let snapshot = self.chain.read(&[program.house(), staker.purse]).await?;
            let purse = staker.purse_in(&snapshot).await?;
            let address = game.address(&staker.purse, purse.next_game());
            if claim.confirms(address).await {
                let (house, host) = (running_house(program, &snapshot)?, Player { staker, purse, snapshot });
                return Ok(NewGame { address, host, house, _guards: (claim, guard) });
            }
        }
    }

    /// Each open game locks some of the relayer's SOL as rent, so nobody may open them without end. Keep what this
    /// returns until the new one, at `address`, is saved.
    pub async fn require_room(&self, server: &Server, host: UserId, address: Pubkey) -> Result<Guard, Refusal> {
        let (counting, mut others) = (self.counting.lock(server.id).await, Vec::new());
        for kind in self.follower.games() {
            others.extend(kind.seatings(server.id).await?.into_iter().filter(|it| it.address != address));
        }
        let own = others.iter().filter(|it| it.players.first() == Some(&host)).count();
        if own >= server.games.open_matches_per_user {
            refuse!(hosting_too_many, games = own);
        }
        if others.len() >= server.games.open_matches_per_server {
            refuse!(server_has_too_many, games = others.len());
        }
        Ok(counting)
    }

    /// Runs `save`, which adds the game's row, and then lands `open`.
    pub async fn open<H: Hosted>(
        &self,
        (game, new, solo): (&Arc<H>, &NewGame<'_>, Option<SoloGame>),
        save: impl Future<Output = db::Result<()>>,
        (open, amount): (Instruction, u64),
        done: Text,
    ) -> Reply {
        let Staker { server, actor, .. } = &new.host.staker;
        let counting = self.require_room(server, actor.user, new.address).await?;
        if let Some(solo) = solo {
            solo.save(&self.db).await?;
        }
        save.await?;
        drop(counting);
        self.touch(game, new.address, server.id);
        new.host.sit::<H>(Intent::on(new.address, open).opening::<H::Account>(1), amount, done).await
    }

    pub async fn enter<H: Hosted>(&self, game: &Arc<H>, actor: &Actor, address: Pubkey) -> Result<Lobby<H>, Refusal> {
        let _guards = [self.users.lock(actor.user).await, self.follower.locks.lock(address).await];
        let snapshot = self.chain.read(&[address]).await?;
        let (Some(row), Some(account)) = (game.row(address).await?, snapshot.get(&address)?) else {
            refuse!(game_over)
        };
        let Some(end) = H::lobby_ends(&account) else { refuse!(game_started) };
        let Seating { server, phase, invited, .. } = H::seating(&row);
        if invited.contains(&UserId::BOT) {
            refuse!(game_started);
        }
        if snapshot.now >= end || matches!(phase, Phase::CalledOff(_)) {
            refuse!(lobby_closed, game = H::NAME);
        }
        // It advances once the actor lets go of the game, and shows whatever they did.
        self.touch(game, address, server);
        Ok(Lobby { row, account, now: snapshot.now, _guards })
    }

    /// For an actor who is in a [`Lobby`], and wants a seat there.
    pub async fn guest<'a>(
        &'a self,
        actor: &'a Actor,
        server: ServerId,
        (stake, unit): (u64, &'a Unit),
    ) -> Result<Player<'a>, Refusal> {
        let (program, staker) =
            (self.chain.program(), self.stakes.staker(actor, server, unit, Wish::exactly(stake)).await?);
        let snapshot = self.chain.read(&[program.house(), staker.purse]).await?;
        running_house(program, &snapshot)?;
        Ok(Player { purse: staker.purse_in(&snapshot).await?, staker, snapshot })
    }

    pub async fn rematch<H: Hosted>(&self, game: &H, actor: &Actor, played: Pubkey) -> Result<Rematch, Refusal> {
        let results = results::of_game(&self.db, played).await?;
        let Some(own) = results.iter().find(|result| result.user == actor.user).copied() else {
            refuse!(rematch_not_yours, game = H::NAME)
        };
        let mut players: Vec<_> = own.is_solo.then_some(UserId::BOT).into_iter().collect();
        players.extend(results.iter().map(|it| it.user));
        let _guard = self.rematches.lock(played).await;
        let mut open = game.seatings(actor.server()?).await?;
        open.retain(|other| {
            let mut seats = [&other.players[..], &other.invited].concat();
            seats.sort_unstable();
            seats == players && matches!(other.phase, Phase::Opening | Phase::Lobby)
        });
        players.retain(|player| *player != actor.user);
        Ok(Rematch { own, others: players, open, _guard })
    }
}
