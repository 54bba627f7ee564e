//! The text of each question, and who asked it where.

use parlor_client::state::QuestionPhase;
use parlor_client::Pubkey;
use sqlx::any::AnyRow;

use super::{json, Columns, Progress, Result, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestionRow {
    pub address: Pubkey,
    pub server: u64,
    pub number: u32,
    pub channel: u64,
    pub creator: u64,
    pub asset: Pubkey,
    pub text: String,
    /// Empty for a question found on chain whose row was lost.
    pub answers: Vec<String>,
    pub created_at: i64,
    pub progress: Progress,
}

impl QuestionRow {
    fn read(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            address: row.parsed("address")?,
            server: row.number("server_id")?,
            number: row.number("number")? as u32,
            channel: row.number("channel_id")?,
            creator: row.number("creator_id")?,
            asset: row.parsed("asset")?,
            text: row.text("question")?,
            answers: row.json("answers")?,
            created_at: row.signed("created_at")?,
            progress: row.progress()?,
        })
    }
}

impl Store {
    pub async fn save_question(&self, question: &QuestionRow) -> Result<()> {
        sqlx::query(
            "REPLACE INTO questions (address, server_id, number, channel_id, creator_id, asset, question, answers, created_at, progress) \
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(question.address.to_string())
        .bind(question.server as i64)
        .bind(i64::from(question.number))
        .bind(question.channel as i64)
        .bind(question.creator as i64)
        .bind(question.asset.to_string())
        .bind(&question.text)
        .bind(json(&question.answers))
        .bind(question.created_at)
        .bind(question.progress as i64)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    pub async fn question(&self, address: &Pubkey) -> Result<Option<QuestionRow>> {
        let row = sqlx::query("SELECT * FROM questions WHERE address = ?")
            .bind(address.to_string())
            .fetch_optional(&self.pool)
            .await?;
        row.as_ref().map(QuestionRow::read).transpose()
    }

    pub async fn numbered_question(&self, server: u64, number: i64) -> Result<Option<QuestionRow>> {
        let select = sqlx::query("SELECT * FROM questions WHERE server_id = ? AND number = ?");
        select
            .bind(server as i64)
            .bind(number)
            .fetch_optional(&self.pool)
            .await?
            .as_ref()
            .map(QuestionRow::read)
            .transpose()
    }

    /// The questions not yet paid out, in one server or in all, by number.
    pub async fn unfinished_questions(&self, server: Option<u64>) -> Result<Vec<QuestionRow>> {
        let select = match server {
            Some(id) => sqlx::query("SELECT * FROM questions WHERE server_id = ? AND progress < 2 ORDER BY number")
                .bind(id as i64),
            None => sqlx::query("SELECT * FROM questions WHERE progress < 2 ORDER BY number"),
        };
        select.fetch_all(&self.pool).await?.iter().map(QuestionRow::read).collect()
    }

    /// A server's last questions, newest first.
    pub(crate) async fn recent_questions(&self, server: u64, most: u32) -> Result<Vec<QuestionRow>> {
        let select = sqlx::query("SELECT * FROM questions WHERE server_id = ? ORDER BY number DESC LIMIT ?");
        select
            .bind(server as i64)
            .bind(i64::from(most))
            .fetch_all(&self.pool)
            .await?
            .iter()
            .map(QuestionRow::read)
            .collect()
    }

    /// `None` is a refund.
    pub(crate) async fn save_question_ending(&self, address: &Pubkey, outcome: Option<u8>) -> Result<()> {
        let replace = sqlx::query("REPLACE INTO question_endings (address, outcome) VALUES (?, ?)");
        replace.bind(address.to_string()).bind(outcome.map_or(-1, i64::from)).execute(&self.pool).await?;
        Ok(())
    }

    pub(crate) async fn question_ending(&self, address: &Pubkey) -> Result<Option<QuestionPhase>> {
        let select = sqlx::query("SELECT outcome FROM question_endings WHERE address = ?").bind(address.to_string());
        let outcome = select.fetch_optional(&self.pool).await?.map(|row| row.signed("outcome")).transpose()?;
        let phase = |outcome| {
            u8::try_from(outcome).map_or(QuestionPhase::Refunded, |outcome| QuestionPhase::Resolved { outcome })
        };
        Ok(outcome.map(phase))
    }

    pub async fn delete_question(&self, address: &Pubkey) -> Result<()> {
        sqlx::query("DELETE FROM questions WHERE address = ?").bind(address.to_string()).execute(&self.pool).await?;
        Ok(())
    }
}
