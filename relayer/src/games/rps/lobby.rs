//! `/rps new`, and the buttons of a lobby and of its invitations.

use std::sync::Arc;

use parlor_client::state::{Match, MatchPhase, MatchTerms};
use parlor_client::{Instruction, Pubkey};
use parlor_rules::rps::{MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS};

use crate::chain::Intent;
use crate::games::follow::Kind;
use crate::games::locks::Turn;
use crate::games::{refuse, Answer, Caller, Games, Refusal};
use crate::message::Message;
use crate::store::{CalledOff, MatchRow, SavedAnswer};
use crate::views::count;

pub enum Players {
    /// Only these users may join.
    Invited(Vec<u64>),
    /// Anyone may; the host's seat is counted.
    Seats(u64),
}

pub struct NewMatch {
    pub players: Players,
    pub amount: String,
    pub token: Option<String>,
    pub rounds: i64,
}

/// A lobby that is open, held still while one user acts on it.
struct Lobby {
    row: MatchRow,
    game: Match,
    /// The caller's place among the players.
    seat: Option<usize>,
    _turns: [Turn; 2],
}

impl Games {
    pub async fn new_match(self: &Arc<Self>, caller: &Caller, request: NewMatch) -> Answer {
        let server = caller.server()?;
        self.require_card(caller).await?;
        let (seats, invited) = match request.players {
            Players::Seats(seats) => (seats, Vec::new()),
            Players::Invited(mut users) => {
                users.retain(|user| *user != caller.user);
                if users.is_empty() {
                    refuse!("You can't play against yourself. Mention someone else, or give a number of seats.");
                }
                (users.len() as u64 + 1, users)
            }
        };
        let Some(seats) = u8::try_from(seats).ok().filter(|seats| (MIN_PLAYERS..=MAX_PLAYERS).contains(seats)) else {
            refuse!("A game has {MIN_PLAYERS} to {MAX_PLAYERS} players, you included.")
        };
        let Some(rounds) = u8::try_from(request.rounds).ok().filter(|rounds| (1..=MAX_ROUNDS).contains(rounds)) else {
            refuse!("A game has 1 to {MAX_ROUNDS} rounds.")
        };
        let unit = self.named_unit(server, request.token.as_deref()).await?;

        let _user = self.user_locks.lock(caller.user).await;
        let staker = self.staker(caller, server, &unit).await?;
        let mut claim = self.game_locks.claim();
        let (chain, purse, address) = loop {
            let chain = self.reader.read(&[self.program.house(), staker.purse]).await?;
            let purse = self.purse(&staker, &chain).await?;
            let address = self.program.rps_match(&staker.purse, purse.matches_hosted);
            if claim.confirms(address).await {
                break (chain, purse, address);
            }
        };
        let house = self.running_house(&chain)?;
        let stake = staker.amount(&request.amount, &purse)?;
        if stake < unit.min_stake {
            refuse!("The smallest stake is {}.", unit.show(unit.min_stake));
        }
        self.require_funds(&staker, &purse, stake, chain.now).await?;

        let fee_bps = if unit.is_points() { 0 } else { house.fee.fee_bps };
        let terms = MatchTerms {
            server: self.aliases.server(server),
            number: purse.matches_hosted,
            stake,
            fee_bps,
            seats,
            rounds,
        };
        let row = MatchRow { players: vec![caller.user], ..MatchRow::new(address, server, caller.channel, invited) };
        self.add_within_caps(&row).await?;
        self.touch(Kind::Match, address, server);
        let open = self.program.match_open(self.relayer, unit.asset, staker.purse, staker.alias, terms);
        self.commit(
            caller,
            Intent::on(address, open),
            Message::text(format!("Your game is open, with your {} staked.", unit.show(stake))),
        )
        .await
    }

    /// Each open match locks some of the relayer's SOL as rent, so nobody may open them without end.
    async fn add_within_caps(&self, new: &MatchRow) -> Result<(), Refusal> {
        let settings = self.settings.games_in(new.server);
        let _counting = self.server_locks.lock(new.server).await;
        let mut open = self.store.matches_in(new.server).await?;
        open.retain(|row| row.address != new.address);
        let own = open.iter().filter(|row| row.players.first() == new.players.first()).count();
        if own >= settings.open_matches_per_user {
            refuse!(
                "You are already hosting {}, the most one person can. Finish or cancel one first.",
                count(own as u64, "game")
            );
        }
        if open.len() >= settings.open_matches_per_server {
            refuse!(
                "This server already has {}, the most it can. Join one, or wait for one to end.",
                count(open.len() as u64, "open game")
            );
        }
        Ok(self.store.save_match(new).await?)
    }

