//! A table as its card shows it. Nothing here does I/O.

use parlor_client::events::TableCollected;
use parlor_client::state::{Bid, Table, TablePhase};
use parlor_client::Pubkey;
use parlor_rules::dice::{Ending, Player};
use serenity::all::{Mentionable, UserId};

use super::buttons::{Accept, Decline};
use crate::message::colour::{OPEN, OVER, PLAYING, WON};
use crate::message::{mention, sol, when, Button, Message, Style};
use crate::store::TableRow;

const TITLE: &str = "🎲 Liar's Dice";
const BIDS_SHOWN: usize = 12;

/// The card before there is a table.
pub fn invitation(row: &TableRow, url: String) -> Message {
    let (host, stake) = (mention(row.host), format!("Stake: {}, and as much again for every bid.", sol(row.stake)));
    let card = |body: String| Message::card(TITLE, body, OPEN).notifying(row.opponent().as_slice());
    let (opponent, join) = (mention(row.opponent), [Button::link("Join the table", url)]);
    match row.opponent() {
        None => card(format!("{host} is opening a table.\n{stake}")).with(join),
        Some(_) if !row.awaits_opponent() => {
            card(format!("{host} is opening a table against {opponent}, whose seat is reserved.\n{stake}")).with(join)
        }
        Some(_) => {
            let invitation = u128::from_str_radix(&row.id, 16).unwrap_or_default();
            let body = format!(
                "{host} invites {opponent} to a table.\n{stake}\n-# Anyone who reads this card can then see the wallet \
                 that you play with, and all that it has done. If you have a linked wallet, **Accept** uses that one."
            );
            card(body).with([
                Button::press("Accept", Style::Success, Accept { invitation }),
                Button::press("Decline", Style::Danger, Decline { invitation }),
            ])
        }
    }
}

pub fn accepted(row: &TableRow) -> Message {
    let mut message = Message::default().pinging(&[row.host]);
    message.content +=
        &format!(" Your opponent, {}, has accepted. Press **Open my table** within 15 minutes.", mention(row.opponent));
    message
}

pub fn closed(why: &str) -> Message {
    Message::card(TITLE, why, OVER)
}

/// A table as its card shows it. Hands come only from an `Ending`, which has them once both secrets are public.
pub struct TableView<'a> {
    pub row: &'a TableRow,
    pub table: &'a Table,
}

fn short(wallet: &Pubkey) -> String {
    let address = wallet.to_string();
    format!("`{}…{}`", &address[..4], &address[address.len() - 4..])
}

fn bid(bid: &Bid) -> String {
    format!("{} × {}s", bid.quantity, bid.face)
}

impl TableView<'_> {
    /// Only those named in `/dice` are shown as users; a wallet is never looked up.
    pub fn user(&self, player: Player) -> Option<UserId> {
        match player {
            Player::One => self.row.host(),
            Player::Two => {
                self.row.opponent().filter(|_| self.row.opponent_wallet == Some(self.table.seat(player).wallet))
            }
        }
    }

    fn name(&self, player: Player) -> String {
        self.user(player).map_or_else(|| short(&self.table.seat(player).wallet), |user| user.mention().to_string())
    }

    fn so_far(&self) -> String {
        let table = self.table;
        let players = match table.phase {
            TablePhase::Open => self.name(Player::One),
            _ => format!("{} against {}", self.name(Player::One), self.name(Player::Two)),
        };
        let mut text = format!("{players}\nStake: {} · Pot: **{}**\n", sol(table.stake), sol(table.pot));
        let skipped = table.bids.len().saturating_sub(BIDS_SHOWN);
        if skipped > 0 {
            text += &format!("…{skipped} earlier\n");
        }
        for (at, made) in table.bids.iter().enumerate().skip(skipped) {
            text += &format!("- {} bids {}\n", self.name(Player::in_turn(at)), bid(made));
        }
        if table.is_challenged() {
            text += &format!("- {} challenges!\n", self.name(table.in_turn()));
        }
        text
    }

    fn verdict(&self, ending: &Ending) -> String {
        let winner = ending.winner();
        let how = match *ending {
            Ending::Showdown { bid, hands, .. } => {
                let hand = |player: Player| {
                    let dice = hands[player.index()].map(|die| {
                        if bid.face().counts(die) {
                            format!("**{die}**")
                        } else {
                            die.to_string()
                        }
                    });
                    format!("{} rolled {}\n", self.name(player), dice.join(" "))
                };
                let verdict = if bid.stands(&hands) { "stands" } else { "falls" };
                format!(
                    "{}{}That makes {}, so the bid {verdict}.",
                    hand(Player::One),
                    hand(Player::Two),
                    bid.count(&hands)
                )
            }
            _ => format!("{} ran out of time.", self.name(winner.other())),
        };
        format!("{}\n{how}\n🏆 {} wins", self.so_far(), self.name(winner))
    }

    pub fn card(&self, now: i64, url: String) -> Message {
        let (table, deadline) = (self.table, when(self.table.deadline));
        if let Some(ending) = table.ending(now) {
            return Message::card(TITLE, self.verdict(&ending) + " the pot.", WON)
                .with([Button::link("See the table", url)]);
        }
        let (state, colour, label) = match table.phase {
            TablePhase::Open if now >= table.deadline => {
                ("Nobody joined. The stake can be withdrawn.".to_owned(), OVER, "See the table")
            }
            TablePhase::Open if table.invited.is_some() => {
                (format!("Waiting for the invited player; closes {deadline}."), OPEN, "Join the table")
            }
            TablePhase::Open => (format!("Waiting for an opponent; closes {deadline}."), OPEN, "Join the table"),
            TablePhase::Cutting => ("Rolling the dice…".to_owned(), PLAYING, "See the table"),
            TablePhase::Bidding => {
                (format!("{} must move {deadline}.", self.name(table.in_turn())), PLAYING, "See the table")
            }
            TablePhase::Revealing | TablePhase::Shown => ("Revealing the dice…".to_owned(), PLAYING, "See the table"),
        };
        Message::card(TITLE, format!("{}\n{state}", self.so_far()), colour).with([Button::link(label, url)])
    }

    pub fn collected(&self, result: &TableCollected, url: String) -> Message {
        let verdict = self.table.ending(result.collected_at).map(|ending| self.verdict(&ending)).unwrap_or_default();
        let body =
            format!("{verdict} **{}**, after a fee of {}.", sol(result.payout), sol(result.house_fee + result.reward));
        Message::card(TITLE, body, WON).with([Button::link("Check the result", url)])
    }

    pub fn left(&self) -> Message {
        closed(&format!("{}\nNobody joined, and the stake was refunded.", self.so_far()))
    }
}
