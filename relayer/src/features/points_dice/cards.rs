//! A table as messages. Nothing here does I/O. Only `own_view` and an `Ending` show dice.

use parlor_client::Pubkey;
use parlor_rules::dice::{challenge_stakes, Ending, Face, Hand, Player};
use parlor_rules::points_dice::{Settlement, MAX_HELD, MIN_HELD};

use super::buttons::{Cancel, Join, Rematch};
use super::play::{bid_name, Play};
use crate::engine::points;
use crate::ids::UserId;
use crate::message::colour::{OPEN, OVER, PLAYING, WON};
use crate::message::{Button, Message, Style};
use crate::text::{join, joined, say, when, Text};

/// With these, a card and its buttons fit on a phone's screen.
const BIDS_SHOWN: usize = 6;
/// By pips. They are legible only at the size of a heading, so a number always goes with them.
pub const FACES: [&str; 6] = ["⚀", "⚁", "⚂", "⚃", "⚄", "⚅"];

fn face(pips: u8) -> &'static str {
    FACES[usize::from(pips) - 1]
}

/// A hand in numbers, and under them as large faces. The dice that `counts` are marked in both.
fn dice(hand: Hand, counts: impl Fn(u8) -> bool) -> String {
    let numbers = hand.map(|die| if counts(die) { format!("**{die}**") } else { die.to_string() });
    let faces = hand.map(|die| format!("{}{}", face(die), if counts(die) { "✓" } else { "" }));
    format!("{}\n# {}", numbers.join(" "), faces.join(" "))
}

pub fn lobby(table: Pubkey, host: UserId, invited: Option<UserId>, stake: u64, closes: i64) -> Message {
    let (awaited, stake) = (invited.map_or(say!(dice_an_opponent), Text::from), points(stake));
    let body = say!(dice_lobby, host, stake, most = MAX_HELD, least = MIN_HELD, awaited, closes = when(closes));
    Message::card(say!(dice_title), body, OPEN).pinging(invited.as_slice()).with([
        Button::press(say!(join), Style::Success, Join { table }),
        Button::press(say!(cancel), Style::Danger, Cancel { table }),
    ])
}

fn opponents(seated: &[UserId]) -> Option<Text> {
    seated.iter().map(Text::from).reduce(|one, other| say!(against, one, other))
}

/// The card of a table that ended without a winner.
pub fn closed(seated: &[UserId], how: Text) -> Message {
    Message::card(say!(dice_title), join!("\n\n"; opponents(seated), how), OVER)
}

impl Play {
    fn bid_line(&self, turn: usize) -> Text {
        let bid = self.bids[turn];
        say!(dice_bids, player = self.mover(turn), bid = bid_name(bid), face = face(bid.face().pips()))
    }

    fn so_far(&self, pot: u64) -> Text {
        let heading = match (opponents(&self.players), self.stake) {
            (players, 0) => players.into(),
            (players, stake) => say!(dice_so_far, players, stake = points(stake), pot = points(pot)),
        };
        let skipped = self.turn().saturating_sub(BIDS_SHOWN);
        let bids = (skipped..self.turn()).map(|turn| join!(" "; "-", self.bid_line(turn)));
        join!("\n"; heading, (skipped > 0).then(|| say!(dice_earlier_bids, bids = skipped)), joined(bids, "\n"))
    }

    /// What the player in turn can do, and what each move costs.
    fn choices(&self) -> Text {
        let challenge = match challenge_stakes(Player::in_turn(self.turn())) {
            _ if self.stake == 0 => say!(dice_challenge),
            0 => say!(dice_challenge_free),
            stakes => say!(dice_challenge_price, price = points(stakes * self.stake)),
        };
        let (stake, bids) = (points(self.stake), self.bids_left());
        let price = join!(" "; (self.stake > 0).then(|| say!(dice_bid_price, stake)), say!(dice_bids_left, bids));
        match self.legal_bids().next() {
            Some(_) if self.bids.is_empty() => say!(dice_first_bid, price),
            Some(_) => say!(dice_bid_or_challenge, price, challenge),
            None if bids == 0 && self.stake == 0 => say!(dice_out_of_bids, challenge),
            None if bids == 0 => say!(dice_cannot_pay, challenge),
            None => say!(dice_cannot_raise, challenge),
        }
    }

    fn whose_turn(&self, ends: i64) -> Text {
        say!(dice_turn, mover = self.mover(self.turn()), ends = when(ends), choices = self.choices())
    }

    /// A player's dice, for them alone, and in their turn the last bid and their moves.
    pub fn own_view(&self, player: UserId, hand: Hand, face: Option<Face>) -> Message {
        let own = say!(dice_own_hand, dice = dice(hand, |_| false));
        if self.mover(self.turn()) != player {
            return own.into();
        }
        let last = self.turn().checked_sub(1).map(|turn| self.bid_line(turn));
        Message::from(join!("\n"; last, own, self.choices())).with(self.own_buttons(face))
    }

    pub fn card(&self, ends: i64) -> Message {
        let body = join!("\n\n"; self.so_far(self.pot()), self.whose_turn(ends));
        Message::card(say!(dice_title), body, PLAYING).with(self.buttons())
    }

