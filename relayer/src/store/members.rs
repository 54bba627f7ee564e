//! The names that members last went by.

use std::collections::HashMap;

use futures::{StreamExt, TryStreamExt};

use super::{Columns, Result, Store};

const MAX_NAME_CHARS: usize = 100;
const NAMES_PER_QUERY: usize = 250;

impl Store {
    pub async fn save_name(&self, server: u64, user: u64, name: &str) -> Result<()> {
        self.save_names(server, &[(user, name)]).await
    }

    /// Many at once, for one wait on the disk.
    pub async fn save_names(&self, server: u64, names: &[(u64, &str)]) -> Result<()> {
        for page in names.chunks(NAMES_PER_QUERY) {
            let rows = vec!["(?, ?, ?)"; page.len()].join(", ");
            let sql = format!("REPLACE INTO members (server_id, user_id, name) VALUES {rows}");
            let query = page.iter().fold(sqlx::query(&sql), |query, (user, name)| {
                query.bind(server as i64).bind(*user as i64).bind(name.chars().take(MAX_NAME_CHARS).collect::<String>())
            });
            query.execute(&self.pool).await?;
        }
        Ok(())
    }

    pub async fn names(&self, server: u64) -> Result<HashMap<u64, String>> {
        let rows =
            sqlx::query("SELECT user_id, name FROM members WHERE server_id = ?").bind(server as i64).fetch(&self.pool);
        // A row takes many times the memory of its name, so they are not all fetched first.
        rows.map(|row| row.map_err(Into::into).and_then(|row| Ok((row.number("user_id")?, row.text("name")?))))
            .try_collect()
            .await
    }
}
