//! The tables of questions: each one's text, who asked it where, its details, and how it ended.

use parlor_client::state::QuestionPhase;
use parlor_client::wording::Salt;
use parlor_client::Pubkey;
use parlor_rules::prediction::Outcomes;
use serde::{Deserialize, Serialize};
use serde_with::{serde_as, DisplayFromStr};

use super::details::Details;
use crate::db::{cells, json, replace, sql, Db, Effect, On, Result, Row, Sql, Writing};
use crate::engine::{GameKind, Progress, Tag};
use crate::ids::{ChannelId, RequestId, ServerId, UserId};

pub const TABLES: &[&str] = &["questions", "question_details", "question_endings", "question_odds", "slates"];

/// That of the command which began it.
pub type SlateId = RequestId;

pub fn slate_message_id(slate: SlateId, part: &str) -> String {
    format!("slate:{slate}:{part}")
}

#[derive(Clone)]
pub struct QuestionRow {
    pub address: Pubkey,
    pub server: ServerId,
    pub number: u32,
    /// For a question found on chain whose row was lost, this and the creator are `None`, and the answers are empty.
    pub channel: Option<ChannelId>,
    pub creator: Option<UserId>,
    pub asset: Pubkey,
    pub text: String,
    pub answers: Vec<String>,
    /// `None` if version 1 or 2 asked it, and hashed its text with the alias key.
    pub salt: Option<Salt>,
    /// A question of a slate has no card, ping or summary of its own. It stays `Opening` until the whole slate is open.
    pub slate: Option<SlateId>,
    /// The bot runs the questions of a tournament. The one that holds its entries has no channel, and so no messages.
    pub tournament: Option<RequestId>,
    pub created_at: i64,
    pub progress: Progress,
}

impl QuestionRow {
    pub fn tag(&self) -> Tag {
        Tag(self.number.into())
    }

    pub fn is_pot(&self) -> bool {
        self.tournament.is_some() && self.channel.is_none()
    }

    /// What results and history call it.
    pub fn kind(&self) -> GameKind {
        if self.is_pot() {
            GameKind::Tournament
        } else {
            GameKind::Question(self.number)
        }
    }

    /// The outbox's id for one of its messages.
    pub fn message_id(&self, part: &str) -> String {
        format!("question:{}:{part}", self.address)
    }

    pub fn card_id(&self) -> String {
        self.slate.map_or_else(|| self.message_id("card"), |slate| slate_message_id(slate, "card"))
    }

    fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            address: row.get("address")?,
            server: row.get("server_id")?,
            number: row.get("number")?,
            channel: row.get("channel_id")?,
            creator: row.get("creator_id")?,
            asset: row.get("asset")?,
            text: row.get("question")?,
            answers: row.json("answers")?,
            salt: hex::FromHex::from_hex(row.get::<String>("salt")?).ok(),
            slate: row.get("slate_id")?,
            tournament: row.get("tournament_id")?,
            created_at: row.get("created_at")?,
            progress: row.get("progress")?,
        })
    }

    pub async fn save(&self, db: &Db) -> Result<()> {
        let Self { address, server, number, channel, creator, asset, slate, tournament, created_at, progress, .. } =
            *self;
        let (text, answers, salt) = (&*self.text, json(&self.answers), self.salt.map(hex::encode).unwrap_or_default());
        let row = cells![address, server, number, channel, creator, asset, text, answers, salt];
        let row = [row, cells![slate, tournament, created_at, progress]].concat();
        let table = "questions (address, server_id, number, channel_id, creator_id, asset, question, answers, salt, \
                     slate_id, tournament_id, created_at, progress)";
        replace(&mut *db.connection().await?, table, vec![row]).await
    }

    pub async fn find(db: &Db, address: Pubkey) -> Result<Option<Self>> {
        sql!("SELECT * FROM questions WHERE address = ?", address).find(db, Self::read).await
    }

    pub async fn numbered(db: &Db, server: ServerId, number: i64) -> Result<Option<Self>> {
        sql!("SELECT * FROM questions WHERE server_id = ? AND number = ?", server, number).find(db, Self::read).await
    }

    pub async fn with_numbers(db: &Db, server: ServerId, numbers: impl IntoIterator<Item = u32>) -> Result<Vec<Self>> {
        let select = sql!("SELECT * FROM questions WHERE server_id = ? AND number", server);
        select.among(&mut *db.connection().await?, Vec::from_iter(numbers), Self::read).await
    }

    /// By number.
    pub async fn of_slate(db: &Db, slate: SlateId) -> Result<Vec<(Self, Details)>> {
        let select = "SELECT q.*, d.details FROM questions q JOIN question_details d ON d.address = q.address";
        sql!("{select} WHERE q.slate_id = ? ORDER BY q.number", slate)
            .all(db, |row| Ok((Self::read(row)?, row.json("details")?)))
            .await
    }

    /// The questions not yet paid out, in one server or in all, by number.
    pub async fn unfinished(db: &Db, server: Option<ServerId>) -> Result<Vec<Self>> {
        let select = match server {
            Some(id) => sql!("SELECT * FROM questions WHERE server_id = ? AND progress < 2 ORDER BY number", id),
            None => sql!("SELECT * FROM questions WHERE progress < 2 ORDER BY number"),
        };
        select.all(db, Self::read).await
    }

    /// A server's questions up to the number `last`, newest first.
    pub async fn recent(db: &Db, server: ServerId, last: u32, most: u32) -> Result<Vec<Self>> {
        let select = "SELECT * FROM questions WHERE server_id = ? AND number <= ?";
        sql!("{select} ORDER BY number DESC LIMIT ?", server, last, most).all(db, Self::read).await
    }

    pub async fn delete(&self, db: &Db) -> Result<()> {
        sql!("DELETE FROM questions WHERE address = ?", self.address).run(db).await.map(drop)
    }

    pub async fn save_ending(&self, db: &Db, result: Outcomes) -> Result<()> {
        sql!("REPLACE INTO question_endings (address, outcome) VALUES (?, ?)", self.address, result.0 as i64)
            .run(db)
            .await
            .map(drop)
    }

    pub async fn ending(&self, db: &Db) -> Result<Option<QuestionPhase>> {
        let read = |row: &Row| Ok(QuestionPhase::decided(Outcomes(row.get::<i64>("outcome")? as u64)));
        sql!("SELECT outcome FROM question_endings WHERE address = ?", self.address).find(db, read).await
    }

    pub async fn details(&self, db: &Db) -> Result<Details> {
        let select = sql!("SELECT details FROM question_details WHERE address = ?", self.address);
        Ok(select.find(db, |row| row.json("details")).await?.unwrap_or_default())
    }

    /// Call under the question's lock.
    pub async fn save_details(&self, db: &Db, details: &Details) -> Result<()> {
        save_details(db.into(), self.address, details).await
    }

    pub fn change(&self, change: Change) -> QuestionChange {
        QuestionChange { address: self.address, change }
    }
}

async fn save_details(on: On<'_>, address: Pubkey, details: &Details) -> Result<()> {
    sql!("REPLACE INTO question_details (address, details) VALUES (?, ?)", address, json(details))
        .run(on)
        .await
        .map(drop)
}

#[serde_as]
#[derive(Serialize, Deserialize)]
pub struct QuestionChange {
    #[serde_as(as = "DisplayFromStr")]
    address: Pubkey,
    change: Change,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Details(Box<Details>),
    Text {
        text: String,
        answers: Vec<String>,
    },
    /// Has a finished question, and its slate, followed again, for a correction or a removal.
    Resume,
}

#[typetag::serde(name = "question")]
#[async_trait::async_trait]
impl Effect for QuestionChange {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        let address = self.address;
        let update = match &self.change {
            Change::Details(details) => return save_details(On::Connection(writing.sql), address, details).await,
            Change::Text { text, answers } => {
                sql!(
                    "UPDATE questions SET question = ?, answers = ? WHERE address = ?",
                    &**text,
                    json(answers),
                    address
                )
            }
            Change::Resume => {
                let its_slate = "id = (SELECT slate_id FROM questions WHERE address = ?)";
                sql!("UPDATE slates SET progress = ? WHERE {its_slate}", Progress::Live, address)
                    .run(&mut *writing.sql)
                    .await?;
                sql!("UPDATE questions SET progress = ? WHERE address = ?", Progress::Live, address)
            }
        };
        update.run(&mut *writing.sql).await.map(drop)
    }
}

pub async fn move_dates_back(sql: &mut Sql, now: i64, ahead: i64) -> Result<()> {
    sql!("UPDATE questions SET created_at = created_at - ? WHERE created_at > ?", ahead, now).run(&mut *sql).await?;
    let read = |row: &Row| Ok((row.get("address")?, row.json::<Details>("details")?));
    for (address, mut details) in sql!("SELECT * FROM question_details").all(&mut *sql, read).await? {
        if let Some(finished) = details.finished.as_mut().filter(|finished| finished.decided_at > now) {
            finished.decided_at -= ahead;
            save_details(On::Connection(sql), address, &details).await?;
        }
    }
    Ok(())
}
