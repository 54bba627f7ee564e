//! A table as messages. Nothing here does I/O. Only `own_hand` and an `Ending` show dice.

use parlor_client::Pubkey;
use parlor_rules::dealt::{Settlement, MAX_HELD, MIN_HELD};
use parlor_rules::dice::{challenge_stakes, Bid, Ending, Hand, Player};
use serenity::all::{Mentionable, UserId};

use super::buttons::{BidForm, Cancel, Join, Liar, MyDice, QuickBid, Rematch};
use super::play::Play;
use crate::message::colour::{OPEN, OVER, PLAYING, WON};
use crate::message::{count, when, Button, Message, Style};

const TITLE: &str = "🎲 Liar's Dice";
/// With these, a card and its buttons fit on a phone's screen.
const BIDS_SHOWN: usize = 6;
/// By pips. They are legible only at the size of a heading, so a number always goes with them.
pub const FACES: [&str; 6] = ["⚀", "⚁", "⚂", "⚃", "⚄", "⚅"];
const RULES: &str = "-# A bid says how many of all ten dice show a face. Ones are wild, and rank above sixes.";

pub fn points(amount: u64) -> String {
    count(amount, "point")
}

fn face(pips: u8) -> &'static str {
    FACES[usize::from(pips) - 1]
}

/// `3 × 4s`.
pub fn bid_name(bid: Bid) -> String {
    format!("{} × {}s", bid.quantity(), bid.face().pips())
}

/// A hand in numbers, and under them as large faces. The dice that `counts` are marked in both.
fn dice(hand: Hand, counts: impl Fn(u8) -> bool) -> String {
    let numbers = hand.map(|die| if counts(die) { format!("**{die}**") } else { die.to_string() });
    let faces = hand.map(|die| format!("{}{}", face(die), if counts(die) { "✓" } else { "" }));
    format!("{}\n# {}", numbers.join(" "), faces.join(" "))
}

pub fn own_hand(hand: Hand) -> Message {
    Message::text(format!("Your dice: {}\nNobody else sees them until a bid is challenged.", dice(hand, |_| false)))
}

/// What a seat took from its player.
pub fn holding(held: u8, stake: u64) -> String {
    format!("Your seat holds {held} stakes, {}; what you don't bid comes back.", points(stake * u64::from(held)))
}

pub fn lobby(table: Pubkey, host: UserId, invited: Option<UserId>, stake: u64, closes: i64) -> Message {
    let awaited = invited.map_or("an opponent".into(), |guest| guest.mention().to_string());
    let body = format!(
        "{} has opened a table.\nStake: **{}**, and as much again for every bid.\n\
         A seat holds up to {MAX_HELD} stakes, and needs {MIN_HELD}. What you don't bid comes back.\n\n\
         Waiting for {awaited}; closes {}.",
        host.mention(),
        points(stake),
        when(closes),
    );
    Message::card(TITLE, body, OPEN).notifying(invited.as_slice()).with([
        Button::press("Join", Style::Success, Join { table }),
        Button::press("Cancel", Style::Danger, Cancel { table }),
    ])
}

/// The card of a table that ended without a winner.
pub fn closed(seated: &[UserId], how: &str) -> Message {
    let seated: Vec<_> = seated.iter().map(|player| player.mention().to_string()).collect();
    Message::card(TITLE, format!("{}\n\n{how}", seated.join(" against ")), OVER)
}

impl Play {
    fn bid_line(&self, turn: usize) -> String {
        let bid = self.bids[turn];
        format!("{} bids **{}** {}", self.mover(turn).mention(), bid_name(bid), face(bid.face().pips()))
    }

    fn so_far(&self, pot: u64) -> String {
        let [one, two] = self.players.map(|player| player.mention());
        let skipped = self.turn().saturating_sub(BIDS_SHOWN);
        let earlier = (skipped > 0).then(|| format!("…{skipped} earlier"));
        let bids = earlier.into_iter().chain((skipped..self.turn()).map(|turn| format!("- {}", self.bid_line(turn))));
        let bids: String = bids.map(|line| format!("\n{line}")).collect();
        format!("{one} against {two}\nStake: {} · Pot: **{}**{bids}", points(self.stake), points(pot))
    }

    /// Whose turn it is, what they can do, and until when.
    fn choices(&self, ends: i64) -> String {
        let challenge = match challenge_stakes(Player::in_turn(self.turn())) {
            0 => "call Liar! for free".to_owned(),
            stakes => format!("call Liar! for {}", points(stakes * self.stake)),
        };
        let price = format!("for {} ({} left)", points(self.stake), count(self.bids_left() as u64, "bid"));
        let choices = match self.legal_bids().next() {
            Some(_) if self.bids.is_empty() => format!("Look at your dice, then make the first bid {price}."),
            Some(_) => format!("Bid higher {price}, or {challenge}."),
            None if self.bids_left() == 0 => format!("Your seat can't pay for another bid, so {challenge}."),
            None => format!("No bid is higher, so {challenge}."),
        };
        format!("It is {}'s turn. Time runs out {}.\n{choices}\n{RULES}", self.mover(self.turn()).mention(), when(ends))
    }

