//! The migrations that the relayer carries.
//!
//! They are listed here because sqlx's `migrate!` macro would make every first build compile sqlx and SQLite twice.

use futures::future::BoxFuture;
use sqlx::error::BoxDynError;
use sqlx::migrate::{Migration, MigrationSource, MigrationType};
use sqlx::SqlSafeStr;

/// A migration's description, as its file's name gives it, and its SQL for SQLite and for MySQL.
macro_rules! migration {
    ($description:literal, $file:literal) => {
        (
            $description,
            include_str!(concat!("../../migrations/sqlite/", $file)),
            include_str!(concat!("../../migrations/mysql/", $file)),
        )
    };
}

/// In order, from version 1.
const MIGRATIONS: [(&str, &str, &str); 6] = [
    migration!("tables", "0001_tables.sql"),
    migration!("interactions", "0002_interactions.sql"),
    migration!("question endings", "0003_question_endings.sql"),
    migration!("history", "0004_history.sql"),
    migration!("servers", "0005_servers.sql"),
    migration!("pairing", "0006_pairing.sql"),
];

#[derive(Debug)]
pub(super) enum Migrations {
    Sqlite,
    MySql,
}

impl MigrationSource<'static> for Migrations {
    fn resolve(self) -> BoxFuture<'static, Result<Vec<Migration>, BoxDynError>> {
        let migrations = (1..).zip(MIGRATIONS).map(|(version, (description, sqlite, mysql))| {
            let sql = match self {
                Self::Sqlite => sqlite,
                Self::MySql => mysql,
            };
            Migration::new(version, description.into(), MigrationType::Simple, sql.into_sql_str(), false)
        });
        Box::pin(std::future::ready(Ok(migrations.collect())))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[tokio::test]
    async fn the_list_is_what_sqlx_finds_in_the_folders() {
        for (listed, folder) in [(Migrations::Sqlite, "sqlite"), (Migrations::MySql, "mysql")] {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations").join(folder);
            let facts = |found: Vec<Migration>| -> Vec<_> {
                found.into_iter().map(|one| (one.version, one.description, one.checksum, one.no_tx)).collect()
            };
            assert_eq!(facts(listed.resolve().await.unwrap()), facts(folder.resolve().await.unwrap()));
        }
    }
}
