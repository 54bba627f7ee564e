//! Finding the question and the answer that a member means, and suggesting them while they type.

use std::cmp::Reverse;
use std::sync::Arc;

use futures::future::try_join_all;
use parlor_client::state::{Bet, Question, QuestionPhase};
use parlor_client::Pubkey;
use serenity::all::{GuildId, UserId};

use super::buttons::Wording;
use super::cards::{answer, OpenBet};
use super::{matching, Predictions};
use crate::chain::Snapshot;
use crate::discord::option::{about, About, Suggestion, Typing};
use crate::discord::Caller;
use crate::engine::Unit;
use crate::message::limits;
use crate::message::markup::{plain, rich_within};
use crate::refusal::{refuse, Refusal};
use crate::store::{typed, Progress, QuestionRow};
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
async fn suggest_questions(predictions: &Predictions, rows: Vec<QuestionRow>, typing: &Typing) -> Vec<Suggestion> {
    let mut rows = predictions.only_visible(&typing.caller, rows).await.unwrap_or_default();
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
        suggest_questions(&predictions, predictions.live_rows(typing.server).await.unwrap_or_default(), &typing).await
    })
}

/// [`about_prediction`], where it may be over.
pub fn about_recent_prediction() -> About<Predictions> {
    about("The prediction's number").suggesting(async |predictions: Arc<Predictions>, typing: Typing| {
        let mut rows = predictions.store.recent_questions(typing.server.get(), RECENT).await.unwrap_or_default();
        rows.retain(|row| row.progress != Progress::Opening && !row.answers.is_empty());
        suggest_questions(&predictions, rows, &typing).await
    })
}

/// For an answer to the question in the option `prediction`.
pub fn about_outcome() -> About<Predictions> {
    about("One of its answers").suggesting(async |predictions: Arc<Predictions>, typing: Typing| {
        let number = typing.integer("prediction").unwrap_or_default();
        let answers = predictions.find(&typing.caller, number).await.map(|row| row.answers).unwrap_or_default();
        let (meant, typed) = (matching::meant(&answers, &typing.text), key(&plain(&typing.text)));
        let others = (0..answers.len()).filter(|at| !meant.contains(at) && key(&plain(&answers[*at])).contains(&typed));
        let offered = meant.iter().copied().chain(others).map(|at| plain(&answers[at]));
        // Discord would send a longer one back cut short. It can still be typed, or pressed on the card.
        offered.filter(|answer| answer.encode_utf16().count() <= limits::CHOICE).map(Suggestion::from).collect()
    })
}

/// The same for a question that is hidden from the caller, who so learns nothing of it.
fn not_found(number: i64) -> Refusal {
    Refusal::said(format!(
        "There is no prediction #{number} in a channel that you can see. `/openpredictions` lists the open ones."
    ))
}

impl Predictions {
    /// A question that the caller may know of.
    pub(super) async fn find(&self, caller: &Caller, number: i64) -> Result<QuestionRow, Refusal> {
        let row = self.row(caller, number).await?;
        self.is_visible(caller, &row).await?.then_some(row).ok_or_else(|| not_found(number))
    }

    /// A question belongs to those who can see its channel. Its judge keeps it whatever is done to them, and
    /// moderators look after one whose channel is gone.
    async fn is_visible(&self, caller: &Caller, row: &QuestionRow) -> Result<bool, Refusal> {
        Ok(match self.channels.is_seen_by(row.channel, caller, row.server()).await? {
            Some(true) => true,
            None if caller.is_moderator(&self.servers.get(row.server()).await?.games) => true,
            _ => self.store.question_details(&row.address).await?.judge == Some(caller.user.get()),
        })
    }

    async fn only_visible(&self, caller: &Caller, rows: Vec<QuestionRow>) -> Result<Vec<QuestionRow>, Refusal> {
        let visible = try_join_all(rows.iter().map(|row| self.is_visible(caller, row))).await?;
        Ok(rows.into_iter().zip(visible).filter_map(|(row, visible)| visible.then_some(row)).collect())
    }

    pub(super) fn wording(&self, row: &QuestionRow) -> Wording {
        Wording::of(&self.aliases.question_hash(row.server(), row.number, &row.text, &row.answers))
    }

    /// Refuses a form or a Confirm that was opened on another wording than the `current` one.
    pub(super) async fn require_wording(
        &self,
        row: &QuestionRow,
        seen: Wording,
        current: Wording,
    ) -> Result<(), Refusal> {
        let unchanged = match seen {
            Wording::Hashed(_) => seen == current,
            Wording::Unstated => self.store.question_details(&row.address).await?.edited.is_none(),
        };
        if !unchanged {
            refuse!(
                "#{} was reworded after you opened that, so nothing changed. Read its card, and try again.",
                row.number
            );
        }
        Ok(())
    }

    pub(super) fn bet_address(&self, row: &QuestionRow, unit: &Unit, user: u64) -> Pubkey {
        self.chain
            .program()
            .bet(&row.address, &self.aliases.staking(typed(user).unwrap_or_default(), row.server(), unit))
    }

    /// Whoever the caller is.
    pub(super) async fn row(&self, caller: &Caller, number: i64) -> Result<QuestionRow, Refusal> {
        match self.store.numbered_question(caller.server()?.get(), number).await? {
            None => Err(not_found(number)),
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
            candidates.push((self.bet_address(&row, &unit, user.get()), row, unit));
        }
        let snapshot = self.chain.read(&candidates.iter().map(|(address, ..)| *address).collect::<Vec<_>>()).await?;
        let mut bets = Vec::new();
        for (address, row, unit) in candidates {
            bets.extend(snapshot.get::<Bet>(&address)?.map(|bet| OpenBet::new(&row, &bet, &unit)));
        }
        Ok(bets)
    }
}
