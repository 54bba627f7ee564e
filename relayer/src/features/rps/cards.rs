//! A match as messages. Nothing here does I/O.

use parlor_client::events::MatchSettled;
use parlor_client::state::Match;
use parlor_client::Pubkey;
use parlor_rules::amount;
use parlor_rules::rps::Pick;

use super::buttons::{Cancel, Choose, Join, Leave, PickCode, Rematch, Start};
use crate::engine::{Unit, Verdict};
use crate::ids::UserId;
use crate::message::colour::{OPEN, OVER, PLAYING, WON};
use crate::message::{Button, Message, Style};
use crate::text::{join, joined, say, when, Text};

/// A match as its messages show it.
pub struct MatchView<'a> {
    pub address: Pubkey,
    pub game: &'a Match,
    pub unit: Unit,
    /// In seat order, the host first.
    pub players: Vec<UserId>,
}

pub fn pick_name(pick: Pick) -> (Text, &'static str) {
    match pick {
        Pick::Rock => (say!(rock), "🪨"),
        Pick::Paper => (say!(paper), "📄"),
        Pick::Scissors => (say!(scissors), "✂️"),
        Pick::Missed => (say!(rps_no_pick), "💤"),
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
    pub fn host(&self) -> UserId {
        self.players[0]
    }

    /// False for a game that the bot arranged.
    pub fn has_stake(&self) -> bool {
        self.game.terms.stake > 0
    }

    /// The guest who is seated without a press of their own.
    pub fn seated_unasked(&self, invited: &[UserId]) -> Option<UserId> {
        invited.iter().copied().find(|guest| *guest == UserId::BOT || !self.has_stake())
    }

    pub fn terms(&self, heading: Text) -> Text {
        let terms = &self.game.terms;
        let fee = (terms.fee_bps > 0)
            .then(|| say!(rps_fee_share, percent = Text::Decimal(amount::format(terms.fee_bps.into(), 2))));
        let (players, stake) = (joined(&self.players, ", "), self.unit.show(terms.stake));
        let stake = self.has_stake().then(|| say!(rps_terms_stake, stake, fee));
        join!("\n"; say!(rps_terms_players, heading, players), stake, say!(rps_terms_rounds, rounds = terms.rounds))
    }

    /// What a member agrees to by joining a match in tokens.
    pub fn publicity(&self) -> Option<Text> {
        (!self.unit.is_points()).then(|| say!(rps_publicity))
    }

    /// `awaited` are the invited who have not answered; `seats` leaves out those who said no.
    pub fn lobby(&self, awaited: &[UserId], seats: usize) -> Message {
        let waiting = match awaited {
            [] => say!(rps_seats_free, seats = seats - self.players.len()),
            _ => say!(rps_awaited, guests = joined(awaited, ", ")),
        };
        let (game, terms) = (self.address, self.terms(say!(rps_players)));
        let body = say!(rps_lobby, host = self.host(), terms, waiting, ends = when(self.game.deadline));
        Message::card(say!(rps_lobby_title), join!("\n"; body, self.publicity()), OPEN).pinging(awaited).with([
            Button::press(say!(join), Style::Success, Join { game }),
            Button::press(say!(leave), Style::Secondary, Leave { game }),
            Button::press(say!(start), Style::Primary, Start { game }),
            Button::press(say!(cancel), Style::Danger, Cancel { game }),
        ])
    }

    pub fn rejection(&self, guest: UserId) -> Message {
        Message { pings: vec![self.host()], ..say!(rps_rejection, host = self.host(), guest).into() }
    }

    pub fn started(&self) -> Message {
        Message::card(
            say!(rps_started_title),
            join!("\n\n"; self.terms(say!(rps_players)), say!(rps_get_ready)),
            PLAYING,
        )
    }

    /// The card of a match that is over.
    pub fn ended(&self, how: Text) -> Message {
        Message::card(say!(rps_name), join!("\n\n"; self.terms(say!(rps_players)), how), OVER)
    }

    /// The card of a match that was played to its end.
    pub fn played(&self, result: &MatchSettled) -> Message {
        let won = |(seat, verdict)| (verdict == Verdict::Won).then_some(seat);
        let seats: Vec<usize> = verdicts(&result.points).enumerate().filter_map(won).collect();
        let winners = joined(seats.iter().map(|seat| self.players[*seat]), ", ");
        let how = match seats[..] {
            [] if !self.has_stake() => say!(rps_level),
            _ if !self.has_stake() => say!(game_won_by, winner = winners),
            [] => say!(rps_draw),
            [seat] => say!(rps_winner, winners, won = self.unit.show(result.payouts[seat])),
            _ => say!(rps_winners, winners),
        };
        let rematch = Rematch { game: self.address, rounds: self.game.terms.rounds };
        self.ended(how).with(self.has_stake().then(|| Button::press(say!(rematch), Style::Primary, rematch)))
    }

    fn round_card(&self, round: u8, body: Text, colour: u32) -> Message {
        Message::card(say!(rps_round_title, round, rounds = self.game.terms.rounds), body, colour)
    }

    pub fn prompt(&self, round: u8, deadline: i64) -> Message {
        let prompt = self.round_card(round, say!(rps_prompt, ends = when(deadline)), PLAYING);
        prompt.pinging(&self.players).with(self.pick_buttons(round))
    }

    pub fn pick_buttons(&self, round: u8) -> [Button; 3] {
        [Pick::Rock, Pick::Paper, Pick::Scissors].map(|pick| {
            let ((name, emoji), id) = (pick_name(pick), Choose { game: self.address, round, pick: PickCode(pick) });
            Button::press(name, Style::Secondary, id).emoji(emoji)
        })
    }

    /// For a player who has picked.
    pub fn waiting(&self, round: u8, pick: Pick) -> Message {
        self.round_card(round, say!(rps_waiting, name = pick_name(pick).0), PLAYING)
    }

    pub fn prompt_closed(&self, round: u8) -> Message {
        self.round_card(round, say!(rps_prompt_closed), OVER)
    }

    /// A line for each player, with their figure and perhaps a mark.
    fn by_player(&self, values: &[u64], show: impl Fn(u64) -> (Text, Option<&'static str>)) -> Text {
        let line = |(player, (figure, mark))| join!(""; "- ", player, ": ", join!(" "; figure, mark));
        joined(self.players.iter().zip(values.iter().copied().map(show)).map(line), "\n")
    }

    fn scores(&self, scores: &[u64]) -> Text {
        let best = scores.iter().max().copied().filter(|best| *best > 0);
        self.by_player(scores, |score| (score.into(), (Some(score) == best).then_some("🌟")))
    }

    /// One round's picks, a line for each player.
    pub fn picks(&self, picks: &[Pick]) -> Text {
        let line = |(player, pick): (&UserId, &Pick)| {
            say!(rps_chose, player, pick = format!("{pick:?}").to_lowercase(), emoji = pick_name(*pick).1)
        };
        joined(self.players.iter().zip(picks).map(line), "\n")
    }

    /// `scores` are the totals so far.
    pub fn round_result(&self, round: u8, picks: &[Pick], scores: &[u64]) -> Text {
        say!(rps_round_result, picks = self.picks(picks), round, scores = self.scores(scores))
    }

    pub fn summary(&self, round: u8, result: &Text) -> Message {
        let next = (round < self.game.terms.rounds).then(|| say!(rps_next_round, round = round + 1));
        Message::card(say!(rps_summary_title, round), join!("\n\n"; result.clone(), next), OPEN)
    }

    pub fn final_result(&self, result: &MatchSettled) -> Text {
        let paid = self
            .by_player(&result.payouts, |paid| (self.unit.show(paid), (paid > self.game.terms.stake).then_some("🥳")));
        let note = match result.fee {
            _ if result.points.iter().all(|score| *score == 0) => say!(rps_nobody_scored),
            0 => Text::Nothing,
            fee => say!(rps_fee, fee = self.unit.show(fee)),
        };
        let money = self.has_stake().then(|| join!("\n"; say!(rps_paid, paid), note));
        join!("\n\n"; say!(rps_final_score, scores = self.scores(&result.points)), money)
    }

    pub fn game_over(&self, result: &MatchSettled) -> Message {
        Message::card(say!(rps_game_over_title), join!("\n\n"; self.final_result(result), say!(rps_thanks)), WON)
    }

    pub fn winnings(&self, payout: u64) -> Text {
        let (won, stake) = (self.unit.show(payout), self.unit.show(self.game.terms.stake));
        match payout {
            0 => say!(rps_you_lost, stake),
            _ if payout <= self.game.terms.stake => say!(rps_you_got_back, won, stake),
            _ => say!(rps_you_won, won, stake),
        }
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
        .for_each(crate::message::limits::assert_fits);
    }
}
