//! How each game ended for each of its players.

mod rows;

use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};
use serde_with::{serde_as, DisplayFromStr};

pub use self::rows::*;
use super::boards::{Board, Figures, Period};
use super::causes::Common;
use super::game::GameKind;
use super::history::Line;
use super::servers::Server;
use super::standings::Moves;
use crate::db::Effects;
use crate::ids::{ServerId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won,
    Lost,
    Drew,
    /// It counts in no record.
    Refunded,
}

/// What the results of one game have in common.
#[derive(Clone, Copy)]
pub struct Played {
    pub game: Pubkey,
    pub server: ServerId,
    pub at: i64,
    pub utc_offset: i32,
    pub asset: Pubkey,
    pub kind: GameKind,
}

#[serde_as]
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct GameResult {
    #[serde_as(as = "DisplayFromStr")]
    pub game: Pubkey,
    pub server: ServerId,
    pub user: UserId,
    pub at: i64,
    /// That of its server's zone then, which decides its week.
    #[serde(default, skip_serializing_if = "is_utc")]
    pub utc_offset: i32,
    #[serde_as(as = "DisplayFromStr")]
    pub asset: Pubkey,
    pub kind: GameKind,
    pub verdict: Verdict,
    pub stake: u64,
    pub payout: u64,
    /// For a bet: what it was on, and the last round of corrections that it has had.
    pub outcome: u8,
    pub round: u32,
    /// What that round let them keep beyond their due. Only version 2 did so: it had no debts.
    pub short: u64,
    /// Whether a moderator asked its question, or one of `asker_role` did. Only those count as a season's right answers,
    /// or a member could win it on questions of their own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_official: bool,
    /// Whether it was against the bot, and so is on no board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_solo: bool,
    /// Whether it was played to its end without one move of theirs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub never_moved: bool,
    /// Whether its player has been forgotten. It is then kept only for a correction, under no server, and shown nowhere.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_erased: bool,
}

fn is_utc(offset: &i32) -> bool {
    *offset == 0
}

impl Played {
    pub fn new(game: Pubkey, server: &Server, at: i64, asset: Pubkey, kind: GameKind) -> Self {
        Self { game, server: server.id, at, utc_offset: server.games.zone().offset(at), asset, kind }
    }

    pub fn by(self, user: UserId, verdict: Verdict, stake: u64, payout: u64) -> GameResult {
        let Self { game, server, at, utc_offset, asset, kind } = self;
        GameResult {
            game,
            server,
            user,
            at,
            utc_offset,
            asset,
            kind,
            verdict,
            stake,
            payout,
            outcome: 0,
            round: 0,
            short: 0,
            is_official: false,
            is_solo: false,
            never_moved: false,
            is_erased: false,
        }
    }
}

/// The results and, if they were played for points, the lines of history that end their stakes.
pub fn effects(results: &[GameResult], in_points: bool) -> Effects {
    let line = |&GameResult { server, user, at, kind, verdict, stake, payout, .. }: &GameResult| {
        let why = if verdict == Verdict::Refunded { Common::Refunded(kind) } else { Common::Paid(kind) };
        Line { in_play: -(stake as i64), ..Line::new(server, user, at, why, payout as i64) }
    };
    let moved_points = results.iter().filter(|it| in_points && (it.stake, it.payout) != (0, 0));
    Effects::default().with_all(moved_points.map(line)).with_all(results.iter().copied())
}

impl GameResult {
    pub fn gain(&self) -> i128 {
        i128::from(self.payout) - i128::from(self.stake)
    }

    /// Whom to name as its player.
    pub fn player(&self) -> UserId {
        if self.is_erased {
            UserId::FORGOTTEN
        } else {
            self.user
        }
    }

    /// Adds it to its boards, or with a `sign` of -1 takes it off them.
    fn count(&self, season: u32, sign: i64, moves: &mut Moves) {
        if self.is_solo || self.is_erased || (self.verdict == Verdict::Refunded && self.gain() == 0) {
            return;
        }
        let periods = [Period::All, Period::week_of(self.at, self.utc_offset), Period::Season(season)];
        let is_guess = matches!(self.kind, GameKind::Question(_)) && self.verdict != Verdict::Refunded;
        let (gain, hits) = (self.gain() * i128::from(sign), sign * i64::from(self.verdict == Verdict::Won));
        let mut add = |board, amount, hits, guesses| {
            *moves.of(self.server, board, self.user) += Figures { amount, hits, guesses }
        };
        for period in periods.into_iter().filter(|period| *period != Period::Season(0)) {
            add(Board::Gain(self.asset, period), gain, 0, 0);
            if is_guess {
                add(Board::Accuracy(self.asset, period), 0, hits, sign);
            }
        }
        if is_guess && self.is_official && season > 0 {
            add(Board::Right(self.asset, season), gain, hits, sign);
        }
    }
}