    /// An edit of the card notifies nobody, so each turn has a message of its own, with the same buttons.
    pub fn prompt(&self, ends: i64) -> Message {
        let last = self.turn().checked_sub(1).map(|turn| self.bid_line(turn));
        let pot = (self.stake > 0).then(|| say!(dice_pot, pot = points(self.pot())));
        let body = join!("\n\n"; join!("\n"; last, pot), self.whose_turn(ends));
        let message = Message::card(say!(dice_turn_title, turn = self.turn() + 1), body, PLAYING);
        message.pinging(&[self.mover(self.turn())]).with(self.buttons())
    }

    /// What a turn's message becomes, so that the thread reads as a list of the bids.
    pub fn prompt_closed(&self, turn: usize) -> Message {
        // The bot's turns have no message of their own.
        let made = (turn..self.turn()).take(if self.is_solo() { 2 } else { 1 }).map(|turn| self.bid_line(turn));
        Message::from(if turn < self.turn() { joined(made, "\n") } else { say!(dice_bidding_over) })
    }

    /// As at a wallet's table, a game that ran out of time shows no dice.
    pub fn how_it_ended(&self, ending: &Ending) -> Text {
        let user = |player: Player| self.players[player.index()];
        let Ending::Showdown { challenger, bid, hands } = *ending else {
            return say!(dice_out_of_time, player = user(ending.winner().other()));
        };
        let rolled = |it: Player| {
            say!(dice_rolled, player = user(it), dice = dice(hands[it.index()], |die| bid.face().counts(die)))
        };
        let (face, count, stands) = (bid.face().pips(), bid.count(&hands), bid.stands(&hands));
        let hands = join!("\n"; rolled(Player::One), rolled(Player::Two));
        say!(dice_showdown, challenger = user(challenger), bid = bid_name(bid), hands, face, count, stands)
    }

    /// The card of a game that was played to its end, and the message that announces its result.
    pub fn played(&self, Settlement { ending, wagered, .. }: &Settlement) -> (Message, Message) {
        let (winner, pot) = (ending.winner(), (wagered[0] + wagered[1]) * self.stake);
        let gain = points(wagered[winner.other().index()] * self.stake);
        let (winner, has_stake) = (self.players[winner.index()], self.stake > 0);
        let wins = if has_stake { say!(dice_wins, winner, pot = points(pot), gain) } else { say!(game_won_by, winner) };
        let result = join!("\n"; self.how_it_ended(ending), wins);
        let rematch = Rematch { table: self.address, stake: self.stake };
        let rematch = has_stake.then(|| Button::press(say!(rematch), Style::Primary, rematch));
        let card =
            Message::card(say!(dice_title), join!("\n\n"; self.so_far(pot), result.clone()), WON).with(rematch.clone());
        let title = if matches!(ending, Ending::Showdown { .. }) {
            say!(dice_showdown_title)
        } else {
            say!(dice_out_of_time_title)
        };
        (
            card,
            Message::card(title, join!("\n"; result, has_stake.then(|| say!(dice_stakes_back))), WON)
                .pinging(&self.players)
                .with(rematch),
        )
    }
}

#[cfg(test)]
mod tests {
    use parlor_rules::dice::Bid;
    use parlor_rules::points_dice::settle;

    use super::*;
    use crate::message::Target;

    fn play(stake: u64, players: [u64; 2], bids: Vec<Bid>) -> Play {
        Play {
            address: Pubkey::new_from_array([255; 32]),
            players: players.map(UserId::of),
            held: [10; 2],
            stake,
            bids,
        }
    }

    #[test]
    fn the_showdown_marks_the_dice_that_counted() {
        let hands = [[1, 4, 2, 4, 6], [3, 3, 5, 1, 2]];
        let result = |quantity, face| {
            let play = play(100, [1, 2], vec![Bid::new(quantity, face).unwrap()]);
            play.played(&settle(play.held, &play.bids, true, hands).unwrap())
                .1
                .render(&Default::default())
                .embed
                .unwrap()
                .body
        };
        let wild = "<@2> calls Liar! on **4 × 4s**.\n\
                    <@1> rolled **1** **4** 2 **4** 6\n# ⚀✓ ⚃✓ ⚁ ⚃✓ ⚅\n\
                    <@2> rolled 3 3 5 **1** 2\n# ⚂ ⚂ ⚄ ⚀✓ ⚁\n\
                    Counting 4s and wild 1s ✓, that makes **4**, so the bid stands.\n\
                    🏆 <@1> wins the pot of **400 points**, a gain of 200 points.";
        assert!(result(4, 4).starts_with(wild), "{}", result(4, 4));
        assert!(result(3, 1).contains("Counting 1s ✓, that makes **2**, so the bid falls.\n🏆 <@2> wins"));
    }

    #[test]
    fn the_longest_game_fits_uncut() {
        const BUTTON_ID: usize = 100;
        let mut play = play(u64::MAX / 20, [u64::MAX; 2], Vec::new());
        let mut messages = vec![play.card(i64::MAX)];
        while let Some(bid) = play.quick_bids().first() {
            play.bids.push(*bid);
            messages.extend([play.card(i64::MAX), play.prompt(i64::MAX)]);
        }
        assert_eq!(play.turn(), 17);
        let (card, result) = play.played(&settle(play.held, &play.bids, true, [[1; 5]; 2]).unwrap());
        for message in messages.into_iter().chain([card, result]) {
            crate::message::limits::assert_fits(message.clone());
            assert!(message
                .buttons
                .iter()
                .all(|it| matches!(&it.target, Target::Press { id, .. } if id.len() <= BUTTON_ID)));
        }
    }
}
