//! Reading every row of one database and writing them into another, of either kind, a few at a time.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use futures::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Executor, Row};

use super::query::{replace, sql, Cell};
use super::{migrations, Db, Result, Sql};

/// A page is written once it holds this much, so that no query nears MySQL's limit on a packet.
const PAGE_BYTES: usize = 1 << 20;

pub struct Table {
    pub name: String,
    /// Each with whether it holds numbers.
    columns: Vec<(String, bool)>,
}

/// By table: how many rows it has, and a hash of them that does not depend on their order.
pub type Summary = BTreeMap<String, (u64, u64)>;

/// A database as of one moment.
pub struct Dump(Sql);

impl Table {
    /// All that the migrations make, so a new one is covered as soon as it exists.
    pub fn all() -> Vec<Self> {
        let read = || {
            let schema = rusqlite::Connection::open_in_memory()?;
            migrations::SQLITE.iter().try_for_each(|(.., sql)| schema.execute_batch(sql))?;
            let mut names = schema.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")?;
            let mut columns = schema.prepare("SELECT name, type LIKE '%INT%' FROM pragma_table_info(?)")?;
            let table = |row: &rusqlite::Row| {
                let name: String = row.get(0)?;
                let columns = columns.query_map([&name], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
                Ok(Self { name, columns })
            };
            let all = names.query_map([], table)?.collect::<rusqlite::Result<_>>();
            all
        };
        read().expect("the migrations are sound")
    }

    /// In the order of a row's cells.
    pub fn columns(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|(name, _)| name.as_str())
    }

    fn listed(&self) -> String {
        Vec::from_iter(self.columns()).join(", ")
    }

    fn select(&self) -> AssertSqlSafe<String> {
        AssertSqlSafe(format!("SELECT {} FROM {}", self.listed(), self.name))
    }

    fn cells(&self, row: &AnyRow) -> sqlx::Result<Vec<Cell>> {
        let cell = |(at, (_, is_number)): (usize, &(String, bool))| match is_number {
            true => row.try_get(at).map(Cell::Number),
            false => Ok(row.try_get::<Option<String>, _>(at)?.map_or(Cell::Null, Cell::Text)),
        };
        self.columns.iter().enumerate().map(cell).collect()
    }
}

fn count((rows, hash): &mut (u64, u64), cells: &[Cell]) {
    let mut hasher = DefaultHasher::new();
    cells.hash(&mut hasher);
    (*rows, *hash) = (*rows + 1, hash.wrapping_add(hasher.finish()));
}

impl Db {
    /// Writers do not wait for it.
    pub async fn dump(&self) -> Result<Dump> {
        let mut sql = self.pool.acquire().await?.detach();
        sql.execute(match self.file {
            Some(_) => "BEGIN; SELECT COUNT(*) FROM sqlite_schema",
            None => {
                "SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ; START TRANSACTION WITH CONSISTENT SNAPSHOT"
            }
        })
        .await?;
        Ok(Dump(sql))
    }

    /// Replaces all that it holds with a dump, in one commit. `edit` may change a row, and says whether to keep it.
    /// Returns what was written.
    pub async fn load(&self, mut dump: Dump, mut edit: impl FnMut(&Table, &mut [Cell]) -> bool) -> Result<Summary> {
        let (mut sql, mut written) = (self.begin().await?, Summary::new());
        for table @ Table { name, .. } in &Table::all() {
            sql!("DELETE FROM {name}").run(&mut sql).await?;
            let (into, total) = (format!("{name} ({})", table.listed()), written.entry(name.clone()).or_default());
            let (mut rows, mut page, mut bytes) = (sqlx::query(table.select()).fetch(&mut dump.0), Vec::new(), 0);
            while let Some(row) = rows.try_next().await? {
                let mut cells = table.cells(&row)?;
                if edit(table, &mut cells) {
                    count(total, &cells);
                    let size =
                        |cell: &Cell| if let Cell::Text(text) = cell { text.len() } else { 0 } + size_of::<Cell>();
                    bytes += cells.iter().map(size).sum::<usize>();
                    page.push(cells);
                }
                if bytes >= PAGE_BYTES {
                    replace(&mut sql, &into, std::mem::take(&mut page)).await?;
                    bytes = 0;
                }
            }
            replace(&mut sql, &into, page).await?;
        }
        sql.commit().await?;
        dump.close().await.map(|()| written)
    }
}

impl Dump {
    /// How many rows each table has.
    pub async fn sizes(&mut self) -> Result<BTreeMap<String, u64>> {
        let mut sizes = BTreeMap::new();
        for Table { name, .. } in Table::all() {
            let size = sql!("SELECT COUNT(*) AS size FROM {name}").one(&mut self.0, |row| row.get("size")).await?;
            sizes.insert(name, size);
        }
        Ok(sizes)
    }

    /// Reads every row, and calls `step` for each.
    pub async fn summary(mut self, mut step: impl FnMut()) -> Result<Summary> {
        let mut summary = Summary::new();
        for table in Table::all() {
            let (total, mut rows) =
                (summary.entry(table.name.clone()).or_default(), sqlx::query(table.select()).fetch(&mut self.0));
            while let Some(row) = rows.try_next().await? {
                count(total, &table.cells(&row)?);
                step();
            }
        }
        self.close().await.map(|()| summary)
    }

    pub async fn close(self) -> Result<()> {
        Ok(sqlx::Connection::close(self.0).await?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn every_column_of_every_table_arrives() {
        let folder = tempfile::tempdir().unwrap();
        let open = async |name: &str| Db::open_file(&folder.path().join(name)).await.unwrap();
        let (old, new) = (open("old.db").await, open("new.db").await);
        let columns =
            "SELECT t.name AS t, c.name AS c, c.type AS kind FROM sqlite_schema t, pragma_table_info(t.name) c";
        let columns = sql!("{columns} WHERE t.type = 'table' AND t.name <> '_sqlx_migrations'");
        let read = |row: &crate::db::Row| Ok([row.get::<String>("t")?, row.get("c")?, row.get("kind")?]);
        let columns = columns.all(&old, read).await.unwrap();
        let tables = Vec::from_iter(columns.chunk_by(|one, other| one[0] == other[0]));
        for columns in &tables {
            let cell = |(at, [_, name, kind]): (usize, &[String; 3])| match kind.contains("INT") {
                true => Cell::Number(i64::MAX - at as i64),
                false => Cell::Text(format!("🎲'{name}")),
            };
            let row = columns.iter().enumerate().map(cell).collect();
            replace(&mut old.connection().await.unwrap(), &columns[0][0], vec![row]).await.unwrap();
        }
        let written = new.load(old.dump().await.unwrap(), |_, _| true).await.unwrap();
        assert_eq!((written.len(), &written), (tables.len(), &new.dump().await.unwrap().summary(|| ()).await.unwrap()));
        for [table, column, _] in &columns {
            let values = async |db| {
                sql!("SELECT quote({column}) AS it FROM {table}").all(db, |row| row.get::<String>("it")).await.unwrap()
            };
            assert!(!values(&new).await.is_empty() && values(&new).await == values(&old).await, "{table}.{column}");
        }
    }
}