    /// Only those of moves that are legal.
    fn buttons(&self) -> Vec<Button> {
        let (table, turn, bids) = (self.address, self.turn(), self.quick_bids());
        let quick = |bid: &Bid| {
            let id = QuickBid { table, turn, quantity: bid.quantity(), face: bid.face().pips() };
            Button::press(bid_name(*bid), Style::Secondary, id)
        };
        let others = [
            Some(Button::press("My dice", Style::Success, MyDice { table }).emoji("🎲")),
            (!bids.is_empty()).then(|| Button::press("Bid", Style::Primary, BidForm { table, turn })),
            (turn > 0).then(|| Button::press("Liar!", Style::Danger, Liar { table, turn })),
        ];
        bids.iter().map(quick).chain(others.into_iter().flatten()).collect()
    }

    pub fn card(&self, ends: i64) -> Message {
        let body = format!("{}\n\n{}", self.so_far(self.pot()), self.choices(ends));
        Message::card(TITLE, body, PLAYING).with(self.buttons())
    }

    /// An edit of the card notifies nobody, so each turn has a message of its own, with the same buttons.
    pub fn prompt(&self, ends: i64) -> Message {
        let last = self.turn().checked_sub(1).map(|turn| self.bid_line(turn) + "\n").unwrap_or_default();
        let body = format!("{last}Pot: **{}**\n\n{}", points(self.pot()), self.choices(ends));
        let message = Message::card(format!("Turn {}", self.turn() + 1), body, PLAYING);
        message.notifying(&[self.mover(self.turn())]).with(self.buttons())
    }

    /// What a turn's message becomes, so that the thread reads as a list of the bids.
    pub fn prompt_closed(&self, turn: usize) -> Message {
        Message::text(if turn < self.turn() { self.bid_line(turn) } else { "The bidding is over.".into() })
    }

    /// As at a wallet's table, a game that ran out of time shows no dice.
    pub fn how_it_ended(&self, ending: &Ending) -> String {
        let name = |player: Player| self.players[player.index()].mention();
        let Ending::Showdown { challenger, bid, hands } = *ending else {
            return format!("{} ran out of time.", name(ending.winner().other()));
        };
        let [one, two] = [Player::One, Player::Two].map(|player| {
            format!("{} rolled {}", name(player), dice(hands[player.index()], |die| bid.face().counts(die)))
        });
        let counted = match bid.face().pips() {
            1 => "1s".to_owned(),
            pips => format!("{pips}s and wild 1s"),
        };
        format!(
            "{} calls Liar! on **{}**.\n{one}\n{two}\nCounting {counted} ✓, that makes **{}**, so the bid {}.",
            name(challenger),
            bid_name(bid),
            bid.count(&hands),
            if bid.stands(&hands) { "stands" } else { "falls" },
        )
    }

    /// The card of a game that was played to its end, and the message that announces its result.
    pub fn played(&self, Settlement { ending, wagered, .. }: &Settlement) -> (Message, Message) {
        let (winner, pot) = (ending.winner(), (wagered[0] + wagered[1]) * self.stake);
        let result = format!(
            "{}\n🏆 {} wins the pot of **{}**, a gain of {}.",
            self.how_it_ended(ending),
            self.players[winner.index()].mention(),
            points(pot),
            points(wagered[winner.other().index()] * self.stake),
        );
        let rematch = [Button::press("Rematch", Style::Primary, Rematch { table: self.address, stake: self.stake })];
        let card = Message::card(TITLE, format!("{}\n\n{result}", self.so_far(pot)), WON).with(rematch.clone());
        let title = if matches!(ending, Ending::Showdown { .. }) { "Showdown" } else { "Out of time" };
        let body = format!("{result}\n-# Stakes that were not bid are back with their owners.");
        (card, Message::card(title, body, WON).notifying(&self.players).with(rematch))
    }
}

#[cfg(test)]
mod tests {
    use parlor_rules::dealt::settle;

    use super::*;
    use crate::message::Target;

    fn play(stake: u64, players: [u64; 2], bids: Vec<Bid>) -> Play {
        Play {
            address: Pubkey::new_from_array([255; 32]),
            players: players.map(UserId::new),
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
            play.played(&settle(play.held, &play.bids, true, hands).unwrap()).1.embed.unwrap().body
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
            assert_eq!(message, message.within_limits());
            assert!(message
                .buttons
                .iter()
                .all(|it| matches!(&it.target, Target::Press { id, .. } if id.len() <= BUTTON_ID)));
        }
    }
}
