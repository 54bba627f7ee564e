//! Finding the question and the answer that a member means, and suggesting them while they type.

use std::cmp::Reverse;
use std::sync::Arc;

use parlor_client::state::{Bet, Question, QuestionPhase};
use serenity::all::{GuildId, UserId};

use super::cards::{answer, OpenBet};
use super::{matching, Predictions};
use crate::chain::Snapshot;
use crate::discord::option::{about, About, Suggestion, Typing};
use crate::discord::Caller;
use crate::message::limits;
use crate::message::markup::{plain, rich_within};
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
        let (meant, typed) = match self {
            Self::Position(at) if usize::from(*at) < row.answers.len() => return Ok(*at),
            Self::Position(_) => (Vec::new(), "that"),
            Self::Typed(typed) => (matching::meant(&row.answers, typed), typed.as_str()),
        };
        let (typed, number) = (rich_within(typed, 120), row.number);
        let list =
            |answers: Vec<usize>| answers.iter().map(|at| answer(row, *at as u8)).collect::<Vec<_>>().join(" · ");
        match meant[..] {
            [at] => Ok(at as u8),
            [] => {
                let all = list((0..row.answers.len()).collect());
                refuse!("“{typed}” is not an answer to #{number}. Choose from: {all}")
            }
            _ => refuse!("“{typed}” could mean more than one answer to #{number}. Choose from: {}", list(meant)),
        }
    }
}

/// How many of a server's last questions are suggested to a command that also takes settled ones.
const RECENT: u32 = 200;

/// The one whose number is typed comes first.
fn suggest_questions(mut rows: Vec<QuestionRow>, typing: &Typing) -> Vec<Suggestion> {
    let typed = key(&typing.text);
    let digits = typed.trim_start_matches('#');
    rows.sort_by_cached_key(|row| {
        let number = row.number.to_string();
        (number != digits, !number.starts_with(digits), Reverse(row.number))
    });
    let suggest = |row: QuestionRow| Suggestion {
        shown: format!("#{} {}", row.number, plain(&row.text)),
        value: row.number.into(),
    };
    rows.into_iter().map(suggest).filter(|suggestion| key(&suggestion.shown).contains(&typed)).collect()
}

/// For an option named `prediction`.
pub fn about_prediction() -> About<Predictions> {
    about("The prediction's number").suggesting(async |predictions: Arc<Predictions>, typing: Typing| {
        suggest_questions(predictions.live_rows(typing.server).await.unwrap_or_default(), &typing)
    })
}

/// [`about_prediction`], where it may be over.
pub fn about_recent_prediction() -> About<Predictions> {
    about("The prediction's number").suggesting(async |predictions: Arc<Predictions>, typing: Typing| {
        let mut rows = predictions.store.recent_questions(typing.server.get(), RECENT).await.unwrap_or_default();
        rows.retain(|row| row.progress != Progress::Opening && !row.answers.is_empty());
        suggest_questions(rows, &typing)
    })
}

/// For an answer to the question in the option `prediction`.
pub fn about_outcome() -> About<Predictions> {
    about("One of its answers").suggesting(async |predictions: Arc<Predictions>, typing: Typing| {
        let number = typing.integer("prediction").unwrap_or_default();
        let row = predictions.store.numbered_question(typing.server.get(), number).await.unwrap_or_default();
        let answers = row.map(|row| row.answers).unwrap_or_default();
        let (meant, typed) = (matching::meant(&answers, &typing.text), key(&plain(&typing.text)));
        let others = (0..answers.len()).filter(|at| !meant.contains(at) && key(&plain(&answers[*at])).contains(&typed));
        let offered = meant.iter().copied().chain(others).map(|at| plain(&answers[at]));
        // Discord would send a longer one back cut short. It can still be typed, or pressed on the card.
        offered.filter(|answer| answer.encode_utf16().count() <= limits::CHOICE).map(Suggestion::from).collect()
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

    pub(super) async fn judge(&self, row: &QuestionRow) -> Result<Option<u64>, Refusal> {
        if let Some(judge) = self.judges.lock().unwrap().get(&row.address) {
            return Ok(*judge);
        }
        let judge = self.store.question_details(&row.address).await?.judge;
        Ok(*self.judges.lock().unwrap().entry(row.address).or_insert(judge))
    }

    /// The question, if it has no result yet.
    pub(super) async fn undecided(&self, row: &QuestionRow, snapshot: &Snapshot) -> Result<Question, Refusal> {
        let (number, question) = (row.number, snapshot.get::<Question>(&row.address)?);
        let phase = match &question {
            Some(question) => Some(question.phase),
            None => self.store.question_ending(&row.address).await?,
        };
        match (phase, question) {
            (Some(QuestionPhase::Resolved { outcome }), _) => {
                refuse!("Prediction #{number} is already settled as **{}**.", answer(row, outcome))
            }
            (Some(QuestionPhase::Refunded), _) => refuse!("Prediction #{number} was refunded, so it is over."),
            (_, None) => refuse!("Prediction #{number} is over."),
            (_, Some(question)) => Ok(question),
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
