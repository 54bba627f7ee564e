use parlor_client::events::MatchSettled;
use parlor_client::state::Match;
use parlor_client::Pubkey;
use parlor_rules::rps::Pick;

use super::{count, Unit, OPEN, OVER, PLAYING, WON};
use crate::message::{mention, mentions, when, Action, Button, Message, Style};

/// A match as its messages show it.
pub struct MatchView<'a> {
    pub address: Pubkey,
    pub game: &'a Match,
    pub unit: Unit,
    /// In seat order, the host first.
    pub players: Vec<u64>,
}

pub fn pick_name(pick: Pick) -> (&'static str, &'static str) {
    match pick {
        Pick::Rock => ("Rock", "🪨"),
        Pick::Paper => ("Paper", "📄"),
        Pick::Scissors => ("Scissors", "✂️"),
        Pick::Missed => ("nothing", "💤"),
    }
}

impl MatchView<'_> {
    fn host(&self) -> String {
        mentions(&self.players[..1])
    }

    fn terms(&self, players: &str) -> String {
        let terms = &self.game.terms;
        let fee = match terms.fee_bps {
            0 => String::new(),
            bps => format!(" ({}% of the pot goes to the house)", parlor_rules::amount::format(bps.into(), 2)),
        };
        let (seated, stake) = (mentions(&self.players), self.unit.show(terms.stake));
        format!("👤 {players}: {seated}\n💰 Bet Amount: {stake} each{fee}\n🔁 Rounds: {}", terms.rounds)
    }

    /// `awaited` are the invited who have not answered; `seats` leaves out those who said no.
    pub fn lobby(&self, awaited: &[u64], seats: usize) -> Message {
        let waiting = match awaited {
            [] => format!("{} free: anyone can join.", count((seats - self.players.len()) as u64, "seat")),
            _ => format!("Waiting for confirmation from {}.", mentions(awaited)),
        };
        let body = format!(
            "Host: {}\n{}\n\n{waiting}\nIt starts when every seat is taken, or when the host presses Start. \
             Otherwise it is refunded {}.",
            self.host(),
            self.terms("Players"),
            when(self.game.deadline),
        );
        Message::card("🎉 New Rock-Paper-Scissors Game! 🎉", body, OPEN).pinging(awaited).with([
            Button::new("Join", Style::Success, Action::Join(self.address)),
            Button::new("Leave", Style::Secondary, Action::Leave(self.address)),
            Button::new("Start", Style::Primary, Action::Start(self.address)),
            Button::new("Cancel", Style::Danger, Action::Cancel(self.address)),
        ])
    }

    pub fn invitation(&self, channel: u64) -> Message {
        let body = format!(
            "{} has invited you to a game in <#{channel}>:\n{}\n\nPress Accept to join! The invitation ends {}.",
            self.host(),
            self.terms("Current Players"),
            when(self.game.deadline),
        );
        Message::card("Join the Rock-Paper-Scissors!", body, OPEN).with([
            Button::new("Accept", Style::Success, Action::Join(self.address)),
            Button::new("Reject", Style::Danger, Action::Reject(self.address)),
        ])
    }

    pub fn invitation_answered(&self, joined: bool) -> Message {
        let state = if joined { "You accepted" } else { "You are not taking up" };
        Message::card("Rock-Paper-Scissors", format!("{state} {}'s invitation.", self.host()), OVER)
    }

    pub fn started(&self) -> Message {
        Message::card(
            "🚀 Rock-Paper-Scissors! 🚀",
            format!("{}\n\nGet ready for Round 1! 🥊", self.terms("Players")),
            PLAYING,
        )
    }

    /// The card of a match that is over.
    pub fn ended(&self, how: &str) -> Message {
        Message::card("Rock-Paper-Scissors", format!("{}\n\n{how}", self.terms("Players")), OVER)
    }

    fn round_title(&self, round: u8) -> String {
        format!("Round {round} of {}", self.game.terms.rounds)
    }

    pub fn prompt(&self, round: u8, deadline: i64) -> Message {
        let body = format!(
            "Pick Rock, Paper or Scissors! Picks stay hidden until all are in. Time runs out {}.",
            when(deadline)
        );
        Message::card(self.round_title(round), body, PLAYING).pinging(&self.players).with(self.pick_buttons(round))
    }

    /// An accepted invitation carries each round's buttons. It is edited, so it notifies nobody.
    pub fn invitation_in_play(&self, round: u8, deadline: i64) -> Message {
        Message::card(
            "Rock-Paper-Scissors",
            format!(
                "You accepted {}'s invitation. Pick for round {round} here or in the game's thread; time runs out {}.",
                self.host(),
                when(deadline)
            ),
            PLAYING,
        )
        .with(self.pick_buttons(round))
    }

    fn pick_buttons(&self, round: u8) -> [Button; 3] {
        [Pick::Rock, Pick::Paper, Pick::Scissors].map(|pick| {
            let (name, emoji) = pick_name(pick);
            Button::new(name, Style::Secondary, Action::Pick { game: self.address, round, pick }).emoji(emoji)
        })
    }

    pub fn prompt_closed(&self, round: u8) -> Message {
        Message::card(self.round_title(round), "Picking is over.", OVER)
    }

    fn list<T: Copy>(&self, values: &[T], show: impl Fn(T) -> String) -> String {
        self.players
            .iter()
            .zip(values)
            .map(|(player, value)| format!("- {}{}\n", mention(*player), show(*value)))
            .collect()
    }

    fn scores(&self, points: &[u64], leader: &str) -> String {
        let best = points.iter().max().copied().unwrap_or(0);
        self.list(points, |points| {
            let badge = match points {
                0 => "🍩",
                _ if points == best => leader,
                _ => "🌟",
            };
            format!(": {} {badge}", count(points, "point"))
        })
    }

    /// `points` are the totals so far.
    pub fn summary(&self, round: u8, picks: &[Pick], points: &[u64]) -> Message {
        let picks = self.list(picks, |pick| match (pick, pick_name(pick)) {
            (Pick::Missed, (_, emoji)) => format!(" missed this round {emoji}"),
            (_, (name, emoji)) => format!(" chose {} {emoji}", name.to_uppercase()),
        });
        let mut body = format!("{picks}\n📊 Points after Round {round}:\n{}", self.scores(points, "🌟"));
        if round < self.game.terms.rounds {
            body += &format!("\nReady for Round {}? 🔥", round + 1);
        }
        Message::card(format!("🛎️ End of Round {round}! 🛎️"), body, OPEN)
    }

    pub fn game_over(&self, result: &MatchSettled) -> Message {
        let best = result.payouts.iter().max().copied();
        let winnings = self.list(&result.payouts, |payout| {
            format!(": {} {}", self.unit.show(payout), if Some(payout) == best { "🥳" } else { "🎉" })
        });
        let note = match result.fee {
            _ if result.points.iter().all(|points| *points == 0) => {
                "Nobody scored, so every stake was refunded.\n".to_owned()
            }
            0 => String::new(),
            fee => format!("Fee: {}\n", self.unit.show(fee)),
        };
        let scores = self.scores(&result.points, "🌟🌟");
        let body = format!(
            "📊 Final Points:\n{scores}\n💰 Winnings Distribution 💰:\n{winnings}{note}\nThank you for playing! 🙌"
        );
        Message::card("🎊 Game Over! 🎊", body, WON)
    }

    pub fn winnings(&self, payout: u64) -> Message {
        let (won, stake) = (self.unit.show(payout), self.unit.show(self.game.terms.stake));
        Message::text(match payout {
            0 => format!("Your Rock-Paper-Scissors game is over. You staked {stake} and won nothing this time."),
            _ if payout <= self.game.terms.stake => {
                format!("Your Rock-Paper-Scissors game is over. You've won {won} back from a stake of {stake}.")
            }
            _ => format!("🎉 Congratulations! You've won {won} at Rock-Paper-Scissors, from a stake of {stake}! 🥳"),
        })
    }

    pub fn refunded(&self, why: &str) -> String {
        format!("{why} Every stake of {} was refunded.", self.unit.show(self.game.terms.stake))
    }
}
