//! The tables of results. They grow with every bet, so what a game's players have in common is stored once.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::str::FromStr;

use parlor_client::Pubkey;
use serde_json::json;

use super::GameResult;
use crate::db::{cells, json, replace, sql, Cell, Db, DbError, Query, Result, Row, Sql};
use crate::engine::seasons::Season;
use crate::engine::standings::Moves;
use crate::ids::{ServerId, UserId};
use crate::wall_clock;

const SELECT: &str = "SELECT r.*, g.address, g.server_id AS played_in, g.asset, g.kind \
                      FROM results r JOIN played_games g ON g.id = r.game_id";
const RESULTS: &str = "results (game_id, user_id, server_id, sequence, season, made_at, utc_offset, verdict, stake, \
                       payout, outcome, round, short, is_official, is_solo, never_moved)";

/// A result, and where it stands among the others.
#[derive(Clone, Copy)]
struct Filed {
    result: GameResult,
    game_id: i64,
    sequence: i64,
    season: u32,
}

fn read(row: &Row) -> Result<GameResult> {
    let amount = |column| u64::try_from(row.get::<i128>(column)?).map_err(|_| DbError::Unreadable(column));
    let verdict = serde_json::from_value(row.get::<String>("verdict")?.into());
    Ok(GameResult {
        game: row.get("address")?,
        server: row.get("played_in")?,
        user: row.get("user_id")?,
        at: row.get("made_at")?,
        utc_offset: row.get::<i64>("utc_offset")? as i32,
        asset: row.get("asset")?,
        kind: row.json("kind")?,
        verdict: verdict.map_err(|_| DbError::Unreadable("verdict"))?,
        stake: amount("stake")?,
        payout: amount("payout")?,
        outcome: row.get("outcome")?,
        round: row.get("round")?,
        short: amount("short")?,
        is_official: row.get("is_official")?,
        is_solo: row.get("is_solo")?,
        never_moved: row.get("never_moved")?,
        is_erased: row.get::<u64>("server_id")? == 0,
    })
}

impl Filed {
    fn read(row: &Row) -> Result<Self> {
        let (game_id, sequence, season) = (row.get("game_id")?, row.get("sequence")?, row.get("season")?);
        Ok(Self { result: read(row)?, game_id, sequence, season })
    }

    fn cells(&self) -> Vec<Cell> {
        let (Self { result: it, game_id, sequence, season }, verdict) = (*self, json!(self.result.verdict));
        let (listed_in, verdict) = ((!it.is_erased).then_some(it.server), verdict.as_str().unwrap_or_default());
        let [stake, payout, short] = [it.stake, it.payout, it.short].map(i128::from);
        let mut row = cells![game_id, it.user, listed_in, sequence, season, it.at, i64::from(it.utc_offset), verdict];
        row.extend(cells![stake, payout, it.outcome, it.round, short, it.is_official, it.is_solo, it.never_moved]);
        row
    }
}

/// The id of a result's game, which is added if it is new. Writers take turns, so no two add the same id.
async fn game_id(sql: &mut Sql, &GameResult { game, server, asset, kind, .. }: &GameResult) -> Result<i64> {
    if let Some(id) =
        sql!("SELECT id FROM played_games WHERE name = ?", game).find(&mut *sql, |row| row.get("id")).await?
    {
        return Ok(id);
    }
    let id =
        sql!("SELECT COALESCE(MAX(id), 0) + 1 AS id FROM played_games").one(&mut *sql, |row| row.get("id")).await?;
    let insert = "INSERT INTO played_games (id, name, address, server_id, asset, kind) VALUES (?, ?, ?, ?, ?, ?)";
    sql!("{insert}", id, game, game, server, asset, json(&kind)).run(sql).await.map(|_| id)
}

/// A second result for the same game and player is a correction. It takes the first one's place, time and season.
pub(in crate::engine) async fn write(sql: &mut Sql, results: Vec<GameResult>, moves: &mut Moves) -> Result<()> {
    let mut games = BTreeMap::<_, Vec<_>>::new();
    results.into_iter().for_each(|result| games.entry((result.server, result.game)).or_default().push(result));
    for ((server, _), results) in games {
        let (season, game_id) = (Season::running(sql, server).await?, game_id(sql, &results[0]).await?);
        let users = results.iter().map(|it| it.user).collect();
        let known = sql!("{SELECT} WHERE r.game_id = ? AND r.user_id", game_id).among(sql, users, Filed::read).await?;
        let (mut known, mut rows) =
            (HashMap::<_, _>::from_iter(known.iter().map(|it| (it.result.user, *it))), Vec::new());
        for result in results {
            let mut filed = Filed { result, game_id, sequence: wall_clock::since_epoch().as_micros() as i64, season };
            if let Some(old) = known.get(&result.user) {
                old.result.count(old.season, -1, moves);
                filed = Filed {
                    result: GameResult { at: old.result.at, utc_offset: old.result.utc_offset, ..result },
                    ..*old
                };
            }
            filed.result.count(filed.season, 1, moves);
            known.insert(result.user, filed);
            rows.push(filed.cells());
        }
        replace(sql, RESULTS, rows).await?;
    }
    Ok(())
}

