//! The servers that have been served, and what each has cost today.

use sqlx::AnyConnection;

use super::rows::{cells, query};
use super::{inserted, Columns, Result, Store};

/// What a server's transactions have cost on one day, in lamports.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spending {
    /// Fees, and rent that never comes back.
    pub spent: i64,
    /// Rent that comes back when a game ends. Below zero when it does.
    pub deposits: i64,
}

async fn add(sql: &mut AnyConnection, server: u64) -> Result<()> {
    let insert = "INSERT INTO servers (server_id, day, spent, deposits) VALUES (?, 0, 0, 0)";
    inserted(query(insert, cells![server]).execute(sql).await).map(drop)
}

impl Spending {
    pub(super) async fn write(self, sql: &mut AnyConnection, server: u64, day: i64) -> Result<()> {
        let new_day = "UPDATE servers SET day = ?, spent = 0, deposits = 0 WHERE server_id = ? AND day <> ?";
        query(new_day, cells![day, server, day]).execute(&mut *sql).await?;
        // Rent from an earlier day gives no room to spend more on this one.
        let update = "UPDATE servers SET spent = spent + ?, \
                      deposits = CASE WHEN deposits + ? > 0 THEN deposits + ? ELSE 0 END WHERE server_id = ?";
        query(update, cells![self.spent, self.deposits, self.deposits, server]).execute(sql).await?;
        Ok(())
    }
}

impl Store {
    pub(crate) async fn add_server(&self, server: u64) -> Result<()> {
        add(&mut *self.pool.acquire().await?, server).await
    }

    pub(crate) async fn count_servers(&self) -> Result<u64> {
        sqlx::query("SELECT COUNT(*) AS servers FROM servers").fetch_one(&self.pool).await?.number("servers")
    }

    /// Whether a server has been served. If none has, this one is from now on.
    pub(crate) async fn is_served_or_first(&self, server: u64) -> Result<bool> {
        if self.count_servers().await? == 0 {
            let mut sql = self.pool.begin().await?;
            // Two shards must not both find theirs to be the first.
            super::entries::take_turn(&mut sql).await?;
            if sqlx::query("SELECT 1 FROM servers").fetch_optional(&mut *sql).await?.is_none() {
                add(&mut sql, server).await?;
            }
            sql.commit().await?;
        }
        let select = query("SELECT 1 FROM servers WHERE server_id = ?", cells![server]);
        Ok(select.fetch_optional(&self.pool).await?.is_some())
    }

    /// What a server has spent on a day, with the deposits of that day which have not come back.
    pub(crate) async fn used_by(&self, server: u64, day: i64) -> Result<u64> {
        let select = "SELECT spent + deposits AS used FROM servers WHERE server_id = ? AND day = ?";
        query(select, cells![server, day]).fetch_optional(&self.pool).await?.map_or(Ok(0), |row| row.number("used"))
    }
}
