//! The migrations that the relayer carries: each file in `migrations/`, as a version, a description and its SQL.

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::SqlSafeStr;

use super::{Db, DbError, Result};

include!(concat!(env!("OUT_DIR"), "/migrations.rs"));

fn migrator(is_sqlite: bool) -> Migrator {
    let migration = |&(version, description, sql): &(i64, &'static str, &'static str)| {
        Migration::new(version, description.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(if is_sqlite { SQLITE } else { MYSQL }.iter().map(migration).collect())
}

impl Db {
    pub(crate) async fn migrate(&self) -> Result<()> {
        migrator(self.file.is_some()).run(&self.pool).await.map_err(DbError::Migration)
    }

    /// A new database, as it was before the migration with this description: on the server that `PARLOR_TEST_MYSQL`
    /// names, or else in `folder`.
    #[cfg(test)]
    pub(crate) async fn before_migration(folder: &std::path::Path, description: &str) -> Self {
        let db = match std::env::var("PARLOR_TEST_MYSQL") {
            Ok(server) => {
                let name = format!("migrated_{:x}", rand::random::<u64>());
                let admin = Self::connect_as_it_is(&server, None).await.unwrap();
                sqlx::raw_sql(sqlx::AssertSqlSafe(format!("CREATE DATABASE {name}")))
                    .execute(&admin.pool)
                    .await
                    .unwrap();
                Self::connect_as_it_is(&format!("{server}/{name}"), None).await.unwrap()
            }
            Err(_) => {
                let file = folder.join("old.db");
                Self::connect_as_it_is(&format!("sqlite://{}?mode=rwc", file.display()), Some(file)).await.unwrap()
            }
        };
        let all = migrator(db.file.is_some());
        let earlier = all.iter().take_while(|it| it.description != description).cloned().collect();
        Migrator::with_migrations(earlier).run(&db.pool).await.unwrap();
        db
    }
}
