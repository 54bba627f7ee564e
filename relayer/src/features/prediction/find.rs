//! Finding the question and the answer that a member means, and suggesting them while they type.

use std::sync::Arc;

use parlor_client::state::{Bet, Question, QuestionPhase};
use serenity::all::{GuildId, UserId};

use super::cards::{answer, OpenBet};
use super::{answers, Predictions};
use crate::chain::Snapshot;
use crate::discord::option::{about, About, Suggestion, Typing};
use crate::discord::Caller;
use crate::message::{clip, escape};
use crate::refusal::{refuse, Refusal};
use crate::store::{Progress, QuestionRow};
use crate::typed_text::key;

/// An outcome as typed, or as a button names it.
pub enum Outcome {
    Typed(String),
    Position(u8),
}

impl Outcome {
    pub fn among(&self, row: &QuestionRow) -> Result<u8, Refusal> {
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
pub fn undecided(row: &QuestionRow, snapshot: &Snapshot) -> Result<Question, Refusal> {
    let number = row.number;
    match snapshot.get::<Question>(&row.address)? {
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

/// For an option named `prediction`.
pub fn about_prediction() -> About<Predictions> {
    about("The prediction's number").suggesting(async |predictions: Arc<Predictions>, typing: Typing| {
        let newest_first = predictions.live_rows(typing.server).await.unwrap_or_default().into_iter().rev();
        let all = newest_first
            .map(|row| Suggestion { shown: format!("#{} {}", row.number, row.text), value: row.number.into() });
        all.filter(|suggestion| key(&suggestion.shown).contains(&key(&typing.text))).collect()
    })
}

/// For an answer to the question in the option `prediction`.
pub fn about_outcome() -> About<Predictions> {
    about("One of its answers").suggesting(async |predictions: Arc<Predictions>, typing: Typing| {
        let rows = predictions.live_rows(typing.server).await.unwrap_or_default();
        let row = rows.into_iter().find(|row| Some(row.number.into()) == typing.integer("prediction"));
        let answers = row.into_iter().flat_map(|row| row.answers);
        answers.filter(|answer| key(answer).contains(&key(&typing.text))).map(Suggestion::from).collect()
    })
}

impl Predictions {
    pub(super) async fn row(&self, caller: &Caller, number: i64) -> Result<QuestionRow, Refusal> {
        match self.store.numbered_question(caller.server()?.get(), number).await? {
            None => refuse!("There is no prediction #{number} in this server. `/openpredictions` lists the open ones."),
            Some(row) if row.answers.is_empty() => {
                refuse!("The bot lost its record of prediction #{number}, so its bets go back to their owners.")
            }
            Some(row) => Ok(row),
        }
    }

    /// The questions that are not yet paid. From the database alone, so that it is quick enough for suggestions.
    pub(super) async fn live_rows(&self, server: GuildId) -> Result<Vec<QuestionRow>, Refusal> {
        let mut rows = self.store.unfinished_questions(Some(server.get())).await?;
        rows.retain(|row| row.progress == Progress::Live && !row.answers.is_empty());
        Ok(rows)
    }

    pub async fn open_bets(&self, user: UserId, server: GuildId) -> Result<Vec<OpenBet>, Refusal> {
        let mut candidates = Vec::new();
        for row in self.live_rows(server).await? {
            let unit = self.assets.unit(row.asset).await?;
            candidates.push((
                self.chain.program().bet(&row.address, &self.aliases.staking(user, server, &unit)),
                row,
                unit,
            ));
        }
        let snapshot = self.chain.read(&candidates.iter().map(|(address, ..)| *address).collect::<Vec<_>>()).await?;
        let mut bets = Vec::new();
        for (address, row, unit) in candidates {
            bets.extend(snapshot.get::<Bet>(&address)?.map(|bet| OpenBet::new(&row, &bet, &unit)));
        }
        Ok(bets)
    }
}
