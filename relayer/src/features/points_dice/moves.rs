//! What a player does in a game: looking at their dice, bidding and challenging.
//!
//! These don't wait for the table's lock, which a slow node could keep until the turn is over: a move is saved only if
//! the row is still as it was read.

use std::sync::Arc;

use parlor_client::Pubkey;
use parlor_rules::dice::{roll_both, Bid};
use parlor_rules::points_dice::{check_bid, Illegal};

use super::cards::{bid_name, own_hand};
use super::play::Play;
use super::rows::{Stage, State, TableRow};
use super::PointsDice;
use crate::engine::{points, Actor};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{say, Text};

/// A table, and the number of bids that were made before the turn.
pub type Turn = (Pubkey, usize);

impl PointsDice {
    /// A game that is being played, and the actor's seat in it.
    async fn playing(&self, actor: &Actor, table: Pubkey) -> Result<(TableRow, Play, usize), Refusal> {
        let row = TableRow::find(&self.db, table).await?.filter(|row| row.game.stage == Stage::Playing);
        let Some((play, row)) = row.as_ref().and_then(Play::of).zip(row) else { refuse!(game_over) };
        let Some(seat) = play.players.iter().position(|player| *player == actor.user) else {
            refuse!(dice_not_playing)
        };
        Ok((row, play, seat))
    }

    pub async fn look(&self, actor: &Actor, table: Pubkey) -> Reply {
        let (row, _, seat) = self.playing(actor, table).await?;
        Ok(own_hand(roll_both(row.game.secrets.each_ref())[seat]).into())
    }

    /// If `turn` is the actor's and still open, has `make` change the game and give their reply.
    async fn take_turn(
        self: &Arc<Self>,
        actor: &Actor,
        (table, turn): Turn,
        make: impl Fn(&Play, &mut State) -> Result<Text, Refusal>,
    ) -> Reply {
        loop {
            let (mut row, play, _) = self.playing(actor, table).await?;
            let mover = play.mover(play.turn());
            if turn != play.turn() {
                refuse!(dice_turn_over, is_yours = mover == actor.user, mover);
            }
            if mover != actor.user {
                refuse!(dice_not_your_turn, mover);
            }
            let done = make(&play, &mut row.game)?.into();
            if row.change(&self.db, Some(actor.saved(&done))).await? {
                self.hosting.touch(self, table, row.server);
                return Ok(done);
            }
        }
    }

    /// A bid that could not be read is refused only once the turn is known to be theirs.
    pub async fn bid(self: &Arc<Self>, actor: &Actor, turn: Turn, bid: Result<Bid, Text>) -> Reply {
        let place = |play: &Play, game: &mut State| {
            let bid = bid.clone()?;
            match (check_bid(play.held, &play.bids, bid), play.bids.last().zip(play.legal_bids().next())) {
                (Ok(()), _) => {}
                (Err(Illegal::BidTooLow), Some((last, lowest))) => {
                    refuse!(dice_bid_too_low, bid = bid_name(bid), last = bid_name(*last), lowest = bid_name(lowest))
                }
                (Err(_), _) => refuse!(dice_no_bid_left),
            }
            game.bids.push((bid.quantity(), bid.face().pips()));
            game.turn_ends = 0;
            Ok(say!(dice_you_bid, bid = bid_name(bid), stake = points(play.stake)))
        };
        self.take_turn(actor, turn, place).await
    }

    pub async fn challenge(self: &Arc<Self>, actor: &Actor, turn: Turn) -> Reply {
        let challenge = |play: &Play, game: &mut State| {
            let Some(bid) = play.bids.last() else { refuse!(dice_nothing_to_challenge) };
            game.stage = Stage::Challenged;
            Ok(say!(dice_you_challenged, bid = bid_name(*bid)))
        };
        self.take_turn(actor, turn, challenge).await
    }
}
