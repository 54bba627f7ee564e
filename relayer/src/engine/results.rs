//! How each game ended for each of its players.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::str::FromStr;

use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};
use serde_with::{serde_as, DisplayFromStr};

use super::boards::{Board, Figures, Period};
use super::causes::Common;
use super::game::GameKind;
use super::history::Line;
use super::seasons::Season;
use super::servers::Server;
use super::standings::Moves;
use crate::db::{cells, json, replace, sql, Db, Effects, Query, Result, Row, Sql};
use crate::ids::{ServerId, UserId};
use crate::wall_clock;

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

fn read(row: &Row) -> Result<GameResult> {
    row.json("result")
}

/// A second result for the same game and player is a correction. It takes the first one's place, time and season.
pub(super) async fn write(sql: &mut Sql, results: Vec<GameResult>, moves: &mut Moves) -> Result<()> {
    let mut games = BTreeMap::<_, Vec<_>>::new();
    results.into_iter().for_each(|result| games.entry((result.server, result.game)).or_default().push(result));
    for ((server, game), results) in games {
        let (running, users) = (Season::running(sql, server).await?, results.iter().map(|it| it.user).collect());
        let earlier = |row: &Row| Ok((row.get("user_id")?, (read(row)?, row.get("season")?, row.get("sequence")?)));
        let known = sql!("SELECT * FROM results WHERE game = ? AND user_id", game).among(sql, users, earlier).await?;
        let (mut known, mut rows) = (HashMap::<UserId, (GameResult, u32, i64)>::from_iter(known), Vec::new());
        for mut result in results {
            let (mut season, mut sequence) = (running, wall_clock::since_epoch().as_micros() as i64);
            if let Some((old, its_season, its_sequence)) = known.get(&result.user) {
                old.count(*its_season, -1, moves);
                (result.at, result.utc_offset, season, sequence) = (old.at, old.utc_offset, *its_season, *its_sequence);
            }
            result.count(season, 1, moves);
            known.insert(result.user, (result, season, sequence));
            let listed_in = (!result.is_erased).then_some(server);
            rows.push(cells![game, result.user, listed_in, sequence, season, json(&result)]);
        }
        replace(sql, "results (game, user_id, server_id, sequence, season, result)", rows).await?;
    }
    Ok(())
}

/// Moves the results that are dated after `now` back by `ahead` seconds, and so to the boards of another week.
pub(super) async fn move_back(sql: &mut Sql, now: i64, ahead: i64) -> Result<()> {
    let (mut moves, with_place) =
        (Moves::default(), |row: &Row| Ok((read(row)?, row.get("season")?, row.get("game")?)));
    let all: Vec<(GameResult, u32, String)> = sql!("SELECT * FROM results").all(&mut *sql, with_place).await?;
    for (old, season, game) in all.into_iter().filter(|(result, ..)| result.at > now) {
        let moved = GameResult { at: old.at - ahead, ..old };
        old.count(season, -1, &mut moves);
        moved.count(season, 1, &mut moves);
        let update = sql!("UPDATE results SET result = ? WHERE game = ? AND user_id = ?", json(&moved), game, old.user);
        update.run(&mut *sql).await?;
    }
    moves.write(sql).await
}

/// Takes a member's bets that have ended `since` a time out of their server's results, and keeps them for a correction.
pub async fn set_aside(sql: &mut Sql, server: ServerId, user: UserId, since: i64) -> Result<()> {
    let all = sql!("SELECT result FROM results WHERE server_id = ? AND user_id = ?", server, user)
        .all(&mut *sql, read)
        .await?;
    for result in all.into_iter().filter(|it| it.kind.question().is_some() && it.at >= since) {
        let update = "UPDATE results SET server_id = 0, result = ? WHERE game = ? AND user_id = ?";
        sql!("{update}", json(&GameResult { is_erased: true, ..result }), result.game, user).run(&mut *sql).await?;
    }
    Ok(())
}

/// Those that were [`set_aside`].
pub async fn erased(db: &Db) -> Result<Vec<GameResult>> {
    sql!("SELECT result FROM results WHERE server_id = 0").all(db, read).await
}

pub async fn delete(db: &Db, result: &GameResult) -> Result<()> {
    sql!("DELETE FROM results WHERE game = ? AND user_id = ?", result.game, result.user).run(db).await.map(drop)
}

/// In the order of their players' ids.
pub async fn of_game(db: &Db, game: Pubkey) -> Result<Vec<GameResult>> {
    sql!("SELECT result FROM results WHERE game = ? ORDER BY user_id", game).all(db, read).await
}

pub async fn find(db: &Db, game: Pubkey, user: UserId) -> Result<Option<GameResult>> {
    sql!("SELECT result FROM results WHERE game = ? AND user_id = ? AND server_id <> 0", game, user)
        .find(db, read)
        .await
}

/// Oldest first.
pub async fn of_member(db: &Db, server: ServerId, user: UserId) -> Result<Vec<GameResult>> {
    sql!("SELECT result FROM results WHERE server_id = ? AND user_id = ? ORDER BY sequence", server, user)
        .all(db, read)
        .await
}

/// A place in a server's results. It does not move when newer ones come in.
#[derive(Clone, Copy)]
pub struct Cursor {
    sequence: i64,
    /// How many with that sequence are before it. A game's results may share one.
    skip: u32,
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.sequence, self.skip)
    }
}

impl FromStr for Cursor {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let (sequence, skip) = text.split_once('.').unwrap_or_default();
        Ok(Self { sequence: sequence.parse()?, skip: skip.parse()? })
    }
}

/// A server's results, or those of one of its games, newest first, and where the next page starts.
pub async fn page(
    db: &Db,
    server: ServerId,
    game: Option<Pubkey>,
    from: Option<Cursor>,
    most: u32,
) -> Result<(Vec<GameResult>, Option<Cursor>)> {
    let from = from.unwrap_or(Cursor { sequence: i64::MAX, skip: 0 });
    let (column, value) = game.map_or(("server_id", server.into()), |game| ("game", game.into()));
    let order = "ORDER BY sequence DESC, game DESC, user_id DESC LIMIT ? OFFSET ?";
    let text = format!("SELECT * FROM results WHERE {column} = ? AND server_id <> 0 AND sequence <= ? {order}");
    let select = Query { text, cells: [vec![value], cells![from.sequence, most + 1, from.skip]].concat() };
    let mut rows = select.all(db, |row| Ok((row.get::<i64>("sequence")?, read(row)?))).await?;
    let next = rows.split_off(rows.len().min(most as usize)).pop().map(|(sequence, _)| {
        let earlier = if sequence == from.sequence { from.skip } else { 0 };
        Cursor { sequence, skip: earlier.saturating_add(rows.iter().filter(|row| row.0 == sequence).count() as u32) }
    });
    Ok((rows.into_iter().map(|(_, result)| result).collect(), next))
}
