//! What has happened to a question besides its bets: its judge, edits, rulings and corrections.

use anchor_lang::{AnchorDeserialize, AnchorSerialize};
use parlor_client::state::Question;
use parlor_client::Pubkey;
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::rows::{cells, query, replace};
use super::{json, Columns, Progress, Result, Store};
use crate::settings::GameSettings;

/// Users are ids.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct QuestionDetails {
    pub judge: Option<u64>,
    /// Whether its creator, who names the judge, was a moderator.
    pub asked_by_moderator: bool,
    /// The server's `token_hold` when it was asked, in seconds.
    pub token_hold: i64,
    /// By whom, and when.
    pub edited: Option<(u64, i64)>,
    #[serde(rename = "pending")]
    pub held: Option<HeldRuling>,
    /// How many rulings have been held, which tells a button of an earlier one from the current one's.
    #[serde(rename = "proposals")]
    pub rulings_held: u32,
    /// Who settled or refunded it.
    pub ruled_by: Option<u64>,
    /// Whose agreement ended the hold.
    pub agreed: Option<Agreed>,
    pub removed_by: Option<u64>,
    /// Whether its text has been taken out of its messages.
    pub erased: bool,
    /// Whether it was removed when it was over already.
    pub removed_late: bool,
    pub finished: Option<Finished>,
    /// The latest.
    pub correction: Option<CorrectionRound>,
}

impl QuestionDetails {
    /// In seconds. Shortening the server's hold does not shorten that of a question which is open.
    pub fn hold_in_tokens(&self, games: &GameSettings) -> i64 {
        self.token_hold.max(games.token_hold.0.as_secs() as i64)
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ruling {
    Refund,
    /// A refund that also erases the question's text.
    Removal,
    /// With the outcome that won.
    #[serde(untagged)]
    Result(u8),
}

impl Ruling {
    pub fn outcome(self) -> Option<u8> {
        let Self::Result(outcome) = self else { return None };
        Some(outcome)
    }
}

/// A ruling that has been given, and is not paid yet.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct HeldRuling {
    #[serde(rename = "outcome")]
    pub ruling: Ruling,
    pub by: u64,
    #[serde(rename = "due")]
    pub wait: Wait,
    /// The losers who have agreed.
    pub agreed: Vec<u64>,
    /// The losers whom its announcement pings. `None` until they have been looked up.
    #[serde(default)]
    pub pinged: Option<Vec<u64>>,
}

impl HeldRuling {
    /// Whoever gave it, and those who have agreed.
    pub fn in_favour(&self) -> Vec<u64> {
        self.agreed.iter().copied().chain([self.by]).collect()
    }
}

/// What a held ruling waits for.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Wait {
    /// This time, unless it is agreed or disputed first.
    Until(i64),
    /// A moderator.
    Disputed { disputed_by: u64 },
    /// A moderator or all the losers, since nobody can be sure that they saw it.
    Agreement,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Agreed {
    Moderator(u64),
    Losers,
}

/// A question whose bets are all paid, and in the results.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finished {
    pub decided_at: i64,
    /// How many of its server's seasons were over by then.
    pub seasons_over: u32,
    /// Its account as it was decided, in Borsh.
    #[serde(with = "hex")]
    account: Vec<u8>,
}

impl Finished {
    pub fn new(question: &Question, decided_at: i64, seasons_over: u32) -> Self {
        let mut account = Vec::new();
        AnchorSerialize::serialize(question, &mut account).expect("a Vec takes any write");
        Self { decided_at, seasons_over, account }
    }

    pub fn question(&self) -> Option<Question> {
        Question::try_from_slice(&self.account).ok()
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct CorrectionRound {
    /// From 1.
    pub round: u32,
    /// `None` for a refund.
    pub outcome: Option<u8>,
    pub by: u64,
    pub done: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum QuestionChange {
    Details(Box<QuestionDetails>),
    Text {
        text: String,
        answers: Vec<String>,
    },
    /// Has a finished question followed again, for a correction or a removal.
    Resume,
}

async fn save(sql: &mut AnyConnection, address: &Pubkey, details: &QuestionDetails) -> Result<()> {
    replace(sql, "question_details (address, details)", vec![cells![address.to_string(), json(details)]]).await
}

impl QuestionChange {
    pub(super) async fn write(&self, sql: &mut AnyConnection, address: &Pubkey) -> Result<()> {
        let update = match self {
            Self::Details(details) => return save(sql, address, details).await,
            Self::Text { text, answers } => query(
                "UPDATE questions SET question = ?, answers = ? WHERE address = ?",
                cells![text.as_str(), json(answers), address.to_string()],
            ),
            Self::Resume => query(
                "UPDATE questions SET progress = ? WHERE address = ?",
                cells![Progress::Live as i64, address.to_string()],
            ),
        };
        update.execute(sql).await?;
        Ok(())
    }
}

impl Store {
    pub(crate) async fn question_details(&self, address: &Pubkey) -> Result<QuestionDetails> {
        let select = query("SELECT details FROM question_details WHERE address = ?", cells![address.to_string()]);
        select.fetch_optional(&self.pool).await?.map_or(Ok(QuestionDetails::default()), |row| row.json("details"))
    }

    /// Call under the question's lock.
    pub(crate) async fn save_question_details(&self, address: &Pubkey, details: &QuestionDetails) -> Result<()> {
        save(&mut *self.pool.acquire().await?, address, details).await
    }
}
