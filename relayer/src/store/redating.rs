//! Moving back what was dated while the embedded ledger's clock was ahead.

use super::question_details::QuestionDetails;
use super::rows::{cells, query};
use super::seasons::Season;
use super::{json, results, Columns, Result, Store};
use crate::wall_clock::DAY;

impl Store {
    /// Moves every time that is after `now` back by `ahead` seconds, so doing it twice changes nothing more.
    pub(crate) async fn move_dates_back(&self, now: i64, ahead: i64) -> Result<()> {
        let mut sql = self.pool.begin().await?;
        for (table, column) in [("history", "made_at"), ("actions", "made_at"), ("questions", "created_at")] {
            let update = format!("UPDATE {table} SET {column} = {column} - ? WHERE {column} > ?");
            query(&update, cells![ahead, now]).execute(&mut *sql).await?;
        }
        let (today, days) = (now / DAY, (now + ahead) / DAY - now / DAY);
        query("UPDATE claims SET day = day - ? WHERE day > ?", cells![days, today]).execute(&mut *sql).await?;
        results::move_back(&mut sql, now, ahead).await?;

        for row in sqlx::query("SELECT * FROM question_details").fetch_all(&mut *sql).await? {
            let mut details: QuestionDetails = row.json("details")?;
            if let Some(finished) = details.finished.as_mut().filter(|finished| finished.decided_at > now) {
                finished.decided_at -= ahead;
                let update = "UPDATE question_details SET details = ? WHERE address = ?";
                query(update, cells![json(&details), row.text("address")?]).execute(&mut *sql).await?;
            }
        }
        for row in sqlx::query("SELECT season FROM seasons").fetch_all(&mut *sql).await? {
            let mut season: Season = row.json("season")?;
            if season.started_at > now {
                season.started_at -= ahead;
                season.ends_at = season.ends_at.map(|end| end - ahead);
                let update = "UPDATE seasons SET season = ? WHERE server_id = ? AND number = ?";
                query(update, cells![json(&season), season.server, season.number]).execute(&mut *sql).await?;
            }
        }
        Ok(sql.commit().await?)
    }
}
