//! Other shards' questions to shard 0 about presses in DMs, and its latest answer.

use super::rows::{cells, query};
use super::{Columns, Result, Store};

pub(crate) struct DmChecks {
    pub asked: u64,
    pub answered: u64,
    pub last_outage: i64,
}

impl Store {
    pub(crate) async fn dm_checks(&self) -> Result<DmChecks> {
        let row = sqlx::query("SELECT * FROM dm_checks").fetch_one(&self.pool).await?;
        let (asked, answered) = (row.number("asked")?, row.number("answered")?);
        Ok(DmChecks { asked, answered, last_outage: row.signed("last_outage")? })
    }

    /// Returns the number that an answer must have reached to be later than this question.
    pub(crate) async fn ask_dm_check(&self) -> Result<u64> {
        sqlx::query("UPDATE dm_checks SET asked = asked + 1").execute(&self.pool).await?;
        Ok(self.dm_checks().await?.asked)
    }

    pub(crate) async fn answer_dm_checks(&self, up_to: u64, last_outage: i64) -> Result<()> {
        let update = query("UPDATE dm_checks SET answered = ?, last_outage = ?", cells![up_to, last_outage]);
        Ok(update.execute(&self.pool).await.map(drop)?)
    }
}
