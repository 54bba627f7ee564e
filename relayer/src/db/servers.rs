//! The servers that have been served, and what each has cost today.

use super::{sql, take_turn, Db, On, Result, Sql};
use crate::ids::ServerId;
use crate::text::Language;

/// What a server's transactions have cost on one day, in lamports.
#[derive(Clone, Copy, Default)]
pub struct Spending {
    /// Fees, and rent that never comes back.
    pub spent: i64,
    /// Rent that comes back when a game ends. Below zero when it does.
    pub deposits: i64,
}

async fn add(on: On<'_>, server: ServerId) -> Result<()> {
    let insert = sql!("INSERT INTO servers (server_id, day, spent, deposits) VALUES (?, 0, 0, 0)", server);
    insert.run_unless_taken(on).await.map(drop)
}

impl Spending {
    pub(super) async fn write(self, sql: &mut Sql, server: ServerId, day: i64) -> Result<()> {
        let Self { spent, deposits } = self;
        sql!("UPDATE servers SET day = ?, spent = 0, deposits = 0 WHERE server_id = ? AND day <> ?", day, server, day)
            .run(&mut *sql)
            .await?;
        // Rent from an earlier day gives no room to spend more on this one.
        let kept = "CASE WHEN deposits + ? > 0 THEN deposits + ? ELSE 0 END";
        sql!(
            "UPDATE servers SET spent = spent + ?, deposits = {kept} WHERE server_id = ?",
            spent,
            deposits,
            deposits,
            server
        )
        .run(sql)
        .await
        .map(drop)
    }
}

impl Db {
    pub async fn add_server(&self, server: ServerId) -> Result<()> {
        add(self.into(), server).await
    }

    pub async fn language_of(&self, server: ServerId) -> Result<Language> {
        let select = sql!("SELECT locale FROM servers WHERE server_id = ?", server);
        Ok(Language::of(&select.find(self, |row| row.get::<String>("locale")).await?.unwrap_or_default()))
    }

    pub async fn set_language(&self, server: ServerId, language: Language) -> Result<()> {
        self.add_server(server).await?;
        sql!("UPDATE servers SET locale = ? WHERE server_id = ?", language.locale(), server).run(self).await.map(drop)
    }

    pub async fn count_servers(&self) -> Result<u64> {
        sql!("SELECT COUNT(*) AS servers FROM servers").one(self, |row| row.get("servers")).await
    }

    /// Whether a server has been served. If none has, this one is from now on.
    pub async fn is_served_or_first(&self, server: ServerId) -> Result<bool> {
        if self.count_servers().await? == 0 {
            let mut sql = self.begin().await?;
            // Two shards must not both find theirs to be the first.
            take_turn(&mut sql).await?;
            if sql!("SELECT 1 FROM servers").find(&mut sql, |_| Ok(())).await?.is_none() {
                add((&mut sql).into(), server).await?;
            }
            sql.commit().await?;
        }
        Ok(sql!("SELECT 1 FROM servers WHERE server_id = ?", server).find(self, |_| Ok(())).await?.is_some())
    }

    /// What a server has spent on a day, with the deposits of that day which have not come back.
    pub async fn used_by(&self, server: ServerId, day: i64) -> Result<u64> {
        let select = sql!("SELECT spent + deposits AS used FROM servers WHERE server_id = ? AND day = ?", server, day);
        Ok(select.find(self, |row| row.get("used")).await?.unwrap_or(0))
    }
}
