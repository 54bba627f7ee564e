//! Every change to a member's points, and what those changes add up to.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::boards::Board;
use super::causes::{Cause, Common, Reason};
use super::standings::Moves;
use crate::db::{cells, json, replace, sql, Cell, Db, Query, Result, Row, Sql};
use crate::ids::{ServerId, UserId};

/// Totals are compared by their remainders, so that a sum in SQL can't overflow.
const CHECK_MODULUS: i64 = 1_000_000_007;
const HISTORY: &str = "history (server_id, user_id, position, made_at, cause, amount, balance, in_play)";

/// One change to a member's points.
#[derive(Clone, Serialize, Deserialize)]
pub struct Line {
    pub server: ServerId,
    pub user: UserId,
    pub at: i64,
    pub cause: Cause,
    /// What it added to their balance, and to their points in play.
    pub amount: i64,
    pub in_play: i64,
}

impl Line {
    /// A change to the balance alone.
    pub fn new(server: ServerId, user: UserId, at: i64, reason: impl Reason, amount: i64) -> Self {
        Self { server, user, at, cause: Cause::of(reason), amount, in_play: 0 }
    }

    /// Moves `stake` from the balance into play, or back if it is negative.
    pub fn staking(self, stake: i64) -> Self {
        Self { amount: self.amount - stake, in_play: self.in_play + stake, ..self }
    }

    fn row(&self, position: i64, balance: i64, in_play: i64) -> Vec<Cell> {
        cells![self.server, self.user, position, self.at, json(&self.cause), self.amount, balance, in_play]
    }
}

/// A purse as it was read while no change to it was on its way. Whatever history lacks of it becomes a line.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PurseSeen {
    pub server: ServerId,
    pub user: UserId,
    pub at: i64,
    pub balance: i64,
    pub in_play: i64,
    /// Whether a game may have paid it and not been written yet. That shows as a difference in what is in play.
    pub games_ending: bool,
}

pub(super) enum Change {
    Line(Line),
    Seen(PurseSeen),
}

/// What a member's history adds up to.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Total {
    /// Below zero for a debt.
    pub balance: i64,
    pub in_play: i64,
    pub last_position: i64,
    /// Whether it has been compared with their purse, and so includes what came before it.
    pub anchored: bool,
}

pub struct HistoryRow {
    pub position: i64,
    pub at: i64,
    pub cause: Cause,
    pub amount: i64,
    /// After it.
    pub balance: i64,
    pub in_play: i64,
}

impl Total {
    fn add(&mut self, line: &Line) {
        self.balance = self.balance.saturating_add(line.amount);
        self.in_play = self.in_play.saturating_add(line.in_play);
        // Nothing came before the making of a purse, or is known of the time before a return.
        self.anchored |= [Common::Registered, Common::Imported, Common::Returned].map(Cause::of).contains(&line.cause);
    }
}

pub async fn totals(sql: &mut Sql, server: ServerId, users: Vec<UserId>) -> Result<BTreeMap<UserId, Total>> {
    let read = |row: &Row| {
        let (balance, in_play, last_position) = (row.get("balance")?, row.get("in_play")?, row.get("last_position")?);
        Ok((row.get("user_id")?, Total { balance, in_play, last_position, anchored: row.get("anchored")? }))
    };
    let select = sql!("SELECT * FROM balances WHERE server_id = ? AND user_id", server);
    Ok(select.among(sql, users, read).await?.into_iter().collect())
}

