//! Reading and writing many rows in few queries.

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe};

use super::Result;

/// Well within the number of values that a query may have.
const ROWS_PER_QUERY: usize = 256;

/// A value of either kind that the tables hold.
#[derive(Clone)]
pub(super) enum Cell {
    Number(i64),
    Text(String),
}

impl From<i64> for Cell {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<u64> for Cell {
    fn from(number: u64) -> Self {
        Self::Number(number as i64)
    }
}

impl From<u32> for Cell {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! cells {
    ($($value:expr),* $(,)?) => { vec![$($crate::store::rows::Cell::from($value)),*] };
}
pub(super) use cells;

/// `text` is put together from the source's own words. Every value goes in `cells`.
pub(super) fn query(text: &str, cells: Vec<Cell>) -> Query<'static, Any, AnyArguments> {
    cells.into_iter().fold(sqlx::query(AssertSqlSafe(text)), |query, cell| match cell {
        Cell::Number(number) => query.bind(number),
        Cell::Text(text) => query.bind(text),
    })
}

fn list(item: &str, times: usize) -> String {
    vec![item; times].join(", ")
}

/// `table` is followed by its columns in brackets, in the order of each row's cells.
pub(super) async fn replace(sql: &mut AnyConnection, table: &str, rows: Vec<Vec<Cell>>) -> Result<()> {
    for page in rows.chunks(ROWS_PER_QUERY) {
        let values = list(&format!("({})", list("?", page[0].len())), page.len());
        query(&format!("REPLACE INTO {table} VALUES {values}"), page.concat()).execute(&mut *sql).await?;
    }
    Ok(())
}

/// `select` takes `first`, and ends with a column that must be one of `keys`.
pub(super) async fn among(
    sql: &mut AnyConnection,
    select: &str,
    first: Vec<Cell>,
    keys: Vec<Cell>,
) -> Result<Vec<AnyRow>> {
    let mut rows = Vec::new();
    for page in keys.chunks(ROWS_PER_QUERY) {
        let select = format!("{select} IN ({})", list("?", page.len()));
        rows.extend(query(&select, [&first, page].concat()).fetch_all(&mut *sql).await?);
    }
    Ok(rows)
}

/// Removes the rows of `table` whose `column` is one of `keys`.
pub(super) async fn remove(sql: &mut AnyConnection, table: &str, column: &str, keys: Vec<Cell>) -> Result<()> {
    among(sql, &format!("DELETE FROM {table} WHERE {column}"), Vec::new(), keys).await.map(drop)
}
