//! Erasing the names and text of a server that has removed the bot.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::{scrubbing, Privacy};
use crate::db::{self, sql, take_turn, Sql};
use crate::ids::ServerId;
use crate::wall_clock::DAY;

/// Time enough to invite it back after a mistake.
const KEPT_SECONDS: i64 = 30 * DAY;

pub async fn move_dates_back(sql: &mut Sql, now: i64) -> db::Result<()> {
    let latest = now + KEPT_SECONDS;
    sql!("UPDATE removals SET due_at = ? WHERE due_at > ?", latest, latest).run(sql).await.map(drop)
}

impl Privacy {
    /// It asks Discord for its list, since hearing of a removal would take an intent, and miss one during an outage.
    pub(super) async fn erase_removed_servers(&self, now: i64) -> Result<()> {
        let (known, read) =
            (self.db.servers_naming(None).await?, |row: &db::Row| Ok((row.get("server_id")?, row.get("due_at")?)));
        let removed = HashMap::<ServerId, i64>::from_iter(sql!("SELECT * FROM removals").all(&self.db, read).await?);
        let present = HashSet::<ServerId>::from_iter(self.channels.servers().await?);
        let all = HashSet::<ServerId>::from_iter(known.into_iter().chain(removed.keys().copied()));
        for server in all.into_iter().filter(|server| self.follower.owns(Some(*server))) {
            match (present.contains(&server), removed.get(&server)) {
                (true, None) => continue,
                (true, Some(_)) => {
                    sql!("DELETE FROM removals WHERE server_id = ?", server).run(&self.db).await?;
                    continue;
                }
                (false, Some(due_at)) if now < *due_at => continue,
                (false, Some(_)) => self.erase_server(server, now).await?,
                (false, None) => {}
            }
            // It is erased again each time, for the questions that were still open.
            let save = sql!("REPLACE INTO removals (server_id, due_at) VALUES (?, ?)", server, now + KEPT_SECONDS);
            save.run(&self.db).await?;
        }
        Ok(())
    }

    async fn erase_server(&self, server: ServerId, now: i64) -> Result<()> {
        let mut sql = self.db.begin().await?;
        take_turn(&mut sql).await?;
        scrubbing::erase_server(&mut sql, server, now).await?;
        db::erase_unused_names(&mut sql).await?;
        sql.commit().await?;
        self.servers.forget(server);
        self.rewrite_files().await
    }
}
