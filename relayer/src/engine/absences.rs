//! The members who are known to have left a server, and so are not ranked.

use serde::{Deserialize, Serialize};

use super::standings::{self, Filing};
use crate::db::{sql, Db, Effect, Result, Writing};
use crate::ids::{ServerId, UserId};

#[derive(Serialize, Deserialize)]
pub struct Absence {
    pub server: ServerId,
    pub user: UserId,
    /// False once they are back.
    pub is_away: bool,
}

#[typetag::serde(name = "absence")]
#[async_trait::async_trait]
impl Effect for Absence {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        let Self { server, user, is_away } = *self;
        let (change, filing) = match is_away {
            true => (sql!("REPLACE INTO absences (server_id, user_id) VALUES (?, ?)", server, user), Filing::Unranked),
            false => (sql!("DELETE FROM absences WHERE server_id = ? AND user_id = ?", server, user), Filing::Ranked),
        };
        change.run(&mut *writing.sql).await?;
        standings::refile(writing.sql, server, user, filing).await
    }
}

/// In order.
pub async fn of_server(db: &Db, server: ServerId) -> Result<Vec<UserId>> {
    sql!("SELECT user_id FROM absences WHERE server_id = ? ORDER BY user_id", server)
        .all(db, |row| row.get("user_id"))
        .await
}
