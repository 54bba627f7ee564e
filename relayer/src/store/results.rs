//! How each game ended for each of its players.

use std::collections::{BTreeMap, HashMap};

use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::AnyConnection;

use super::rows::{among, cells, query, replace, Cell};
use super::standings::{Board, Moves, Period};
use super::{json, Columns, Result, Store};
use crate::settings::as_text;
use crate::wall_clock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameKind {
    /// With its number.
    Question(u32),
    Match,
    Dice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Won,
    Lost,
    Drew,
    /// It counts in no record.
    Refunded,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct GameResult {
    #[serde(with = "as_text")]
    pub game: Pubkey,
    pub server: u64,
    pub user: u64,
    pub at: i64,
    #[serde(with = "as_text")]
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
}

impl GameResult {
    pub fn gain(&self) -> i128 {
        i128::from(self.payout) - i128::from(self.stake)
    }

    /// Adds it to its boards, or with a `sign` of -1 takes it off them.
    fn count(&self, season: u32, sign: i64, moves: &mut Moves) {
        if self.verdict == Verdict::Refunded && self.gain() == 0 {
            return;
        }
        let periods = [Period::All, Period::week_of(self.at), Period::Season(season)];
        for period in periods.into_iter().filter(|period| *period != Period::Season(0)) {
            moves.of(self.server, Board::Gain(self.asset, period), self.user).amount += self.gain() * i128::from(sign);
            if matches!(self.kind, GameKind::Question(_)) && self.verdict != Verdict::Refunded {
                let record = moves.of(self.server, Board::Accuracy(self.asset, period), self.user);
                record.guesses += sign;
                record.hits += sign * i64::from(self.verdict == Verdict::Won);
            }
        }
    }
}

fn read(row: &AnyRow) -> Result<GameResult> {
    row.json("result")
}

/// A second result for the same game and player is a correction. It takes the first one's place, time and season.
pub(super) async fn write(sql: &mut AnyConnection, results: &[&GameResult], moves: &mut Moves) -> Result<()> {
    let mut games = BTreeMap::<_, Vec<_>>::new();
    results.iter().for_each(|result| games.entry((result.server, result.game)).or_default().push(**result));
    for ((server, game), results) in games {
        let running = query("SELECT number FROM seasons WHERE server_id = ? AND stage < 2", cells![server]);
        let running = running.fetch_optional(&mut *sql).await?.map_or(Ok(0), |row| row.number("number"))? as u32;
        let (address, users) = (game.to_string(), results.iter().map(|result| Cell::from(result.user)).collect());
        let mut known = HashMap::new();
        for row in among(sql, "SELECT * FROM results WHERE game = ? AND user_id", cells![&*address], users).await? {
            known.insert(row.number("user_id")?, (read(&row)?, row.number("season")? as u32, row.signed("sequence")?));
        }
        let mut rows = Vec::new();
        for mut result in results {
            let (mut season, mut sequence) = (running, wall_clock::since_epoch().as_micros() as i64);
            if let Some((old, its_season, its_sequence)) = known.get(&result.user) {
                old.count(*its_season, -1, moves);
                (result.at, season, sequence) = (old.at, *its_season, *its_sequence);
            }
            result.count(season, 1, moves);
            known.insert(result.user, (result, season, sequence));
            rows.push(cells![&*address, result.user, server, sequence, season, json(&result)]);
        }
        replace(sql, "results (game, user_id, server_id, sequence, season, result)", rows).await?;
    }
    Ok(())
}

/// Moves the results that are dated after `now` back by `ahead` seconds, and so to the boards of another week.
pub(super) async fn move_back(sql: &mut AnyConnection, now: i64, ahead: i64) -> Result<()> {
    let mut moves = Moves::default();
    for row in sqlx::query("SELECT * FROM results").fetch_all(&mut *sql).await? {
        let (old, season) = (read(&row)?, row.number("season")? as u32);
        if old.at > now {
            let moved = GameResult { at: old.at - ahead, ..old };
            old.count(season, -1, &mut moves);
            moved.count(season, 1, &mut moves);
            let update = "UPDATE results SET result = ? WHERE game = ? AND user_id = ?";
            query(update, cells![json(&moved), row.text("game")?, old.user]).execute(&mut *sql).await?;
        }
    }
    moves.write(sql).await
}

impl Store {
    async fn results(&self, condition: &str, cells: Vec<Cell>) -> Result<Vec<GameResult>> {
        let select = format!("SELECT result FROM results WHERE {condition}");
        query(&select, cells).fetch_all(&self.pool).await?.iter().map(read).collect()
    }

    /// Always in the same order.
    pub(crate) async fn results_of_game(&self, game: &Pubkey) -> Result<Vec<GameResult>> {
        self.results("game = ? ORDER BY user_id", cells![game.to_string()]).await
    }

    pub(crate) async fn result(&self, game: &Pubkey, user: u64) -> Result<Option<GameResult>> {
        Ok(self.results("game = ? AND user_id = ?", cells![game.to_string(), user]).await?.pop())
    }

    /// Oldest first.
    pub(crate) async fn results_of_member(&self, server: u64, user: u64) -> Result<Vec<GameResult>> {
        self.results("server_id = ? AND user_id = ? ORDER BY sequence", cells![server, user]).await
    }
}