    async fn lobby(self: &Arc<Self>, caller: &Caller, address: Pubkey) -> Result<Lobby, Refusal> {
        let turns = [self.user_locks.lock(caller.user).await, self.game_locks.lock(address).await];
        let chain = self.reader.read(&[address]).await?;
        let (Some(row), Some(game)) = (self.store.rps_match(&address).await?, chain.get::<Match>(&address)?) else {
            refuse!("That game is over.")
        };
        if game.phase != MatchPhase::Lobby {
            refuse!("That game has already started.");
        }
        if chain.now >= game.deadline || row.called_off == Some(CalledOff::RecordsLost) {
            refuse!("That lobby has closed, and its stakes are being refunded.");
        }
        // It runs once the caller lets go of the game, and shows whatever they did.
        self.touch(Kind::Match, address, row.server);
        let seat = self.players(&game).iter().position(|player| *player == caller.user);
        Ok(Lobby { row, game, seat, _turns: turns })
    }

    async fn change_lobby(
        &self,
        caller: &Caller,
        lobby: &Lobby,
        instruction: Instruction,
        done: impl Into<String>,
    ) -> Answer {
        self.commit(caller, Intent::on(lobby.row.address, instruction), Message::text(done)).await
    }

    pub async fn join_match(self: &Arc<Self>, caller: &Caller, address: Pubkey) -> Answer {
        let lobby = self.lobby(caller, address).await?;
        if lobby.seat.is_some() {
            refuse!("You are already in this game.");
        }
        if !lobby.row.invited.is_empty() && !lobby.row.invited.contains(&caller.user) {
            refuse!("This game is for invited players only.");
        }
        if self.store.rejections(&address).await?.contains(&caller.user) {
            refuse!("You rejected this invitation, so your seat is gone.");
        }
        let (unit, stake) = (self.unit(lobby.game.asset).await?, lobby.game.terms.stake);
        let staker = self.staker(caller, lobby.row.server, &unit).await?;
        let chain = self.reader.read(&[self.program.house(), staker.purse]).await?;
        self.running_house(&chain)?;
        self.require_funds(&staker, &self.purse(&staker, &chain).await?, stake, chain.now).await?;
        let join = self.program.match_join(self.relayer, address, &lobby.game, staker.purse, staker.alias);
        self.change_lobby(
            caller,
            &lobby,
            join,
            format!("You're in, with {} staked. The game is in <#{}>.", unit.show(stake), lobby.row.channel),
        )
        .await
    }

    pub async fn reject_match(self: &Arc<Self>, caller: &Caller, address: Pubkey) -> Answer {
        let lobby = self.lobby(caller, address).await?;
        if lobby.seat.is_some() {
            refuse!("You have already joined. Press Leave on the game's card to take your stake back.");
        }
        let done = Message::text("You rejected the invitation.");
        let answer = Some(SavedAnswer { interaction: caller.interaction, message: &done });
        if !lobby.row.invited.contains(&caller.user)
            || !self.store.save_rejection_with(&address, caller.user, answer).await?
        {
            refuse!("You have no open invitation to this game.");
        }
        Ok(done)
    }

    pub async fn leave_match(self: &Arc<Self>, caller: &Caller, address: Pubkey) -> Answer {
        let lobby = self.lobby(caller, address).await?;
        match lobby.seat {
            None => refuse!("You are not in this game."),
            Some(0) => self.call_off(caller, lobby).await,
            Some(seat) => {
                let leave =
                    self.program.match_leave(self.relayer, address, &lobby.game, lobby.game.players[seat].purse);
                self.change_lobby(caller, &lobby, leave, "You left, and your stake was refunded.").await
            }
        }
    }

    pub async fn start_match(self: &Arc<Self>, caller: &Caller, address: Pubkey) -> Answer {
        let lobby = self.lobby(caller, address).await?;
        if lobby.seat != Some(0) {
            refuse!("Only the host can start this game.");
        }
        if lobby.game.players.len() < usize::from(MIN_PLAYERS) {
            refuse!("A game needs at least two players, and nobody has joined yet.");
        }
        self.change_lobby(
            caller,
            &lobby,
            self.program.match_start(self.relayer, address, &lobby.game),
            "The game has started.",
        )
        .await
    }

    pub async fn cancel_match(self: &Arc<Self>, caller: &Caller, address: Pubkey) -> Answer {
        let lobby = self.lobby(caller, address).await?;
        if lobby.seat != Some(0) {
            refuse!("Only the host can cancel this game.");
        }
        self.call_off(caller, lobby).await
    }

    /// The refund names the lobby's revision, so it fails if the game has started meanwhile.
    async fn call_off(&self, caller: &Caller, lobby: Lobby) -> Answer {
        self.store.call_off_match(&lobby.row.address, CalledOff::ByHost).await?;
        let refund = self.program.match_refund(self.relayer, lobby.row.address, &lobby.game);
        self.change_lobby(caller, &lobby, refund, "You cancelled the game, and every stake was refunded.").await
    }
}