/// Moves the results that are dated after `now` back by `ahead` seconds, and so to the boards of another week.
pub(in crate::engine) async fn move_back(sql: &mut Sql, now: i64, ahead: i64) -> Result<()> {
    let mut moves = Moves::default();
    for Filed { result, season, .. } in sql!("{SELECT} WHERE r.made_at > ?", now).all(&mut *sql, Filed::read).await? {
        result.count(season, -1, &mut moves);
        GameResult { at: result.at - ahead, ..result }.count(season, 1, &mut moves);
    }
    sql!("UPDATE results SET made_at = made_at - ? WHERE made_at > ?", ahead, now).run(&mut *sql).await?;
    moves.write(sql).await
}

/// Keeps members' records under names that no game can have, since an older chain gives out addresses again.
pub async fn rename_games(sql: &mut Sql) -> Result<()> {
    sql!("UPDATE played_games SET name = id").run(sql).await.map(drop)
}

/// Takes a member's bets that have ended `since` a time out of their server's results, and keeps them for a correction.
pub async fn set_aside(sql: &mut Sql, server: ServerId, user: UserId, since: i64) -> Result<()> {
    let select = sql!("{SELECT} WHERE r.server_id = ? AND r.user_id = ? AND r.made_at >= ?", server, user, since);
    for bet in select.all(&mut *sql, Filed::read).await?.iter().filter(|it| it.result.kind.question().is_some()) {
        sql!("UPDATE results SET server_id = 0 WHERE game_id = ? AND user_id = ?", bet.game_id, user)
            .run(&mut *sql)
            .await?;
    }
    Ok(())
}

/// Those that were [`set_aside`].
pub async fn erased(db: &Db) -> Result<Vec<GameResult>> {
    sql!("{SELECT} WHERE r.server_id = 0").all(db, read).await
}

pub async fn delete_erased(db: &Db, result: &GameResult) -> Result<()> {
    let its_game = "game_id IN (SELECT id FROM played_games WHERE address = ?)";
    sql!("DELETE FROM results WHERE server_id = 0 AND user_id = ? AND {its_game}", result.user, result.game)
        .run(db)
        .await
        .map(drop)
}

/// In the order of their players' ids.
pub async fn of_game(db: &Db, game: Pubkey) -> Result<Vec<GameResult>> {
    sql!("{SELECT} WHERE g.name = ? ORDER BY r.user_id", game).all(db, read).await
}

pub async fn find(db: &Db, game: Pubkey, user: UserId) -> Result<Option<GameResult>> {
    sql!("{SELECT} WHERE g.name = ? AND r.user_id = ? AND r.server_id <> 0", game, user).find(db, read).await
}

/// Oldest first.
pub async fn of_member(db: &Db, server: ServerId, user: UserId) -> Result<Vec<GameResult>> {
    sql!("{SELECT} WHERE r.server_id = ? AND r.user_id = ? ORDER BY r.sequence", server, user).all(db, read).await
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
    let (column, value) = game.map_or(("r.server_id", server.into()), |game| ("g.name", game.into()));
    let order = "ORDER BY r.sequence DESC, r.game_id DESC, r.user_id DESC LIMIT ? OFFSET ?";
    let text = format!("{SELECT} WHERE {column} = ? AND r.server_id <> 0 AND r.sequence <= ? {order}");
    let select = Query { text, cells: [vec![value], cells![from.sequence, most + 1, from.skip]].concat() };
    let mut rows = select.all(db, |row| Ok((row.get::<i64>("sequence")?, read(row)?))).await?;
    let next = rows.split_off(rows.len().min(most as usize)).pop().map(|(sequence, _)| {
        let earlier = if sequence == from.sequence { from.skip } else { 0 };
        Cursor { sequence, skip: earlier.saturating_add(rows.iter().filter(|row| row.0 == sequence).count() as u32) }
    });
    Ok((rows.into_iter().map(|(_, result)| result).collect(), next))
}

#[cfg(test)]
mod tests {
    use super::super::{Played, Verdict};
    use super::*;
    use crate::engine::GameKind;

    #[tokio::test]
    async fn migration_keeps_every_field_of_a_result() {
        let (folder, server) = (tempfile::tempdir().unwrap(), ServerId::of(1_234_567_890_123_456_789));
        let played = |kind| Played {
            game: Pubkey::new_unique(),
            server,
            at: 7,
            utc_offset: 0,
            asset: Pubkey::new_unique(),
            kind,
        };
        let (question, user) = (played(GameKind::Question(3)), UserId::of);
        let bet = question.by(user(1), Verdict::Won, u64::MAX - 1, u64::MAX);
        let all = [
            GameResult { utc_offset: -10_800, outcome: 63, round: 2, short: 5, is_official: true, ..bet },
            GameResult { is_erased: true, ..question.by(user(2), Verdict::Refunded, 4, 4) },
            GameResult { is_solo: true, never_moved: true, ..played(GameKind::Match).by(user(1), Verdict::Lost, 9, 0) },
        ];
        let old = Db::before_migration(folder.path(), "short results").await;
        for (it, sequence) in all.iter().zip(0i64..) {
            let listed_in = (!it.is_erased).then_some(server);
            let insert =
                sql!("INSERT INTO results VALUES (?, ?, ?, ?, 0, ?)", it.game, it.user, listed_in, sequence, json(it));
            insert.run(&old).await.unwrap();
        }
        assert!(old.migrate_through_kills().await > 0);
        let found = sql!("{SELECT} ORDER BY r.sequence").all(&old, read).await.unwrap();
        assert_eq!(json(&found), json(&all));
    }
}
