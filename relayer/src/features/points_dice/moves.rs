//! What a player does in a game: looking at their dice, bidding and challenging.
//!
//! These don't wait for the table's lock, which a slow node could keep until the turn is over: a move is saved only if
//! the row is still as it was read.

use std::sync::Arc;

use parlor_client::Pubkey;
use parlor_rules::bot::{self, Move, Seat};
use parlor_rules::dice::{Bid, Face};
use parlor_rules::points_dice::{check_bid, Illegal};

use super::play::{bid_name, Play};
use super::rows::{Stage, State, TableRow};
use super::PointsDice;
use crate::engine::{points, Actor};
use crate::message::Message;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, say, Text};

/// A table, and the number of bids that were made before the turn.
pub type Turn = (Pubkey, usize);

/// The bot moves in the same step as the `bid` that it answers, so the member's reply has their next turn.
fn answer_as_bot(play: &Play, bid: Bid, game: &mut State, done: Text) -> Message {
    let mut bids = [&play.bids[..], &[bid]].concat();
    match bot::dice_move(Seat { hand: game.hand(1), bids: &bids, held: play.held }, rand::random()) {
        Move::Challenge => {
            game.stage = Stage::Challenged;
            join!("\n"; done, say!(dice_bot_challenges)).into()
        }
        Move::Bid(raise) => {
            game.bids.push((raise.quantity(), raise.face().pips()));
            bids.push(raise);
            let next = Play { bids, ..*play }.own_view(play.players[0], game.hand(0), None);
            Message { content: join!("\n"; done, next.content), ..next }
        }
    }
}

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

    /// The actor's dice and, in their turn, their moves: with a `face`, every bid on it.
    pub async fn look(&self, actor: &Actor, table: Pubkey, face: Option<Face>) -> Reply {
        let (row, play, seat) = self.playing(actor, table).await?;
        Ok(play.own_view(actor.user, row.game.hand(seat), face))
    }

    /// If `turn` is the actor's and still open, has `make` change the game and give their reply.
    async fn take_turn(
        self: &Arc<Self>,
        actor: &Actor,
        (table, turn): Turn,
        make: impl Fn(&Play, &mut State) -> Reply,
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
            let done = make(&play, &mut row.game)?;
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
            let done = say!(dice_you_bid, bid = bid_name(bid), has_stake = play.stake > 0, stake = points(play.stake));
            Ok(if play.is_solo() { answer_as_bot(play, bid, game, done) } else { done.into() })
        };
        self.take_turn(actor, turn, place).await
    }

    pub async fn challenge(self: &Arc<Self>, actor: &Actor, turn: Turn) -> Reply {
        let challenge = |play: &Play, game: &mut State| {
            let Some(bid) = play.bids.last() else { refuse!(dice_nothing_to_challenge) };
            game.stage = Stage::Challenged;
            Ok(say!(dice_you_challenged, bid = bid_name(*bid)).into())
        };
        self.take_turn(actor, turn, challenge).await
    }
}