pub(super) async fn write(sql: &mut Sql, changes: Vec<Change>, moves: &mut Moves) -> Result<()> {
    let member = |change: &Change| match change {
        Change::Line(line) => (line.server, line.user),
        Change::Seen(seen) => (seen.server, seen.user),
    };
    let mut members = BTreeMap::<_, BTreeSet<_>>::new();
    for (server, user) in changes.iter().map(member) {
        members.entry(server).or_default().insert(user);
    }
    let mut before = BTreeMap::new();
    for (server, users) in members {
        let found = totals(sql, server, users.into_iter().collect()).await?;
        before.extend(found.into_iter().map(|(user, total)| ((server, user), total)));
    }

    let (mut after, mut rows) = (before.clone(), Vec::new());
    for change in changes {
        let total = after.entry(member(&change)).or_default();
        let line = match change {
            Change::Line(line) => line,
            Change::Seen(seen) if total.anchored && seen.games_ending && seen.in_play != total.in_play => continue,
            Change::Seen(seen) => {
                let why = if std::mem::replace(&mut total.anchored, true) { Common::Missing } else { Common::Earlier };
                let (amount, in_play) = (seen.balance - total.balance, seen.in_play - total.in_play);
                if (amount, in_play) == (0, 0) {
                    continue;
                }
                Line { in_play, ..Line::new(seen.server, seen.user, seen.at, why, amount) }
            }
        };
        total.add(&line);
        if line.cause != Cause::of(Common::Earlier) {
            total.last_position += 1;
            rows.push(line.row(total.last_position, total.balance, total.in_play));
            continue;
        }
        // It goes below the member's other lines, and raises the balance after each of them.
        if total.last_position > 0 {
            replace(sql, HISTORY, std::mem::take(&mut rows)).await?;
            let raise = "UPDATE history SET balance = balance + ?, in_play = in_play + ?";
            sql!("{raise} WHERE server_id = ? AND user_id = ?", line.amount, line.in_play, line.server, line.user)
                .run(&mut *sql)
                .await?;
        }
        rows.push(line.row(0, line.amount, line.in_play));
    }
    replace(sql, HISTORY, rows).await?;

    let mut rows = Vec::new();
    for (&(server, user), total) in after.iter().filter(|(member, total)| before.get(member) != Some(total)) {
        let points = |total: &Total| total.anchored.then(|| i128::from(total.balance) + i128::from(total.in_play));
        let old = before.get(&(server, user)).and_then(points);
        if let Some(new) = points(total).filter(|new| Some(*new) != old) {
            moves.of(server, Board::Points, user).amount += new - old.unwrap_or(0);
        }
        rows.push(cells![server, user, total.balance, total.in_play, total.last_position, total.anchored]);
    }
    replace(sql, "balances (server_id, user_id, balance, in_play, last_position, anchored)", rows).await
}

fn page_query(server: ServerId, user: UserId, position: i64, most: u32) -> Query {
    let select = "SELECT * FROM history WHERE server_id = ? AND user_id = ?";
    sql!("{select} AND position <= ? ORDER BY position DESC LIMIT ?", server, user, position, most)
}

/// Up to `most` of a member's lines, newest first, from the one at `position`.
pub async fn page(db: &Db, server: ServerId, user: UserId, position: i64, most: u32) -> Result<Vec<HistoryRow>> {
    let read = |row: &Row| {
        let (position, at, cause) = (row.get("position")?, row.get("made_at")?, row.json("cause")?);
        let (amount, balance, in_play) = (row.get("amount")?, row.get("balance")?, row.get("in_play")?);
        Ok(HistoryRow { position, at, cause, amount, balance, in_play })
    };
    page_query(server, user, position, most).all(db, read).await
}

/// Whether a server's histories together come to the points that it has.
pub(super) async fn adds_up(db: &Db, server: ServerId, points: i64) -> Result<bool> {
    let sum = format!("CAST(COALESCE(SUM((balance + in_play) % {CHECK_MODULUS}), 0) AS SIGNED)");
    let select = sql!("SELECT {sum} AS total FROM balances WHERE server_id = ? AND anchored = 1", server);
    let total: i64 = select.one(db, |row| row.get("total")).await?;
    Ok(total.rem_euclid(CHECK_MODULUS) == points.rem_euclid(CHECK_MODULUS))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A search by an index costs the same in a table of any size. A scan or a sort would not.
    #[tokio::test]
    async fn pages_of_history_and_standings_come_straight_from_an_index() {
        let (folder, server) = (tempfile::tempdir().unwrap(), ServerId::of(1));
        let db = Db::open("sqlite://test.db", folder.path()).await.unwrap();
        for Query { text, cells } in [page_query(server, UserId::of(1), 1, 1), Board::Points.page_query(server, 1, 1)] {
            let explain = Query { text: format!("EXPLAIN QUERY PLAN {text}"), cells };
            let steps: Vec<String> = explain.all(&db, |step| step.get("detail")).await.unwrap();
            assert!(steps[0].starts_with("SEARCH"), "{steps:?}");
            assert!(!steps.iter().any(|step| step.contains("SCAN") || step.contains("TEMP")), "{steps:?}");
        }
    }
}
