//! A tournament as messages. Nothing here does I/O.

use super::bracket::{Bracket, Contest, Pairing, Through, FINAL, PROOF};
use super::buttons::{Cancel, Join, Leave, Start};
use super::rows::{Entrant, Stage, Tournament, Why};
use super::LEAST_ENTRANTS;
use crate::engine::points;
use crate::features::prediction::matching::look_alike;
use crate::ids::UserId;
use crate::message::colour::{OPEN, OVER, PLAYING, WON};
use crate::message::{Button, Message, Style};
use crate::text::{join, joined, moment, say, when, Text};
use crate::typed_text::key;

/// With the picture, these fit a phone's screen.
const PAIRINGS_SHOWN: usize = 4;
/// Of Discord's count for a card, a name can take 65.
const ENTRANTS_SHOWN: usize = 48;

pub fn round_name(place: usize) -> Text {
    match place {
        PROOF => say!(round_proof),
        FINAL => say!(round_final),
        _ => say!(round_of, players = 2usize << place.ilog2()),
    }
}

fn format(contest: Contest) -> Text {
    match contest {
        Contest::Rps => say!(pairing_format_rps),
        Contest::Dice => say!(pairing_format_dice),
    }
}

/// Calls two players to their pairing. Its thread hangs from this.
pub fn call(contest: Contest, place: usize, players: [UserId; 2]) -> Message {
    let [one, other] = players;
    match place {
        PROOF => Message { pings: vec![one], ..say!(pairing_proof, player = one).into() },
        _ => {
            let call = say!(pairing_call, round = round_name(place), one, other, format = format(contest));
            Message { pings: players.into(), ..call.into() }
        }
    }
}

/// Says why two players have another game. `None` before their first.
pub fn next_game(contest: Contest, pairing: &Pairing, [one, other]: [UserId; 2]) -> Option<Text> {
    match (contest, pairing.played.len()) {
        (_, 0) => None,
        (Contest::Rps, _) => Some(say!(pairing_sudden_death)),
        (Contest::Dice, played) => {
            let (first, second) = (pairing.wins(one), pairing.wins(other));
            Some(say!(pairing_next_game, game = played + 1, one, first, second, other))
        }
    }
}

/// What a pairing's call becomes. `None` while it goes on.
pub fn pairing_result(place: usize, pairing: &Pairing, [one, other]: [UserId; 2], through: Through) -> Option<Text> {
    let how = match through {
        Through::NotYet => return None,
        Through::Nobody if place == PROOF => say!(pairing_absent, player = one),
        Through::Player(player) if place == PROOF => say!(pairing_present, player),
        Through::Nobody => say!(pairing_both_absent, one, other),
        Through::Player(winner) => {
            let loser = if winner == one { other } else { one };
            match (pairing.wins(winner), pairing.wins(loser)) {
                _ if pairing.is_forfeit() => say!(pairing_forfeit, winner, loser),
                (0, _) => say!(pairing_by_draw, winner, loser),
                (1, _) => say!(pairing_won, winner, loser, is_sudden = pairing.played.len() > 1),
                (won, lost) => say!(pairing_won_by, winner, loser, won, lost),
            }
        }
    };
    Some(join!(": "; round_name(place), how))
}

impl Tournament {
    fn card(&self, body: Text, colour: u32) -> Message {
        let game = if self.contest == Contest::Rps { say!(rps_name) } else { say!(dice_name) };
        let terms = join!(" · ";
            say!(tournament_host, host = self.host),
            say!(tournament_entry, has_entry = self.entry > 0, entry = points(self.entry)),
            (self.prize > 0).then(|| say!(tournament_prize, prize = points(self.prize))),
        );
        Message::card(say!(tournament_title, game), join!("\n"; terms, body), colour)
    }

    fn at_stake(&self) -> Option<Text> {
        (self.winnings() > 0).then(|| say!(tournament_at_stake, winnings = points(self.winnings())))
    }

