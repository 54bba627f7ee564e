//! Lines of history and results as effects. A crowd's are gathered, and written with their standings in a few queries.

use super::history::{self, Change, Line, PurseSeen};
use super::results::{self, GameResult};
use super::standings::Moves;
use crate::db::{Effect, Gathered, Result, Sql, Writing};

#[derive(Default)]
struct Books {
    changes: Vec<Change>,
    results: Vec<GameResult>,
}

#[async_trait::async_trait]
impl Gathered for Books {
    async fn write(self: Box<Self>, sql: &mut Sql) -> Result<()> {
        let mut moves = Moves::default();
        history::write(sql, self.changes, &mut moves).await?;
        results::write(sql, self.results, &mut moves).await?;
        moves.write(sql).await
    }
}

#[typetag::serde(name = "line")]
#[async_trait::async_trait]
impl Effect for Line {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        writing.gather::<Books>().changes.push(Change::Line(self.clone()));
        Ok(())
    }
}

#[typetag::serde(name = "purse_seen")]
#[async_trait::async_trait]
impl Effect for PurseSeen {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        writing.gather::<Books>().changes.push(Change::Seen(*self));
        Ok(())
    }
}

#[typetag::serde(name = "result")]
#[async_trait::async_trait]
impl Effect for GameResult {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        writing.gather::<Books>().results.push(*self);
        Ok(())
    }
}
