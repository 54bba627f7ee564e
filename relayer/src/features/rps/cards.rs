//! A match as messages. Nothing here does I/O.

use parlor_client::events::MatchSettled;
use parlor_client::state::Match;
use parlor_client::Pubkey;
use parlor_rules::rps::Pick;
use serenity::all::{Mentionable, UserId};

use super::buttons::{Cancel, Choose, Join, Leave, PickCode, Rematch, Start};
use crate::engine::Unit;
use crate::message::colour::{OPEN, OVER, PLAYING, WON};
use crate::message::{count, list, when, Button, Message, Style};
use crate::store::Verdict;

/// A match as its messages show it.
pub struct MatchView<'a> {
    pub address: Pubkey,
    pub game: &'a Match,
    pub unit: Unit,
    /// In seat order, the host first.
    pub players: Vec<UserId>,
}

pub fn pick_name(pick: Pick) -> (&'static str, &'static str) {
    match pick {
        Pick::Rock => ("Rock", "🪨"),
        Pick::Paper => ("Paper", "📄"),
        Pick::Scissors => ("Scissors", "✂️"),
        Pick::Missed => ("nothing", "💤"),
    }
}

/// The best score wins, unless everyone has it.
pub fn verdicts(scores: &[u64]) -> impl Iterator<Item = Verdict> + '_ {
    let (worst, best) = (scores.iter().min(), scores.iter().max());
    scores.iter().map(move |score| match best {
        Some(0) => Verdict::Refunded,
        _ if worst == best => Verdict::Drew,
        _ if Some(score) == best => Verdict::Won,
        _ => Verdict::Lost,
    })
}

