//! The migrations that the relayer carries: each file in `migrations/`, as a version, a description and its SQL.

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::SqlSafeStr;

include!(concat!(env!("OUT_DIR"), "/migrations.rs"));

pub(super) fn migrator(is_sqlite: bool) -> Migrator {
    let migration = |&(version, description, sql): &(i64, &'static str, &'static str)| {
        Migration::new(version, description.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(if is_sqlite { SQLITE } else { MYSQL }.iter().map(migration).collect())
}
