//! Predictions.

mod advance;
mod answers;
mod ask;
mod bet;
mod judge;
mod list;

pub use answers::{key, MAX_ANSWER_CHARS, MAX_QUESTION_CHARS};
pub use ask::NewQuestion;
use parlor_client::state::{Question, QuestionPhase};

use super::{refuse, Caller, Games, Refusal};
use crate::chain::Snapshot;
use crate::message::{clip, escape};
use crate::store::QuestionRow;
use crate::views::question::answer;

/// An outcome as typed, or as a button names it.
pub enum Outcome {
    Typed(String),
    Position(u8),
}

impl Outcome {
    fn among(&self, row: &QuestionRow) -> Result<u8, Refusal> {
        let (position, typed) = match self {
            Self::Position(at) => (Some(usize::from(*at)).filter(|at| *at < row.answers.len()), "that"),
            Self::Typed(typed) => (answers::position(&row.answers, typed), typed.as_str()),
        };
        position.map(|at| at as u8).ok_or_else(|| {
            let known: Vec<_> = row.answers.iter().map(|answer| escape(answer)).collect();
            Refusal::said(format!(
                "“{}” is not an answer to #{}. Choose from: {}",
                escape(&clip(typed, 60)),
                row.number,
                known.join(" · ")
            ))
        })
    }
}

/// The question, if it has no result yet.
fn undecided(row: &QuestionRow, chain: &Snapshot) -> Result<Question, Refusal> {
    let number = row.number;
    match chain.get::<Question>(&row.address)? {
        None => refuse!("Prediction #{number} is already settled."),
        Some(question) => match question.phase {
            QuestionPhase::Resolved { outcome } => {
                refuse!("Prediction #{number} is already settled as **{}**.", answer(row, outcome))
            }
            QuestionPhase::Refunded => refuse!("Prediction #{number} is already settled: it was refunded."),
            QuestionPhase::Open | QuestionPhase::Closed => Ok(question),
        },
    }
}

impl Games {
    async fn question_row(&self, caller: &Caller, number: i64) -> Result<QuestionRow, Refusal> {
        match self.store.numbered_question(caller.server()?, number).await? {
            None => refuse!("There is no prediction #{number} in this server. `/openpredictions` lists the open ones."),
            Some(row) if row.answers.is_empty() => {
                refuse!("The bot lost its record of prediction #{number}, so its bets go back to their owners.")
            }
            Some(row) => Ok(row),
        }
    }
}
