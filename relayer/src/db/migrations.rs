//! The migrations that the relayer carries: each file in `migrations/`, as a version, a description and its SQL.

use sqlx::migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator};
use sqlx::mysql::MySqlDatabaseError;
use sqlx::{AssertSqlSafe, Connection, Executor, SqlSafeStr};

use super::{sql, Db, Result, Sql};

/// MySQL's errors for making a table, column or index that is there, or for dropping or renaming one that is not.
const ALREADY_DONE: [u16; 6] = [1050, 1051, 1060, 1061, 1091, 1146];

include!(concat!(env!("OUT_DIR"), "/migrations.rs"));

fn migrator(is_sqlite: bool) -> Migrator {
    let migration = |&(version, description, sql): &(i64, &'static str, &'static str)| {
        Migration::new(version, description.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(if is_sqlite { SQLITE } else { MYSQL }.iter().map(migration).collect())
}

/// Runs one statement of a migration, unless an earlier start did.
///
/// A change of rows commits together with its mark in `migration_steps`. A change of layout commits by itself, so a kill
/// can leave it begun: then it is tried again, and may turn out to be done.
async fn step(sql: &mut Sql, version: i64, step: i64, statement: &str) -> Result<()> {
    let select = sql!("SELECT is_done FROM migration_steps WHERE version = ? AND step = ?", version, step);
    let was_begun = match select.find(&mut *sql, |row| row.get::<bool>("is_done")).await? {
        Some(true) => return Ok(()),
        earlier => earlier.is_some(),
    };
    let mark = |is_done: bool| sql!("REPLACE INTO migration_steps VALUES (?, ?, ?)", version, step, is_done);
    let mut transaction = sql.begin().await?;
    mark(false).run(&mut *transaction).await?;
    if let Err(error) = transaction.execute(AssertSqlSafe(statement)).await {
        let refusal = error.as_database_error().and_then(|it| it.try_downcast_ref::<MySqlDatabaseError>());
        let is_there = refusal.is_some_and(|it| ALREADY_DONE.contains(&it.number()));
        if !(is_there && was_begun) {
            if is_there {
                // What is in the way is somebody else's, and must stop the next start too.
                sql!("DELETE FROM migration_steps WHERE is_done = 0").run(&mut *transaction).await?;
            }
            return Err(MigrateError::ExecuteMigration(error, version).into());
        }
    }
    mark(true).run(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

impl Db {
    /// After a kill at any moment, the next call finishes it.
    pub(crate) async fn migrate(&self) -> Result<()> {
        match self.file {
            Some(_) => Ok(migrator(true).run(&self.pool).await?),
            None => self.migrate_by_steps(migrator(false).set_locking(false)).await,
        }
    }

    /// MySQL can't roll back a change of layout, and sqlx gives up on a migration that was cut short there.
    async fn migrate_by_steps(&self, all: &Migrator) -> Result<()> {
        let (mut sql, table) = (self.lock_migrations().await?, &all.table_name);
        sql.ensure_migrations_table(table).await?;
        let last = sql.list_applied_migrations(table).await?.last().map_or(0, |it| it.version);
        // This applies nothing. It refuses a database that is newer, or that other migrations made.
        all.run_to(last, &self.pool).await?;
        let pending: Vec<_> = all.iter().filter(|it| it.version > last).collect();
        if !pending.is_empty() {
            let columns = "version BIGINT, step BIGINT, is_done BIGINT NOT NULL, PRIMARY KEY (version, step)";
            sql!("CREATE TABLE IF NOT EXISTS migration_steps ({columns}) ENGINE = InnoDB").run(&mut sql).await?;
            for migration in pending {
                for (statement, number) in migration.sql.as_str().split_terminator(";\n").zip(0..) {
                    step(&mut sql, migration.version, number, statement).await?;
                }
                sql.skip(table, migration).await?;
            }
            sql!("DROP TABLE migration_steps").run(&mut sql).await?;
        }
        Ok(sql.close().await?)
    }

    /// Migrates, but stops short again and again, a little later each time, as a kill would. Returns how often it did.
    #[cfg(test)]
    pub(crate) async fn migrate_through_kills(&self) -> u32 {
        for kills in 0.. {
            let lifetime = std::time::Duration::from_micros(250) * kills;
            if let Ok(done) = tokio::time::timeout(lifetime, self.migrate()).await {
                return done.map(|()| kills).unwrap();
            }
        }
        unreachable!()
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Every column and index.
    async fn layout(db: &Db) -> Vec<String> {
        let select = match db.file {
            Some(_) => sql!("SELECT sql AS part FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY 1"),
            None => sql!(
                "SELECT CAST(CONCAT_WS(' ', table_name, column_name, column_type) AS CHAR(200)) AS part \
                 FROM information_schema.columns WHERE table_schema = DATABASE() \
                 UNION SELECT CAST(CONCAT_WS(' ', table_name, index_name, column_name) AS CHAR(200)) \
                 FROM information_schema.statistics WHERE table_schema = DATABASE() ORDER BY 1"
            ),
        };
        select.all(db, |row| row.get("part")).await.unwrap()
    }

    async fn empty() -> (tempfile::TempDir, Db) {
        let folder = tempfile::tempdir().unwrap();
        let db = Db::before_migration(folder.path(), "tables").await;
        (folder, db)
    }

    #[tokio::test]
    async fn migration_ends_the_same_through_kills() {
        let ((_kept, calm), (_also_kept, killed)) = (empty().await, empty().await);
        calm.migrate().await.unwrap();
        assert!(killed.migrate_through_kills().await > 0);
        assert!(layout(&calm).await.iter().any(|part| part.contains("results_by_server")));
        assert_eq!(layout(&killed).await, layout(&calm).await);
    }

    #[tokio::test]
    async fn migration_never_takes_over_a_strangers_table() {
        let (_kept, db) = empty().await;
        sql!("CREATE TABLE members (theirs BIGINT)").run(&db).await.unwrap();
        for _ in 0..2 {
            let error = db.migrate().await.unwrap_err().to_string();
            assert!(error.contains("members") && error.contains("already exists"), "{error}");
        }
    }
}
