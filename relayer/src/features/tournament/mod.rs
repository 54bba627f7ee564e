//! Tournaments: a knockout of ordinary games with no stake, whose champion takes every entry and the prize.
//!
//! The entries are bets on a pool question that has an answer for each seat, so the program holds and pays them, and
//! anyone can refund them at its deadline. A tournament is followed as a game is, and hears when each of its games ends.

mod advance;
mod bracket;
mod buttons;
mod cards;
mod commands;
mod ending;
mod lobby;
mod opening;
mod pairings;
mod picture;
mod rows;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use bracket::Contest;
use parlor_client::Pubkey;
pub use rows::TABLES;
use rows::{Tournament, TournamentId};

use super::prediction::Predictions;
use crate::chain::Chain;
use crate::db::Db;
use crate::engine::hosted::{Arranger, Hosting};
use crate::engine::{
    made_up_address, part, Aliases, Assets, Breaks, Budget, Follower, Guard, Journal, Locks, Purses, Servers, Stakes,
};
use crate::ids::{ServerId, UserId};
use crate::message::File;
use crate::outbox::{Channels, Outbox};

const LEAST_ENTRANTS: usize = 4;
const MOST_ENTRANTS: usize = parlor_rules::prediction::MAX_ANSWERS as usize;

part! {
    pub struct Tournaments {
        chain: Arc<dyn Chain>,
        db: Db,
        outbox: Arc<Outbox>,
        aliases: Arc<Aliases>,
        assets: Arc<Assets>,
        breaks: Arc<Breaks>,
        budget: Arc<Budget>,
        channels: Arc<Channels>,
        follower: Arc<Follower>,
        journal: Arc<Journal>,
        purses: Arc<Purses>,
        servers: Arc<Servers>,
        users: Arc<Locks<UserId>>,
    }
    given {
        stakes: Arc<Stakes>,
        hosting: Arc<Hosting>,
        predictions: Arc<Predictions>,
        rps: Arc<dyn Arranger>,
        dice: Arc<dyn Arranger>,
    }
    own {
        /// The tournament that waits for the end of each game or pot.
        awaited: Mutex<HashMap<Pubkey, (TournamentId, ServerId)>>,
        /// Each tournament's last picture, and what that shows.
        pictures: Mutex<HashMap<TournamentId, (picture::Drawing, Option<File>)>>,
    }
}

/// A tournament has no account, so it is followed at an address that is made of its id.
fn address(id: TournamentId) -> Pubkey {
    made_up_address(2, id)
}

impl Tournaments {
    pub fn listen(self: &Arc<Self>) {
        let it = self.clone();
        self.follower.on_end(move |ended| {
            let waiting = it.awaited.lock().unwrap().remove(&ended.game);
            waiting.into_iter().for_each(|(id, server)| it.touch(id, server));
        });
    }

    /// Has a tournament advance when this game ends. Call it before looking whether the game has ended already.
    fn await_end(&self, game: Pubkey, tournament: &Tournament) {
        self.awaited.lock().unwrap().insert(game, (tournament.id, tournament.server));
    }

    fn touch(self: &Arc<Self>, id: TournamentId, server: ServerId) {
        self.follower.touch(self.clone(), address(id), Some(server));
    }

    /// Like a season's, this lock comes before those of users. Never take it while holding another.
    async fn lock(&self, id: TournamentId) -> Guard {
        // An entry from before a restart may still be on its way.
        self.journal.recovered().await;
        self.follower.locks.lock(address(id)).await
    }

    fn games(&self, contest: Contest) -> Arc<dyn Arranger> {
        match contest {
            Contest::Rps => self.rps.clone(),
            Contest::Dice => self.dice.clone(),
        }
    }
}
