//! Every change to a member's points, and what those changes add up to.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serenity::all::{GuildId, UserId};
use sqlx::any::AnyRow;
use sqlx::AnyConnection;

use super::results::GameKind;
use super::rows::{among, cells, query, replace, Cell};
use super::standings::{Board, Moves};
use super::{json, Columns, Result, Store};

/// Totals are compared by their remainders, so that a sum in SQL can't overflow.
const CHECK_MODULUS: i64 = 1_000_000_007;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    /// All that came before the member's first line.
    Earlier,
    /// A difference from their purse that was found later.
    Missing,
    Registered,
    /// A purse that an import made, and one whose balance it replaced.
    Imported,
    Replaced,
    Daily {
        streak: u32,
    },
    GiftTo(u64),
    GiftFrom(u64),
    AddedBy(u64),
    SetBy(u64),
    SeasonEnded,
    Staked(GameKind),
    Paid(GameKind),
    Refunded(GameKind),
    Corrected {
        question: u32,
    },
}

/// One change to a member's points.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Line {
    pub server: u64,
    pub user: u64,
    pub at: i64,
    pub cause: Cause,
    /// What it added to their balance, and to their points in play.
    pub amount: i64,
    pub in_play: i64,
}

impl Line {
    /// A change to the balance alone.
    pub fn new(server: GuildId, user: UserId, at: i64, cause: Cause, amount: i64) -> Self {
        Self { server: server.get(), user: user.get(), at, cause, amount, in_play: 0 }
    }

    /// Moves `stake` from the balance into play, or back if it is negative.
    pub fn staking(self, stake: i64) -> Self {
        Self { amount: self.amount - stake, in_play: self.in_play + stake, ..self }
    }
}

/// A purse as it was read while no change to it was on its way. Whatever history lacks of it becomes a line.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct PurseSeen {
    pub server: u64,
    pub user: u64,
    pub at: i64,
    pub balance: i64,
    pub in_play: i64,
    /// Whether a game may have paid it and not been written yet. That shows as a difference in what is in play.
    pub games_ending: bool,
}

pub(super) enum Change<'a> {
    Line(&'a Line),
    Seen(&'a PurseSeen),
}

/// What a member's history adds up to.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Total {
    /// Below zero for a debt.
    pub balance: i64,
    pub in_play: i64,
    pub last_position: i64,
    /// Whether it has been compared with their purse, and so includes what came before it.
    anchored: bool,
}

pub(crate) struct HistoryRow {
    pub position: i64,
    pub at: i64,
    pub cause: Cause,
    pub amount: i64,
    /// After it.
    pub balance: i64,
    pub in_play: i64,
}

impl Total {
    fn read(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            balance: row.signed("balance")?,
            in_play: row.signed("in_play")?,
            last_position: row.signed("last_position")?,
            anchored: row.signed("anchored")? != 0,
        })
    }

    fn add(&mut self, line: &Line) {
        self.balance = self.balance.saturating_add(line.amount);
        self.in_play = self.in_play.saturating_add(line.in_play);
        // Nothing came before the making of a purse.
        self.anchored |= matches!(line.cause, Cause::Registered | Cause::Imported);
    }
}

async fn totals(sql: &mut AnyConnection, server: u64, users: Vec<Cell>) -> Result<BTreeMap<u64, Total>> {
    let rows = among(sql, "SELECT * FROM balances WHERE server_id = ? AND user_id", cells![server], users).await?;
    rows.iter().map(|row| Ok((row.number("user_id")?, Total::read(row)?))).collect()
}

fn row(line: &Line, position: i64, balance: i64, in_play: i64) -> Vec<Cell> {
    cells![line.server, line.user, position, line.at, json(&line.cause), line.amount, balance, in_play]
}

const HISTORY: &str = "history (server_id, user_id, position, made_at, cause, amount, balance, in_play)";

