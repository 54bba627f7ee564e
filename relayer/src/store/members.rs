//! The names that members last went by.

use std::collections::HashMap;

use super::{Columns, Result, Store};

const MAX_NAME_CHARS: usize = 100;

impl Store {
    pub async fn save_name(&self, server: u64, user: u64, name: &str) -> Result<()> {
        sqlx::query("REPLACE INTO members (server_id, user_id, name) VALUES (?, ?, ?)")
            .bind(server as i64)
            .bind(user as i64)
            .bind(name.chars().take(MAX_NAME_CHARS).collect::<String>())
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    pub async fn names(&self, server: u64) -> Result<HashMap<u64, String>> {
        let rows = sqlx::query("SELECT user_id, name FROM members WHERE server_id = ?")
            .bind(server as i64)
            .fetch_all(&self.pool)
            .await?;
        rows.iter().map(|row| Ok((row.number("user_id")?, row.text("name")?))).collect()
    }
}