impl MatchView<'_> {
    pub fn host(&self) -> String {
        list(&self.players[..1])
    }

    pub fn terms(&self, players: &str) -> String {
        let terms = &self.game.terms;
        let fee = match terms.fee_bps {
            0 => String::new(),
            bps => format!(" ({}% of the pot goes to the house)", parlor_rules::amount::format(bps.into(), 2)),
        };
        let (seated, stake) = (list(&self.players), self.unit.show(terms.stake));
        format!("👤 {players}: {seated}\n💰 Bet Amount: {stake} each{fee}\n🔁 Rounds: {}", terms.rounds)
    }

    /// What a member agrees to by joining a match in tokens.
    pub fn publicity(&self) -> &'static str {
        if self.unit.is_points() {
            return "";
        }
        "\n-# This card names its players, so anyone who compares it with the chain can tell which wallet is theirs."
    }

    /// `awaited` are the invited who have not answered; `seats` leaves out those who said no.
    pub fn lobby(&self, awaited: &[UserId], seats: usize) -> Message {
        let waiting = match awaited {
            [] => format!("{} free: anyone can join.", count((seats - self.players.len()) as u64, "seat")),
            _ => format!("Waiting for confirmation from {}.", list(awaited)),
        };
        let body = format!(
            "Host: {}\n{}\n\n{waiting}\nIt starts when every seat is taken, or when the host presses Start. \
             Otherwise it is refunded {}.{}",
            self.host(),
            self.terms("Players"),
            when(self.game.deadline),
            self.publicity(),
        );
        Message::card("🎉 New Rock-Paper-Scissors Game! 🎉", body, OPEN).notifying(awaited).with([
            Button::press("Join", Style::Success, Join { game: self.address }),
            Button::press("Leave", Style::Secondary, Leave { game: self.address }),
            Button::press("Start", Style::Primary, Start { game: self.address }),
            Button::press("Cancel", Style::Danger, Cancel { game: self.address }),
        ])
    }

    pub fn rejection(&self, guest: UserId) -> Message {
        let text = format!("{}, {} rejected your invitation to Rock-Paper-Scissors.", self.host(), guest.mention());
        Message { content: text, ..Message::default().notifying(&self.players[..1]) }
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

    /// The card of a match that was played to its end.
    pub fn played(&self, result: &MatchSettled) -> Message {
        let won = |(seat, verdict)| (verdict == Verdict::Won).then_some(seat);
        let seats: Vec<usize> = verdicts(&result.points).enumerate().filter_map(won).collect();
        let winners = list(&seats.iter().map(|seat| self.players[*seat]).collect::<Vec<_>>());
        let how = match seats[..] {
            [] => "Played and paid: it was a draw.".to_owned(),
            [seat] => format!("🏆 {winners} won, and took {}.", self.unit.show(result.payouts[seat])),
            _ => format!("🏆 {winners} shared the win."),
        };
        let rematch = Rematch { game: self.address, rounds: self.game.terms.rounds };
        self.ended(&how).with([Button::press("Rematch", Style::Primary, rematch)])
    }

    pub fn round_title(&self, round: u8) -> String {
        format!("Round {round} of {}", self.game.terms.rounds)
    }

    pub fn prompt(&self, round: u8, deadline: i64) -> Message {
        let body = format!(
            "Pick Rock, Paper or Scissors! Picks stay hidden until all are in. Time runs out {}.",
            when(deadline)
        );
        Message::card(self.round_title(round), body, PLAYING).notifying(&self.players).with(self.pick_buttons(round))
    }

    pub fn pick_buttons(&self, round: u8) -> [Button; 3] {
        [Pick::Rock, Pick::Paper, Pick::Scissors].map(|pick| {
            let (name, emoji) = pick_name(pick);
            Button::press(name, Style::Secondary, Choose { game: self.address, round, pick: PickCode(pick) })
                .emoji(emoji)
        })
    }

    pub fn prompt_closed(&self, round: u8) -> Message {
        Message::card(self.round_title(round), "Picking is over.", OVER)
    }

    fn by_player<T: Copy>(&self, values: &[T], show: impl Fn(T) -> String) -> String {
        self.players
            .iter()
            .zip(values)
            .map(|(player, value)| format!("- {}{}\n", player.mention(), show(*value)))
            .collect()
    }

    fn scores(&self, scores: &[u64]) -> String {
        let best = scores.iter().max().copied().filter(|best| *best > 0);
        self.by_player(scores, |score| format!(": {score}{}", if Some(score) == best { " 🌟" } else { "" }))
    }

    /// One round's picks, a line for each player.
    pub fn picks(&self, picks: &[Pick]) -> String {
        self.by_player(picks, |pick| match (pick, pick_name(pick)) {
            (Pick::Missed, (_, emoji)) => format!(" missed this round {emoji}"),
            (_, (name, emoji)) => format!(" chose {} {emoji}", name.to_uppercase()),
        })
    }

    /// `scores` are the totals so far.
    pub fn round_result(&self, round: u8, picks: &[Pick], scores: &[u64]) -> String {
        format!("{}\n📊 Score after Round {round}:\n{}", self.picks(picks), self.scores(scores))
    }

    pub fn summary(&self, round: u8, result: &str) -> Message {
        let next = if round < self.game.terms.rounds {
            format!("\nReady for Round {}? 🔥", round + 1)
        } else {
            String::new()
        };
        Message::card(format!("🛎️ End of Round {round}! 🛎️"), format!("{result}{next}"), OPEN)
    }

    pub fn final_result(&self, result: &MatchSettled) -> String {
        let paid = self.by_player(&result.payouts, |payout| {
            format!(": {}{}", self.unit.show(payout), if payout > self.game.terms.stake { " 🥳" } else { "" })
        });
        let note = match result.fee {
            _ if result.points.iter().all(|score| *score == 0) => {
                "Nobody scored, so every stake was refunded.\n".to_owned()
            }
            0 => String::new(),
            fee => format!("Fee: {}\n", self.unit.show(fee)),
        };
        format!("📊 Final Score:\n{}\n💰 Paid from the pot:\n{paid}{note}", self.scores(&result.points))
    }

    pub fn game_over(&self, result: &MatchSettled) -> Message {
        Message::card("🎊 Game Over! 🎊", format!("{}\nThank you for playing! 🙌", self.final_result(result)), WON)
    }

    pub fn winnings(&self, payout: u64) -> Message {
        let (won, stake) = (self.unit.show(payout), self.unit.show(self.game.terms.stake));
        Message::text(match payout {
            0 => format!("Your Rock-Paper-Scissors game is over. You staked {stake} and won nothing this time."),
            _ if payout <= self.game.terms.stake => {
                format!("Your Rock-Paper-Scissors game is over. You got {won} back from a stake of {stake}.")
            }
            _ => format!("🎉 Congratulations! You've won {won} at Rock-Paper-Scissors, from a stake of {stake}! 🥳"),
        })
    }

    pub fn refunded(&self, why: &str) -> String {
        format!("{why} Every stake of {} was refunded.", self.unit.show(self.game.terms.stake))
    }
}

#[cfg(test)]
mod tests {
    use parlor_client::state::{MatchPhase, MatchTerms};

    use super::*;
    use crate::features::prediction::largest::{unit, BIG, USER};

    #[test]
    fn a_match_of_sixteen_fits_uncut() {
        let address = Pubkey::default();
        let terms = MatchTerms { server: [0; 16], number: 0, stake: BIG, fee_bps: 999, seats: 16, rounds: 10 };
        let game = Match {
            version: 1,
            phase: MatchPhase::Lobby,
            asset: address,
            rent_payer: address,
            terms,
            revision: 0,
            created_at: 0,
            deadline: 0,
            players: Vec::new(),
        };
        let view = MatchView { address, game: &game, unit: unit(), players: vec![USER; 16] };
        let result = MatchSettled {
            address,
            game: game.clone(),
            picks: Vec::new(),
            points: vec![300; 16],
            payouts: vec![BIG; 16],
            fee: BIG,
        };
        [
            view.lobby(&[USER; 15], 16),
            view.prompt(10, 0),
            view.summary(9, &view.round_result(9, &[Pick::Scissors; 16], &[300; 16])),
            view.game_over(&result),
        ]
        .into_iter()
        .for_each(|message| assert_eq!(message, message.within_limits()));
    }
}