    pub fn lobby(&self) -> Message {
        let (id, users, least) = (self.id, self.users(), LEAST_ENTRANTS);
        let (shown, more) = users.split_at(users.len().min(ENTRANTS_SHOWN));
        let list = join!(" "; joined(shown, ", "), (!more.is_empty()).then(|| say!(answers_more, more = more.len())));
        let start = match self.is_timed {
            true => say!(tournament_timed, at = moment(self.lobby_ends), least),
            false => say!(tournament_untimed, least, ends = when(self.lobby_ends)),
        };
        let taken = say!(tournament_seats, taken = users.len(), seats = self.seats);
        let rules = say!(tournament_rules, format = format(self.contest));
        self.card(join!("\n"; self.at_stake(), "", join!(": "; taken, list), "", start, rules), OPEN).with([
            Button::press(say!(join), Style::Success, Join { id }),
            Button::press(say!(leave), Style::Secondary, Leave { id }),
            Button::press(say!(start), Style::Primary, Start { id }),
            Button::press(say!(cancel), Style::Danger, Cancel { id }),
        ])
    }

    pub fn playing(&self, bracket: &Bracket) -> Message {
        let (ready, left) = (bracket.ready(), self.users().into_iter().filter(|user| !bracket.is_out(*user)).count());
        let (shown, more) = ready.split_at(ready.len().min(PAIRINGS_SHOWN));
        let line = |&(place, [one, other]): &(usize, [UserId; 2])| join!(""; "- ", round_name(place), ": ", say!(versus, one, other));
        let more = (!more.is_empty()).then(|| say!(answers_more, more = more.len()));
        let state = say!(tournament_playing, left, entrants = self.entrants.len());
        self.card(join!("\n"; self.at_stake(), "", state, joined(shown.iter().map(line), "\n"), more), PLAYING)
    }

    fn ending(&self) -> Text {
        let why = match self.stage {
            Stage::Won(champion) => {
                let (entrants, winnings) = (self.entrants.len(), points(self.winnings()));
                return say!(tournament_won, champion, entrants, is_paid = self.winnings() > 0, winnings);
            }
            Stage::CalledOff(Why::CancelledBy(by)) => say!(tournament_cancelled, by),
            Stage::CalledOff(Why::NotStarted) => say!(tournament_not_started),
            Stage::CalledOff(Why::TooFew) => say!(tournament_lacked_players, least = LEAST_ENTRANTS),
            Stage::CalledOff(Why::NobodyLeft) => say!(tournament_nobody_left),
            Stage::CalledOff(Why::SeasonEnded) => say!(tournament_season_ended),
            _ => say!(tournament_interrupted),
        };
        join!(" "; why, self.pot.map(|_| say!(tournament_refunded)))
    }

    pub fn ended(&self) -> Message {
        self.card(join!("\n"; "", self.ending()), if let Stage::Won(_) = self.stage { WON } else { OVER })
    }

    /// An edit of the card notifies nobody.
    pub fn announcement(&self) -> Message {
        match self.stage {
            Stage::Won(champion) => Message { pings: vec![champion], ..self.ending().into() },
            _ => Message { embed: self.ended().embed, ..Message::default() }.pinging(&self.users()),
        }
    }

    /// Each entrant's name, or their username where that could be taken for another's.
    pub fn distinct_names(&self) -> Vec<String> {
        let distinct = |own: &Entrant| {
            let mut others = self.entrants.iter().filter(|other| other.user != own.user);
            let is_shared = others.any(|it| look_alike(&own.name, &it.name) || look_alike(&own.name, &it.username));
            // A name must not become markup.
            if is_shared || key(&own.name).is_empty() {
                own.username.clone()
            } else {
                own.name.replace('<', "‹")
            }
        };
        self.entrants.iter().map(distinct).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_could_be_anothers_gives_way_to_a_username() {
        let entrant = |(seat, (name, username)): (u8, (&str, &str))| Entrant {
            user: UserId::of(u64::from(seat) + 1),
            seat,
            name: name.into(),
            username: username.into(),
        };
        let named =
            [("Ann", "ann1"), ("Аnn", "ann2"), ("dee", "ben"), ("<@1>", "dee"), ("\u{3164}", "eve"), ("Flo", "flo")];
        let stored = r#"{"id":1,"server":1,"channel":1,"host":1,"contest":"rps","entry":0,"prize":0,"seats":8,
            "lobby_ends":0,"is_timed":false,"pot":null,"spectators":null,"entrants":[],"draw":[],"stage":"lobby"}"#;
        let entrants = (0..).zip(named).map(entrant).collect();
        let tournament = Tournament { entrants, ..serde_json::from_str(stored).unwrap() };
        assert_eq!(tournament.distinct_names(), ["ann1", "ann2", "ben", "‹@1>", "eve", "Flo"]);
    }
}
