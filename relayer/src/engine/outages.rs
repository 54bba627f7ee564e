//! The long stretches in which members could not reach the bot, so that a day which it missed is not held against them.

use crate::db::{sql, Db, Result, Sql};
use crate::wall_clock::DAY;

const NOTE_EVERY: u64 = 300;
/// The shortest that a day is, when the clocks go forward. A shorter outage covers none.
pub const SHORTEST_DAY: i64 = DAY - 3_600;

/// One shard's record of when it was last up.
pub(super) struct Uptime {
    db: Db,
    shard: u32,
    up_at: i64,
    /// The end of the last outage that was written.
    noted: i64,
}

impl Uptime {
    pub async fn read(db: Db, shard: u32, now: i64) -> Result<Self> {
        let up_at = sql!("SELECT up_at FROM uptime WHERE shard = ?", shard).find(&db, |row| row.get("up_at")).await?;
        let mut uptime = Self { db, shard, up_at: up_at.unwrap_or(now), noted: 0 };
        if up_at.is_none() {
            uptime.save(now).await?;
        }
        Ok(uptime)
    }

    async fn save(&mut self, now: i64) -> Result<()> {
        sql!("REPLACE INTO uptime (shard, up_at) VALUES (?, ?)", self.shard, now).run(&self.db).await?;
        self.up_at = now;
        Ok(())
    }

    /// `down_until` is the last time at which members could not play, which is `now` if they still can't.
    pub async fn note(&mut self, now: i64, down_until: i64) -> Result<()> {
        if down_until - self.up_at >= SHORTEST_DAY && down_until != self.noted {
            let insert = "REPLACE INTO outages (shard, began_at, ended_at) VALUES (?, ?, ?)";
            sql!("{insert}", self.shard, self.up_at, down_until).run(&self.db).await?;
            self.noted = down_until;
        }
        if down_until < now && now.abs_diff(self.up_at) >= NOTE_EVERY {
            self.save(now).await?;
        }
        Ok(())
    }
}

pub async fn was_down(db: &Db, shard: u32, from: i64, to: i64) -> Result<bool> {
    let select = sql!("SELECT shard FROM outages WHERE shard = ? AND began_at <= ? AND ended_at >= ?", shard, from, to);
    Ok(select.find(db, |_| Ok(())).await?.is_some())
}

/// Moves every time that is after `now` back by `ahead` seconds.
pub(super) async fn move_back(sql: &mut Sql, now: i64, ahead: i64) -> Result<()> {
    for (table, column) in [("uptime", "up_at"), ("outages", "began_at"), ("outages", "ended_at")] {
        sql!("UPDATE {table} SET {column} = {column} - ? WHERE {column} > ?", ahead, now).run(&mut *sql).await?;
    }
    Ok(())
}