pub(super) async fn write(sql: &mut AnyConnection, changes: &[Change<'_>], moves: &mut Moves) -> Result<()> {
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
        let found = totals(sql, server, users.into_iter().map(Cell::from).collect()).await?;
        before.extend(found.into_iter().map(|(user, total)| ((server, user), total)));
    }

    let (mut after, mut rows) = (before.clone(), Vec::new());
    for change in changes {
        let total = after.entry(member(change)).or_default();
        let line = match change {
            Change::Line(line) => **line,
            Change::Seen(seen) if total.anchored && seen.games_ending && seen.in_play != total.in_play => continue,
            Change::Seen(seen) => {
                let PurseSeen { server, user, at, .. } = **seen;
                let cause = if std::mem::replace(&mut total.anchored, true) { Cause::Missing } else { Cause::Earlier };
                let (amount, in_play) = (seen.balance - total.balance, seen.in_play - total.in_play);
                if (amount, in_play) == (0, 0) {
                    continue;
                }
                Line { server, user, at, cause, amount, in_play }
            }
        };
        total.add(&line);
        if line.cause != Cause::Earlier {
            total.last_position += 1;
            rows.push(row(&line, total.last_position, total.balance, total.in_play));
            continue;
        }
        // It goes below the member's other lines, and raises the balance after each of them.
        if total.last_position > 0 {
            replace(sql, HISTORY, std::mem::take(&mut rows)).await?;
            let raise =
                "UPDATE history SET balance = balance + ?, in_play = in_play + ? WHERE server_id = ? AND user_id = ?";
            query(raise, cells![line.amount, line.in_play, line.server, line.user]).execute(&mut *sql).await?;
        }
        rows.push(row(&line, 0, line.amount, line.in_play));
    }
    replace(sql, HISTORY, rows).await?;

    let mut rows = Vec::new();
    for (&(server, user), total) in after.iter().filter(|(member, total)| before.get(member) != Some(total)) {
        let points = |total: &Total| total.anchored.then(|| i128::from(total.balance) + i128::from(total.in_play));
        let old = before.get(&(server, user)).and_then(points);
        if let Some(new) = points(total).filter(|new| Some(*new) != old) {
            moves.of(server, Board::Points, user).amount += new - old.unwrap_or(0);
        }
        rows.push(cells![server, user, total.balance, total.in_play, total.last_position, i64::from(total.anchored)]);
    }
    replace(sql, "balances (server_id, user_id, balance, in_play, last_position, anchored)", rows).await
}

impl Store {
    pub(crate) async fn totals(&self, server: u64, users: &[u64]) -> Result<BTreeMap<u64, Total>> {
        totals(&mut *self.pool.acquire().await?, server, users.iter().copied().map(Cell::from).collect()).await
    }

    /// Up to `most` of a member's lines, newest first, from the one at `position`.
    pub(crate) async fn history(&self, server: u64, user: u64, position: i64, most: u32) -> Result<Vec<HistoryRow>> {
        let read = |row: &AnyRow| {
            Ok(HistoryRow {
                position: row.signed("position")?,
                at: row.signed("made_at")?,
                cause: row.json("cause")?,
                amount: row.signed("amount")?,
                balance: row.signed("balance")?,
                in_play: row.signed("in_play")?,
            })
        };
        query(PAGE, cells![server, user, position, most]).fetch_all(&self.pool).await?.iter().map(read).collect()
    }

    /// Whether a server's histories together come to the points that it has.
    pub(crate) async fn history_adds_up(&self, server: u64, points: i64) -> Result<bool> {
        let select = format!(
            "SELECT CAST(COALESCE(SUM((balance + in_play) % {CHECK_MODULUS}), 0) AS SIGNED) AS total FROM balances \
             WHERE server_id = ? AND anchored = 1"
        );
        let total = query(&select, cells![server]).fetch_one(&self.pool).await?.signed("total")?;
        Ok(total.rem_euclid(CHECK_MODULUS) == points.rem_euclid(CHECK_MODULUS))
    }
}

pub(super) const PAGE: &str =
    "SELECT * FROM history WHERE server_id = ? AND user_id = ? AND position <= ? ORDER BY position DESC LIMIT ?";
