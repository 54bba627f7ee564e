//! Who plays whom in a knockout, and who goes through. Nothing here does I/O.
//!
//! Places are numbered from the top: 1 is the final, and the winners of `2n` and `2n + 1` meet at `n`. The draw fills the
//! lowest row.

use std::collections::BTreeMap;

use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};
use serde_with::{serde_as, DisplayFromStr};

use crate::ids::UserId;

pub const FINAL: usize = 1;
/// Above the final. One who came through without a single move plays the bot here, to show that they are present.
pub const PROOF: usize = 0;
/// Two who tie this often in a row mean to, and must not hold the others up. The draw decides between them.
const MOST_TIES: usize = 10;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    Rps,
    Dice,
}

/// The games between two players.
#[serde_as]
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pairing {
    pub played: Vec<Outcome>,
    /// The one that is being played, and when it began.
    #[serde_as(as = "Option<(DisplayFromStr, _)>")]
    pub running: Option<(Pubkey, i64)>,
    /// How many ended without being played out.
    pub failures: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Option<UserId>,
    /// Those who made a move in it.
    pub moved: Vec<UserId>,
}

/// Who comes up from a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Through {
    NotYet,
    Nobody,
    Player(UserId),
}

impl Pairing {
    pub fn wins(&self, player: UserId) -> usize {
        self.played.iter().filter(|game| game.winner == Some(player)).count()
    }

    /// Whether it ended as a player made no move in a whole game.
    pub fn is_forfeit(&self) -> bool {
        self.played.last().is_some_and(|game| game.moved.len() < 2)
    }

    pub fn is_left_to_draw(&self) -> bool {
        self.played.len() > MOST_TIES && self.played.iter().all(|game| game.winner.is_none())
    }

    pub fn through(&self, contest: Contest, players: [UserId; 2]) -> Through {
        let Some(last) = self.played.last() else { return Through::NotYet };
        let needed = if contest == Contest::Dice { 2 } else { 1 };
        match last.winner {
            _ if players[1] == UserId::BOT => last.moved.first().map_or(Through::Nobody, |it| Through::Player(*it)),
            Some(winner) if self.is_forfeit() || self.wins(winner) >= needed => Through::Player(winner),
            None if self.is_forfeit() => Through::Nobody,
            None if self.is_left_to_draw() => Through::Player(players[0]),
            _ => Through::NotYet,
        }
    }
}

/// The lowest row for players who are in a random order. Each gap is a bye, and they are spread as evenly as they can be.
pub fn draw(players: &[UserId]) -> Vec<Option<UserId>> {
    let size = players.len().next_power_of_two();
    (0..size).map(|at| players.get(at.reverse_bits() >> (usize::BITS - size.ilog2())).copied()).collect()
}

pub struct Bracket<'a> {
    pub contest: Contest,
    pub draw: &'a [Option<UserId>],
    /// By place, of those that have begun.
    pub pairings: BTreeMap<usize, Pairing>,
}

impl Bracket<'_> {
    /// The two who meet at a place, if two do and both are known.
    pub fn players(&self, place: usize) -> Option<[UserId; 2]> {
        let has_moved =
            |user| self.pairings.range(FINAL..).flat_map(|(_, it)| &it.played).any(|it| it.moved.contains(&user));
        match self.below(place) {
            [Through::Player(one), Through::Player(other)] => Some([one, other]),
            [Through::Player(last), _] if place == PROOF && !has_moved(last) => Some([last, UserId::BOT]),
            _ => None,
        }
    }

    fn below(&self, place: usize) -> [Through; 2] {
        match place {
            PROOF => [self.through(FINAL), Through::Nobody],
            _ => [self.through(2 * place), self.through(2 * place + 1)],
        }
    }

    pub fn through(&self, place: usize) -> Through {
        if let Some(at) = place.checked_sub(self.draw.len()) {
            return self.draw[at].map_or(Through::Nobody, Through::Player);
        }
        let played =
            |players| self.pairings.get(&place).map_or(Through::NotYet, |it| it.through(self.contest, players));
        match self.below(place) {
            [Through::Player(one), Through::Player(other)] => played([one, other]),
            [alone, Through::Nobody] if place == PROOF => self.players(PROOF).map_or(alone, played),
            [alone, Through::Nobody] | [Through::Nobody, alone] => alone,
            _ => Through::NotYet,
        }
    }

    pub fn champion(&self) -> Through {
        self.through(PROOF)
    }

    /// The pairings that can be played now, the earliest round first.
    pub fn ready(&self) -> Vec<(usize, [UserId; 2])> {
        let open = (PROOF..self.draw.len()).rev().filter(|place| self.through(*place) == Through::NotYet);
        open.filter_map(|place| Some((place, self.players(place)?))).collect()
    }

    /// Whether a player has lost a pairing.
    pub fn is_out(&self, player: UserId) -> bool {
        let lost_at = |place: &usize| {
            self.players(*place).is_some_and(|players| players.contains(&player))
                && ![Through::NotYet, Through::Player(player)].contains(&self.through(*place))
        };
        self.pairings.keys().any(lost_at)
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{Rng, SeedableRng};

    use super::*;

    fn users(count: u64) -> Vec<UserId> {
        (1..=count).map(UserId::of).collect()
    }

    #[test]
    fn byes_are_in_the_first_round_alone_and_both_halves_share_them() {
        for count in 4..=64 {
            let row = draw(&users(count));
            let halves: Vec<_> = row.chunks(row.len() / 2).map(|half| half.iter().flatten().count()).collect();
            assert!(row.chunks(2).all(|pair| pair[0].is_some()) && halves[0].abs_diff(halves[1]) <= 1, "{count}");
            assert_eq!(halves[0] + halves[1], count as usize);
        }
    }

    #[test]
    fn any_play_leaves_one_champion_who_has_moved_or_nobody() {
        let mut random = StdRng::seed_from_u64(1);
        for _ in 0..200 {
            let (all, absent) = (users(random.random_range(4..=20)), [0.0, 0.3, 0.9][random.random_range(0..3)]);
            let (contest, row) = (if random.random() { Contest::Rps } else { Contest::Dice }, draw(&all));
            let (mut bracket, mut movers) = (Bracket { contest, draw: &row, pairings: BTreeMap::new() }, Vec::new());
            while let Some((place, players)) = bracket.ready().pop() {
                let mut moved = players.to_vec();
                moved.retain(|player| *player != UserId::BOT && !random.random_bool(absent));
                let winner = moved.get(random.random_range(0..(2 * moved.len()).max(2) - 1)).copied();
                movers.extend(moved.clone());
                bracket.pairings.entry(place).or_default().played.push(Outcome { winner, moved });
            }
            let left: Vec<_> = all.iter().copied().filter(|player| !bracket.is_out(*player)).collect();
            match bracket.champion() {
                Through::Player(champion) => assert!(left == [champion] && movers.contains(&champion)),
                nobody => assert_eq!((nobody, left), (Through::Nobody, Vec::new())),
            }
            assert!(absent > 0.0 || bracket.pairings.len() == all.len() - 1);
        }
    }
}
