//! Queries that run unchanged on both databases, and the values that go in and come out.

use parlor_client::Pubkey;
use sqlx::any::{AnyQueryResult, AnyRow};
use sqlx::{AssertSqlSafe, Row as _};

use super::{Db, DbError, Result, Sql, Transaction};
use crate::ids::Id;

/// Well within the number of values that a query may have.
const ROWS_PER_QUERY: usize = 256;

/// A value of any kind that the tables hold.
#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Cell {
    /// Only a column of text is ever null.
    Null,
    Number(i64),
    Text(String),
}

pub struct Row(AnyRow);

/// A type that a column can hold.
pub trait Column: Sized {
    fn cell(self) -> Cell;

    fn read(row: &Row, name: &'static str) -> Result<Self>;
}

/// Says how each type is written, and how it is read from the type that the database has. `None` is unreadable.
macro_rules! columns {
    ($($(<$kind:ident>)? for $($type:ty)|+: $stored:ty, |$value:ident| $write:expr, $read:expr;)+) => {
        $(columns!(@ [$($kind)?] $stored, $value, $write, $read, $($type),+);)+
    };
    (@ [$($kind:ident)?] $stored:ty, $value:ident, $write:expr, $read:expr, $type:ty $(, $more:ty)*) => {
        impl$(<$kind>)? Column for $type {
            fn cell(self) -> Cell {
                let $value = self;
                $write
            }

            fn read(row: &Row, name: &'static str) -> Result<Self> {
                let $value: $stored = row.0.try_get(name)?;
                $read.ok_or(DbError::Unreadable(name))
            }
        }
        $(columns!(@ [] $stored, $value, $write, $read, $more);)*
    };
}

columns! {
    for u8 | u32 | u64 | i64: i64, |it| Cell::Number(it as i64), Some(it as Self);
    for bool: i64, |it| Cell::Number(it.into()), Some(it != 0);
    for String | Pubkey | i128: String, |it| Cell::Text(it.to_string()), it.parse().ok();
    for Option<Pubkey>: String, |it| Cell::Text(it.map(|it| it.to_string()).unwrap_or_default()), Some(it.parse().ok());
    <K> for Id<K>: i64, |it| Cell::Number(it.get() as i64), Id::new(it as u64);
    <K> for Option<Id<K>>: i64, |it| Cell::Number(it.map_or(0, Id::get) as i64), Some(Id::new(it as u64));
}

impl<T: Column> From<T> for Cell {
    fn from(value: T) -> Self {
        value.cell()
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Row {
    pub fn get<T: Column>(&self, name: &'static str) -> Result<T> {
        T::read(self, name)
    }

    pub fn json<T: serde::de::DeserializeOwned>(&self, name: &'static str) -> Result<T> {
        serde_json::from_str(&self.get::<String>(name)?).map_err(|_| DbError::Unreadable(name))
    }
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("stored values are plain data")
}

macro_rules! cells {
    ($($value:expr),* $(,)?) => { vec![$($crate::db::Cell::from($value)),*] };
}

/// A query, then a value for each `?`. The text may name the source's own constants in braces, but never a value.
macro_rules! sql {
    ($text:literal $(, $value:expr)* $(,)?) => {
        $crate::db::Query { text: format!($text), cells: $crate::db::cells![$($value),*] }
    };
}
pub(crate) use {cells, sql};

pub struct Query {
    pub text: String,
    pub cells: Vec<Cell>,
}

/// Where a query runs.
pub enum On<'a> {
    Pool(&'a Db),
    Connection(&'a mut Sql),
}

impl<'a> From<&'a Db> for On<'a> {
    fn from(db: &'a Db) -> Self {
        Self::Pool(db)
    }
}

impl<'a> From<&'a mut Sql> for On<'a> {
    fn from(sql: &'a mut Sql) -> Self {
        Self::Connection(sql)
    }
}

impl<'a> From<&'a mut Transaction> for On<'a> {
    fn from(sql: &'a mut Transaction) -> Self {
        Self::Connection(sql)
    }
}

impl Query {
    fn bound(self) -> sqlx::query::Query<'static, sqlx::Any, sqlx::any::AnyArguments> {
        self.cells.into_iter().fold(sqlx::query(AssertSqlSafe(self.text)), |query, cell| match cell {
            Cell::Null => query.bind(None::<String>),
            Cell::Number(number) => query.bind(number),
            Cell::Text(text) => query.bind(text),
        })
    }

    async fn execute(self, on: On<'_>) -> sqlx::Result<AnyQueryResult> {
        match on {
            On::Pool(db) => self.bound().execute(&db.pool).await,
            On::Connection(sql) => self.bound().execute(sql).await,
        }
    }

    /// Whether it changed any row.
    pub async fn run(self, on: impl Into<On<'_>>) -> Result<bool> {
        Ok(self.execute(on.into()).await?.rows_affected() > 0)
    }

    /// `None` if it found a key taken.
    pub async fn run_unless_taken(self, on: impl Into<On<'_>>) -> Result<Option<bool>> {
        match self.execute(on.into()).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(None),
            done => Ok(Some(done?.rows_affected() > 0)),
        }
    }

    pub async fn all<T>(self, on: impl Into<On<'_>>, read: impl Fn(&Row) -> Result<T>) -> Result<Vec<T>> {
        use futures::TryStreamExt;
        // A row takes many times the memory of what is read from it, so they are not all fetched first.
        let mut rows = match on.into() {
            On::Pool(db) => self.bound().fetch(&db.pool),
            On::Connection(sql) => self.bound().fetch(sql),
        };
        let mut all = Vec::new();
        while let Some(row) = rows.try_next().await? {
            all.push(read(&Row(row))?);
        }
        Ok(all)
    }

    pub async fn find<T>(self, on: impl Into<On<'_>>, read: impl Fn(&Row) -> Result<T>) -> Result<Option<T>> {
        Ok(self.all(on, read).await?.pop())
    }

    /// For a query that always gives one row.
    pub async fn one<T>(self, on: impl Into<On<'_>>, read: impl Fn(&Row) -> Result<T>) -> Result<T> {
        self.find(on, read).await?.ok_or(sqlx::Error::RowNotFound.into())
    }

    /// For a query that ends with a column which must be one of `keys`.
    pub async fn among<T>(
        self,
        sql: &mut Sql,
        keys: Vec<impl Into<Cell>>,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let (keys, mut all): (Vec<Cell>, _) = (keys.into_iter().map(Into::into).collect(), Vec::new());
        for page in keys.chunks(ROWS_PER_QUERY) {
            let text = format!("{} IN ({})", self.text, list("?", page.len()));
            all.extend(Self { text, cells: [&self.cells, page].concat() }.all(&mut *sql, &read).await?);
        }
        Ok(all)
    }
}

fn list(item: &str, times: usize) -> String {
    vec![item; times].join(", ")
}

/// Writes many rows in few queries. `table` is followed by its columns in brackets, in the order of each row's cells.
pub async fn replace(sql: &mut Sql, table: &str, rows: Vec<Vec<Cell>>) -> Result<()> {
    for page in rows.chunks(ROWS_PER_QUERY) {
        let values = list(&format!("({})", list("?", page[0].len())), page.len());
        Query { text: format!("REPLACE INTO {table} VALUES {values}"), cells: page.concat() }.run(&mut *sql).await?;
    }
    Ok(())
}
