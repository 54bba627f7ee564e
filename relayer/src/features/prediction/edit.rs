//! `/edit`.

use std::sync::Arc;

use parlor_client::state::{Edit, Question, Schedule};

use super::answers::{self, TextError};
use super::find::about_prediction;
use super::locked::{Deed, Locked};
use super::{closes, matching, Predictions};
use crate::discord::command::{options, Command};
use crate::discord::option::{about, Mentioning};
use crate::discord::Caller;
use crate::message::markup::rich;
use crate::message::when;
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{QuestionChange, QuestionRow};

options! {
    pub struct EditQuestion for Predictions {
        prediction: i64 = about_prediction(),
        question: Option<Mentioning> = about("Its new text"),
        answers: Option<Mentioning> = about("All its answers, in the same order"),
        closes: Option<String> = about("A new end to the betting, such as 2h or 20:00 UTC; reopens it if closed"),
    }
}

impl Command for EditQuestion {
    const NAME: &str = "edit";
    const DESCRIPTION: &str = "Reword or postpone a prediction (its creator before the first bet, or a moderator)";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let number = self.prediction;
        let mut locked = predictions.lock(caller, number).await?;
        if !locked.by_moderator() {
            if !locked.by_creator() {
                refuse!("Only its creator or a moderator can edit prediction #{number}.");
            }
            locked.server.require_admitted(caller.user)?;
        }
        let question = predictions.undecided(&locked.row, &locked.snapshot).await?;
        if question.bets > 0 && !locked.unit.is_points() {
            refuse!("Tokens have been bet on #{number}, so it can't be changed. A moderator can `/refund` it.");
        }
        if question.bets > 0 && !locked.by_moderator() {
            refuse!("Someone has bet on #{number}, so only a moderator can edit it now.");
        }
        let (text, answers) = self.texts(&locked.row)?;
        let schedule = self.closes.as_deref().map(|closes| schedule(&locked, &question, closes)).transpose()?;

        let (row, shown) =
            (&locked.row, |all: &[String]| all.iter().map(|it| rich(it)).collect::<Vec<_>>().join(" · "));
        let mut changes = Vec::new();
        changes.extend((text != row.text).then(|| format!("It now reads “{}”.", rich(&text))));
        changes.extend((answers != row.answers).then(|| format!("Its answers are now {}.", shown(&answers))));
        changes.extend(schedule.map(|schedule| format!("Betting closes {}.", when(schedule.closes_at))));
        if changes.is_empty() {
            refuse!("That changes nothing. Give a new `question`, `answers` or `closes`.");
        }
        predictions.budget.require_share(row.server()).await?;
        let mut done = format!("Prediction #{number} is edited. {}", changes.join(" "));
        changes.extend((answers != row.answers).then(|| format!("Before, its answers were {}.", shown(&row.answers))));

        let text_hash = predictions.aliases.question_hash(row.server(), row.number, &text, &answers);
        // Bets that were checked against the old wording land first. Later ones see the new.
        let _no_bets = predictions.wordings.lock(row.address).await;
        let lane = predictions.purses.lane(row.server()).await?;
        let edit = Edit { text_hash, schedule, before_bets: !locked.by_moderator() };
        let edit = predictions.chain.program().question_edit(lane.change, row.address, edit);
        locked.details.edited = Some((caller.user.get(), locked.snapshot.now));
        if locked.details.held.take().is_some() {
            done += " The ruling that was waiting is withdrawn.";
        }
        let (words, staked) = (format!("edited #{number}."), locked.view(&question).total());
        let mut records =
            locked.records(Deed { kind: Self::NAME, words, detail: changes.join("\n"), staked, outcome: None });
        records.push(locked.record(QuestionChange::Text { text, answers }));
        predictions.commit(&locked, Some(edit), records, done).await
    }
}

impl EditQuestion {
    fn texts(&self, row: &QuestionRow) -> Result<(String, Vec<String>), Refusal> {
        let said = |error: TextError| Refusal::said(error.to_string());
        let text = self
            .question
            .as_ref()
            .map_or(Ok(row.text.clone()), |text| answers::question(&text.named()))
            .map_err(said)?;
        let answers = match &self.answers {
            Some(list) => answers::answers(Some(&list.typed), |part| list.with_names(part)).map_err(said)?,
            None => row.answers.clone(),
        };
        if answers.len() != row.answers.len() {
            let (number, old, new) = (row.number, row.answers.len(), answers.len());
            refuse!("#{number} has {old} answers, and you gave {new}. Answers can be reworded, but not added or taken away.");
        }
        // Bets are on positions, so moving an answer would move its bets to another.
        for (at, answer) in answers.iter().enumerate().filter(|(at, answer)| **answer != row.answers[*at]) {
            if let Some(old) =
                row.answers.iter().position(|old| matching::look_alike(old, answer)).filter(|old| *old != at)
            {
                refuse!(
                    "“{}” is answer {}, and must stay there. Give the answers in the same order.",
                    rich(answer),
                    old + 1
                );
            }
        }
        answers::require_fit(&text, &answers).map_err(said)?;
        Ok((text, answers))
    }
}

/// A postponed question gets as long for its result as a new one would.
fn schedule(locked: &Locked, question: &Question, closes: &str) -> Result<Schedule, Refusal> {
    let (now, refund_after) = (locked.snapshot.now, locked.server.games.refund_after);
    let closes_at = now + closes::betting_time(closes, refund_after, now)?;
    let latest = question.last_deadline();
    if closes_at > latest {
        refuse!("A question can hold its bets for a year at most, so betting must close by <t:{latest}:f>.");
    }
    Ok(Schedule {
        closes_at,
        deadline: (now + refund_after.0.as_secs() as i64).min(latest).max(question.terms.deadline),
    })
}
