//! What forgetting a member needs to know of questions.

use parlor_client::state::Question;

use super::details::Details;
use super::rows::QuestionRow;
use super::Predictions;
use crate::db::{self, json, sql, Row, Sql};
use crate::engine::Progress;
use crate::ids::{ServerId, UserId};
use crate::refusal::Refusal;

impl Predictions {
    /// Whether one of a server's questions is being paid or corrected, and so has results that are still to be written.
    pub async fn is_paying(&self, server: ServerId) -> Result<bool, Refusal> {
        let mut rows = QuestionRow::unfinished(&self.db, Some(server)).await?;
        rows.retain(|row| row.progress == Progress::Live);
        let snapshot = self.chain.read(&Vec::from_iter(rows.iter().map(|row| row.address))).await?;
        let is_undecided =
            |row: &QuestionRow| matches!(snapshot.get::<Question>(&row.address), Ok(Some(it)) if !it.is_decided());
        Ok(!rows.iter().all(is_undecided))
    }
}

/// Deletes the slates that a member never posted, and takes their name out of the answers to "Who wins?" of each
/// tournament that they played in. `nobody` takes its place. Returns what those answers were.
pub async fn erase(sql: &mut Sql, server: ServerId, user: UserId, nobody: &str) -> db::Result<Vec<String>> {
    let (id, mut erased) = (&*user.to_string(), Vec::new());
    sql!("DELETE FROM slates WHERE server_id = ? AND progress = 0 AND INSTR(slate, ?) > 0", server, id)
        .run(&mut *sql)
        .await?;
    let select = "SELECT q.address, answers, details FROM questions q JOIN question_details d ON d.address = q.address";
    let select = sql!(
        "{select} WHERE server_id = ? AND tournament_id <> 0 AND progress = 2 AND INSTR(details, ?) > 0",
        server,
        id
    );
    let read = |row: &Row| {
        Ok((row.get::<String>("address")?, row.json::<Vec<String>>("answers")?, row.json::<Details>("details")?))
    };
    for (address, mut answers, details) in select.all(&mut *sql, read).await? {
        for (answer, _) in answers.iter_mut().zip(details.entrants).filter(|(_, entrant)| *entrant == user) {
            erased.push(std::mem::replace(answer, nobody.into()));
        }
        sql!("UPDATE questions SET answers = ? WHERE address = ?", json(&answers), address).run(&mut *sql).await?;
    }
    Ok(erased)
}
