//! What a change leaves in the database. An entry is written whole, and once.
//!
//! Entries are stored with the transactions that they describe, so fields and variants may be added but not changed.

use std::collections::HashSet;

use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::history::{self, Cause, Line, PurseSeen};
use super::moderation::Action;
use super::pairing::raise_tickets;
use super::question_details::QuestionChange;
use super::results::{self, GameResult, Verdict};
use super::rows::{among, cells, query, replace, Cell};
use super::seasons::Season;
use super::standings::Moves;
use super::{json, Columns, Result, Store};
use crate::message::{Message, Place};
use crate::settings::as_text;
use crate::wall_clock::{self, DAY};

/// An entry is offered again only while its game or its transaction is unfinished.
const KEEP_NAMES: i64 = 7 * DAY;
const KEEP_POSTS: i64 = 400 * DAY;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// The same each time that this entry is offered.
    pub name: String,
    pub records: Vec<Record>,
}

impl Entry {
    /// `None` if there is nothing to write.
    pub fn of(name: String, records: Vec<Record>) -> Option<Self> {
        (!records.is_empty()).then_some(Self { name, records })
    }
}

impl GameResult {
    /// The result and, if it was played for points, the line of history that ends its stake.
    pub fn records(self, in_points: bool) -> impl Iterator<Item = Record> {
        let Self { server, user, at, kind, .. } = self;
        let cause = if self.verdict == Verdict::Refunded { Cause::Refunded(kind) } else { Cause::Paid(kind) };
        let line = Line { server, user, at, cause, amount: self.payout as i64, in_play: -(self.stake as i64) };
        in_points.then_some(Record::Line(line)).into_iter().chain([Record::Result(self)])
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Record {
    Line(Line),
    PurseSeen(PurseSeen),
    Result(GameResult),
    Claim {
        server: u64,
        user: u64,
        day: u32,
        streak: u32,
    },
    Action(Action),
    /// `None` goes back to the operator's value.
    Setting {
        server: u64,
        name: String,
        json: Option<String>,
    },
    /// `None` readmits them.
    Exclusion {
        server: u64,
        user: u64,
        reason: Option<String>,
    },
    Season(Season),
    Question {
        #[serde(with = "as_text")]
        address: Pubkey,
        change: QuestionChange,
    },
    /// Written before a ticket is used: the most that each lane of a server's Counters can then reach.
    Tickets {
        #[serde(with = "as_text")]
        asset: Pubkey,
        counts: Vec<u32>,
    },
    /// A message for the outbox.
    Post {
        id: String,
        place: Place,
        message: Message,
    },
    /// What to tell an interaction, should the relayer restart before it has.
    Answer {
        interaction: u64,
        message: Message,
    },
}

/// Makes other writers wait until the transaction that `sql` is in has ended.
pub(super) async fn take_turn(sql: &mut AnyConnection) -> Result<()> {
    sqlx::query("UPDATE entry_turn SET id = id").execute(sql).await?;
    Ok(())
}

/// Those of `entries` that have not been written, which from now on count as written.
async fn claim<'a>(sql: &mut AnyConnection, entries: &'a [Entry]) -> Result<Vec<&'a Entry>> {
    take_turn(sql).await?;
    let names = entries.iter().map(|entry| Cell::from(entry.name.as_str())).collect();
    let known = among(sql, "SELECT name FROM entries WHERE name", Vec::new(), names).await?;
    let mut known = known.iter().map(|row| row.text("name")).collect::<Result<HashSet<_>>>()?;
    let new: Vec<_> = entries.iter().filter(|entry| known.insert(entry.name.clone())).collect();
    let names = new.iter().map(|entry| cells![entry.name.as_str(), wall_clock::seconds()]).collect();
    replace(sql, "entries (name, written_at)", names).await?;
    Ok(new)
}

/// `sql` is in a transaction. Posts go to the outbox of `shard`.
pub(super) async fn write(sql: &mut AnyConnection, shard: u32, entries: &[Entry]) -> Result<()> {
    if entries.is_empty() {
        return Ok(());
    }
    let (mut changes, mut games, mut claims) = (Vec::new(), Vec::new(), Vec::new());
    for Entry { name, records } in claim(sql, entries).await? {
        for record in records {
            match record {
                Record::Line(line) => changes.push(history::Change::Line(line)),
                Record::PurseSeen(seen) => changes.push(history::Change::Seen(seen)),
                Record::Result(result) => games.push(result),
                Record::Claim { server, user, day, streak } => claims.push(cells![*server, *user, *day, *streak]),
                Record::Action(action) => action.write(sql, name).await?,
                Record::Setting { server, name, json } => {
                    let key = cells![*server, name.as_str()];
                    set(sql, "server_settings", ["name", "setting"], key, json.as_deref()).await?
                }
                Record::Exclusion { server, user, reason } => {
                    set(sql, "exclusions", ["user_id", "reason"], cells![*server, *user], reason.as_deref()).await?
                }
                Record::Season(season) => season.write(sql).await?,
                Record::Question { address, change } => change.write(sql, address).await?,
                Record::Tickets { asset, counts } => raise_tickets(sql, asset, counts).await?,
                Record::Post { id, place, message } => {
                    let position = (shard, wall_clock::since_epoch().as_micros() as i64);
                    super::outbox::add(sql, id, position, place, message, wall_clock::seconds() + KEEP_POSTS).await?;
                }
                Record::Answer { interaction, message } => {
                    let update = "UPDATE interactions SET answer = ? WHERE id = ?";
                    query(update, cells![json(message), *interaction]).execute(&mut *sql).await?;
                }
            }
        }
    }
    replace(sql, "claims (server_id, user_id, day, streak)", claims).await?;
    let mut moves = Moves::default();
    history::write(sql, &changes, &mut moves).await?;
    results::write(sql, &games, &mut moves).await?;
    moves.write(sql).await
}

/// Writes the row with this server and `key`, or with no value removes it.
async fn set(
    sql: &mut AnyConnection,
    table: &str,
    [key, column]: [&str; 2],
    mut row: Vec<Cell>,
    value: Option<&str>,
) -> Result<()> {
    match value {
        Some(value) => {
            row.push(value.into());
            replace(sql, &format!("{table} (server_id, {key}, {column})"), vec![row]).await
        }
        None => {
            query(&format!("DELETE FROM {table} WHERE server_id = ? AND {key} = ?"), row).execute(sql).await?;
            Ok(())
        }
    }
}

impl Store {
    pub(crate) async fn write_entries(&self, shard: u32, entries: &[Entry]) -> Result<()> {
        let mut sql = self.pool.begin().await?;
        write(&mut sql, shard, entries).await?;
        Ok(sql.commit().await?)
    }

    pub(crate) async fn prune_entries(&self) -> Result<()> {
        let before = wall_clock::seconds() - KEEP_NAMES;
        query("DELETE FROM entries WHERE written_at < ?", cells![before]).execute(&self.pool).await?;
        Ok(())
    }

    /// The day of a member's last claim, and how many days in a row end with it.
    pub(crate) async fn last_claim(&self, server: u64, user: u64) -> Result<Option<(u32, u32)>> {
        let select = query("SELECT day, streak FROM claims WHERE server_id = ? AND user_id = ?", cells![server, user]);
        let row = select.fetch_optional(&self.pool).await?;
        row.map(|row| Ok((row.number("day")? as u32, row.number("streak")? as u32))).transpose()
    }
}
