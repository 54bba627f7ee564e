//! Rock-Paper-Scissors for 2 to 16 players.

use crate::money::{split, BasisPoints};

pub const MIN_PLAYERS: u8 = 2;
pub const MAX_PLAYERS: u8 = 16;
pub const MAX_ROUNDS: u8 = 10;
pub const DEFAULT_ROUNDS: u8 = 3;
pub const LOBBY_SECONDS: i64 = 600;
pub const ROUND_SECONDS: i64 = 60;
/// From its creation, how long a match can be settled.
pub const MATCH_SECONDS: i64 = 3_600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Missed,
    Rock,
    Paper,
    Scissors,
}

impl Pick {
    /// The byte that stands for this pick on chain.
    pub fn code(self) -> u8 {
        self as u8
    }

    pub fn from_code(code: u8) -> Option<Self> {
        [Self::Missed, Self::Rock, Self::Paper, Self::Scissors].get(usize::from(code)).copied()
    }

    fn beats(self) -> Option<Self> {
        match self {
            Self::Missed => None,
            Self::Rock => Some(Self::Scissors),
            Self::Paper => Some(Self::Rock),
            Self::Scissors => Some(Self::Paper),
        }
    }
}

/// Each player's points. `picks` holds whole rounds, one after another, each in seat order.
///
/// Every pair scores win 2, tie 1, loss 0. A missed pick scores nothing and loses to every pick made.
pub fn points(players: usize, picks: &[Pick]) -> Vec<u64> {
    let mut points = vec![0; players];
    for round in picks.chunks(players.max(1)) {
        let mut tally = [0u64; 4];
        for pick in round {
            tally[*pick as usize] += 1;
        }
        for (score, pick) in points.iter_mut().zip(round) {
            if let Some(beaten) = pick.beats() {
                *score += 2 * (tally[beaten as usize] + tally[Pick::Missed as usize]) + tally[*pick as usize] - 1;
            }
        }
    }
    points
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payouts {
    pub players: Vec<u64>,
    pub fee: u64,
}

/// Splits the pot, less the fee, by points; if nobody scored, refunds everyone. `None` if the pot overflows.
pub fn payouts(stake: u64, fee: BasisPoints, points: &[u64]) -> Option<Payouts> {
    let pot = stake.checked_mul(points.len() as u64)?;
    if points.iter().all(|points| *points == 0) {
        return Some(Payouts { players: vec![stake; points.len()], fee: 0 });
    }
    let fee = fee.of(pot);
    Some(Payouts { players: split(pot - fee, points)?, fee })
}
